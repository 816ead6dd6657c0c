"""Bold, italic and struck words within a workbook's cell."""

import io
import re
from zipfile import ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

import generator
from tests.layout.printed import RED, Printed, faces
from tests.support import Pdf, manifest, write
from tests.text.cards import BOX

RICH = CellRichText(" Gain ", TextBlock(InlineFont(b=True), "Haste"), ", ", TextBlock(InlineFont(i=True), "*now"))
STRUCK = CellRichText("X", TextBlock(InlineFont(strike=True), "_"), "2")
ODS = """<document-content xmlns="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
 xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0" xmlns:x="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
 xmlns:s="urn:oasis:names:tc:opendocument:xmlns:style:1.0"
 xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"><automatic-styles>
 <s:style s:name="T1"><s:text-properties fo:font-weight="bold" s:text-line-through-style="none"/></s:style>
 <s:style s:name="T2"><s:text-properties fo:font-style="italic"/></s:style></automatic-styles>
 <body><spreadsheet><t:table t:name="Cards"><t:table-row><t:table-cell><x:p>text</x:p></t:table-cell></t:table-row>
 <t:table-row><t:table-cell><x:p>Gain <x:span x:style-name="T1">Haste</x:span>, <x:span x:style-name="T2">*now</x:span>
 </x:p></t:table-cell></t:table-row></t:table></spreadsheet></body></document-content>"""


def xlsx(*cells, font=None):
    book = Workbook()
    for row, cell in enumerate(("text", *cells), 1):
        book.active.cell(row, 1, cell).font = font or Font()
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(parts):
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def with_shared_strings(data):
    """As Excel saves it."""
    parts = {name: ZipFile(io.BytesIO(data)).read(name).decode() for name in ZipFile(io.BytesIO(data)).namelist()}
    strings = []

    def share(match):
        strings.append(f"<si>{match[1]}</si>")
        return f't="s"><v>{len(strings) - 1}</v>'

    parts["xl/worksheets/sheet1.xml"] = re.sub(
        r't="inlineStr"><is>(.*?)</is>', share, parts["xl/worksheets/sheet1.xml"]
    )
    assert len(strings) == 2
    parts["xl/sharedStrings.xml"] = (
        f'<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">{"".join(strings)}</sst>'
    )
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    if kind not in parts["[Content_Types].xml"]:
        override = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
        parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace("</Types>", override)
    return zipped(parts)


def printed(workbook, box=None, **component):
    top = {"tables": {"book": {"table": "t.xlsx"}}}
    layout = {"elements": [{"text": BOX | (box or {})}]}
    return faces(layout, files={"t.xlsx": workbook}, top=top, **{"from": "book"}, **component)


def styles(card):
    return [card.font(word).partition("-")[2] for word in ("Gain", "Haste", "now")]


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("t.xlsx", lambda: xlsx(RICH)),
        ("t.xlsx", lambda: with_shared_strings(xlsx(RICH))),
        ("t.ods", lambda: zipped({"content.xml": ODS})),
    ],
    ids=["inline", "shared", "ods"],
)
def test_a_bare_workbook_prints_them(name, make):
    result = generator.kit(write({name: make()}) / name, options={"text": "text"}, only=["cards"], out="out")
    (entry,) = manifest("out", "manifest-only-cards.json")
    card = Printed(Pdf(result.files[0]), entry, result.problems)
    assert (card.text, entry["name"], styles(card)) == (
        "Gain Haste, *now",
        "Gain Haste, *now",
        ["Regular", "SemiBold", "Italic"],
    )


@pytest.mark.parametrize("markup", [True, False])
def test_they_hold_within_a_longer_text_while_expressions_see_plain_words(markup):
    box = {"text": "{{ text | length }}: {{ text }}", "if": "text == 'Gain Haste, *now'"}
    (card,) = printed(xlsx(RICH), box, markup=markup)
    assert (card.text, styles(card)) == ("16: Gain Haste, *now", ["Regular", "SemiBold", "Italic"])


def test_a_row_with_the_same_words_but_none_struck_has_no_line():
    def is_struck(card):
        return card.color(card.centre("_")[0], card.centre("X")[1] + 0.9) == RED

    cards = printed(xlsx("X_2", STRUCK, "X_2"), {"size": 36, "color": "red"})
    assert [is_struck(card) for card in cards] == [False, True, False]


def test_first_words_take_the_font_of_their_cell_but_a_whole_cell_does_not():
    mixed, whole = printed(xlsx(CellRichText("Haste", TextBlock(InlineFont(), " now")), "Gain", font=Font(b=True)))
    assert [mixed.font("Haste"), mixed.font("now"), whole.font("Gain")] == [
        "FiraSans-SemiBold",
        *["FiraSans-Regular"] * 2,
    ]


def test_a_text_that_ends_at_midnight_keeps_its_time():
    assert printed(xlsx("Starts at 00:00:00"))[0].text == "Starts at 00:00:00"
