"""Where an XLSX file's pictures are: in cells, or floating over them. Read-only openpyxl gives neither."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from zipfile import ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from generator.tables.cells import MEDIA, Anchor, Edits
from generator.tables.parsing_xml import parse_xml

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_UNITS_A_POINT = 12_700
_UNITS_A_DEGREE = 60_000
_UNITS_A_WHOLE = 100_000
_USUAL_ROW = 15.0
"""In points."""
_LOW_IN_ROW = 2 / 3
"""A picture that starts this far down a row was meant for the next."""


class XlsxPictures:
    """A picture is named by its part of the archive."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive, self._parts = archive, set(archive.namelist())

    @cached_property
    def in_cells(self) -> dict[str, str]:
        """By a cell's `vm`. That leads through four lists: of metadata, its blocks, rich values and their files."""
        metadata = self._xml("xl/metadata.xml")
        types = [each.get("name") for each in metadata.iterfind("{*}metadataTypes/*")]
        blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk")
        values, pictures = self._rich_values(), {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            try:
                if types[int(record.get("t")) - 1] == "XLRICHVALUE":
                    block = blocks[int(record.get("v"))]
                    pictures[str(number)] = values[int(block.find(".//{*}rvb").get("i"))]
            except (LookupError, ValueError, TypeError, AttributeError):
                continue  # It is no picture, and its cell is reported as the error that it shows.
        return pictures

    def _rich_values(self) -> dict[int, str]:
        targets = self._targets("xl/richData/richValueRel.xml")
        files = [targets.get(each.get(f"{_RELATION}id")) for each in self._xml("xl/richData/richValueRel.xml")]
        structures = [[key.get("n") for key in each] for each in self._xml("xl/richData/rdrichvaluestructure.xml")]
        values = {}
        for number, value in enumerate(self._xml("xl/richData/rdrichvalue.xml")):
            try:
                position = structures[int(value.get("s"))].index("_rvRel:LocalImageIdentifier")
                file = files[int(value.findall("{*}v")[position].text)]
            except (LookupError, ValueError, TypeError):
                continue
            if file:
                values[number] = file
        return values

    def floating(self, sheet: str, row_heights: Mapping[int, float]) -> Iterator[Anchor]:
        for drawing in dict.fromkeys(self._targets(sheet, "/drawing").values()):
            targets = self._targets(drawing)
            for anchor in self._xml(drawing):
                corner, picture = anchor.find("{*}from"), anchor.find("{*}pic/{*}blipFill/{*}blip")
                if corner is None or picture is None or picture.get(f"{_RELATION}embed") not in targets:
                    continue
                row, column = _number(corner, "row") + 1, _number(corner, "col") + 1
                if _number(corner, "rowOff") / _UNITS_A_POINT > _LOW_IN_ROW * row_heights.get(row, _USUAL_ROW):
                    row += 1
                yield Anchor(row, column, targets[picture.get(f"{_RELATION}embed")], _edits(anchor))

    def _targets(self, part: str, kind: str = "/image") -> dict[str, str]:
        """The parts that this one refers to, by id. Links to files outside the workbook are never followed."""
        folder, name = posixpath.split(part)
        targets = {}
        for relation in self._xml(f"{folder}/_rels/{name}.rels"):
            target = posixpath.normpath(posixpath.join(folder, relation.get("Target", ""))).lstrip("/")
            if relation.get("Type", "").endswith(kind) and target in self._parts:
                targets[relation.get("Id")] = target
        return targets

    def _xml(self, part: str) -> Element:
        """Empty if it is missing or damaged. The elements of media weren't counted, so they are never parsed."""
        if part in self._parts and not part.startswith(MEDIA):
            try:
                return parse_xml(self._archive.read(part))
            except etree.XMLSyntaxError:
                pass
        return etree.Element("none")


def _edits(anchor: Element) -> Edits:
    crop, turn = anchor.find("{*}pic/{*}blipFill/{*}srcRect"), anchor.find("{*}pic/{*}spPr/{*}xfrm")
    left, top, right, bottom = (_attribute(crop, side) / _UNITS_A_WHOLE for side in "ltrb")
    is_mirrored, is_flipped = (bool(_attribute(turn, name)) for name in ("flipH", "flipV"))
    return Edits(left, top, right, bottom, is_mirrored, is_flipped, _attribute(turn, "rot") / _UNITS_A_DEGREE % 360)


def _attribute(element: Element | None, name: str) -> float:
    """A whole number, a flag, or in strict files a percentage."""
    text = "" if element is None else element.get(name, "").strip()
    if re.fullmatch(r"-?[0-9]{1,12}(\.[0-9]+)?%?", text):
        return float(text[:-1]) * _UNITS_A_WHOLE / 100 if text.endswith("%") else float(text)
    return float(text == "true")


def _number(parent: Element, name: str) -> int:
    text = parent.findtext(f"{{*}}{name}", "").strip()
    return int(text) if text.isdecimal() else 0
