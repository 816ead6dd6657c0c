"""Words by which to find a printed piece among the others, where its name isn't enough."""

import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from operator import attrgetter

from generator.core.scene import Group, Image, Item, Run, Text

Texts = tuple[str, ...]
_MOST_TEXTS, _LONGEST_TEXT = 40, 2000
_MOST_QUOTED, _QUOTED_LENGTH, _LEAD = 4, 60, 25
BETWEEN = " / "


class FaceTexts:
    """What can be read on a face, and its pictures' names. Stamps don't count, since a kept piece has an older one."""

    def __init__(self) -> None:
        self._shared: dict[int, tuple[tuple[Item, ...], list[str]]] = {}

    def of(self, items: tuple[Item, ...]) -> Texts:
        return tuple(dict.fromkeys(filter(None, self._within(items))))[:_MOST_TEXTS]

    def _within(self, items: tuple[Item, ...]) -> list[str]:
        texts = []
        for item in items:
            if isinstance(item, Text):
                texts.append(_words(item))
            elif isinstance(item, Image):
                texts.append(os.path.basename(item.bitmap.source.name))
            elif isinstance(item, Group) and not (item.origin.is_stamp or item.echo):
                texts += self._within_shared(item.items) if item.shared else self._within(item.items)
        return texts

    def _within_shared(self, items: tuple[Item, ...]) -> list[str]:
        if id(items) not in self._shared:
            self._shared[id(items)] = items, self._within(items)
        return self._shared[id(items)][1]


def stamped_texts(items: Iterable[Item], is_stamp: bool = False) -> Iterator[str]:
    for item in items:
        if isinstance(item, Group):
            yield from stamped_texts(item.items, is_stamp or item.origin.is_stamp)
        elif is_stamp and isinstance(item, Text):
            yield _words(item)


def _words(text: Text) -> str:
    if len(text.runs) == 1:
        return text.runs[0].text.strip()
    joined = "\n".join(_lines(text)).replace("-\n", "-").replace("\n", " ")
    if "  " in joined or not joined.isprintable():
        joined = " ".join(joined.split())
    return joined.strip()[:_LONGEST_TEXT]


def _lines(text: Text) -> list[str]:
    lines: dict[float, list[Run]] = {}
    for run in text.runs:
        lines.setdefault(run.y, []).append(run)
    if len(lines) == len(text.runs):
        return [run.text for run in text.runs]
    return ["".join([run.text for run in sorted(line, key=attrgetter("order"))]) for line in lines.values()]


def shows_name(name: str, texts: Texts) -> bool:
    return name.casefold() in " ".join(texts).casefold()


def clues_for(name: str, faces: Sequence[Texts]) -> list[str]:
    """For each of the faces that share a name, the fewest and rarest of its texts that tell it from the rest."""
    holders: dict[str, set[int]] = {}
    for number, texts in enumerate(faces):
        for text in texts:
            holders.setdefault(text, set()).add(number)
    shared_starts = dict.fromkeys(holders, 0)
    for first, second in pairwise(sorted(holders)):
        length = next((at for at, char in enumerate(first) if char != second[at]), len(first))
        for text in (first, second):
            shared_starts[text] = max(shared_starts[text], length)
    clues = []
    for texts in faces:
        own = [text for text in texts if text.casefold() != name.casefold()]
        telling = own[:_MOST_QUOTED] if len(faces) == 1 else _telling(own, holders)
        clues.append(BETWEEN.join(_excerpt(text, shared_starts[text]) for text in telling))
    return clues


def _telling(texts: list[str], holders: dict[str, set[int]]) -> list[str]:
    chosen: list[str] = []
    alike: set[int] = set()
    for text in sorted(texts, key=lambda text: len(holders[text])):
        fewer = alike & holders[text] if chosen else holders[text]
        if not chosen or len(fewer) < len(alike):
            chosen.append(text)
            alike = fewer
        if len(alike) == 1 or len(chosen) == _MOST_QUOTED:
            break
    return [text for text in texts if text in chosen]


def _excerpt(text: str, shared_start: int) -> str:
    """It takes in the place where the text parts from the one that is most like it."""
    if len(text) <= _QUOTED_LENGTH:
        return text
    start = 0
    if shared_start > _QUOTED_LENGTH - _LEAD:
        start = text.find(" ", shared_start - _LEAD, shared_start) + 1 or shared_start - _LEAD
    end = start + _QUOTED_LENGTH
    if end < len(text) and (space := text.rfind(" ", end - 12, end + 1)) > 0:
        end = space
    return ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")
