"""Work on a kit that another core can do while this one lays out the rest."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from generator.build.kit import Kit
from generator.build.workers import Forked, can_fork
from generator.core.cores import worker_count
from generator.files.inputs import inputs_read, record_input

R = TypeVar("R")


@contextmanager
def aside(kit: Kit, work: Callable[[], R]) -> Iterator[Callable[[], R]]:
    """Yields the way to its result. Work that has anything to report is done again here, in its turn."""
    if worker_count() < 2 or not can_fork():
        yield work
        return

    def in_the_copy() -> tuple[R, set[Path]] | None:
        before, result = _reported(kit), work()
        kit.assets.pictures.prove_all()
        return (result, inputs_read()) if _reported(kit) == before else None

    def result_of_the_copy() -> R:
        done = copy.result()
        if done is None:
            return work()
        result, inputs = done
        for path in inputs:
            record_input(path)
        return result

    with closing(Forked(in_the_copy)) as copy:
        yield result_of_the_copy


def _reported(kit: Kit) -> tuple[int, ...]:
    return len(list(kit.problems)), len(kit.pack.notes), kit.assets.emoji.are_used
