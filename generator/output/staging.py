"""The hidden folder in which a build's files wait, and the moves that bring them out or are all undone."""

import contextlib
import os
import re
import shutil
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path

from generator.files.locks import LOCK_FILE, FolderLock, locked
from generator.output.lists import LISTS

_STAGE_NAME = re.compile(rf"{re.escape(LISTS)}-\w+")
_STAGED_NAME = re.compile(rf"\d+(\.old)?|{re.escape(LOCK_FILE)}")
_DAY = 24 * 60 * 60


class Stage:
    """It only ever holds what pnpkit wrote, so nothing is lost when the stage of a killed build is cleared."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._numbers = count()
        self._undo: list[Callable[[], object]] = []

    def add(self, data: bytes) -> Path:
        staged = self.path / str(next(self._numbers))
        staged.write_bytes(data)
        return staged

    @contextlib.contextmanager
    def all_or_none(self) -> Iterator[None]:
        """If a move fails, or is interrupted, those before it are undone."""
        try:
            yield
        except BaseException:
            for step in reversed(self._undo):
                with contextlib.suppress(OSError):
                    step()
            raise

    def move_in(self, staged: Path, target: Path) -> None:
        for parent in reversed(target.parents):
            if not parent.is_dir():
                self._undo.append(parent.rmdir)
                parent.mkdir()
        if os.path.lexists(target):
            earlier = self._place_for_old(target)
            try:
                # A link leaves the old file in place until the new one replaces it.
                os.link(target, earlier, follow_symlinks=False)
            except (OSError, NotImplementedError):
                target.replace(earlier)
        else:
            self._undo.append(target.unlink)
        staged.replace(target)

    def rename(self, path: Path, new: Path) -> None:
        self._undo.append(partial(new.replace, path))
        path.replace(new)

    def remove(self, path: Path) -> None:
        path.replace(self._place_for_old(path))

    def _place_for_old(self, path: Path) -> Path:
        earlier = self.path / f"{next(self._numbers)}.old"
        self._undo.append(partial(earlier.replace, path))
        return earlier


@contextlib.contextmanager
def staging(folder: Path) -> Iterator[Stage]:
    """A folder that is made here, and stays empty, is removed again."""
    missing = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    # Not mkdtemp: on Windows, files keep its owner-only access when they are moved out.
    path = folder / f"{LISTS}-{os.urandom(6).hex()}"
    in_use = FolderLock(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            _clear_dead_stages(folder)
            path.mkdir()
            in_use.take()
        yield Stage(path)
    finally:
        in_use.release()
        shutil.rmtree(path, ignore_errors=True)
        for made in missing:
            with contextlib.suppress(OSError):
                made.rmdir()


def _clear_dead_stages(folder: Path) -> None:
    for name in filter(_STAGE_NAME.fullmatch, os.listdir(folder)):
        with contextlib.suppress(OSError):
            if _is_dead_stage(folder / name):
                shutil.rmtree(folder / name)


def _is_dead_stage(path: Path) -> bool:
    if path.is_symlink() or not all(map(_STAGED_NAME.fullmatch, os.listdir(path))):
        return False
    lock = FolderLock(path)
    if not lock.take():
        return False
    lock.release()
    return lock.works or time.time() - path.stat().st_mtime > _DAY
