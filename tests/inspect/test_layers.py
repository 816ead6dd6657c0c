"""The check's idea of a face's paint, held against PDFium's at random places."""

import random

import pypdfium2
import pytest

from generator.core.scene import Scene
from generator.inspect.coats import painted
from generator.inspect.effort import Effort
from generator.inspect.layers import TextLayer
from generator.inspect.stacking import Stacker
from generator.render.raster import as_pdf
from tests.inspect.against_pixels import checked
from tests.inspect.random_layouts import SIDE

PER_MM = 10
LEVELS = 12
"""Of 255: PDFium smooths bitmaps and steps its gradients."""


@pytest.fixture(scope="module")
def faces():
    """Each as its layers and its pixels."""
    marks, _ = checked(range(1000, 1040))
    scenes = [Scene(SIDE, SIDE, items) for items in {mark.seed: mark.face for mark in marks}.values()]
    found = []
    for scene, page in zip(scenes, pypdfium2.PdfDocument(as_pdf(scenes)), strict=True):
        stacker = Stacker()
        parts = stacker.opened(stacker.stack(scene.items, {}).layers, (0, 0, SIDE, SIDE), Effort())
        picture = page.render(scale=PER_MM * 25.4 / 72).to_pil().convert("RGB")
        found.append(([part for part, _ in parts], picture))
    return found


def levels(picture, bounds):
    """The darkest and the lightest of each channel."""
    return list(zip(*picture.crop([round(side * PER_MM) for side in bounds]).getextrema(), strict=True))


def test_the_colour_at_a_point_is_the_pixels(faces):
    chance, wrong, tried = random.Random(1), [], 0
    for number, (layers, picture) in enumerate(faces):
        points = [(chance.uniform(1, SIDE - 1), chance.uniform(1, SIDE - 1)) for _ in range(200)]
        columns = [layer.coats_at(points, Effort()) for layer in layers]
        for (x, y), *coats in zip(points, *columns, strict=True):
            darkest, lightest = levels(picture, (x - 0.3, y - 0.3, x + 0.3, y + 0.3))
            color, _ = painted(coat for coat in coats if coat)
            tried += 1
            if not all(a - LEVELS <= c <= b + LEVELS for a, c, b in zip(darkest, color, lightest, strict=True)):
                wrong.append((number, x, y))
    # A sliver that is thinner than a pixel has a colour that no pixel shows.
    assert len(wrong) <= tried / 2000, wrong


def test_no_pixel_of_a_box_is_darker_or_lighter_than_the_quick_test_allows(faces):
    chance = random.Random(2)
    for number, (layers, picture) in enumerate(faces):
        texts = [layer for layer in layers if isinstance(layer, TextLayer)]
        for _ in range(150):
            x, y, side = chance.uniform(0, SIDE - 5), chance.uniform(0, SIDE - 5), chance.uniform(1.2, 4)
            coats = [layer.coat_in((x, y, x + side, y + side), Effort()) for layer in layers]
            # A text's bounds may leave out the tip of a tall letter.
            if any(layer.coat_in((x - 1, y - 1, x + 5, y + 5), Effort()) for layer in texts):
                continue
            least, most = painted(coat for coat in coats if coat)
            darkest, lightest = levels(picture, (x + 0.3, y + 0.3, x + side - 0.3, y + side - 0.3))
            assert all(a - LEVELS <= b for a, b in zip((*least, *lightest), (*darkest, *most), strict=True)), (
                number,
                x,
                y,
            )
