"""The later pages of a large deck, drawn on other cores while this one draws the earlier.

A copy of the process keeps only the pages that change nothing: no problem, and no glyph or drawing that the file
doesn't have yet. The rest are drawn here, in their turn. So the file and the problems are the same on any number of
cores.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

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


class _Drawn(NamedTuple):
    contents: bytes
    spare_steps: int
    looks: list[Look]


class PagesAhead:
    def __init__(self, kit: Kit, pages: list[Page], scene_of: Callable[[Page], Scene], writer: "PdfWriter") -> None:
        self._kit, self._pages, self._scene_of, self._writer = kit, pages, scene_of, writer
        self._ready: dict[int, _Drawn] = {}
        self._working: dict[int, Forked[dict[int, _Drawn]]] = {}
        """By the first page of their shares."""
        self._drawn_here = 0

    def take(self, index: int) -> bytes | None:
        """Call it for each page in turn. None is for the caller to draw."""
        if index in self._working:
            self._ready |= self._working.pop(index).result() or {}
            self._drawn_here = 0
        if drawn := self._ready.pop(index, None):
            self._kit.faces.note_checked(zip(self._own_faces(index), drawn.looks, strict=True), drawn.spare_steps)
            return drawn.contents
        if self._drawn_here == _FIRST and not self._working:
            self._share_out(index)
        self._drawn_here += 1
        return None

    def close(self) -> None:
        for worker in self._working.values():
            worker.stop()

    def _own_faces(self, index: int) -> list[FaceKey]:
        return [
            (chosen.design, placement.face, placement.piece.copy)
            for placement in self._pages[index].placements
            if isinstance(chosen := placement.piece.design, Chosen) and chosen.kit is self._kit
        ]

    def _share_out(self, start: int) -> None:
        left = [index for index in range(start, len(self._pages)) if index not in self._ready]
        count = min(worker_count(), len(left) // _LEAST_SHARE)
        if count < 2 or self._writer.has_bitmaps or self._kit.faces.keeps_all or not can_fork():
            return
        for number in range(1, count):
            share = left[len(left) * number // count : len(left) * (number + 1) // count]
            self._working[share[0]] = Forked(partial(self._draw_share, share))

    def _draw_share(self, share: list[int]) -> dict[int, _Drawn]:
        """This runs in the copy."""
        faces, drawn, misses = self._kit.faces, {}, 0
        known = faces.what_is_known()
        for index in share:
            page, steps_before = self._pages[index], faces.spare_steps
            if len(self._own_faces(index)) < len(page.placements):
                break
            contents = self._writer.contents_with_nothing_new(self._scene_of(page))
            misses = 0 if contents else misses + 1
            if faces.what_is_known() != known or misses == _MISSES_IN_A_ROW:
                break
            if contents:
                looks = [faces.look_of(*face) for face in self._own_faces(index)]
                drawn[index] = _Drawn(contents, faces.spare_steps - steps_before, looks)
        return drawn
