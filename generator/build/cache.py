"""Slow results, kept on disk. The cache is only ever a short cut: one that is damaged, or can't be written, is
passed over.
"""

import contextlib
import hashlib
import json
import os
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")


def cached(name: str, key: object, compute: Callable[[], T]) -> T:
    path = _folder() / f"{name}-{_digest(json.dumps(key, sort_keys=True))[:24]}.json"
    text = _read(path)
    if text is None:
        text = json.dumps(compute())
        _write(path, text)
    value: T = json.loads(text)
    return value


def _folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("PNPKIT_CACHE") or user_cache_path("pnpkit", appauthor=False))


def _read(path: Path) -> str | None:
    try:
        seal, _, text = path.read_text("utf-8").partition("\n")
    except (OSError, ValueError):
        return None
    return text if seal == _digest(text) else None


def _write(path: Path, text: str) -> None:
    draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(f"{_digest(text)}\n{text}", "utf-8")
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
