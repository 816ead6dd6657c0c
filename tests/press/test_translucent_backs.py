"""Where two backs meet, nothing shows the cut: a line there would mark the cards."""

import io
import shutil
import subprocess

import pytest
from PIL import Image

import generator
from tests.layout.printed import pack
from tests.support import Pdf, manifest

PICTURE = {"file": "back.png", "bleed": True}
GROUND = {"rect": {"fill": "#803010", "bleed": True}}
BACKS = {
    "in low ink": ("low", 255, [{"image": PICTURE}]),
    "a faded picture": ("color", 255, [{"image": PICTURE | {"opacity": 0.4}}]),
    "a translucent file": ("color", 110, [{"image": PICTURE}]),
    "a faded ground": ("color", 255, [{"rect": GROUND["rect"] | {"opacity": 0.4}}]),
    "a faded picture on a ground": ("color", 255, [GROUND, {"image": PICTURE | {"opacity": 0.4}}]),
}


def by_pdfium(path, dpi):
    return Pdf(path).image(2, dpi)


def by_poppler(path, dpi):
    if not shutil.which("pdftoppm"):
        pytest.skip("Poppler is not installed.")
    drawn = subprocess.run(["pdftoppm", "-r", str(dpi), "-f", "2", "-l", "2", path], capture_output=True, check=True)
    return Image.open(io.BytesIO(drawn.stdout))


@pytest.mark.parametrize("draw", [by_pdfium, by_poppler])
@pytest.mark.parametrize("back", BACKS)
def test_no_line_shows_between_backs(back, draw):
    ink, alpha, elements = BACKS[back]
    Image.new("RGBA", (800, 800), (14, 50, 80, alpha)).save(png := io.BytesIO(), "PNG")
    front = {"elements": [{"text": {"text": "{{ name }}", "padding": 5}}]}
    files = {"back.png": png.getvalue()}
    source = pack(front, "name,copies\nAce,9", files=files, back={"elements": elements}, hidden=True)
    printing = generator.Printing(paper="a4", ink=ink)
    path = generator.kit(source, only=["c"], printing=printing, out="out").files[0]
    backs = [entry for entry in manifest("out", "manifest-only-c.json") if entry["page"] == 2]
    left, top = (min(entry[key] for entry in backs) for key in "xy")
    for dpi in (61, 97):
        box = [round(length * dpi / 25.4) for length in (left + 5, top + 5, left + 175, top + 175)]
        darkest, lightest = draw(path, dpi).convert("L").crop(box).getextrema()
        assert lightest - darkest <= 2
        assert lightest < 230
