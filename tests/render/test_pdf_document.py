"""What pnpkit relies on in ReportLab's undocumented parts. A new version that breaks one of them fails here first."""

import re
from pathlib import Path

import pypdfium2

import generator
from generator.core.geometry import Box
from generator.core.scene import Run, Scene, Text
from generator.render.pdf import PdfWriter
from generator.text.fonts import builtin_font


def written(words, duplex=None):
    font, writer = builtin_font("sans"), PdfWriter("Title")
    text = Text((Run(1, 5, font.widths[words], words, font),), 1, "#000000", Box(0, 0, 1, 1))
    writer.add_page(Scene(254, 127, (text,)), ("First",))
    return writer.finish(duplex)


def test_a_page_holds_our_own_content_and_no_font_but_ours():
    data = written("a (b) \\ c")
    (page,) = document = pypdfium2.PdfDocument(data)
    assert (page.get_size(), page.get_textpage().get_text_range()) == ((720, 360), "a (b) \\ c")
    assert [mark.get_title() for mark in document.get_toc()] == ["First"]
    assert [b"FiraSans" in name for name in re.findall(rb"/BaseFont (\S+)", data)] == [True]


def test_text_runs_on_from_one_subset_of_a_font_to_the_next():
    words = "".join(char for char in builtin_font("sans").advances if char.isalpha() and char < "\u0460")[:300]
    data = written(words)
    assert data.count(b"/BaseFont") == 2
    assert pypdfium2.PdfDocument(data)[0].get_textpage().get_text_range() == words


def test_the_print_dialog_is_told_how_to_print():
    assert re.search(rb"/Duplex /DuplexFlipShortEdge\s+/PrintScaling /None", written("a", "short"))
    assert b"/Duplex" not in written("a")


def test_no_other_file_reaches_into_reportlab():
    sources = Path(generator.__file__).parent.rglob("*.py")
    private = re.compile(r"reportlab\.pdfgen|reportlab\.pdfbase\.ttfonts|\._doc\b")
    assert [path.name for path in sources if private.search(path.read_text("utf-8"))] == ["pdf_document.py"]
