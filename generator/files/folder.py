"""The folder that a pack may read."""

import os
from pathlib import Path, PureWindowsPath
from typing import NoReturn

from generator.core.problems import NOWHERE, InputError, Place, closest, quote, refuse

_FILES_NAMED = 5


def _missing_hint(name: str, nearby: list[str]) -> str:
    if near := closest(name, nearby):
        return f"Did you mean {quote(near)}?"
    hint, suffix = "Put the file in the pack's folder, or correct its name.", os.path.splitext(name)[1].lower()
    alike = sorted(other for other in nearby if suffix and other.lower().endswith(suffix))
    if not alike:
        return hint
    named = ", ".join(map(quote, alike[:_FILES_NAMED]))
    return f"{hint} That folder has {named}{', …' if len(alike) > _FILES_NAMED else '.'}"


class Folder:
    """`label` is how messages name it."""

    def __init__(self, root: Path, label: str) -> None:
        self.root = root.resolve()
        self.label = label

    def find(self, name: str, place: Place, *, beside: Path | None = None, code: str = "missing-file") -> Path:
        """A file named in the pack: looked for beside the file that names it, then from the top of the pack."""
        if path := self.exactly(name, place, beside=beside):
            return path
        try:
            wanted = self._candidates(name, place, beside)[0]
            nearby = os.listdir(wanted.parent) if wanted.parent.is_relative_to(self.root) else []
        except (OSError, ValueError, RuntimeError):
            nearby = []
        hint = _missing_hint(name.strip().replace("\\", "/").rpartition("/")[2], nearby)
        refuse(code, f"There is no file {quote(name)}.", hint, place)

    def exactly(self, name: str, place: Place, *, beside: Path | None = None) -> Path | None:
        """As `find`, but only a name that leads out of the folder is refused."""
        try:
            for path in self._candidates(name, place, beside):
                if path.is_relative_to(self.root) and path.is_file():
                    return path
        except (OSError, ValueError, RuntimeError):
            pass
        return None

    def to_write(self, name: str, place: Place) -> Path:
        """Where a file of that name is, or would be."""
        try:
            return self._candidates(name, place, None)[0]
        except (OSError, ValueError, RuntimeError):
            refuse("cannot-write", f"{quote(name)} can't be a file's name.", "Choose a plainer one.", place)

    def listed(self, name: str, place: Place) -> Path:
        """A file as the system names it, spaces and all. It may be a link that leads out."""
        path = Path(os.path.realpath(self.root / name))
        if not path.is_relative_to(self.root):
            self._outside(name, place)
        return path

    def _candidates(self, name: str, place: Place, beside: Path | None) -> list[Path]:
        relative = name.strip().replace("\\", "/")
        if relative.startswith("/") or PureWindowsPath(relative).drive or "://" in relative:
            self._outside(name, place)
        starts = [beside.parent] if beside and beside.is_relative_to(self.root) else []
        candidates = [(start / relative).resolve() for start in (*starts, self.root)]
        if not candidates[0].is_relative_to(self.root):
            self._outside(name, place)
        return candidates

    def has(self, name: str) -> bool:
        try:
            return self.exactly(name, NOWHERE) is not None
        except InputError:
            return False

    def name_of(self, path: Path) -> str:
        return self.label + path.relative_to(self.root).as_posix()

    @staticmethod
    def _outside(name: str, place: Place) -> NoReturn:
        hint = "A pack reads only its own folder: copy the file there, and give its relative path."
        refuse("outside-pack", f"{quote(name)} lies outside the pack.", hint, place)
