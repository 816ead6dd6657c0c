"""What games and renderers may ask of the machine: a cache, its cores, and someone to tell of their progress."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from generator.build.result import Progress
from generator.build.workers import in_order

T = TypeVar("T")
R = TypeVar("R")


class LocalServices:
    def __init__(self, progress: Progress = None) -> None:
        self.progress = progress or (lambda *_: None)

    def cached(self, name: str, key: object, compute: Callable[[], T]) -> T:
        from generator.files import cache

        return cache.cached(name, key, compute)

    def map(self, work: Callable[[T], R], jobs: Sequence[T], label: str) -> list[R]:
        return list(self.stream(work, jobs, label))

    def stream(self, work: Callable[[T], R], jobs: Sequence[T], label: str) -> Iterator[R]:
        for done, result in enumerate(in_order(work, jobs), 1):
            self.progress(label, done, len(jobs))
            yield result
