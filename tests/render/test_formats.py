"""One pack as PDF, PNG and SVG: the three must be the same picture."""

import io
import re
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter

import generator
from tests.browser import chromium, program
from tests.support import Pdf, write

DPI = 192
"""Twice a browser's 96, so that a screenshot at true size has the PNG's pixels."""
SAMPLES = {
    "text": [{"text": {"y": 4, "text": "AVATAR **To** *Wäy* <&>", "size": 13, "align": "center"}}],
    "scripts": [{"text": {"y": 2, "text": "שלום 12 **سلام** कि 火 🔥", "size": 13, "align": "center"}}],
    "outlined": [
        {"text": {"x": 5, "y": 4, "text": "Odd <u>:circle=3:</u>", "size": 24, "outline": "gold", "shadow": "red"}}
    ],
    "justified": [
        {"text": {"x": 4, "y": 4, "right": 4, "text": "To be so wide awake is odd", "size": 13, "align": "justify"}}
    ],
    "symbols": [{"text": {"y": 4, "text": "♠ ♥ ♦ ♣ → ★ :flame:", "size": 16, "align": "center"}}],
    "icons": [{"icon": {"name": "crown", "x": 5, "y": 2, "size": 20, "color": "#004488"}}],
    "linear": [{"rect": {"fill": {"linear": ["#ff8800", "#0033aa"], "angle": 30}}}],
    "radial": [{"ellipse": {"fill": {"radial": ["#ffee00", "#880044"]}}}],
    "opacity": [
        {"rect": {"y": 8, "height": 8, "fill": "#000000"}},
        {"group": {"opacity": 0.5, "elements": [{"rect": {"x": x, "width": 25, "fill": "#dd0000"}} for x in (5, 20)]}},
    ],
    "rotation": [{"text": {"x": 10, "y": 8, "width": 35, "height": 9, "text": "Turned", "size": 20, "rotate": 20}}],
    "clipping": [{"group": {"clip": True, "radius": 12, "elements": [{"rect": {"x": -9, "fill": "#006633"}}]}}],
    "spacing": [
        {"text": {"x": 5, "y": 3, "text": "WIDE", "size": 16, "spacing": 0.5}},
        {"text": {"x": 5, "y": 13, "text": "Plain", "size": 16}},
    ],
    "drawing": [{"image": "art.svg"}],
    "image": [{"image": {"file": "art.png", "fit": "fill", "radius": 4}}],
}
WITH_TEXT = ["text", "scripts", "outlined", "justified", "symbols", "spacing"]
DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">
    <path d="M5 5h40v40H5zM15 15h20v20H15z" fill-rule="evenodd"/>
    <clipPath id="c"><path d="M55 5h40v40H55zM65 15h20v20H65z" clip-rule="evenodd"/></clipPath>
    <rect width="200" height="100" clip-path="url(#c)"/>
    <g fill="none" stroke="black" stroke-width="9">
    <path d="M110 95l10-50 10 50" stroke-miterlimit="10"/><path d="M160 95l10-50 10 50"/>
    <path d="M5 75h90" stroke-dasharray="20" stroke-dashoffset="10"/></g></svg>"""
WIDTH, HEIGHT = 50.8, 25.4


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("formats")
    ramp = Image.linear_gradient("L").resize((500, 300))
    Image.merge("RGBA", (ramp, ramp.rotate(180), ramp.rotate(90), ramp)).save(art := io.BytesIO(), "png")
    parts = {name: {"size": f"{WIDTH}mm x {HEIGHT}mm", "front": {"elements": own}} for name, own in SAMPLES.items()}
    write({"pack.yaml": {"components": parts}, "art.png": art.getvalue(), "art.svg": DRAWING}, folder / "all")
    printing = generator.Printing(formats=("pdf", "svg", "png"), dpi=DPI, paper="letter")
    generator.kit(folder / "all", only=list(SAMPLES), printing=printing, out=folder / "out")
    live = generator.Printing(formats=["svg"], live_text=True)
    generator.kit(folder / "all", only=WITH_TEXT, printing=live, out=folder / "live")
    return folder / "out"


@pytest.fixture(scope="module")
def screenshot():
    with chromium() as browser:
        page = browser.new_page(device_scale_factor=DPI / 96, viewport={"width": 900, "height": 1100}, offline=True)

        def take(svg):
            page.goto(svg.as_uri())
            page.evaluate("document.fonts.ready")
            box = page.evaluate("document.documentElement.getBoundingClientRect().toJSON()")
            clip = {key: round(box[key]) for key in ("x", "y", "width", "height")}
            return Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("RGB")

        yield take


def one(folder, pattern):
    (path,) = folder.glob(pattern)
    return path


def difference(a, b):
    """The most that any spot differs, from 0 to 255, once smoothed edges are blurred away."""
    assert a.size == b.size
    blurred = (image.convert("RGB").filter(ImageFilter.GaussianBlur(2)) for image in (a, b))
    return max(high for _, high in ImageChops.difference(*blurred).getextrema())


ALIKE = 40


@pytest.mark.parametrize("name", SAMPLES)
def test_a_piece_looks_the_same_as_svg_and_as_png(kit, screenshot, name):
    png = Image.open(one(kit, f"png/pieces/{name}/*.png"))
    assert difference(png, Image.new("RGB", png.size, "white")) > 2 * ALIKE
    assert difference(png, screenshot(one(kit, f"svg/pieces/{name}/*.svg"))) < ALIKE


@pytest.mark.parametrize("name", SAMPLES)
def test_a_piece_looks_the_same_in_librsvg(kit, name):
    png, svg = Image.open(one(kit, f"png/pieces/{name}/*.png")), one(kit, f"svg/pieces/{name}/*.svg")
    command = [program("rsvg-convert"), "-w", str(png.width), "-h", str(png.height), "-b", "white", svg]
    assert (
        difference(png, Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))) < ALIKE
    )


@pytest.mark.parametrize("name", WITH_TEXT)
def test_live_text_looks_the_same_in_a_browser(kit, screenshot, name):
    png = Image.open(one(kit, f"png/pieces/{name}/*.png"))
    assert difference(png, screenshot(one(kit.parent / "live", f"svg/pieces/{name}/*.svg"))) < ALIKE


def test_text_is_outlines_with_each_glyph_once_and_its_words_as_a_label(kit):
    nodes = list(ElementTree.parse(one(kit, "svg/pieces/justified/*.svg")).iter())
    assert not any(node.tag.endswith(("}text", "}style")) for node in nodes)
    (label,) = [node for node in nodes if node.get("aria-label")]
    assert label.get("aria-label") == "To be so wide awake is odd"
    assert (len(label), sum(node.get("id", "").startswith("g") for node in nodes)) == (
        20,
        len(set("Tobesowideawakeisodd")),
    )
    assert 'aria-label="שלום 12 سلام कि 火 🔥"' in one(kit, "svg/pieces/scripts/*.svg").read_text("utf-8")


def test_live_text_has_the_real_names_of_its_fonts(kit):
    nodes = ElementTree.parse(one(kit.parent / "live", "svg/pieces/text/*.svg")).iter(
        "{http://www.w3.org/2000/svg}text"
    )
    looks = {
        node.text.strip(): (node.get("font-family"), node.get("font-weight"), node.get("font-style")) for node in nodes
    }
    assert looks["To"] == ("'Fira Sans', sans-serif", "600", None)
    assert looks["Wäy"] == ("'Fira Sans', sans-serif", "400", "italic")


def test_a_page_looks_the_same_in_all_three(kit, screenshot):
    png = Image.open(one(kit, "png/pages/*.png"))
    assert difference(png, screenshot(one(kit, "svg/pages/*.svg"))) < ALIKE
    assert difference(png, Pdf(one(kit, "*.pdf")).image(1, DPI).resize(png.size)) < ALIKE


def test_the_comparison_notices_half_a_millimetre(kit):
    png = Image.open(one(kit, "png/pieces/text/*.png"))
    assert difference(png, ImageChops.offset(png, round(0.5 / 25.4 * DPI), 0)) > ALIKE


@pytest.mark.parametrize(("pattern", "size"), [("pages/*", (215.9, 279.4)), ("pieces/image/*", (WIDTH, HEIGHT))])
def test_true_size(kit, pattern, size):
    svg = ElementTree.parse(one(kit / "svg", pattern)).getroot()
    assert (svg.get("width"), svg.get("height")) == tuple(f"{side}mm" for side in size)
    assert svg.get("viewBox") == "0 0 {} {}".format(*size)
    png = Image.open(one(kit / "png", pattern))
    assert png.size == tuple(round(side / 25.4 * DPI) for side in size)
    assert png.info["dpi"] == pytest.approx((DPI, DPI), abs=0.02)


def test_an_svg_holds_its_own_fonts_and_pictures(kit):
    for path in kit.parent.glob("*/svg/**/*.svg"):
        svg = path.read_text("utf-8")
        assert all(link.startswith(("#", "data:")) for link in re.findall(r'(?:href="|url\()(.{5})', svg))
        assert set(re.findall('font-family="([^,]+)', svg)) == set(re.findall("@font-face{font-family:([^;]+)", svg))
    assert "data:image/" in one(kit, "svg/pages/*.svg").read_text("utf-8")
    assert "data:font/" in one(kit.parent, "live/svg/pages/*.svg").read_text("utf-8")
