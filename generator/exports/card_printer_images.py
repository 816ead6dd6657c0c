"""Card printers: the sizes that they make, and a face as the picture that they ask for."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.core.geometry import Box, moved, then, turned
from generator.core.scene import Group, Scene
from generator.core.shapes import ELLIPSE, HEXAGON, RECTANGLE, Shape
from generator.render.raster import Shot, png_bytes, rasterize

if TYPE_CHECKING:
    from PIL.Image import Image

DPI = 300
BLEED = 3.7
"""Millimetres to lay out beyond the cut: more than any product takes."""
_PIXEL = 25.4 / DPI
_NEAR_ENOUGH = 0.7
"""Millimetres by which a side may differ, so that a 70 x 120 tarot card is the printers' 2.75 x 4.75 inches."""
_SEAM, _STRETCH = 3, 35
"""In pixels: the blur to allow for at the cut, and the shortest stretch of colour that is surely no thin line."""


class Product(NamedTuple):
    """As its template lies: the cut in millimetres, and the file in pixels."""

    name: str
    width: float
    height: float
    pixels: tuple[int, int]
    shape: Shape = RECTANGLE

    def misfit(self, width: float, height: float) -> float:
        (short, long), (own_short, own_long) = sorted((width, height)), sorted((self.width, self.height))
        return max(abs(short - own_short), abs(long - own_long))


def _inches(name: str, width: float, height: float, bleed_pixels: float) -> Product:
    file = round(width * DPI + 2 * bleed_pixels), round(height * DPI + 2 * bleed_pixels)
    return Product(name, round(width * 25.4, 2), round(height * 25.4, 2), file)


class Printer(NamedTuple):
    name: str
    products: tuple[Product, ...]

    def nearest(self, shape: Shape, width: float, height: float) -> Product | None:
        """Of those that have this shape."""
        alike = [product for product in self.products if product.shape.name == shape.name]
        return min(alike, key=lambda product: product.misfit(width, height), default=None)

    def product_for(self, shape: Shape, width: float, height: float) -> Product | None:
        cut = shape.outline(Box(0, 0, width, height)).box
        near = self.nearest(shape, cut.width, cut.height)
        return near if near and near.misfit(cut.width, cut.height) <= _NEAR_ENOUGH else None


PRINTERS = {
    "tgc": Printer(
        "The Game Crafter",
        (
            _inches("Poker Deck", 2.5, 3.5, 37.5),
            Product("Euro Poker Deck", 63, 88, (825, 1125)),
            _inches("Bridge Deck", 2.25, 3.5, 37.5),
            Product("US Game Deck", 56, 87, (750, 1125)),
            _inches("Mini Deck", 1.75, 2.5, 37.5),
            _inches("Micro Deck", 1.25, 1.75, 37.5),
            _inches("Tarot Deck", 2.75, 4.75, 37.5),
            _inches("Jumbo Deck", 3.5, 5.5, 37.5),
            Product("Euro Square Deck", 70, 70, (900, 900)),
            _inches("Square Deck", 3.5, 3.5, 37.5),
            _inches("Small Square Deck", 2.5, 2.5, 37.5),
            _inches("Business Deck", 2, 3.5, 37.5),
            _inches("Domino Deck", 1.75, 3.5, 37.5),
            _inches("Circle Deck", 3.5, 3.5, 37.5)._replace(shape=ELLIPSE),
            _inches("Hex Deck", 3.75, 3.25, 37.5)._replace(shape=HEXAGON),
        ),
    ),
    "mpc": Printer(
        "MakePlayingCards",
        (
            _inches("Poker", 2.5, 3.5, 36),
            Product("Standard 63 x 88 mm", 63, 88, (816, 1110)),
            _inches("Bridge", 2.25, 3.5, 36),
            _inches("Business", 2, 3.5, 36),
            _inches("Mini", 1.75, 2.5, 36),
            _inches("Tarot", 2.75, 4.75, 36),
            _inches("Big", 3.5, 5.75, 36),
            _inches("Square 2.75 in", 2.75, 2.75, 36),
        ),
    ),
}


def on_template(scene: Scene, product: Product, face: str) -> Scene:
    """Centred, and scaled to cover the cut. One that lies the other way is turned, its back against its front."""
    width, height = (side * _PIXEL for side in product.pixels)
    cut = product.shape.outline(Box(0, 0, scene.width, scene.height)).box
    (short, long), (own_short, own_long) = sorted((cut.width, cut.height)), sorted((product.width, product.height))
    scale = max(own_short / short, own_long / long)
    turn = 0
    if (cut.width > cut.height) != (product.width > product.height):
        turn = 90 if face == "front" else -90
    centred = moved(-scene.width * scale / 2, -scene.height * scale / 2, scale)
    matrix = then(then(centred, turned(turn)), moved(width / 2, height / 2))
    return Scene(width, height, (Group(scene.items, matrix),))


def render_faces(job: tuple[Path, list[tuple[int, Product]]]) -> list[bytes]:
    """One worker's share: some pages of a PDF, each with its product."""
    pdf, pages = job
    return [
        png_bytes(_with_edges_extended(rasterize(pdf, Shot(page, *product.pixels)), product), DPI)
        for page, product in pages
    ]


def _with_edges_extended(image: "Image", product: Product) -> "Image":
    """Where a layout's colour stops at the cut, run it on to the file's edge; else a stray cut would show white."""
    import numpy
    from PIL import Image

    canvas = numpy.array(image)
    sides = ((canvas, product.width), (canvas.swapaxes(0, 1), product.height))
    for view, cut in sides:
        bleed = int((view.shape[1] - cut / _PIXEL) / 2)
        for side in (view, view[:, ::-1]):
            bare = (side[:, : bleed - _SEAM] == 255).all(axis=(1, 2))
            stops = bare & (side[:, bleed + _SEAM] != 255).any(axis=1)
            if not bare.all():
                # Some art does bleed here. A short stretch is then a slanting line of it, and is left alone.
                window = numpy.ones(_STRETCH)
                stops = numpy.convolve(numpy.convolve(stops, window, "same") == _STRETCH, window, "same") > 0
            side[stops, : bleed + _SEAM] = side[stops, bleed + _SEAM][:, None]
    return Image.fromarray(canvas)
