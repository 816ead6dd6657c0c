"""A disk cache and worker processes, for games and renderers."""

import contextlib
import hashlib
import json
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from generator.api.result import Progress

T = TypeVar("T")
R = TypeVar("R")


def workers() -> int:
    named = os.environ.get("PNPKIT_WORKERS", "")
    if named.isdecimal() and int(named):
        return min(int(named), 60)
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 60)


def _cache_folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("PNPKIT_CACHE") or user_cache_path("pnpkit", appauthor=False))


class Services:
    def __init__(self, progress: Progress = None) -> None:
        self.progress = progress or (lambda *_: None)

    def cached(self, name: str, key: object, compute: Callable[[], T]) -> T:
        """The cache is only ever a short cut: one that is damaged, or can't be written, is passed over."""
        path = _cache_folder() / f"{name}-{_digest(json.dumps(key, sort_keys=True))[:24]}.json"
        value: T
        with contextlib.suppress(OSError, ValueError):
            seal, _, text = path.read_text("utf-8").partition("\n")
            if seal == _digest(text):
                value = json.loads(text)
                return value
        text = json.dumps(compute())
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(f".{os.getpid()}-{threading.get_ident()}")
            draft.write_text(f"{_digest(text)}\n{text}", "utf-8")
            draft.replace(path)
        value = json.loads(text)
        return value

    def map(self, work: Callable[[T], R], jobs: Sequence[T], label: str) -> list[R]:
        return list(self.stream(work, jobs, label))

    def stream(self, work: Callable[[T], R], jobs: Sequence[T], label: str) -> Iterator[R]:
        count, done = min(workers(), len(jobs)), 0
        for result in _in_processes(work, jobs, count) if count > 1 else ():
            self.progress(label, done := done + 1, len(jobs))
            yield result
        for job in jobs[done:]:
            result = work(job)
            self.progress(label, done := done + 1, len(jobs))
            yield result


def _in_processes(work: Callable[[T], R], jobs: Sequence[T], count: int) -> Iterator[R]:
    """Stops short where processes can't be had, and leaves the rest to the caller."""
    import multiprocessing
    import signal
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # Forking is quick, but safe only while this is the one thread.
    method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    with contextlib.suppress(BrokenProcessPool, OSError, NotImplementedError):
        deaf = (signal.SIGINT, signal.SIG_IGN)
        pool = ProcessPoolExecutor(count, multiprocessing.get_context(method), signal.signal, deaf)
        try:
            yield from pool.map(work, jobs)
        finally:
            pool.shutdown(cancel_futures=True)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
