"""XLSX sheets, through openpyxl."""

import io
import re
from datetime import date, datetime, time, timedelta
from functools import cache, partial
from typing import TypedDict
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.datetime import to_excel
from openpyxl.worksheet._read_only import ReadOnlyWorksheet
from openpyxl.worksheet._reader import FORMULA_TAG, INLINE_STRING, VALUE_TAG, WorkSheetParser

from generator.core import limits
from generator.core.located import Emphasized
from generator.core.problems import Place
from generator.tables.cells import MEDIA, Anchor, Cells, Worksheet, too_large
from generator.tables.date_formats import is_date
from generator.tables.emphasis import XlsxRuns, shared_runs, xlsx_runs
from generator.tables.number_formats import shown
from generator.tables.xlsx_pictures import XlsxPictures

_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_ESCAPE = re.compile(r"_x(00[0-9A-Fa-f]{2})_")


class _ParsedCell(TypedDict):
    row: int
    column: int
    value: object
    data_type: str
    style_id: int | None
    metadata: str
    shared_string: str
    runs: XlsxRuns


class _Parser(WorkSheetParser):  # type: ignore[misc]
    """The public reader gives either formulas or their values, and pads every row with its empty cells."""

    def parse_cell(self, element: Element) -> _ParsedCell:
        cell: _ParsedCell = super().parse_cell(element)
        if cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = "f"
        cell["metadata"] = element.get("vm", "")
        cell["shared_string"] = element.findtext(VALUE_TAG, "") if element.get("t") == "s" else ""
        string = element.find(INLINE_STRING)
        cell["runs"] = [] if string is None else xlsx_runs(string)
        return cell


def sheets_of(data: bytes) -> list[Worksheet]:
    data = _transitional(data)
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    archive = ZipFile(io.BytesIO(data))
    pictures, runs = XlsxPictures(archive), shared_runs(archive)
    return [
        Worksheet(sheet.title, sheet.sheet_state == "visible", partial(_read, sheet, pictures, runs))
        for sheet in book.worksheets
    ]


def _transitional(data: bytes) -> bytes:
    """A strict workbook differs in the names of its namespaces, and openpyxl knows only the usual ones."""
    archive = ZipFile(io.BytesIO(data))
    if "_rels/.rels" not in archive.namelist() or not _STRICT.search(archive.read("_rels/.rels")):
        return data
    with ZipFile(file := io.BytesIO(), "w") as usual:
        for name in dict.fromkeys(archive.namelist()):
            # Pictures are read from the workbook itself.
            xml = b"" if name.startswith(MEDIA) else archive.read(name)
            usual.writestr(name, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", xml))
    return file.getvalue()


def _check_rows(xml: bytes, file: str) -> None:
    """Before the slow reading of its cells."""
    filled = [row for row in xml.split(b"</row>") if b"</v>" in row or b"</is>" in row]
    if len(filled) > limits.PIECES + 1:
        numbers = re.findall(rb'<row\b[^>]*?\br="(\d{1,9})"', filled[limits.PIECES + 1])
        too_large(Place(file, int(numbers[-1]) if numbers else limits.PIECES + 2))


def _read(sheet: ReadOnlyWorksheet, pictures: XlsxPictures, shared: dict[str, XlsxRuns], cells: Cells) -> None:
    with sheet._get_source() as source:
        xml = source.read()
    _check_rows(xml, cells.file)

    @cache
    def format_of(style: int) -> str:
        return str(ReadOnlyCell(sheet, 1, 1, None, style_id=style).number_format)

    @cache
    def tags_of(style: int) -> tuple[str, ...]:
        font = ReadOnlyCell(sheet, 1, 1, None, style_id=style).font
        return tuple(tag for tag, is_on in (("b", font.b), ("i", font.i), ("s", font.strike)) if is_on)

    parser = _Parser(io.BytesIO(xml), sheet._shared_strings, data_only=True)
    for _, found in parser.parse():
        for cell in found:
            value, row, column = cell["value"], cell["row"], cell["column"]
            if isinstance(value, date | time | timedelta) and is_date(format_of(cell["style_id"] or 0)):
                # A strict workbook saves its dates in ISO form.
                value = to_excel(value, sheet.parent.epoch)
            if cell["metadata"] and cell["metadata"] in pictures.in_cells:
                cells.put_picture(Anchor(row, column, pictures.in_cells[cell["metadata"]]))
            elif cell["data_type"] == "f":
                cells.uncomputed(row, column)
            elif cell["data_type"] == "e":
                cells.error_value(str(value), row, column)
            elif isinstance(value, bool):
                cells.put(str(value).upper(), row, column)
            elif isinstance(value, int | float):
                _number(cells, value, format_of(cell["style_id"] or 0), sheet.parent.epoch, row, column)
            elif value is not None:
                cells.put(_text(value), row, column)
                if runs := cell["runs"] or shared.get(cell["shared_string"]):
                    # Excel saves the look of a cell's first words as that of the cell.
                    own = tags_of(cell["style_id"] or 0)
                    parts = [Emphasized(_text(text), own if tags is None else tags) for text, tags in runs]
                    cells.emphasize(parts, row)
    heights = {int(row): float(given["ht"]) for row, given in parser.row_dimensions.items() if "ht" in given}
    cells.floating += pictures.floating(sheet._worksheet_path, heights)
    if parser.merged_cells:
        for area in parser.merged_cells.mergeCell:
            cells.merge_down(area.min_row, area.min_col, area.max_row - area.min_row + 1)


def _text(value: object) -> str:
    """Of a string, or of a date that was saved in ISO form."""
    text = value if isinstance(value, str) else str(value).removesuffix(" 00:00:00")
    text = _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _number(cells: Cells, value: float, code: str, epoch: datetime, row: int, column: int) -> None:
    try:
        text = shown(value, code, epoch)
    except (ArithmeticError, ValueError):
        cells.error_value("#####" if is_date(code) else "#NUM!", row, column)
        return
    cells.put(text, row, column)
    if value > 60 and value == int(value) and is_date(code):
        cells.dates[row, column] = (epoch + timedelta(days=value)).date()
