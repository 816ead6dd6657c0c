"""Bitmaps and SVG drawings, judged by the pixels of the printed piece."""

import base64

import pypdfium2.raw as pdfium
import pytest
from PIL import Image

from tests.packs.builders import encoded, face, halves, pack, printed, problems_of, svg

RED, BLUE, WHITE, LIME = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 255, 0)
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'


def assert_colors(cli, name, content, expected, *, under=(), files=(), **properties):
    """Points are in hundredths of the piece."""
    pack(*under, {"image": {"file": name, **properties}}, files={name: content, **dict(files)}, size="50.8mm")
    pdf, (entry,) = printed(cli, "p")
    picture = face(pdf, entry, 100)
    for (x, y), color in expected.items():
        assert picture.getpixel((2 * x, 2 * y)) == pytest.approx(color, abs=16), (x, y)
    return pdf, entry


def test_fit_shows_it_whole_and_fill_crops_it(cli):
    image = encoded(halves())
    assert_colors(cli, "a.png", image, {(25, 10): WHITE, (25, 50): RED, (75, 50): BLUE})
    assert_colors(cli, "a.png", image, {(25, 10): RED, (75, 90): BLUE}, fit="fill")
    assert_colors(cli, "a.png", image, {(20, 10): RED, (60, 10): WHITE}, fit="fill", width="25mm")


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_transparency_shows_what_lies_beneath(cli, mode):
    image = halves().convert("RGBA")
    image.paste((0, 0, 0, 0), (200, 0, 400, 200))
    content = encoded(image.quantize() if mode == "P" else image)
    assert_colors(cli, "a.png", content, {(25, 50): RED, (75, 50): LIME}, under=[{"rect": {"fill": "lime"}}])


def test_a_photo_is_turned_upright(cli):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert_colors(cli, "a.jpg", encoded(halves(), "jpeg", exif=exif), {(50, 25): RED, (50, 75): BLUE, (10, 50): WHITE})


def test_sixteen_bit_grey_and_cmyk_keep_their_tones(cli):
    assert_colors(cli, "a.png", encoded(Image.new("I;16", (400, 400), 0x8000)), {(50, 50): (128, 128, 128)})
    assert_colors(cli, "a.jpg", encoded(halves().convert("CMYK"), "jpeg"), {(25, 50): RED, (75, 50): BLUE})


@pytest.mark.parametrize(
    ("name", "content", "codes"),
    [
        ("a.png", encoded(halves((400, 400))), []),
        ("a.png", encoded(halves((390, 390))), ["low-resolution"]),
        ("a.png", encoded(halves())[:80], ["bad-image"]),
        ("other.png", b"", ["missing-image"]),
    ],
    ids=["200 dpi", "195 dpi", "cut short", "missing"],
)
def test_faults_are_reported_at_the_cell_that_names_the_file(cli, name, content, codes):
    pack({"image": "{{ art }}"}, table="t.csv", size="50.8mm", files={"t.csv": "name,art\nA,a.png\n", name: content})
    assert problems_of(cli("check", "p", "--json")) == [(code, "p/t.csv", 2, "art") for code in codes]


DRAWINGS = {
    "shapes and styles": (
        '<style>.a{fill:red}</style><rect class="a" width="50" height="30"/>'
        '<circle cx="75" cy="75" r="20" fill="blue"/>'
        '<line y1="50" x2="100" y2="50" stroke="lime" stroke-width="8"/>',
        {(25, 15): RED, (75, 75): BLUE, (58, 58): WHITE, (50, 50): LIME},
    ),
    "holes": (
        '<path d="M0 0h100v100H0zM30 30h40v40H30z" fill="red" fill-rule="evenodd"/>',
        {(9, 9): RED, (50, 50): WHITE},
    ),
    "a moved gradient that is defined late": (
        f'<rect width="100" height="40" transform="translate(0 60)" fill="url(#g)"/><linearGradient id="g">{STOPS}'
        "</linearGradient>",
        {(2, 80): RED, (50, 80): (128, 0, 128), (98, 80): BLUE, (50, 20): WHITE},
    ),
    "a radial gradient": (
        f'<radialGradient id="g">{STOPS}</radialGradient><rect width="100" height="50" fill="url(#g)"/>',
        {(50, 25): RED, (75, 25): (128, 0, 128), (3, 3): BLUE},
    ),
    "a gradient that fades out": (
        '<linearGradient id="g" x2="0" y2="1"><stop stop-color="red"/>'
        '<stop offset="1" stop-color="red" stop-opacity="0"/>'
        '</linearGradient><rect width="100" height="100" fill="blue"/><rect width="100" height="100" fill="url(#g)"/>',
        {(50, 2): RED, (50, 50): (128, 0, 128), (50, 98): BLUE},
    ),
    "a group fades as one": (
        '<g opacity=".5"><rect width="60" height="50" fill="red"/><rect x="40" width="60" height="50" fill="blue"/></g>'
        '<rect y="60" width="100" height="40" fill="red" fill-opacity=".5"/>',
        {(20, 20): (255, 128, 128), (50, 20): (128, 128, 255), (50, 80): (255, 128, 128)},
    ),
    "clips and uses": (
        '<defs><clipPath id="c"><circle cx="50" cy="50" r="40"/></clipPath>'
        '<rect id="r" width="50" height="100" fill="red"/>'
        '</defs><g clip-path="url(#c)"><use href="#r" x="50"/></g>',
        {(70, 50): RED, (30, 50): WHITE, (95, 5): WHITE},
    ),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_svg_prints_as_vectors(cli, name):
    pdf, entry = assert_colors(cli, "a.svg", svg(DRAWINGS[name][0]), DRAWINGS[name][1])
    assert cli("check", "p", "--strict").status == 0
    bitmaps = list(pdf.document[entry["page"] - 1].get_objects([pdfium.FPDF_PAGEOBJ_IMAGE]))
    assert len(bitmaps) == ("fades out" in name)


def test_svg_shows_embedded_and_neighbouring_pictures(cli):
    data = base64.b64encode(encoded(halves().rotate(-90, expand=True))).decode()
    body = f'<image href="data:image/png;base64,{data}" width="50" height="100"/>'
    body += '<image href="b%20c.svg" x="50" width="50" height="50"/>'
    beside = {"art/b c.svg": svg('<rect width="100" height="50" fill="lime"/>')}
    expected = {(25, 25): RED, (25, 75): BLUE, (75, 10): LIME, (75, 40): WHITE}
    assert_colors(cli, "art/a.svg", svg(body), expected, files=beside)


def test_svg_text_stays_text_where_it_was_anchored(cli):
    pdf, entry = assert_colors(
        cli, "a.svg", svg('<text x="50" y="50" font-size="20" text-anchor="end">Hé ♥</text>'), {}
    )
    assert pdf.text_in(entry) == "Hé ♥"
    right, bottom = next(box[2:] for char, box, _ in pdf.characters(entry["page"]) if char == "♥")
    assert (right - entry["x"], bottom - entry["y"]) == pytest.approx((25.4, 25.4), abs=1)


@pytest.mark.parametrize(
    ("body", "code", "words"),
    [
        ('<filter id="f"/><rect width="9" height="9" filter="url(#f)"/>', "unsupported-svg", "Filters"),
        ('<mask id="m"><circle r="5" fill="gray"/></mask><circle r="9" mask="url(#m)"/>', "unsupported-svg", "Masks"),
        ('<text y="20" font-family="Fancy">A</text>', "unsupported-svg", "Fancy"),
        ('<g style="mix-blend-mode:multiply"/>', "unsupported-svg", "mix-blend-mode"),
        ("<style>@import url(more.css);</style>", "unsupported-svg", "other files"),
        ('<rect width="-9" height="9"/>', "unsupported-svg", "negative"),
        ('<text y="20">☃</text>', "missing-glyph", "U+2603"),
        ('<image href="gone.png"/>', "missing-image", "gone.png"),
        ("<g>", "bad-image", "well-formed"),
    ],
)
def test_what_svg_cannot_print_is_told(cli, body, code, words):
    (problem,) = cli("check", pack({"image": "a.svg"}, files={"a.svg": svg(body)}), "--json").json["problems"]
    assert (problem["code"], problem["file"]) == (code, "p/a.svg") and words in problem["message"]


def test_a_shipped_picture_is_found_and_nothing_beyond_its_folder(cli):
    pack({"image": {"file": "builtin:ai-v-ai/art/skyline.svg", "fit": "fill", "align": "left"}}, size="50.8mm")
    pdf, (entry,) = printed(cli, "p")
    assert max(face(pdf, entry, 100).getpixel((20, 20))) < 60
    pack({"image": {"file": "builtin:../pyproject.toml"}})
    assert cli("check", "p", "--json").codes == ["outside-pack"]
