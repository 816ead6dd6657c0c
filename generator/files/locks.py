"""A lock on a folder, which the system releases when its process ends, however that happens."""

import contextlib
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

LOCK_FILE = ".pnpkit-lock"


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._handle: int | None = None
        self.works = True
        """False once the file system turns out to have no locks. Everyone is then let in."""

    def take(self) -> bool:
        """False if someone else has it."""
        if sys.platform == "win32":
            return self._take_file()
        import fcntl

        handle = os.open(self._folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(handle)
            return False
        except OSError:
            self.works = False
        self._handle = handle
        return True

    def _take_file(self) -> bool:
        """Windows can't lock a folder, but it won't delete a file while a living process has it open."""
        try:
            (self._folder / LOCK_FILE).unlink(missing_ok=True)
        except PermissionError:
            return False
        try:
            self._handle = os.open(self._folder / LOCK_FILE, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666)
        except FileExistsError:
            return False
        return True

    def release(self) -> None:
        if self._handle is None:
            return
        os.close(self._handle)
        self._handle = None
        if sys.platform == "win32":
            with contextlib.suppress(OSError):
                (self._folder / LOCK_FILE).unlink()


@contextlib.contextmanager
def locked(folder: Path, patience: float = 120) -> Iterator[None]:
    """Waits for its turn, for `patience` seconds."""
    lock, deadline = FolderLock(folder), time.monotonic() + patience
    while not lock.take():
        if time.monotonic() > deadline:
            raise OSError("another program keeps the folder locked")
        time.sleep(0.02)
    try:
        yield
    finally:
        lock.release()
