"""One card, everywhere: a picture that bleeds lies in the same place in every output."""

import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageDraw

from tests.art.embedded import difference, photo, piece_file
from tests.packs.builders import encoded, pack, printed, svg

GREEN, RED, WHITE = (0, 128, 0), (255, 0, 0), (255, 255, 255)
PER_MM = 300 / 25.4


def frame(kind, bleed):
    """Green, with a red disc whose centre is 9 mm inside the cut's top left corner."""
    width, height, centre = 63.5 + 2 * bleed, 88.9 + 2 * bleed, 9 + bleed
    if kind == "svg":
        body = f'<rect width="{width}" height="{height}" fill="green"/><text x="20" y="50" font-size="5">Motto</text>'
        body += f'<circle cx="{centre}" cy="{centre}" r="5" fill="red"/>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{body}</svg>'
    image = Image.new("RGB", (round(width * PER_MM), round(height * PER_MM)), "green")
    ImageDraw.Draw(image).circle((centre * PER_MM, centre * PER_MM), 5 * PER_MM, fill="red")
    return encoded(image)


def disc_in(image, per_mm=PER_MM):
    """Its centre and width, with the centre counted from the corner of a poker card that lies in the middle."""
    red, green, _ = image.convert("RGB").split()
    left, top, right, bottom = ImageChops.subtract(red, green).point(lambda level: level > 60).getbbox()
    x, y = (left + right - image.width) / 2 / per_mm + 31.75, (top + bottom - image.height) / 2 / per_mm + 44.45
    return x, y, (right - left) / per_mm


def piece(cli, bleed):
    assert cli("kit", "p", "-o", "out", "--only", "c", "--format", "png", "--dpi", 127, "--bleed", bleed).status == 0
    return Image.open(piece_file("png")).convert("RGB")


@pytest.mark.parametrize("kind", ["png", "svg"])
@pytest.mark.parametrize(
    ("has", "properties"), [(3.175, {"bleed": True}), (0, {"own_bleed": 0}), (5, {"own_bleed": 5})]
)
def test_the_disc_stays_put_and_the_edges_are_carried_on(cli, kind, has, properties):
    pack({"image": {"file": f"a.{kind}", **properties}}, files={f"a.{kind}": frame(kind, has)})
    outputs = [(piece(cli, bleed), 5) for bleed in (0, 2, 10)]
    for place in ("tts", "tgc", "mpc"):
        assert cli("export", "p", "--to", place, "-o", "out").status == 0
        (path,) = Path("out", place).glob("**/*front*.png")
        outputs.append((Image.open(path), PER_MM))
    for image, per_mm in outputs:
        assert disc_in(image, per_mm) == pytest.approx((9, 9, 10), abs=0.25)
        rim = image.crop((1, 1, image.width - 1, image.height - 1))
        rim.paste(GREEN, [round(mm * per_mm) for mm in (3, 3, 70, 70)])
        assert max(high for _, high in ImageChops.difference(rim, Image.new("RGB", rim.size, GREEN)).getextrema()) < 3


def test_a_drawing_s_words_are_not_repeated_in_its_carried_edges(cli):
    pack({"image": {"file": "a.svg", "bleed": True}}, files={"a.svg": frame("svg", 3.175)})
    pdf, (entry,) = printed(cli, "p", "--bleed", 6)
    assert pdf.text(entry["page"]).count("Motto") == 1
    assert cli("check", "p", "--bleed", 6, "--strict").status == 0


@pytest.mark.parametrize(
    "properties",
    [
        {"height": 30},
        {"x": 20, "y": 40, "align": "left"},
        {"fit": "fit"},
        {"height": 40, "radius": 12},
        {"y": 9, "height": 9},
    ],
    ids=str,
)
def test_inside_the_cut_no_bleed_changes_any_picture(cli, properties):
    pack(
        {"image": {"file": "a.jpg", "bleed": True, **properties}}, files={"a.jpg": encoded(photo((1500, 900)), "jpeg")}
    )
    bare, wide = piece(cli, 0), piece(cli, 8)
    assert difference(bare, wide.crop((40, 40, 40 + bare.width, 40 + bare.height))) < 3


def test_only_the_sides_that_reach_the_cut_run_on(cli):
    files = {"a.png": encoded(Image.new("RGB", (900, 450), "green"))}
    pack({"image": {"file": "a.png", "bleed": True, "fit": "fit"}}, files=files)
    whole = piece(cli, 8)
    assert [whole.getpixel(at) for at in ((1, 260), (395, 260), (200, 1), (200, 160))] == [GREEN, GREEN, WHITE, WHITE]
    pack({"image": {"file": "a.png", "bleed": True, "height": 30, "radius": [0, 0, 9, 9]}}, files=files)
    top = piece(cli, 8)
    assert [top.getpixel(at) for at in ((1, 1), (1, 100), (200, 188), (200, 192))] == [GREEN, GREEN, GREEN, WHITE]


def test_a_drawing_with_a_bitmap_in_it_bleeds_without_stretching_it(cli):
    drawing = svg('<image href="b.png" width="100" height="100"/>')
    files = {"a.svg": drawing, "b.png": encoded(Image.new("RGB", (900, 900), "green"))}
    pack({"image": {"file": "a.svg", "own_bleed": 0}}, files=files, size="50mm")
    wide = piece(cli, 8)
    assert wide.crop((1, 1, 329, 329)).getcolors() == [(328 * 328, GREEN)]
    assert cli("kit", "p", "-o", "out", "--only", "c", "--format", "svg", "--bleed", 8).status == 0
    scales = re.findall(r'<g transform="matrix\((\S+)', piece_file("svg").read_text())
    assert max(abs(float(scale)) for scale in scales) < 2
