"""A bare table's column of pictures: which it is, and the file that each of its cells means."""

import re
from collections.abc import Mapping

from generator.core.patterns import pattern
from generator.core.picture_endings import PICTURE_ENDING
from generator.core.problems import InputError, Problems
from generator.files.picture_names import PictureNames
from generator.packs.column_roles import cell_text, is_title_header
from generator.tables.model import Table

_HEADER = pattern(
    r"(.*_)?@?(images?|img|art|artwork|pictures?|pic|photo|illustration|portrait|ic[oô]ne?|file|bild|imagen|immagine"
    r"|imagem|icono|icona|ilustraci[oó]n|illustrazione|afbeelding|obraz|картинка|画像|イラスト)"
    r"(_?(file|name|filename|path))?|filename"
)
_FILE_NAME = pattern(rf"[^\n:]{{1,200}}{PICTURE_ENDING}[\"”']?", re.IGNORECASE)
_FOCUS = pattern(r"((top|bottom|left|right|center|centre|middle),? *){1,2}|[\d.]+%[, ]+[\d.]+%", re.IGNORECASE)
_FEWEST_FOUND = 5
"""At least one in so many bare words must find a picture."""


def are_picture_names(cells: list[str]) -> bool:
    return all(_FILE_NAME.fullmatch(cell) for cell in cells if cell)


def seem_picture_names(key: str, cells: list[str]) -> bool:
    """Under a header such as 'Icon', single words that mostly differ."""
    filled = [cell for cell in cells if cell]
    if key in ("art", "file") or not _HEADER.fullmatch(key) or len(set(filled)) <= max(2, len(filled) / 2):
        return False
    return all(re.fullmatch(r"[\w/\\.-]+", cell) for cell in filled)


def picture_column(table: Table, columns: Mapping[str, list[str]], names: PictureNames) -> str | None:
    """The one that names the most pictures. Titles often match files too, so the header or the endings must say so."""
    counts = {}
    for key, cells in columns.items():
        filled = [cell for cell in cells if cell]
        files = sum(1 for cell in filled if "." in cell[-6:] and _FILE_NAME.fullmatch(cell))
        if not _HEADER.fullmatch(key) and not (files and files * 2 >= len(filled)):
            continue
        there = {cell for cell in set(filled) if cell in table.pictures or _is_there(cell, names)}
        # Among many words, one may be a file's name by chance.
        is_chance = not files and len(there) * _FEWEST_FOUND < len(set(filled))
        found = sum(cell in there for cell in filled)
        if found and not is_chance:
            counts[key] = found
    if any(map(_HEADER.fullmatch, counts)):
        counts = {key: found for key, found in counts.items() if not is_title_header(key)}
    return max(counts, key=counts.__getitem__, default=None)


def focus_column(columns: Mapping[str, list[str]]) -> str | None:
    """A game may have a "focus" of its own, so most cells must look like focal points."""
    filled = [cell for cell in columns.get("focus", []) if cell]
    return "focus" if 2 * sum(bool(_FOCUS.fullmatch(cell)) for cell in filled) > len(filled) else None


def _is_there(cell: str, names: PictureNames) -> bool:
    return (bool(_FILE_NAME.fullmatch(cell)) and names.folder.has(cell)) or bool(names.matches(cell))


def picture_files(table: Table, key: str, names: PictureNames, problems: Problems) -> list[str]:
    """The exact name for each cell. One that finds no picture is reported and emptied, so that the deck prints."""
    root, files = names.folder.root, []
    cells = [cell_text(row[key]) for row in table.rows]
    all_are_files = are_picture_names(cells)
    known = {"": "", **{name: name for name in table.pictures}}
    for row, cell in zip(table.rows, cells, strict=True):
        try:
            if cell not in known:
                known[cell] = names.find(cell).relative_to(root).as_posix()
        except InputError as error:
            fault = error.problems[0]
            if fault.code == "outside-pack" and all_are_files:
                problems.error(fault.code, fault.message, fault.hint, row.place_of(key))
            else:
                problems.warn(fault.code, f"{fault.message} The card has no picture.", fault.hint, row.place_of(key))
        files.append(known.get(cell, ""))
    return files
