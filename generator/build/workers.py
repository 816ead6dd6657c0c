"""Sharing work among processes."""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from generator.core.cores import a_few_ahead, worker_count

T = TypeVar("T")
R = TypeVar("R")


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
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # Forking is quick, but safe only while this is the one thread.
    method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    with contextlib.suppress(BrokenProcessPool, OSError, NotImplementedError):
        pool = ProcessPoolExecutor(count, multiprocessing.get_context(method), _start_worker)
        finished = False
        try:
            yield from a_few_ahead(pool, work, jobs, 4 * count)
            finished = True
        finally:
            # A build that is told to end doesn't wait for work that nobody will use.
            pool.shutdown(wait=finished, cancel_futures=True)


def _start_worker() -> None:
    """Ctrl+C reaches every process, and is the parent's to handle. Its other handlers are not for a worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in signal.valid_signals():
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """It watches a handle that the system closes, so even a parent that is killed outright is noticed."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)
