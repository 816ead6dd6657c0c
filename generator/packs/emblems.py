"""A colour and an emblem for each type of card, so that colour never tells types apart alone."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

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


class Emblem(NamedTuple):
    icon: str
    color: str


class _Wish(NamedTuple):
    """What a word suggests. Either may be empty."""

    icon: str = ""
    color_name: str = ""


_WISHES = {word: _Wish(icon, color) for icon, color, words in _KNOWN for word in words.split()}
_WISHES |= {name: _Wish(color_name=name) for name in COLORS}


def emblems(types: Iterable[str]) -> dict[str, Emblem]:
    """A type with a word that suggests an icon or a colour gets it, if it is still free. Few repeat."""
    wishes = {name: _wish(name) for name in types}
    used: Counter[str] = Counter()
    icons: dict[str, str] = {}
    colors: dict[str, str] = {}
    # Colours' own names choose first: a type that is called "Red" must not lose red to "Fire".
    for name in sorted(wishes, key=lambda name: wishes[name].icon != ""):
        icon, color = wishes[name]
        if icon and not used[icon]:
            icons[name] = icon
            used[icon] += 1
        if color and not used[color]:
            colors[name] = color
            used[color] += 1
    taken: set[tuple[str, str]] = set()
    for name in wishes:
        if name not in colors:
            colors[name] = min(COLORS, key=lambda color: used[color])
            used[colors[name]] += 1
        if name not in icons:
            free = [shape for shape in _SHAPES if (shape, colors[name]) not in taken]
            icons[name] = min(free or _SHAPES, key=lambda shape: used[shape])
            used[icons[name]] += 1
        taken.add((icons[name], colors[name]))
    return {name: Emblem(icons[name], COLORS[colors[name]]) for name in wishes}


def _wish(name: str) -> _Wish:
    for word in re.findall(r"[\w♠-♦]+", name.lower()[:80]):
        for form in (word, word.removesuffix("s")):
            if form in _WISHES:
                return _WISHES[form]
    return _Wish()
