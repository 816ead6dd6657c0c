"""A `front` or `back` that names a picture."""

from pathlib import Path

import pytest
from PIL import Image

import generator
from tests.support import Pdf, manifest, write

BLUE, RED = (0, 0, 255), (255, 0, 0)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><rect width="5" height="7" fill="blue"/></svg>'


def framed(name, size, frame):
    picture = Image.new("RGB", size, RED)
    picture.paste(BLUE, (frame, frame, size[0] - frame, size[1] - frame))
    picture.save(Path("p", name))


def pack(**keys):
    return write({"pack.yaml": {"components": {"cards": keys}}, "art.svg": SVG}, "p")


def colors_at(face, *insets):
    """On the middle of its left side, these many millimetres inside the cut."""
    result = generator.kit("p", only=["cards"], printing=generator.Printing(bleed=3), out="out")
    assert not result.problems
    [entry] = [each for each in manifest(Path("out"), result.files[-1].name) if each["face"] == face]
    page, y = Pdf(result.files[0]).image(entry["page"], 127).convert("RGB"), entry["y"] + entry["height"] / 2
    pixels = [page.getpixel((round((entry["x"] + inset) * 5), round(y * 5))) for inset in insets]
    return [tuple(255 * round(channel / 255) for channel in pixel) for pixel in pixels]


@pytest.mark.parametrize("name", ["art.png", "art.JPG", "art.webp", "art.gif", "art.svg"])
@pytest.mark.parametrize("face", ["front", "back"])
def test_it_fills_the_face_and_its_bleed(name, face):
    pack(front=name, back=name)
    if name != "art.svg":
        framed(name, (750, 1050), 0)
    assert colors_at(face, -2, 1, 30, 62.5, 65.5) == [BLUE] * 5


@pytest.mark.parametrize("size", ["poker", "poker landscape"])
def test_one_without_bleed_is_shown_whole(size):
    pack(front="art.svg", back="art.png", size=size)
    framed("art.png", (750, 1050), 36)
    assert colors_at("back", -2, 2.5, 3.6) == [RED, RED, BLUE]


def test_its_own_bleed_is_cut_off():
    pack(front="art.png")
    framed("art.png", (825, 1125), 36)
    assert colors_at("front", -1, 0.5) == [RED, BLUE]


def test_a_missing_one_is_reported_at_its_key():
    [problem] = generator.check(pack(front="art.svg", back="bakc.png")).problems
    assert problem.code == "missing-image" and problem.file.endswith("pack.yaml") and problem.line


def test_where_only_a_layout_will_do_it_says_so():
    [problem] = generator.check(pack(front={"extends": "art.svg"})).problems
    assert problem.message == "'art.svg' is a picture, but a layout is needed here."


def test_a_shipped_front_prints_the_same_columns_beside_it():
    source = pack(table=[{"name": "Reef", "Effect": "Lose a turn."}], front="builtin:common/card", back="art.svg")
    result = generator.kit(source, only=["cards"], out="out")
    assert not result.problems and "Lose a turn." in Pdf(result.files[0]).text()


def test_low_ink_fades_a_box_and_a_back_but_not_a_front():
    blank = {"front": {"elements": [{"rect": {}}]}}

    def is_solid(component):
        source = write({"pack.yaml": {"components": {"cards": blank, "thing": component}}, "art.svg": SVG}, "p")
        pdf = Pdf(generator.kit(source, only=["thing"], printing=generator.Printing(ink="low")).files[0])
        pages = [pdf.image(page, 20).convert("RGB") for page in range(1, len(pdf) + 1)]
        return any(color == BLUE for page in pages for _, color in page.getcolors(1 << 24))

    assert is_solid({"front": "art.svg"})
    assert not is_solid({**blank, "back": "art.svg"})
    assert not is_solid({"kind": "tuck-box", "for": "cards", "front": "art.svg"})
