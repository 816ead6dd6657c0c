"""A pack's own fonts."""

import pytest
from PIL import ImageStat

from tests.packs.builders import face, font, pack, printed


def lettered(text, fonts, files):
    return pack({"text": {"x": 5, "y": 5, "size": "10mm", "text": text}}, theme={"fonts": fonts}, files=files)


@pytest.mark.parametrize("kind", ["ttf", "otf", "woff"])
def test_each_kind_is_embedded_with_its_own_shapes(cli, kind):
    lettered("OOO", {"body": f"a.{kind}"}, {f"a.{kind}": font("O", kind)})
    pdf, (entry,) = printed(cli, "p")
    assert pdf.text_in(entry) == "OOO"
    assert ImageStat.Stat(face(pdf, entry, 254).crop((60, 90, 340, 140)).convert("L")).extrema[0][1] < 80


def test_glyphs_come_from_the_first_font_that_has_them(cli):
    lettered("Ai竜", {"body": "a.ttf", "fallback": "b.otf"}, {"a.ttf": font("A"), "b.otf": font("竜", "otf")})
    pdf, (entry,) = printed(cli, "p")
    widths = {char: box[2] - box[0] for char, box, _ in pdf.characters(entry["page"]) if box[3] - box[1] > 5}
    assert (round(widths["A"]), round(widths["竜"]), widths["i"] < 3) == (10, 10, True)


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ({}, "missing-font", "a.ttf"),
        ({"a.ttf": font("竜")[:200]}, "bad-font", "damaged"),
        ({"a.ttf": font("竜", permission=2)}, "bad-font", "licence"),
        ({"a.ttf": b"wOF2" + bytes(60)}, "bad-font", "damaged"),
        ({"a.ttf": font("A")}, "missing-glyph", "U+265E"),
    ],
)
def test_a_font_that_cannot_serve_is_reported(cli, files, code, words):
    first = cli("check", lettered("♞", {"body": "a.ttf"}, files), "--json").json["problems"][0]
    assert first["code"] == code and words in first["message"]
