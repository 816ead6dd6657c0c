"""Files on their way in from the page: a piece at a time, within bounds, and with zip files unpacked."""

import os
import re
import shutil
import threading
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import IO

from generator.core.problems import quote, refuse
from generator.output.lists import LISTS

DROP_BYTES = 2 * 10**9
"""Two hundred paintings, each a PNG of 10 MB."""
DROP_FILES = 5_000
WORKING_FILES = (".psd", ".psb", ".xcf", ".kra", ".clip", ".procreate", ".ai", ".afdesign", ".afphoto", ".blend")
"""Painting programs' own files lie beside the art, are far larger, and are never read."""

Name = PurePosixPath
Files = dict[Name, Path]
"""From the name that a file came with, to where it lies."""

_BLOCK = 2**20
_LONGEST_PART, _LONGEST_NAME, _DEEPEST = 255, 700, 20
_MOST_ZIP_ENTRIES = 20 * DROP_FILES
_ZIP_ENTRY = b"PK\1\2"
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_UNPACK_IT = "Unpack it yourself, and drop the folder."
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*]|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))', re.IGNORECASE)


def safe_name(written: str) -> Name | None:
    """As it was written, so that cells still find their pictures, but never leading upwards. None if it is clutter."""
    parts = [part for part in re.split(r"[/\\]", written) if part not in ("", ".", "..")]
    if not parts or parts[-1].lower().endswith(WORKING_FILES) or any(map(_is_clutter, parts)):
        return None
    sizes = [len(part.encode("utf-8", "replace")) for part in parts]
    if max(sizes) > _LONGEST_PART or sum(sizes) > _LONGEST_NAME or len(parts) > _DEEPEST or "\0" in written:
        refuse("limit", f"{quote(written)} can't be a file's name here.", "Give it a shorter, plainer one.")
    if os.name == "nt":
        parts = [_NOT_ON_WINDOWS.sub("_", part) for part in parts]
    return Name(*parts)


def _is_clutter(part: str) -> bool:
    """A build's lists are kept: they tell its pictures from the art."""
    return (part.startswith((".", "~$")) and part != LISTS) or part == "__MACOSX"


class Drop:
    """Each file lies under a number, until it is known where it belongs. Hold `lock` to use it."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.lock = folder, threading.Lock()
        self.files: Files = {}
        self._bytes = self._count = 0
        folder.mkdir()

    def add(self, written: str, data: IO[bytes], at: int = 0) -> None:
        """A file; or more of it, from `at` on."""
        name = safe_name(written)
        if name is None:
            return
        if at != (self.files[name].stat().st_size if name in self.files else 0):
            refuse("bad-request", f"Two files are called {quote(str(name))}.", "Drop the folders that they are in.")
        if name not in self.files:
            self._count += 1
            self.files[name] = self.folder / f"{self._count}{_ending(name)}"
        self._check_room()
        with self.files[name].open("ab") as file:
            while block := data.read(_BLOCK):
                self._bytes += len(block)
                self._check_room()
                file.write(block)

    def unpack(self) -> None:
        """The zip files that were themselves dropped. One that came alone becomes a folder of its name."""
        for name in [name for name in self.files if _is_loose_zip(name)]:
            path = self.files.pop(name)
            self._bytes -= path.stat().st_size
            folder = name.stem if not self.files else ""
            try:
                _check_entries(path)
                with zipfile.ZipFile(path) as archive:
                    self._unpack(archive, name, folder)
            except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
                refuse("unreadable-file", f"{quote(str(name))} is damaged, or an unusual kind of zip file.", _UNPACK_IT)
            path.unlink()

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def _unpack(self, archive: zipfile.ZipFile, name: Name, folder: str) -> None:
        """Beside other files, it unpacks where it lies. A link becomes a plain file, which leads nowhere."""
        entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
        for entry in entries:
            if entry.flag_bits & _ENCRYPTED:
                refuse("unreadable-file", f"{quote(str(name))} is locked with a password.", _UNPACK_IT)
            # The other methods can't be unpacked a bounded piece at a time.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise NotImplementedError
            with archive.open(entry) as data:
                self.add(f"{folder}/{_name_in_zip(entry)}", data)

    def _check_room(self) -> None:
        if self._bytes > DROP_BYTES or len(self.files) > DROP_FILES:
            too_much()


def _ending(name: Name) -> str:
    """A table is read by its ending."""
    return name.suffix if re.fullmatch(r"\.[a-zA-Z0-9]{1,9}", name.suffix) else ""


def too_much() -> None:
    message = f"The studio takes up to {DROP_BYTES / 10**9:g} GB at a time, in {DROP_FILES:,} files."
    refuse("limit", message, "Leave out what the cards don't use.")


def _is_loose_zip(name: Name) -> bool:
    return len(name.parts) == 1 and name.suffix.lower() == ".zip"


def _check_entries(path: Path) -> None:
    """Before zipfile holds a record for each in memory."""
    count = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            count += block.count(_ZIP_ENTRY)
    if count > _MOST_ZIP_ENTRIES:
        too_much()


def _name_in_zip(entry: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so."""
    if entry.flag_bits & _UTF8_NAME:
        return entry.filename
    try:
        return entry.filename.encode("cp437").decode("utf-8")
    except UnicodeError:
        return entry.filename
