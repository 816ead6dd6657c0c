"""Fitting, markup, symbols and scripts."""

import csv
import io
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tests.layout.printed import RED, face, faces, near

BODY = "elements: [text: {text: '{{ text }}', x: 5, y: 5, width: 50, height: 50}]"
LITERAL = [
    "{{ 7*7 }}",
    "{% if x %}",
    "<script>alert(1)</script>",
    "a < b",
    "a < b > c & d",
    "&amp; &#65;",
    "2*3*4",
    "2 * 3 * 4",
    "2**3**4",
    r"C:\new",
    "10:30:00",
    "a_b_c # [x](y)",
    "<b>open",
    "\"(]]>'",
    "../../up",
]


def cards(*texts, layout=BODY, **named):
    table = io.StringIO()
    csv.writer(table).writerows([("text", "qty"), *((text, 1) for text in texts)])
    return faces(layout, table.getvalue(), **named)


@pytest.mark.parametrize(
    ("align", "valign", "side", "x", "edge", "y"), [("left", "top", 0, 10, 1, 10), ("right", "bottom", 2, 50, 3, 50)]
)
def test_text_is_aligned_in_its_box(align, valign, side, x, edge, y):
    box = face(
        f"elements: [text: {{text: HH, x: 10, y: 10, right: 10, bottom: 10, align: {align}, valign: {valign}}}]"
    ).box("HH")
    assert box[side] == near(x, within=0.4) and box[edge] == near(y, within=1)


def test_capitals_are_centred_exactly():
    printed = face("elements: [text: {text: hoh, upper: true, spacing: 0.5, size: 20, align: center, valign: middle}]")
    assert printed.centre("HOH") == near(30, 30, within=0.1)


def test_text_shrinks_only_when_it_must_and_loses_nothing():
    texts = "Short", " ".join(f"word{n}" for n in range(14)), "Donaudampfschifffahrtsgesellschaft"
    layout = "elements: [text: {text: '{{ text }}', x: 5, y: 5, width: 50, height: 15, size: 14, min_size: 6}]"
    printed = cards(*texts, layout=layout)
    assert [each.text for each in printed] == list(texts)
    assert printed[0].size("Short") == 14
    for each, text in zip(printed[1:], texts[1:], strict=True):
        left, top, right, bottom = each.box(text)
        assert 7 < each.size(text) < 14
        assert left >= 5 and top >= 5 and right <= 55 and bottom <= 20.5


def test_lines_limits_wrapping():
    printed = face("elements: [text: {text: The Very Long Title, padding: 5, size: 30, min_size: 8, lines: 1}]")
    assert printed.lines == ["TheVeryLongTitle"]


def test_markup_changes_the_font():
    (printed,) = cards("plain **fat** *thin* <b>wide</b> <I>lean</I> ***both***")
    assert printed.text == "plain fat thin wide lean both"
    styles = [printed.font(word).removeprefix("FiraSans-") for word in printed.text.split()]
    assert styles == ["Regular", "SemiBold", "Italic", "SemiBold", "Italic", "SemiBoldItalic"]


def test_line_breaks():
    assert cards("one\ntwo<br>three<BR />four\r\nfive")[0].lines == ["one", "two", "three", "four", "five"]


def test_an_icon_stands_in_its_line():
    theme = {"icons": {"gem": {"solid": "M0 0H24V24H0Z", "color": "red"}}}
    (printed,) = cards("H :gem: X", top={"theme": theme})
    left, top, right, bottom = printed.extent(RED)
    assert printed.text == "H X"
    assert printed.box("H")[2] < left < right < printed.box("X")[0]
    assert (top + bottom) / 2 == near(printed.centre("H")[1])


def test_a_misspelled_icon_prints_as_typed_with_a_warning():
    (printed,) = cards("Take a :swrod:")
    assert (printed.text, printed.codes) == ("Take a :swrod:", ["unknown-icon"])


def test_a_backslash_escapes_markup():
    assert cards(r"\*a\* \<b>b\</b> \:star: \<br>")[0].text == "*a* <b>b</b> :star: <br>"


@pytest.mark.parametrize("how", [{"markup": False}, {"layout": BODY.replace("x: 5", "markup: false, x: 5")}])
def test_markup_can_be_turned_off(how):
    text = r"**a** <i>b</i> :star: <br> \*"
    assert cards(text, **how)[0].text == text


def test_bold_that_is_never_closed_stays_text_with_a_warning():
    [card] = cards("**open")
    assert (card.text, card.codes) == ("**open", ["unknown-style"])


def test_all_else_stays_text_in_pdf_svg_and_file_names():
    printed = cards(*LITERAL, printing={"formats": ["pdf", "svg"]})
    assert [(each.text, each.entry["name"], each.codes) for each in printed] == [(text, text, []) for text in LITERAL]
    files = sorted(Path("out/svg/pieces/c").iterdir())
    for file, text in zip(files, LITERAL, strict=True):
        assert re.fullmatch(r"[\w-]+\.svg", file.name)
        nodes = list(ElementTree.parse(file).iter())
        assert [node.get("aria-label") for node in nodes if node.get("aria-label")] == [text]
        assert not any(node.tag.endswith("script") for node in nodes)
    assert "7-7" in files[0].name
    assert {path.name for path in Path().iterdir()} == {"p", "out"}


def test_symbols_need_no_font_of_the_packs():
    symbols = "♠ ♥ ♦ ♣ ♡ ★ ☆ ✓ ✔ ✗ ☐ ← ↑ → ↓ ↔ ⇒ ⚄ é ß Ж λ € ½ × —"
    assert [each.text for each in cards(symbols, f"**{symbols}**", "♥\ufe0e")] == [symbols, symbols, "♥\ufe0e"]


def square_font(chars):
    """Every glyph is one em wide."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for point in ((100, 700), (900, 700), (900, 0)):
        pen.lineTo(point)
    pen.closePath()
    names = {ord(char): f"u{ord(char):X}" for char in chars}
    order, builder = [".notdef", *names.values()], FontBuilder(1000, isTTF=True)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupGlyf(dict.fromkeys(order, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(order, (1000, 100)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular", "psName": "Square"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(file := io.BytesIO())
    return file.getvalue()


def with_font(text):
    font = square_font({char for char in text if not char.isascii()})
    return {"files": {"square.ttf": font}, "top": {"theme": {"fonts": {"fallback": "square.ttf"}}}}


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("抽两张牌然后弃掉一张", ["抽两张牌", "然后弃掉", "一张"]),
        ("抽两张牌。然后", ["抽两张", "牌。然后"]),
        ("これは「火」だ", ["これは", "「火」だ"]),
        ("このカード", ["このカー", "ド"]),
        ("手札のカード", ["手札の", "カード"]),
        ("攻击力Power加一", ["攻击力", "Power加", "一"]),
    ],
)
def test_chinese_and_japanese_break_between_characters(text, lines):
    layout = "elements: [text: {text: '{{ text }}', x: 5, y: 5, width: 20.5, size: 5mm}]"
    (printed,) = cards(text, layout=layout, **with_font(text))
    assert printed.lines == lines
    assert printed.font(text[0]) == "Square"


def test_a_loose_accent_joins_its_letter():
    assert cards("Cafe\u0301")[0].text == "Café"
