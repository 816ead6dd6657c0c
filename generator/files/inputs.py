"""Which files a build has read, so that it never writes over one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_read: ContextVar[set[Path] | None] = ContextVar("read", default=None)


@contextmanager
def recording_inputs() -> Iterator[None]:
    token = _read.set(set())
    try:
        yield
    finally:
        _read.reset(token)


def record_input(path: Path) -> None:
    if (read := _read.get()) is not None:
        read.add(path)


def inputs_read() -> set[Path]:
    return _read.get() or set()


class Inputs:
    """Those read so far. They are known under any name: through a link, or in other letter case."""

    def __init__(self) -> None:
        self._identities = {_identity(path) for path in inputs_read()} - {None}

    def __contains__(self, path: Path) -> bool:
        return _identity(path) in self._identities


def _identity(path: Path) -> object:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    # Some network drives don't number their files.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(os.path.realpath(path))
