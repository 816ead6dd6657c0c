"""What one build changes in its folder: which files it replaces, removes, or keeps under another name."""

import contextlib
import os
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec import Struct

from generator.core.problems import Place, quote, refuse
from generator.core.words import slug
from generator.files.inputs import Inputs
from generator.output.lists import LISTS, FileList, digest_on_disk, read_lists
from generator.output.names import is_same_file, on_disk, without_case
from generator.output.owners import Owner
from generator.output.staging import Stage

_CUT_FILES = "cut/"


def _format_of(name: str) -> str:
    return _CUT_FILES if name.startswith(_CUT_FILES) else PurePosixPath(name).suffix


class NewFile(Struct, frozen=True):
    staged: Path
    digest: str


class KeptFile(NamedTuple):
    """A file that was in the way."""

    name: str
    new_name: str
    written_for: str | None
    """The id of the other source that it is of, or '' if that is unknown. None if it is the user's."""


class _Entry(NamedTuple):
    file_list: FileList
    name: str


class Changes:
    """Made while the folder is locked, so that its lists are up to date."""

    def __init__(self, stage: Stage, owner: Owner, job: str, new: dict[str, NewFile]) -> None:
        self._stage, self._folder, self._new, self._inputs = stage, stage.path.parent, new, Inputs()
        self._new_names = set(map(without_case, new))
        key = owner.key(self._folder)
        self._list = FileList(self._folder / LISTS / on_disk(f"{job}-{key}.json"), key, owner.id, job, {})
        self._earlier: list[FileList] = []
        self._entries: dict[tuple[str, str], list[_Entry]] = {}
        for each in read_lists(self._folder):
            if not each.owner and each.looks_like(owner.id, new):
                each.owner, each.id = key, owner.id
            if (each.owner, each.job) == (key, job):
                self._earlier.append(each)
            for name, digest in each.files.items():
                self._entries.setdefault((without_case(name), digest), []).append(_Entry(each, name))
        self._amended: dict[Path, FileList] = {}
        self.removed: list[Path] = []
        self.kept: list[KeptFile] = []

    def make(self) -> None:
        to_write = [name for name in self._new if not self._is_equal_input(name)]
        written = {name: self._new[name].digest for name in to_write}
        with self._stage.all_or_none():
            # If the build is killed from here on, the next one still knows both the old files and the new.
            self._list.files = written.copy()
            pending = self._folder / LISTS / f"pending{self._stage.path.name}.json"
            self._make_room_for_list(pending)
            self._stage.move_in(self._stage.add(self._list.to_bytes()), pending)
            # Removing comes first: where letter case is ignored, a stale name may be that of a new file.
            self._clear_stale(written)
            for name in to_write:
                self._make_room(name)
                self._stage.move_in(self._new[name].staged, self._folder / name)
            self._save_lists(pending)
        self._remove_empty_folders()

    def _is_equal_input(self, name: str) -> bool:
        """An input that already has the new content stays as it is. Any other ends the build."""
        path = self._folder / name
        if path not in self._inputs:
            return False
        if digest_on_disk(path.resolve()) != self._new[name].digest:
            message = f"This build reads {quote(name, 200)}, and would write over it."
            refuse("cannot-write", message, "Choose another folder with -o, or rename the file.", Place(str(path)))
        return True

    def _holders(self, name: str, digest: str | None) -> list[_Entry]:
        """The lists that have this file as it now is."""
        entries = self._entries.get((without_case(name), digest or ""), [])
        return [e for e in entries if e.name == name or is_same_file(self._folder / e.name, self._folder / name)]

    def _clear_stale(self, written: dict[str, str]) -> None:
        """Only files of the formats that this build writes can be stale. The others stay on the list.

        Cut files are no format: an old one would spoil a new sheet, so it always goes.
        """
        formats = {_CUT_FILES, *map(_format_of, self._new)}
        for name, digest in [entry for each in self._earlier for entry in each.files.items()]:
            path = self._folder / name
            if name in written or digest_on_disk(path) != digest:
                continue
            if _format_of(name) not in formats or path in self._inputs or not self._lies_inside(path):
                self._list.files[name] = digest
            elif all(holder.file_list in self._earlier for holder in self._holders(name, digest)):
                # A stale file that is open in a viewer is no reason to fail. The next build tries again.
                try:
                    self._stage.remove(path)
                    self.removed.append(path)
                except OSError:
                    self._list.files[name] = digest

    def _lies_inside(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self._folder.resolve())

    def _make_room(self, name: str) -> None:
        path = self._folder / name
        if not os.path.lexists(path):
            return
        if path.is_dir():
            raise OSError(f"{path.name} is a folder")
        digest = digest_on_disk(path)
        if digest == self._new[name].digest:
            return
        holders = self._holders(name, digest)
        others = [holder for holder in holders if holder.file_list.owner != self._list.owner]
        if holders and not others:
            return
        new_name = self._keep(name, others[0].file_list.id if others else None)
        # The file stays its source's own, so that source's next build clears it away.
        for file_list, listed_name in others:
            file_list.files[new_name] = file_list.files.pop(listed_name)
            self._amended[file_list.path] = file_list

    def _keep(self, name: str, written_for: str | None) -> str:
        path = PurePosixPath(name)
        label = slug(written_for) if written_for and written_for != self._list.id else "kept"
        for number in count(1):
            ending = label if number == 1 else f"{label}-{number}"
            new_name = on_disk(str(path.with_name(f"{path.stem}.{ending}{path.suffix}")))
            if without_case(new_name) not in self._new_names and not os.path.lexists(self._folder / new_name):
                break
        self._stage.rename(self._folder / name, self._folder / new_name)
        self.kept.append(KeptFile(name, new_name, written_for))
        return new_name

    def _make_room_for_list(self, path: Path) -> None:
        if os.path.lexists(path.parent) and not path.parent.is_dir():
            self._keep(LISTS, None)
        elif path.is_dir():
            self._keep(f"{LISTS}/{path.name}", None)

    def _save_lists(self, pending: Path) -> None:
        for each in (*self._amended.values(), self._list):
            self._make_room_for_list(each.path)
            self._stage.move_in(self._stage.add(each.to_bytes()), each.path)
        for path in (pending, *(each.path for each in self._earlier)):
            if not is_same_file(path, self._list.path):
                self._stage.remove(path)

    def _remove_empty_folders(self) -> None:
        for parent in {path.parent for path in self.removed}:
            with contextlib.suppress(OSError):
                while parent != self._folder:
                    parent.rmdir()
                    parent = parent.parent
