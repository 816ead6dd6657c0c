"""XLSX sheets, through openpyxl."""

import io
import re
from datetime import datetime
from functools import cache, partial
from typing import TypedDict
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.worksheet._read_only import ReadOnlyWorksheet
from openpyxl.worksheet._reader import FORMULA_TAG, INLINE_STRING, VALUE_TAG, WorkSheetParser

from generator.core import limits
from generator.core.located import Emphasized
from generator.core.problems import Place
from generator.tables.cells import Anchor, Cells, Worksheet, too_large
from generator.tables.date_formats import is_date
from generator.tables.emphasis import XlsxRuns, shared_runs, xlsx_runs
from generator.tables.number_formats import shown
from generator.tables.xlsx_pictures import XlsxPictures

# A spreadsheet turns a typed 1/2 or 3-4 into such a date without asking.
_DAY_AND_MONTH = ("d-mmm", "dd-mmm")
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
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    archive = ZipFile(io.BytesIO(data))
    pictures, runs = XlsxPictures(archive), shared_runs(archive)
    return [
        Worksheet(sheet.title, sheet.sheet_state == "visible", partial(_read, sheet, pictures, runs))
        for sheet in book.worksheets
    ]


def _read(sheet: ReadOnlyWorksheet, pictures: XlsxPictures, shared: dict[str, XlsxRuns], cells: Cells) -> None:
    with sheet._get_source() as source:
        xml = source.read()
    filled_rows = sum(b"</v>" in row or b"</is>" in row for row in xml.split(b"</row>"))
    if filled_rows > limits.PIECES + 1:
        too_large(Place(cells.file))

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
                    cells.emphasize(
                        (Emphasized(_text(text), own if tags is None else tags) for text, tags in runs), row
                    )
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
    if code in _DAY_AND_MONTH:
        message = f"This cell holds the date {text}. Was it typed as something like 1/2 or 3-4?"
        hint = "Format the column as text and type it again; a date that is meant can have a format with its year."
        cells.problems.warn("ambiguous-number", message, hint, Place(cells.file, row, column))
