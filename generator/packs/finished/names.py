"""What the files' names say: which are fronts, whose back each is, how many copies, and in what order."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple
from unicodedata import normalize

from generator.core.problems import Place, Problems, quote
from generator.core.words import key_of, listing
from generator.files.picture_names import folded

_COPIES = re.compile(r"(.+?)[\s_-]+[x×](\d{1,9})", re.IGNORECASE | re.ASCII)
_SIDE = re.compile(r"(.+?)([\s_-]+)(back|front)", re.IGNORECASE)
_OTHER_SHARED_BACKS = ("card_back", "cardback", "cards_back", "deck_back", "backside", "backs")


@dataclass
class FinishedCard:
    name: str
    front: str
    copies: int
    back: str = ""
    has_own_back: bool = False


class _File(NamedTuple):
    file: str
    name: str
    """Without the copies and the side."""
    whole_name: str
    """With the side."""
    side: str
    copies: int | None


def natural_order(file: str) -> tuple[list[str | int], str]:
    """Card 2 comes before Card 10, and É beside E."""
    letters = normalize("NFD", file.rpartition(".")[0].casefold())
    parts = re.split(r"([0-9]{1,18})", re.sub("[\u0300-\u036f]", "", letters))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], file


def _read(file: str) -> _File:
    name, copies, side = normalize("NFC", file.rpartition(".")[0]).strip(), None, ""
    if match := _COPIES.fullmatch(name):
        name, copies = match[1], int(match[2])
    whole_name = name
    if match := _SIDE.fullmatch(name):
        name, side = match[1], match[3].lower()
    if side and copies is None and (match := _COPIES.fullmatch(name)):
        name, copies = match[1], int(match[2])
    return _File(file, name, whole_name, side, copies)


def _key(name: str) -> str:
    return key_of(folded(name))


def sort_out(files: Iterable[str], label: str, problems: Problems) -> tuple[list[FinishedCard], list[str]]:
    """The cards, each with its own back if it has one; and the files that could be the shared back."""
    read = [_read(file) for file in sorted(files, key=natural_order)]
    shared = [each for each in read if _key(each.whole_name) == "back"]
    fronts = {_key(each.name) for each in read if each.side != "back"}
    paired = {each for each in read if each.side == "back" and _key(each.name) in fronts}
    if not shared:
        shared = [each for each in read if _key(each.whole_name) in _OTHER_SHARED_BACKS and each not in paired]
    with_backs = {_key(each.name) for each in paired}
    cards: list[FinishedCard] = []
    by_name: dict[str, list[FinishedCard]] = defaultdict(list)
    for each in read:
        if each in paired or each in shared:
            continue
        # "Cold front" and "Welcome back" are names, unless they have another side.
        is_marked = bool(each.side) and each.whole_name[-len(each.side) - 1] != " "
        drops_side = each.side == "front" and (is_marked or _key(each.name) in with_backs)
        card = FinishedCard(
            each.name if drops_side else each.whole_name, each.file, 1 if each.copies is None else each.copies
        )
        if each.side == "back" and is_marked:
            message = f"This is named as the back of {quote(each.name)}, which has no front. It prints as a card."
            problems.warn("ambiguous-image", message, "Name it as its front is, with -back.", Place(label + each.file))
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


def _give_back(back: _File, cards: list[FinishedCard], label: str, problems: Problems) -> None:
    for card in cards:
        if card.back:
            message = f"Both {quote(card.back)} and {quote(back.file)} could be the back of {quote(card.name)}."
            problems.error("ambiguous-image", message, "Keep one of them.", Place(label + back.file))
        elif back.copies not in (None, card.copies):
            message = f"Its name asks for {back.copies} copies, but that of its front for {card.copies}."
            problems.error("ambiguous-image", message, "Give the copies on the front alone.", Place(label + back.file))
        card.back = card.back or back.file
