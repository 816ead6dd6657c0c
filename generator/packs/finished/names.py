"""What the files' names say: which are fronts, whose back each is, how many copies, and in what order."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from unicodedata import normalize

from msgspec import Struct
from msgspec.structs import replace

from generator.core.problems import Place, Problems, quote
from generator.core.words import key_of, listing
from generator.files.picture_names import folded

_COUNT = r"(?P<copies>[0-9]{1,9})"
_COPIES = [
    re.compile(pattern)
    for pattern in (
        rf"(?P<name>.+?)[\s_-]+[xX×]{_COUNT}",
        rf"(?P<name>.*[^\d\s_-])[\s_-]+[x×][\s_]{_COUNT}",
        rf"(?P<name>.+?)[\s_-]*[(\[][xX×] ?{_COUNT}[)\]]",
        rf"(?P<name>.+?)[\s_-]*[(\[]{_COUNT} ?[xX×][)\]]",
        rf"{_COUNT}[xX×][\s_-]+(?P<name>.+)",
        rf"{_COUNT} [x×] (?P<name>\D.*)",
    )
]
"""Not "Map 2 x 3", "Planet X 3" or "Ace_2x", which may mean something else."""
_LIKE_COPIES = re.compile(r".+[\s_-](?:[x×][\s_](\d+)|(\d+) ?[x×]|(\d+)[\s_-]?copies)", re.IGNORECASE)
_NUMBERED = re.compile(r"(.+?)[\s_-]*[(\[](\d+)[)\]]")
_TAGGED = re.compile(r"(.+?)[\s_-]*\[(face|front|back)(?:, ?([0-9]{1,9}))?\]", re.IGNORECASE)
"""As card printers' uploaders take them: King[face,2]."""
_SIDE_LAST = re.compile(r"(?P<name>.+?)(?P<gap>[\s_-]+)(?P<side>back|front)", re.IGNORECASE)
_SIDE_FIRST = re.compile(r"(?P<side>back|front)(?P<gap>[\s_-]+|(?=\d))(?P<name>.+)", re.IGNORECASE)
_OTHER_SHARED_BACKS = ("card_back", "cardback", "cards_back", "deck_back", "backside", "backs")
_DESCRIBED_BACK = re.compile(r"(cards?|deck)_?back(_.+|\d+)")
_LIKE_A_BACK = re.compile(
    r"(.*_)?((cards?|deck)_?back|backside)(_.+|\d+)?"
    r"|back_?(\(?v?\d+\)?|side|final|new|old|copy|design|red|blue|green|yellow|black|white)(_.+)?"
)


class FinishedCard(Struct):
    name: str
    front: str
    copies: int
    back: str = ""
    has_own_back: bool = False


class _File(Struct, frozen=True):
    file: str
    name: str
    """Without the copies and the side."""
    whole_name: str
    """With the side."""
    side: str
    copies: int | None
    is_marked: bool = False
    """The side is set off from the name, as in Ace-back. In "Fall back" or "back_alley" it may be a word of it."""
    side_is_first: bool = False


def natural_order(file: str) -> tuple[list[str | int], str]:
    """Card 2 comes before Card 10, and É beside E."""
    letters = normalize("NFD", file.rpartition(".")[0].casefold())
    parts = re.split(r"([0-9]{1,18})", re.sub("[\u0300-\u036f]", "", letters))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], file


def _without_copies(name: str) -> tuple[str, int | None]:
    for pattern in _COPIES:
        if match := pattern.fullmatch(name):
            return match["name"], int(match["copies"])
    return name, None


def _read(file: str) -> _File:
    stem = normalize("NFC", file.rpartition(".")[0]).strip()
    if match := _TAGGED.fullmatch(stem):
        side = "back" if match[2].lower() == "back" else "front"
        return _File(file, match[1], stem, side, int(match[3]) if match[3] else None, True)
    whole_name, copies = _without_copies(stem)
    match = _SIDE_LAST.fullmatch(whole_name) or _SIDE_FIRST.fullmatch(whole_name)
    if not match:
        return _File(file, whole_name, whole_name, "", copies)
    name, is_first = match["name"], match.re is _SIDE_FIRST
    if copies is None:
        name, copies = _without_copies(name)
    is_marked = name.isdecimal() or not (is_first or match["gap"].endswith(" "))
    return _File(file, name, whole_name, match["side"].lower(), copies, is_marked, is_first)


def _key(name: str) -> str:
    return key_of(folded(name))


def sort_out(files: Iterable[str], label: str, problems: Problems) -> tuple[list[FinishedCard], list[str]]:
    """The cards, each with its own back if it has one; and the files that could be the shared back."""
    read = [_read(file) for file in sorted(files, key=natural_order)]
    backs = {_key(each.name) for each in read if each.side == "back"}
    # Beside "Cold front-back", the word is part of the title.
    read = [
        replace(each, name=each.whole_name, side="")
        if each.side == "front" and _key(each.whole_name) in backs
        else each
        for each in read
    ]
    paired = _own_backs(read, label, problems)
    shared = _shared_backs([each for each in read if each not in paired])
    with_backs = {_key(each.name) for each in paired}
    names = {_key(each.name) for each in read if each.side != "back"}
    series = Counter(_series_of(each.name) for each in read if each not in paired)
    cards: list[FinishedCard] = []
    by_name: dict[str, list[FinishedCard]] = defaultdict(list)
    for each in read:
        if each in paired or each in shared:
            continue
        # "Cold front" and "Welcome back" are names, unless they have another side.
        is_labelled = each.is_marked and not each.side_is_first
        drops_side = each.side == "front" and (is_labelled or _key(each.name) in with_backs)
        name = each.name if drops_side else each.whole_name
        card = FinishedCard(name, each.file, 1 if each.copies is None else each.copies)
        if doubt := _doubt_about_side(each, names) or _doubt_about_copies(each, series):
            problems.warn("ambiguous-image", *doubt, Place(label + each.file))
        cards.append(card)
        by_name[_key(card.name)].append(card)
    for back in read:
        if back in paired:
            _give_back(back, by_name[_key(back.name)], label, problems)
    for alike in by_name.values():
        if len(alike) > 1:
            message = f"{listing([quote(card.front) for card in alike[:4]])} have one name, and each is printed."
            hint = "If they are one card, keep one file; if not, give them different names."
            problems.warn("ambiguous-image", message, hint, Place(label + alike[1].front))
    return cards, [each.file for each in shared]


def _own_backs(read: list[_File], label: str, problems: Problems) -> set[_File]:
    """Where the word may be part of a title, it takes a front that is called one, or a habit, to be sure."""
    fronts = [each for each in read if each.side != "back"]
    called_fronts = {_key(each.name) for each in fronts if each.side}
    names = {_key(each.name) for each in fronts}
    backs = [each for each in read if each.side == "back" and _key(each.name) in names]
    if sum(not back.is_marked for back in backs) > max(len(fronts) / 2, 1):
        return set(backs)
    paired = set()
    for back in backs:
        if back.is_marked or _key(back.name) in called_fronts:
            paired.add(back)
        elif not back.side_is_first:
            paired.add(back)
            message = f"This prints as the back of {quote(back.name)}, but could be a card of its own."
            hint = f"Name it {quote(back.name + '-back')} if it is a back, or {quote(back.whole_name + '-front')}."
            problems.warn("ambiguous-image", message, hint, Place(label + back.file))
    return paired


def _shared_backs(unpaired: list[_File]) -> list[_File]:
    plain = [each for each in unpaired if _key(each.whole_name) == "back"]
    others = [each for each in unpaired if _key(each.whole_name) in _OTHER_SHARED_BACKS]
    described = [each for each in unpaired if _DESCRIBED_BACK.fullmatch(_key(each.whole_name))]
    return plain or others or (described if len(described) == 1 else [])


def _doubt_about_side(card: _File, fronts: set[str]) -> tuple[str, str] | None:
    """A message and a hint."""
    if card.side == "front":
        return None
    if _LIKE_A_BACK.fullmatch(_key(card.whole_name)):
        hint = "Choose it with --set back=FILE, or name it as its front is, with -back. If it is a card, add -front."
        return "This is named like a back, but prints as a card.", hint
    if card.side and _key(card.name) in fronts:
        hint = f"Name it {quote(card.name + '-back')} if it is a back, or {quote(card.whole_name + '-front')}."
        return f"This prints as a card, but could be the back of {quote(card.name)}.", hint
    if card.is_marked:
        message = f"This is named as the back of {quote(card.name)}, which has no front. It prints as a card."
        return message, "Name it as its front is, with -back."
    return None


def _series_of(name: str) -> str:
    match = _NUMBERED.fullmatch(name)
    return _key(match[1] if match else name)


def _doubt_about_copies(card: _File, series: Counter[str]) -> tuple[str, str] | None:
    """Card (2) beside Card (1) is only how a system numbers files."""
    count = ""
    if match := _LIKE_COPIES.fullmatch(card.name):
        count = match[1] or match[2] or match[3]
    elif (match := _NUMBERED.fullmatch(card.name)) and series[_series_of(card.name)] == 1:
        count = match[2]
    if card.copies is not None or count in ("", "1"):
        return None
    hint = f"End its name in ' x{count}' for that many, or in ' x1' for one."
    return f"This prints once, but its name could mean {count} copies.", hint


def _give_back(back: _File, cards: list[FinishedCard], label: str, problems: Problems) -> None:
    for card in cards:
        if card.back:
            message = f"Both {quote(card.back)} and {quote(back.file)} could be the back of {quote(card.name)}."
            problems.error("ambiguous-image", message, "Keep one of them.", Place(label + back.file))
        elif back.copies not in (None, card.copies):
            message = f"Its name asks for {back.copies} copies, but that of its front for {card.copies}."
            problems.error("ambiguous-image", message, "Give the copies on the front alone.", Place(label + back.file))
        card.back = card.back or back.file
