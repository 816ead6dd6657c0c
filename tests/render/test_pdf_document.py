"""What pnpkit relies on in ReportLab's undocumented parts. A new version that breaks one of them fails here first."""

import re
from pathlib import Path

import pypdfium2
from msgspec.structs import replace

import generator
from generator.core.geometry import Box
from generator.core.scene import Bookmark, Scene, Text
from generator.render.pdf import PdfWriter
from generator.text.measure import measure_label
from generator.text.typefaces import Typeface


def written(words, duplex=None):
    writer = PdfWriter("Title")
    runs = tuple(replace(run, x=run.x + 1, y=5) for run in measure_label(words, Typeface([]), 0, 1).runs)
    text = Text(runs, 1, "#000000", Box(0, 0, 1, 1))
    writer.set_outline([(Bookmark("First", 0), 0)])
    writer.add_page(Scene(254, 127, (text,)))
    return writer.finish(duplex)


def test_a_page_holds_our_own_content_and_no_font_but_ours():
    data = written("a (b) \\ c")
    (page,) = document = pypdfium2.PdfDocument(data)
    assert (page.get_size(), page.get_textpage().get_text_range()) == ((720, 360), "a (b) \\ c")
    assert [mark.get_title() for mark in document.get_toc()] == ["First"]
    assert {name[7:] for name in re.findall(rb"/BaseFont /(\S+)", data)} == {b"FiraSans-Regular"}


def test_a_font_has_more_codes_than_one_byte_could_tell_apart():
    words = "".join(char for char in map(chr, range(0x460)) if char.isalpha() and Typeface([]).font().has(char))[:300]
    assert pypdfium2.PdfDocument(written(words))[0].get_textpage().get_text_range() == words


def test_the_print_dialog_is_told_how_to_print():
    assert re.search(rb"/Duplex /DuplexFlipShortEdge\s+/PrintScaling /None", written("a", "short"))
    assert b"/Duplex" not in written("a")


def test_no_other_file_reaches_into_reportlab():
    sources = Path(generator.__file__).parent.rglob("*.py")
    private = re.compile(r"reportlab\.pdfgen|reportlab\.pdfbase\.ttfonts|\bPDFDocument\b")
    assert [path.name for path in sources if private.search(path.read_text("utf-8"))] == ["pdf_document.py"]
