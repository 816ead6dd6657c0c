"""The later pages of a large deck, drawn on other cores from the last backwards, until they meet this one.

A copy of the process keeps only the pages that change nothing: no problem, and no glyph or drawing that the file
doesn't have yet. The rest are drawn here, in their turn. So the file and the problems are the same on any number of
cores.
"""

import mmap
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from generator.build.kit import Chosen, Kit
from generator.build.pieces.faces import FaceKey, Look
from generator.build.workers import Forked, can_fork
from generator.core.cores import worker_count
from generator.core.scene import Scene
from generator.press.model import Page

if TYPE_CHECKING:
    from generator.render.pdf import PdfWriter

_FIRST = 8
"""So many pages are drawn before any are shared out. They bring in nearly every glyph and drawing of the rest."""
_LEAST_SHARE = 16
_MISSES_IN_A_ROW = 6


class _Drawn(Struct, frozen=True):
    contents: bytes
    spare_steps: int
    looks: list[Look]


class PagesAhead:
    def __init__(self, kit: Kit, pages: list[Page], scene_of: Callable[[Page], Scene], writer: "PdfWriter") -> None:
        self._kit, self._pages, self._scene_of, self._writer = kit, pages, scene_of, writer
        self._ready: dict[int, _Drawn] = {}
        self._workers: list[Forked[dict[int, _Drawn]]] = []
        self._claimed = mmap.mmap(-1, len(pages) + 1)
        """A byte for each page, which the copies share. If two claim one at once, it is only drawn twice."""
        self._next_try = _FIRST

    def take(self, index: int) -> bytes | None:
        """Call it for each page in turn. None is for the caller to draw."""
        was_claimed = self._claim(index)
        self._collect(index, [worker for worker in self._workers if was_claimed or worker.is_done])
        if drawn := self._ready.pop(index, None):
            self._kit.faces.note_checked(zip(self._own_faces(index), drawn.looks, strict=True), drawn.spare_steps)
            return drawn.contents
        if index >= self._next_try and not self._workers:
            self._share_out(index)
        return None

    def close(self) -> None:
        for worker in self._workers:
            worker.close()
        self._claimed.close()

    def _claim(self, index: int) -> bool:
        """Whether it was claimed already."""
        was_claimed, self._claimed[index] = self._claimed[index], True
        return bool(was_claimed)

    def _collect(self, index: int, workers: list[Forked[dict[int, _Drawn]]]) -> None:
        """After a copy that had to give up early, the next waits longer: the rest of the deck may be the same."""
        for worker in workers:
            drawn = worker.result() or {}
            worker.close()
            self._workers.remove(worker)
            self._ready |= drawn
            self._next_try = 2 * index if len(drawn) < _LEAST_SHARE else index

    def _own_faces(self, index: int) -> list[FaceKey]:
        return [
            (chosen.design, placement.face, placement.piece.copy)
            for placement in self._pages[index].placements
            if isinstance(chosen := placement.piece.design, Chosen) and chosen.kit is self._kit
        ]

    def _share_out(self, index: int) -> None:
        unclaimed = self._claimed[index : len(self._pages)].count(False)
        count = min(worker_count(), unclaimed // _LEAST_SHARE)
        if count < 2 or self._writer.has_bitmaps or self._kit.faces.keeps_all or not can_fork():
            self._next_try = len(self._pages)
            return
        self._workers = [Forked(self._draw_from_the_end) for _ in range(1, count)]

    def _draw_from_the_end(self) -> dict[int, _Drawn]:
        """This runs in a copy."""
        faces, drawn, misses = self._kit.faces, {}, 0
        known = faces.what_is_known()
        for index in reversed(range(len(self._pages))):
            if self._claim(index):
                continue
            page, steps_before, own = self._pages[index], faces.spare_steps, self._own_faces(index)
            if len(own) < len(page.placements):
                continue
            contents = self._writer.contents_with_nothing_new(self._scene_of(page))
            misses = 0 if contents else misses + 1
            if faces.what_is_known() != known or misses == _MISSES_IN_A_ROW:
                break
            if contents:
                looks = [faces.look_of(*face) for face in own]
                drawn[index] = _Drawn(contents, faces.spare_steps - steps_before, looks)
        return drawn
