"""A workbook's own pictures. Each becomes a name in a cell, which layouts use as they would a file's."""

import hashlib
import io
import posixpath
import zlib
from zipfile import BadZipFile, ZipFile

from generator.core import limits
from generator.core.located import Header
from generator.core.problems import Place, Problems, refuse
from generator.core.words import count_of
from generator.tables.cells import Anchor, Cells, Edits
from generator.tables.model import Table

_PRINTABLE = (".png", ".jpg", ".jpeg", ".webp", ".gif")
_NEW_COLUMNS = ("image", "picture", "sheet_picture")


class WorkbookPictures:
    """Those of one sheet. Only the ones that a row uses are unpacked."""

    def __init__(self, workbook: bytes, cells: Cells, problems: Problems) -> None:
        self._workbook, self._cells, self._problems = workbook, cells, problems
        self._archive: ZipFile | None = None
        self._names: dict[tuple[str, Edits], str] = {}
        self._data: dict[str, bytes] = {}
        self._room = limits.FILE_BYTES

    def name_in_cells(self) -> None:
        """Before the cells become a table."""
        names = {anchor.part: self._unpack(anchor) for anchor in self._cells.pictures}
        if names:
            # A merged cell has been copied to other rows by now.
            for row in self._cells.rows.values():
                row.update({column: names[text] for column, text in row.items() if text in names})

    def add_to(self, table: Table) -> None:
        """One that floats beside no row, such as a logo above the headers, is left out."""
        rows = {row.line: row for row in table.rows}
        anchors = [anchor for anchor in sorted(self._cells.floating) if anchor.row in rows]
        free = self._columns_without_text(table) if anchors else {}
        spare = next((name for name in _NEW_COLUMNS if name in free.values() or name not in table.headers), "")
        used = 0
        for anchor in anchors:
            row, key = rows[anchor.row], free.get(anchor.column) or free.get(anchor.column + 1) or spare
            if not key or row.get(key):
                message = "This row has a picture already, so the one that floats here is left out."
                self._problems.warn("ambiguous-image", message, "Move it, or delete it.", self._place(anchor))
            elif not anchor.part.lower().endswith(_PRINTABLE):
                message = "The picture that floats here is of a kind that isn't read, and is left out."
                self._problems.warn("bad-image", message, "Insert it again as PNG or JPEG.", self._place(anchor))
            else:
                if key not in table.headers:
                    _add_column(table, key, anchor.column)
                row[key] = self._unpack(anchor)
                used += 1
                if anchor.has_unread_edits:
                    message = "The picture here is cropped, turned or flipped, but prints as it was inserted."
                    hint = "Save the workbook as XLSX, or edit the picture before you insert it."
                    self._problems.warn("bad-image", message, hint, self._place(anchor))
        if used:
            table.notes.append(f"Took {count_of(used, 'picture')} from beside the rows of {table.file}.")
        table.pictures = self._data

    def _columns_without_text(self, table: Table) -> dict[int, str]:
        return {
            header.column: key
            for key, header in table.headers.items()
            if header.column and all(not row[key] or row[key] in self._data for row in table.rows)
        }

    def _unpack(self, anchor: Anchor) -> str:
        key = anchor.part, anchor.edits
        if key not in self._names:
            data = self._read(anchor)
            if any(anchor.edits):
                from generator.tables.picture_edits import edited

                data = edited(data, anchor.edits)
                self._spend(len(data), anchor)
            suffix = posixpath.splitext(anchor.part)[1].lower()
            name = f"picture-{hashlib.sha256(data).hexdigest()[:12]}{suffix if suffix in _PRINTABLE else '.png'}"
            self._names[key], self._data[name] = name, data
        return self._names[key]

    def _read(self, anchor: Anchor) -> bytes:
        self._archive = self._archive or ZipFile(io.BytesIO(self._workbook))
        try:
            with self._archive.open(anchor.part) as file:
                data = file.read(self._room + 1)
        except (KeyError, BadZipFile, zlib.error, EOFError, RuntimeError):
            refuse("bad-image", "The picture here is damaged.", "Insert it again.", self._place(anchor))
        self._spend(len(data), anchor)
        return data

    def _spend(self, size: int, anchor: Anchor) -> None:
        self._room -= size
        if self._room < 0:
            message = f"The workbook's pictures unpack to more than {limits.FILE_BYTES // 10**6} MB."
            refuse("limit", message, "Keep them as files, and write their names in a column.", self._place(anchor))

    def _place(self, anchor: Anchor) -> Place:
        return Place(self._cells.file, anchor.row, anchor.column)


def _add_column(table: Table, key: str, column: int) -> None:
    table.headers[key] = Header(column, key)
    for row in table.rows:
        row[key] = ""
