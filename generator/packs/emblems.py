"""A colour and an emblem for each type of card, so that colour never tells types apart alone."""

import re
from collections import Counter
from collections.abc import Iterable

# Each is dark enough for white type on it, and for itself as type on its own tint.
COLORS = {
    "blue": "#1d5a8f",
    "red": "#a8322a",
    "green": "#256b45",
    "purple": "#63408f",
    "yellow": "#7d5c00",
    "teal": "#0d6570",
    "pink": "#9e2f68",
    "black": "#39404e",
    "orange": "#9e450b",
    "brown": "#684a33",
}
_SHAPES = ("sparkle", "hexagon", "triangle", "star", "diamond", "circle", "moon", "square", "pentagon", "asterisk")
_KNOWN = (
    ("paw-print", "red", "creature beast animal monster pet"),
    ("sparkles", "purple", "spell magic sorcery enchantment ritual"),
    ("gem", "yellow", "item treasure artifact artefact loot relic"),
    ("mountain", "green", "land terrain earth"),
    ("map-pin", "teal", "location place room site"),
    ("swords", "red", "attack weapon combat battle"),
    ("shield", "blue", "defence defense armour armor block"),
    ("zap", "orange", "action instant energy power"),
    ("hourglass", "purple", "event"),
    ("user", "blue", "character hero ally unit person role"),
    ("users", "pink", "social people"),
    ("skull", "black", "enemy curse villain boss death trap"),
    ("coins", "yellow", "money gold coin economic economy resource"),
    ("leaf", "green", "nature plant forest environment environmental"),
    ("flame", "red", "fire"),
    ("droplet", "blue", "water"),
    ("wind", "teal", "air wind"),
    ("flask-conical", "teal", "potion science"),
    ("castle", "brown", "building structure"),
    ("wrench", "black", "tool equipment gear upgrade"),
    ("scroll-text", "brown", "quest mission rule"),
    ("trophy", "yellow", "victory goal objective"),
    ("utensils", "orange", "food savoury savory"),
    ("candy", "pink", "sweet"),
    ("heart", "red", "heart health ♥"),
    ("spade", "black", "spade ♠"),
    ("club", "green", "club ♣"),
    ("diamond", "orange", "diamond ♦"),
)
_BY_WORD = {word: (icon, color) for icon, color, words in _KNOWN for word in words.split()}
_BY_WORD |= {name: ("", name) for name in COLORS}


def emblems(types: Iterable[str]) -> dict[str, tuple[str, str]]:
    """An icon's name and a colour for each type. A word that suggests one gets it; few repeat."""
    names = list(dict.fromkeys(types))
    used: Counter[str] = Counter()
    icons: dict[str, str] = {}
    colors: dict[str, str] = {}
    wishes = {name: _wish(name) for name in names}
    # A type that is called "Red" must not lose red to "Fire".
    for name in sorted(names, key=lambda name: bool(wishes[name][0])):
        for wish, given in zip(wishes[name], (icons, colors), strict=True):
            if wish and not used[wish]:
                given[name] = wish
                used[wish] += 1
    pairs: set[tuple[str, str]] = set()
    for name in names:
        if name not in colors:
            colors[name] = min(COLORS, key=used.__getitem__)
            used[colors[name]] += 1
        if name not in icons:
            icons[name] = min(_SHAPES, key=lambda shape: ((shape, colors[name]) in pairs, used[shape]))
            used[icons[name]] += 1
        pairs.add((icons[name], colors[name]))
    return {name: (icons[name], COLORS[colors[name]]) for name in names}


def _wish(name: str) -> tuple[str, str]:
    words = re.findall(r"[\w♠-♦]+", name.lower()[:80])
    return next((_BY_WORD[w] for word in words for w in (word, word.removesuffix("s")) if w in _BY_WORD), ("", ""))
