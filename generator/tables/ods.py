"""ODS sheets. The file records each cell as it is shown, so no number needs formatting."""

from functools import partial
from typing import Any

from lxml import etree

from generator.core import limits
from generator.tables.cells import Cells, Worksheet

_TABLE, _TEXT, _OFFICE, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "office", "style")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_VALUES = ("string-value", "value", "boolean-value", "date-value", "time-value")
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def sheets_of(content: bytes) -> list[Worksheet]:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    root = etree.fromstring(content, parser)
    hidden = {
        properties.getparent().get(f"{_STYLE}name")
        for properties in root.iterfind(f"{_OFFICE}automatic-styles/*/{_STYLE}table-properties")
        if properties.get(f"{_TABLE}display") == "false"
    }
    return [
        Worksheet(table.get(f"{_TABLE}name", ""), table.get(f"{_TABLE}style-name") not in hidden, partial(_read, table))
        for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    ]


def _count(element: Any, name: str) -> int:
    return max(int(element.get(name, 1)), 1)


def _read(table: Any, cells: Cells) -> None:
    row, merged = 1, []
    for line in table.iter(f"{_TABLE}table-row"):
        column, rows = 1, _count(line, f"{_TABLE}number-rows-repeated")
        for cell in line:
            columns = _count(cell, f"{_TABLE}number-columns-repeated")
            if cell.tag == f"{_TABLE}table-cell":
                cells.put(_cell(cell, cells, row, column), row, column, rows, columns)
                if (span := _count(cell, f"{_TABLE}number-rows-spanned")) > 1:
                    merged.append((row, column, span))
            column += columns
        row += rows
    for area in merged:
        cells.merge_down(*area)


def _cell(cell: Any, cells: Cells, row: int, column: int) -> str:
    paragraphs = [_words(child) for child in cell if child.tag == f"{_TEXT}p"]
    text = "\n".join(paragraphs or [cell.get(_OFFICE + name) for name in _VALUES if cell.get(_OFFICE + name)][:1])
    if cell.get(f"{_TABLE}formula"):
        if (
            cell.get(f"{_CALC}value-type") == "error"
            or text.startswith("Err:")
            or text[:1] + text[-1:] in ("#!", "#?", "#A")
        ):
            cells.error_value(text, row, column)
            return ""
        if not paragraphs and cell.get(f"{_OFFICE}value-type") is None:
            cells.uncomputed(row, column)
    return text


def _words(element: Any) -> str:
    parts = [element.text or ""]
    for child in element:
        if child.tag in _SPACES:
            # Runs of spaces print as one, so their length is of no use.
            parts.append(_SPACES[child.tag] * min(_count(child, f"{_TEXT}c"), 8))
        elif child.tag in (f"{_TEXT}span", f"{_TEXT}a"):
            parts.append(_words(child))
        parts.append(child.tail or "")
    return "".join(parts)[: limits.TEXT_LENGTH + 1]
