"""ODS sheets. The file records each cell as it is shown, so no number needs formatting."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from functools import partial

from lxml.etree import _Element as Element

from generator.core import limits
from generator.core.located import Emphasized
from generator.tables.cells import MEDIA, Anchor, Cells, Worksheet
from generator.tables.parsing_xml import parse_xml

_TABLE, _TEXT, _OFFICE, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "office", "style")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_DRAW = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_FO = "{urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0}"
_CLIP = f"{_FO}clip"
_TAGS = {
    "b": (f"{_FO}font-weight", "bold|[6-9]00"),
    "i": (f"{_FO}font-style", "italic|oblique"),
    "s": (f"{_STYLE}text-line-through-style", "(?!none)."),
    "u": (f"{_STYLE}text-underline-style", "(?!none)."),
    "sup": (f"{_STYLE}text-position", "super|[1-9]"),
    "sub": (f"{_STYLE}text-position", "sub|-"),
}
"""For each tag of markup, a property of text, and how its value starts."""
_IMAGE = "{*}frame/{*}image[last()]"
_LINK = "{http://www.w3.org/1999/xlink}href"
_VALUES = ("string-value", "value", "boolean-value", "date-value", "time-value")
_ERROR = re.compile(r"Err:.*|#.*[!?A]", re.DOTALL)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


def sheets_of(content: bytes) -> list[Worksheet]:
    root = parse_xml(content)
    hidden = {
        properties.getparent().get(f"{_STYLE}name")
        for properties in root.iterfind(f"{_OFFICE}automatic-styles/*/{_STYLE}table-properties")
        if properties.get(f"{_TABLE}display") == "false"
    }
    return [
        Worksheet(table.get(f"{_TABLE}name", ""), table.get(f"{_TABLE}style-name") not in hidden, partial(_read, table))
        for table in root.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    ]


def _count(element: Element, name: str) -> int:
    return max(int(element.get(name, 1)), 1)


def _read(table: Element, cells: Cells) -> None:
    row, editing = 1, _editing_styles(table.getroottree().getroot())
    looks = _text_styles(table.getroottree().getroot())
    merged: list[tuple[int, int, int]] = []
    for line in table.iter(f"{_TABLE}table-row"):
        column, rows = 1, _count(line, f"{_TABLE}number-rows-repeated")
        for cell in line:
            columns = _count(cell, f"{_TABLE}number-columns-repeated")
            if cell.tag == f"{_TABLE}table-cell":
                cells.put(_text_of(cell, cells, row, column), row, column, rows, columns)
                if day := _day_of(cell):
                    cells.dates[row, column] = day
                if looks and cell.find(f".//{_TEXT}span") is not None:
                    cells.emphasize(_parts_of(cell, looks), row, rows)
                for image in cell.iterfind(_IMAGE) if len(cell) else ():
                    if (link := image.get(_LINK, "")).startswith(MEDIA):
                        is_edited = _is_edited(image.getparent(), editing)
                        cells.floating.append(Anchor(row, column, link, has_unread_edits=is_edited))
                if (span := _count(cell, f"{_TABLE}number-rows-spanned")) > 1:
                    merged.append((row, column, span))
            column += columns
        row += rows
    for area in merged:
        cells.merge_down(*area)


def _day_of(cell: Element) -> date | None:
    """None for a moment that has a time of day, as for any other value."""
    written = cell.get(f"{_OFFICE}date-value")
    try:
        return date.fromisoformat(written.removesuffix("T00:00:00")) if written else None
    except ValueError:
        return None


def _editing_styles(root: Element) -> set[str]:
    """Those that crop or flip a picture."""
    return {
        properties.getparent().get(f"{_STYLE}name")
        for properties in root.iterfind(f"{_OFFICE}automatic-styles/*/{_STYLE}graphic-properties")
        if re.search("[1-9]", properties.get(_CLIP, "")) or properties.get(f"{_STYLE}mirror", "none") != "none"
    }


def _is_edited(frame: Element, editing_styles: set[str]) -> bool:
    return "rotate" in frame.get(f"{_DRAW}transform", "") or frame.get(f"{_DRAW}style-name", "") in editing_styles


def _text_of(cell: Element, cells: Cells, row: int, column: int) -> str:
    paragraphs = _parts_of(cell, {})
    text = "".join(part.text for part in paragraphs)[: limits.TEXT_LENGTH + 1] if paragraphs else _stored_value(cell)
    if cell.get(f"{_TABLE}formula"):
        if cell.get(f"{_CALC}value-type") == "error" or _ERROR.fullmatch(text):
            cells.error_value(text, row, column)
            return ""
        if not paragraphs and cell.get(f"{_OFFICE}value-type") is None:
            cells.uncomputed(row, column)
    return text


def _stored_value(cell: Element) -> str:
    """Some programs save a cell's value without the text that shows it."""
    for name in _VALUES:
        if value := cell.get(_OFFICE + name):
            return str(value)
    return ""


def _text_styles(root: Element) -> dict[str, tuple[str, ...]]:
    """The tags of those that have any."""
    styles = {}
    for properties in root.iterfind(f"{_OFFICE}automatic-styles/*/{_STYLE}text-properties"):
        if tags := tuple(tag for tag, (key, start) in _TAGS.items() if re.match(start, properties.get(key, ""))):
            styles[properties.getparent().get(f"{_STYLE}name")] = tags
    return styles


def _parts_of(cell: Element, looks: Mapping[str, tuple[str, ...]]) -> list[Emphasized]:
    parts: list[Emphasized] = []
    for paragraph in cell.iterfind(f"{_TEXT}p") if len(cell) else ():
        if parts:
            parts.append(Emphasized("\n", ()))
        parts += _paragraph(paragraph, looks, ())
    return parts


def _paragraph(element: Element, looks: Mapping[str, tuple[str, ...]], tags: tuple[str, ...]) -> Iterator[Emphasized]:
    yield Emphasized(element.text or "", tags)
    for child in element:
        if child.tag in _SPACES:
            # Runs of spaces print as one, so their length is of no use.
            yield Emphasized(_SPACES[child.tag] * min(_count(child, f"{_TEXT}c"), 8), tags)
        elif child.tag in (f"{_TEXT}span", f"{_TEXT}a"):
            own = looks.get(child.get(f"{_TEXT}style-name"), ())
            yield from _paragraph(child, looks, tuple(dict.fromkeys((*tags, *own))))
        yield Emphasized(child.tail or "", tags)
