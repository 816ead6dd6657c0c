"""Workbooks, fonts and one-piece packs, made on the spot."""

import io
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from openpyxl import Workbook
from PIL import Image

from generator.core.problems import Problems
from generator.core.words import show
from generator.tables.reading import Reading, read_table
from tests.support import Pdf, manifest, write


def cells(name, content, **how):
    """The rows as they would print, and the problems met."""
    problems = Problems()
    table = read_table(write({name: content}) / name, name, problems, Reading(**how))
    return [{key: show(value) for key, value in row.items()} for row in table.rows], list(problems)


def problems_of(run):
    return [(problem["code"], problem["file"], problem["line"], problem["field"]) for problem in run.json["problems"]]


def pack(*elements, files=(), theme=None, **component):
    document = {"theme": theme, "components": {"c": {"front": {"elements": list(elements)}, **component}}}
    return write({"pack.yaml": document, **dict(files)}, "p")


def printed(cli, source, *flags):
    """The kit's PDF, and the manifest's entries."""
    run = cli("kit", source, "-o", "out", *flags)
    assert run.status == 0, run.err
    return Pdf(f"out/{str(source).partition('.')[0]}.pdf"), manifest("out")


def face(pdf, entry, dpi=50):
    box = entry["x"], entry["y"], entry["x"] + entry["width"], entry["y"] + entry["height"]
    return pdf.image(entry["page"], dpi).crop([round(side * dpi / 25.4) for side in box])


def encoded(image, kind="png", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def halves(size=(400, 200)):
    """Red on the left, blue on the right."""
    image = Image.new("RGB", size, "red")
    image.paste("blue", (size[0] // 2, 0, *size))
    return image


def svg(body, head=""):
    return f'{head}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def zipped(parts):
    with ZipFile(file := io.BytesIO(), "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def unzipped(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx(change=lambda book: None, **sheets):
    """A cell is a value, or a value and its number format."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for y, row in enumerate(rows, 1):
            for x, cell in enumerate(row, 1):
                value, code = cell if isinstance(cell, tuple) else (cell, "General")
                sheet.cell(y, x, value).number_format = code
    change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods_cell(text, attributes=""):
    paragraphs = "".join(f"<text:p>{escape(line)}</text:p>" for line in str(text).split("\n") if text != "")
    return f"<table:table-cell {attributes}>{paragraphs}</table:table-cell>"


def ods_row(*cells, attributes=""):
    written = (cell if str(cell).startswith("<table:") else ods_cell(cell) for cell in cells)
    return f"<table:table-row {attributes}>{''.join(written)}</table:table-row>"


def ods(*rows):
    spaces = " ".join(f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    table = f'<table:table table:name="Deck">{"".join(rows)}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped({"content.xml": f"<office:document-content {spaces}>{body}</office:document-content>"})


def font(letters, kind="ttf", permission=0):
    """Every letter is a solid block, one em wide."""
    names = [".notdef", "space", *(f"u{ord(letter):04X}" for letter in letters)]
    builder, glyphs = FontBuilder(1000, isTTF=kind != "otf"), {}
    for name in names:
        pen = T2CharStringPen(1000, None) if kind == "otf" else TTGlyphPen(None)
        if name != "space":
            pen.moveTo((0, 0))
            for point in ((0, 700), (1000, 700), (1000, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.getCharString() if kind == "otf" else pen.glyph()
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, " " + letters), names[1:], strict=True)))
    if kind == "otf":
        builder.setupCFF("Blocks", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks"})
    builder.setupOS2(fsType=permission)
    builder.setupPost()
    builder.font.flavor = "woff" if kind == "woff" else None
    builder.save(file := io.BytesIO())
    return file.getvalue()
