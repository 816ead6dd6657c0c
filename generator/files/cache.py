"""Slow results, kept on disk. The cache is only ever a short cut: an entry that is damaged, or can't be written, is
passed over.
"""

import contextlib
import hashlib
import json
import os
import re
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from msgspec.structs import astuple

T = TypeVar("T")

MOST_BYTES = 10**9
_BLOCK = 4096
"""What the smallest file takes on a disk."""
_OURS = re.compile(r"[\w-]+-[0-9a-f]{32}\.(kept|\d+-\d+)")
"""Entries and their drafts. The folder is the user's choice, and may hold other things."""
_SEAL_BYTES = 64


def cached(name: str, key: object, compute: Callable[[], T]) -> T:
    """For what JSON can hold."""
    value: T = json.loads(cached_bytes(name, key, lambda: json.dumps(compute()).encode()))
    return value


def cached_bytes(name: str, key: object, compute: Callable[[], bytes]) -> bytes:
    data = recall(name, key)
    if data is None:
        data = compute()
        keep(name, key, data)
    return data


def recall(name: str, key: object) -> bytes | None:
    path = _path(name, key)
    try:
        with path.open("rb") as file:
            seal, data = file.read(_SEAL_BYTES), file.read()
    except (OSError, ValueError):
        return None
    if seal != _seal(path, data):
        return None
    with contextlib.suppress(OSError):
        os.utime(path)  # What was used last is dropped last.
    return data


def keep(name: str, key: object, data: bytes) -> None:
    if len(data) > MOST_BYTES // 10:
        return
    path = _path(name, key)
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _ROOM.take(path.parent, len(data) + _BLOCK)
        draft.write_bytes(_seal(path, data) + data)
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()


class _Room:
    """Keeps the cache within its bound, without measuring it for each entry."""

    def __init__(self) -> None:
        self._used: dict[Path, int] = {}
        self._lock = threading.Lock()

    def take(self, folder: Path, size: int) -> None:
        with self._lock:
            if folder not in self._used or self._used[folder] + size > MOST_BYTES:
                self._used[folder] = _trim(folder, MOST_BYTES * 8 // 10)
            self._used[folder] += size


_ROOM = _Room()


def _trim(folder: Path, most: int) -> int:
    """Drops the entries that were used longest ago, and returns the size of the rest."""
    entries = []
    for name in filter(_OURS.fullmatch, os.listdir(folder)):
        with contextlib.suppress(OSError):
            status = os.stat(os.path.join(folder, name))
            entries.append((status.st_mtime_ns, name, status.st_size + _BLOCK))
    total = sum(size for *_, size in entries)
    for _, name, size in sorted(entries):
        if total <= most:
            break
        with contextlib.suppress(OSError):
            (folder / name).unlink()
            total -= size
    return total


def _path(name: str, key: object) -> Path:
    digest = hashlib.sha256(json.dumps(key, sort_keys=True, default=astuple).encode()).hexdigest()
    return _folder() / f"{name}-{digest[:32]}.kept"


def _folder() -> Path:
    if named := os.environ.get("PNPKIT_CACHE"):
        return Path(named)
    from platformdirs import user_cache_path

    return user_cache_path("pnpkit", appauthor=False)


def _seal(path: Path, data: bytes) -> bytes:
    digest = hashlib.sha256(path.name.encode())
    digest.update(data)
    return digest.hexdigest().encode()
