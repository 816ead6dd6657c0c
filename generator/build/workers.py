"""Sharing work among processes."""

import contextlib
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar, cast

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

    method = "fork" if can_fork() else "spawn"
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


def can_fork() -> bool:
    """Forking is quick, but safe only while this is the one thread."""
    return sys.platform == "linux" and threading.active_count() == 1


class Forked(Generic[R]):
    """Work in a copy of this process, which starts with all that this one has worked out. Each step has a result."""

    def __init__(self, *steps: Callable[[], R]) -> None:
        import multiprocessing

        context = multiprocessing.get_context("fork")
        self._reader, writer = context.Pipe(duplex=False)

        def run() -> None:
            # Whatever goes wrong there is met again by the caller, who then does the work itself.
            with contextlib.suppress(BaseException):
                _start_worker()
                for step in steps:
                    writer.send(step())
            os._exit(0)

        self._process = context.Process(target=run)
        with writer, contextlib.suppress(OSError, AssertionError):
            self._process.start()

    @property
    def is_done(self) -> bool:
        return self._reader.poll()

    def result(self) -> R | None:
        """That of the next step. None if it failed."""
        try:
            return cast("R", self._reader.recv())
        except (EOFError, OSError):
            return None

    def close(self) -> None:
        self._reader.close()
        if self._process.pid and self._process.exitcode is None:
            self._process.kill()
            self._process.join()
