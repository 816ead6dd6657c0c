"""Pictures for the page. Each is drawn when it is asked for."""

import hashlib
import threading
from collections.abc import Callable
from functools import partial

from generator.core.scene import Scene
from generator.render.raster import Shot, as_pdf, render_png

DrawPng = Callable[[int], bytes]
"""Draws a PNG whose longer side has that many pixels."""


class SharedPdf:
    """Faces that share one PDF, made when first looked at: embedding the fonts costs more than many faces do."""

    SIZE = 24

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._pdf, self._lock = b"", threading.Lock()

    def add(self, scene: Scene, transparent: bool = False) -> DrawPng:
        self.scenes.append(scene)
        return partial(self._draw, len(self.scenes) - 1, transparent)

    def _draw(self, page: int, transparent: bool, side: int) -> bytes:
        with self._lock:
            self._pdf = self._pdf or as_pdf(self.scenes)
        scene = self.scenes[page]
        return draw_page(self._pdf, page, (scene.width, scene.height), transparent, side)


class Gallery:
    """Pictures by their keys. A key digests the content, so an unchanged piece keeps its own."""

    def __init__(self) -> None:
        self.pictures: dict[str, DrawPng] = {}
        self._latest_pdf = SharedPdf()

    def add(self, content: str, draw: DrawPng) -> str:
        key = hashlib.sha256(content.encode("utf-8", "replace")).hexdigest()[:20]
        self.pictures[key] = draw
        return key

    def add_face(self, scene: Scene, transparent: bool) -> str:
        if len(self._latest_pdf.scenes) >= SharedPdf.SIZE:
            self._latest_pdf = SharedPdf()
        return self.add(repr(scene), self._latest_pdf.add(scene, transparent))


def draw_page(pdf: bytes, page: int, size: tuple[float, float], transparent: bool, side: int) -> bytes:
    scale = side / max(size)
    width, height = (max(round(length * scale), 1) for length in size)
    return render_png(pdf, Shot(page, width, height, transparent), scale * 25.4)
