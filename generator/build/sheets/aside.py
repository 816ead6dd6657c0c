"""What another core can do for a kit while this one lays out its documents: one piece of work, and then the pieces.

Whatever would have anything to report is dropped there, and done again here in its turn. So the files and the problems
are the same on any number of cores.
"""

import mmap
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, TypeVar, cast

from msgspec import Struct

from generator.build.kit import Kit
from generator.build.pieces.designs import Design
from generator.build.pieces.faces import Look
from generator.build.workers import Forked, can_fork
from generator.core.cores import worker_count
from generator.core.scene import Scene
from generator.files.inputs import inputs_read, record_input

R = TypeVar("R")
_MOST_PIECES = 400
"""Their Scenes wait in memory."""


class _Reply(Struct, frozen=True):
    result: object
    inputs: set[Path]


class _Front(Struct, frozen=True):
    scene: Scene
    look: Look
    spare_steps: int


class Aside(Generic[R]):
    """Ask for the `result`, then `take_pieces`, and `close` it."""

    def __init__(self, kit: Kit, work: Callable[[], R] | None, pieces: Sequence[Design]) -> None:
        self._kit, self._work, self._pieces = kit, work, pieces[:_MOST_PIECES]
        self._copy: Forked[_Reply | None] | None = None
        if (work or pieces) and worker_count() > 1 and can_fork():
            self._is_wanted = mmap.mmap(-1, 1)
            """A byte that the copy shares."""
            self._known = _reported(kit)
            self._copy = Forked(self._do_the_work, self._lay_out_pieces)

    def result(self) -> R | None:
        if reply := self._next_reply():
            return cast("R", reply.result)
        return self._work() if self._work else None

    def take_pieces(self) -> None:
        """Those that are ready by now."""
        if not self._copy:
            return
        self._is_wanted[0] = True
        if reply := self._next_reply():
            for design, front in zip(self._pieces, cast("list[_Front]", reply.result), strict=False):
                self._kit.faces.take_front(design, front.scene, front.look, front.spare_steps)

    def close(self) -> None:
        if self._copy:
            self._copy.close()
            self._is_wanted.close()

    def _next_reply(self) -> _Reply | None:
        reply = self._copy.result() if self._copy else None
        for path in reply.inputs if reply else ():
            record_input(path)
        return reply

    def _do_the_work(self) -> _Reply | None:
        """This runs in the copy."""
        result = self._work() if self._work else None
        self._kit.assets.pictures.prove_all()
        return _Reply(result, inputs_read()) if _reported(self._kit) == self._known else None

    def _lay_out_pieces(self) -> _Reply:
        """So does this. A bitmap's file is watched by the process that places it, so such faces are left too."""
        faces, fronts = self._kit.faces, []
        for design in self._pieces:
            if self._is_wanted[0]:
                break
            steps_before = faces.spare_steps
            scene = faces.scenes(design)[0]
            spare_steps = faces.spare_steps - steps_before
            if _reported(self._kit) != self._known or spare_steps < 0 or self._kit.assets.pictures.places_bitmaps:
                break
            fronts.append(_Front(scene, faces.look_of(design, "front", 1), spare_steps))
        return _Reply(fronts, inputs_read())


def _reported(kit: Kit) -> tuple[int, ...]:
    return len(list(kit.problems)), len(kit.pack.notes), kit.assets.emoji.are_used
