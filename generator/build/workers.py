"""Sharing work among processes."""

import contextlib
import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


def worker_count() -> int:
    named = os.environ.get("PNPKIT_WORKERS", "")
    if named.isdecimal() and int(named):
        return min(int(named), 60)
    return min(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1, 60)


def in_order(work: Callable[[T], R], jobs: Sequence[T]) -> Iterator[R]:
    count, done = min(worker_count(), len(jobs)), 0
    if count > 1:
        for result in _in_processes(work, jobs, count):
            done += 1
            yield result
    yield from map(work, jobs[done:])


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
