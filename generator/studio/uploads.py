"""The folder of uploads. None ever changes: adding to one makes another, so an address always means the same."""

import os
import secrets
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from generator.core.problems import InputError, quote, refuse
from generator.core.words import short_digest
from generator.output.names import on_disk
from generator.studio.arranging import Arranged
from generator.studio.drops import DROP_BYTES, DROP_FILES, Drop, too_much

_KEPT, _KEPT_BYTES = 16, 2 * DROP_BYTES
_UNFINISHED = 3


class Upload(Struct, frozen=True):
    id: str
    location: Path
    content: Arranged
    size: int


class Uploads:
    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, threading.Lock()
        self._drops: dict[str, Drop] = {}
        self._kept: dict[str, Upload] = {}

    def get(self, name: str) -> Upload | None:
        return self._kept.get(name)

    def begin(self) -> str:
        """A page that is closed halfway leaves its drop behind, so only the latest few are kept."""
        name = f"drop-{secrets.token_hex(6)}"
        with self._lock, _storing():
            self._drops[name] = Drop(self._folder / name)
            for old in list(self._drops)[:-_UNFINISHED]:
                self._drops.pop(old).discard()
        return name

    @contextmanager
    def receiving(self, name: str) -> Iterator[Drop]:
        """A refusal ends the drop, and leaves nothing of it."""
        if (drop := self._drops.get(name)) is None:
            refuse("bad-request", "Those files are no longer here.", "Drop them again.")
        try:
            with drop.lock, _storing():
                yield drop
        except InputError:
            self.end(name)
            raise

    def end(self, name: str) -> None:
        with self._lock:
            if drop := self._drops.pop(name, None):
                drop.discard()

    def keep(self, content: Arranged) -> Upload:
        """A pack and finished cards take their names from their folder."""
        size = sum(path.stat().st_size for path in content.files.values())
        if size > DROP_BYTES or len(content.files) > DROP_FILES:
            too_much()
        folder = self._folder / f"{id_start(content)}{secrets.token_hex(6)}"
        location = folder / on_disk(content.name)
        root = folder if content.is_table else location
        files = {name: root / on_disk(str(name)) for name in content.files}
        try:
            for name, path in files.items():
                _link(content.files[name], path, str(name))
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        upload = Upload(folder.name, location, replace(content, files=files), size)
        with self._lock:
            self._kept[upload.id] = upload
            while len(self._kept) > _KEPT or sum(each.size for each in self._kept.values()) > _KEPT_BYTES:
                oldest = self._kept.pop(next(iter(self._kept)))
                shutil.rmtree(self._folder / oldest.id, ignore_errors=True)
        return upload


def id_start(content: Arranged) -> str:
    """The same for the same name, so that an address knows its files again after the studio has lost them."""
    return f"upload-{short_digest(content.name, 6)}"


def _link(source: Path, target: Path, name: str) -> None:
    """Without a second copy of the art, where the disk allows."""
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        # Where case doesn't count, a later file replaces its namesake, and must not write through its link.
        target.unlink(missing_ok=True)
    except (FileExistsError, NotADirectoryError, IsADirectoryError):
        refuse("wrong-type", f"{quote(name)} needs one name for a file and for a folder.", "Rename one of them.")
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)


@contextmanager
def _storing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"The files can't be stored: {error.strerror or 'the disk refused them'}."
        refuse("cannot-write", message, "Free some space on this computer's disk, and drop them again.")
