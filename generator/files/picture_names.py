"""Finding a picture by its name as people write it: in any case, without its ending, or without its folder."""

import os
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from unicodedata import normalize

from generator.core import limits
from generator.core.patterns import pattern
from generator.core.picture_endings import has_picture_ending
from generator.core.problems import NOWHERE, InputError, closest, quote, refuse
from generator.core.words import listing
from generator.files.folder import Folder

_BUILT = ".pnpkit"
"""The mark of an output folder, whose pictures are no art."""
_QUOTED = pattern(r"""["“']([^"“”'].*)["”']""")
_MOST_FOLDERS = 20
_MOST_COMPARED = 20_000
"""Looking for a near miss among thousands of names is slow, so only the first few faults get one."""


def folded(name: str) -> str:
    """macOS keeps accents apart from their letters in a file's name, and neither it nor Windows minds case."""
    return normalize("NFC", normalize("NFD", name).casefold())


class PictureNames:
    """The folder is searched once, and only when a name isn't exact."""

    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._compared = 0

    def find(self, name: str) -> Path:
        # Outside Windows, "A: Ace.png" is a file, and names no drive.
        only_looks_like_drive = name[1:2] == ":" and self.matches(name)
        if not only_looks_like_drive and (path := self._exactly(name)):
            return path
        matches = self.matches(name)
        if not matches and _unquoted(name) != name:
            return self.find(_unquoted(name))
        if not matches:
            refuse("missing-image", f"There is no file {quote(name)}.", self._hint(name))
        if len(matches) > 1:
            message = f"{quote(name)} could mean {listing([quote(match, 80) for match in matches[:4]], 'or')}."
            refuse("ambiguous-image", message, "Write its whole name, with its folder and ending.")
        return self.folder.listed(matches[0], NOWHERE)

    def matches(self, name: str) -> list[str]:
        """The pictures that it could mean, from the top of the folder."""
        for spelling in (name, _unquoted(name), _with_other_jpeg_ending(_unquoted(name))):
            wanted = "/".join(_parts(spelling))
            # A path from the top of the disk is refused, in quotes as without.
            if spelling != name and spelling.startswith(("/", "\\")):
                break
            if found := self._by_name.get(wanted):
                return [file for file in found if "/".join(_parts(file)) == wanted] or found
        return []

    def _exactly(self, name: str) -> Path | None:
        try:
            return self.folder.exactly(name, NOWHERE)
        except InputError as error:
            # Only the folder's own list is consulted: nothing outside it is looked at.
            parts = _parts(name)[-_MOST_FOLDERS:]
            tails = (self.matches("/".join(parts[start:])) for start in range(len(parts)))
            inside = next(filter(None, tails), [])
            if len(inside) != 1 or "://" in name:
                raise
            hint = f"Write {quote(inside[0], 200)}: a pack names its files from its own folder, so that it can move."
            refuse(error.problems[0].code, f"{quote(name)} is not a path within the pack.", hint)

    @cached_property
    def _by_name(self) -> dict[str, list[str]]:
        """a/b/C.png stands under c.png, b/c.png and a/b/c.png, and under each without its ending."""
        index: dict[str, list[str]] = defaultdict(list)
        for file in _pictures_in(self.folder.root):
            parts = _parts(file)
            for start in range(len(parts)):
                tail = "/".join(parts[start:])
                index[tail].append(file)
                index[tail.rpartition(".")[0]].append(file)
        return index

    def _hint(self, name: str) -> str:
        file = folded(name).replace("\\", "/").rpartition("/")[2]
        stem = file.rpartition(".")[0] if has_picture_ending(file) else file
        near = stem if stem in self._by_name else None
        if near is None and self._compared < _MOST_COMPARED:
            self._compared += len(self._by_name)
            near = closest(stem, (key for key in self._by_name if "/" not in key and not has_picture_ending(key)))
        if near is None:
            return "Put the file in the pack's folder, or correct its name."
        return f"Did you mean {quote(self._by_name[near][0], 80)}?"


def _unquoted(name: str) -> str:
    """Windows' "Copy as path" adds quotes, and a spreadsheet may curl them."""
    match = _QUOTED.fullmatch(name.strip())
    return match[1] if match else name


def _with_other_jpeg_ending(name: str) -> str:
    stem, _, ending = name.strip().rpartition(".")
    return {"jpg": f"{stem}.jpeg", "jpeg": f"{stem}.jpg"}.get(ending.lower(), name)


def _parts(name: str) -> list[str]:
    parts = [part.strip() for part in folded(name).replace("\\", "/").split("/")]
    return [part for part in parts if part not in ("", ".")]


def _pictures_in(root: Path) -> Iterator[str]:
    """Nearest first and bounded, since a table may lie in a home folder."""
    queue, room = [""], limits.FILES_SEARCHED
    for folder in queue:
        try:
            with os.scandir(root / folder) as listed:
                entries = sorted(listed, key=lambda entry: entry.name)
        except OSError:
            continue
        if folder and any(entry.name == _BUILT for entry in entries):
            continue
        for entry in entries[:room]:
            if entry.name.startswith("."):
                continue
            if entry.is_dir(follow_symlinks=False):
                queue.append(f"{folder}{entry.name}/")
            elif has_picture_ending(entry.name):
                yield folder + entry.name
        room -= len(entries)
        if room <= 0:
            return
