"""Words that are bold, italic, struck, underlined, raised or lowered within a workbook's cell.

The cell itself stays plain text, so that it compares and names files as ever. Only what prints it looks further.
"""

import io
from collections.abc import Iterable
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from generator.core.located import Emphasis, Emphasized
from generator.tables.cell_text import tidied

XlsxRuns = list[tuple[str, tuple[str, ...] | None]]
"""Each run's text and tags; or None for those, if it has the font of its cell."""
_XLSX_TAGS = {"b": "b", "i": "i", "strike": "s", "u": "u"}
_XLSX_HEIGHTS = {"superscript": "sup", "subscript": "sub"}
_OFF = ("0", "false", "none")


def emphasis_of(parts: Iterable[Emphasized]) -> Emphasis:
    """Cut to the text that the table keeps. Empty if nothing stands out."""
    parts = list(parts)
    whole = "".join(part.text for part in parts)
    kept, start = tidied(whole), len(whole.lstrip()) - len(whole)
    if len(kept) != len(whole.strip()):
        return ()
    cut = []
    for text, tags in parts:
        if own := kept[max(start, 0) : max(start + len(text), 0)]:
            cut.append(Emphasized(own, tags))
        start += len(text)
    return tuple(cut) if any(part.tags for part in cut) else ()


def xlsx_runs(string: Element) -> XlsxRuns:
    runs = []
    for run in string.iterfind("{*}r"):
        font = run.find("{*}rPr")
        runs.append((run.findtext("{*}t", ""), None if font is None else _tags_of(font)))
    return runs


def _tags_of(font: Element) -> tuple[str, ...]:
    tags = []
    for setting in font:
        name, value = setting.tag.rpartition("}")[2], setting.get("val", "")
        if name in _XLSX_TAGS and value not in _OFF:
            tags.append(_XLSX_TAGS[name])
        elif name == "vertAlign" and value in _XLSX_HEIGHTS:
            tags.append(_XLSX_HEIGHTS[value])
    return tuple(tags)


def shared_runs(archive: ZipFile) -> dict[str, XlsxRuns]:
    """Of the shared strings that have any, by their numbers."""
    name = next((name for name in archive.namelist() if name.lower().endswith("sharedstrings.xml")), None)
    xml = archive.read(name) if name else b""
    if b"rPr" not in xml:
        return {}
    strings = (element for _, element in iterparse(io.BytesIO(xml)) if element.tag.endswith("}si"))
    return {str(number): runs for number, string in enumerate(strings) if (runs := xlsx_runs(string))}
