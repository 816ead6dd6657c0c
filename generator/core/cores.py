"""How many cores there are to use, and sharing work among them in threads."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

T = TypeVar("T")
R = TypeVar("R")
_MOST_WORKERS = 60
"""Windows can wait for no more."""


def worker_count() -> int:
    named = os.environ.get("PNPKIT_WORKERS", "")
    if named.isdecimal() and int(named):
        count = int(named)
    elif hasattr(os, "sched_getaffinity"):
        count = len(os.sched_getaffinity(0))
    else:
        count = os.cpu_count() or 1
    return min(count, _MOST_WORKERS)


def a_few_ahead(pool: "Executor", work: Callable[[T], R], jobs: Sequence[T], ahead: int) -> Iterator[R]:
    """As the pool's `map`, but results can't pile up in memory while the caller is busy."""
    waiting: deque[Future[R]] = deque()
    for job in jobs:
        waiting.append(pool.submit(work, job))
        if len(waiting) > ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


def in_threads(work: Callable[[T], R], jobs: Sequence[T], most: int) -> Iterator[R]:
    """For work that is done outside Python, as Pillow's is. Results come in order."""
    count = min(worker_count(), len(jobs), most)
    if count < 2:
        yield from map(work, jobs)
        return
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(count)
    try:
        yield from a_few_ahead(pool, work, jobs, 2 * count)
    finally:
        pool.shutdown(cancel_futures=True)
