"""One sheet of an XLSX or ODS workbook, as the spreadsheet shows it."""

import io
import warnings
from itertools import islice
from typing import NoReturn
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from generator.core import limits
from generator.core.problems import InputError, Place, Problems, TableFile, did_you_mean, quote, refuse
from generator.core.words import key_of, listing
from generator.files.reading import OLD_EXCEL
from generator.tables.cells import MEDIA, Cells, Worksheet
from generator.tables.headers import USUAL_HEADERS
from generator.tables.vocabulary import is_usual

MOST_ELEMENTS = 1_000_000
MOST_STYLE_ELEMENTS = 100_000
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_MANIFEST = "META-INF/manifest.xml"


def read_sheet(
    data: bytes, name: str, sheet: str | None, problems: Problems, notes: list[str], *, in_any_words: bool
) -> Cells:
    """With no sheet named: the one called Cards, or else the first that looks most like a table."""
    if not data:
        return Cells(name, problems)
    if data.startswith(OLD_EXCEL):
        if _ENCRYPTED in data:
            _locked(name)
        refuse("unreadable-file", "This is an old .xls workbook.", "Save it as XLSX or CSV.", Place(name))
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            sheets = _open(data, name)
            chosen, cells = _likeliest(_candidates(sheets, sheet, name), name, in_any_words)
    except InputError:
        raise
    except Exception:  # zipfile, lxml and openpyxl raise anything at all on a damaged file.
        hint = "Open it in your spreadsheet program and save it again. If it is plain text, end its name in .csv."
        refuse("unreadable-file", "The file is damaged, or not an XLSX or ODS workbook.", hint, Place(name))
    problems.extend(cells.problems)
    if not cells.rows:
        problems.stop_on_errors()
    others = [quote(other.name) for other in sheets if other.visible and other.name != chosen]
    if others and not sheet:
        notes.append(f"Read the sheet {quote(chosen)} of {name}, not {listing(others[:8], 'or')}.")
    return cells


def visible_sheets(data: bytes, name: str) -> list[str]:
    try:
        with warnings.catch_warnings(action="ignore"):
            return [sheet.name for sheet in _open(data, name) if sheet.visible]
    except Exception:  # As in `read_sheet`, which says what is wrong.
        return []


def _likeliest(sheets: list[Worksheet], name: str, in_any_words: bool) -> tuple[str, Cells]:
    """A sheet of notes often comes before the table."""
    best, chosen = (False, -1), ("", Cells(name, Problems()))
    for sheet in sheets[:10]:
        cells = Cells(TableFile.named(name, sheet.name), Problems())
        sheet.read(cells)
        top = list(islice(cells.rows.values(), 20))
        headed = any(key_of(text) in USUAL_HEADERS for row in top[:-1] for text in row.values())
        wide_rows = [row for row in top if len(row) > 1]
        in_other_words = in_any_words and any(sum(map(is_usual, islice(row.values(), 50))) > 1 for row in top[:-1])
        signs_of_a_table = [len(top) > 0, len(top) > 1, len(wide_rows) > 1, in_other_words]
        score = headed, signs_of_a_table.count(True)
        if score > best:
            best, chosen = score, (sheet.name, cells)
        if headed or (top and key_of(sheet.name) == "cards"):
            break
    return chosen


def _open(data: bytes, name: str) -> list[Worksheet]:
    with ZipFile(io.BytesIO(data)) as archive:
        if _is_locked(archive):
            _locked(name)
        _check_size(archive, name)
        if "content.xml" in archive.namelist():
            from generator.tables import ods

            return ods.sheets_of(archive.read("content.xml"))
    from generator.tables import xlsx

    return xlsx.sheets_of(data)


def _is_locked(archive: ZipFile) -> bool:
    """By the zip's own password, or by that of ODS."""
    if any(part.flag_bits & 1 for part in archive.infolist()):
        return True
    if _MANIFEST not in archive.namelist() or archive.getinfo(_MANIFEST).compress_type > ZIP_DEFLATED:
        return False
    with archive.open(_MANIFEST) as file:
        return b"encryption-data" in file.read(1_000_000)


def _locked(name: str) -> NoReturn:
    hint = "Open it in your spreadsheet program, and save a copy without the password."
    refuse("unreadable-file", "The workbook is locked with a password.", hint, Place(name))


def _check_size(archive: ZipFile, name: str) -> None:
    """A small zip can unpack to gigabytes. Sizes may be forged, so parts are read only as far as the limit."""
    hint = "Delete the sheets and formatting that aren't needed, or save the table as CSV."
    room, elements = limits.FILE_BYTES, 0
    for part in archive.infolist():
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ValueError(part.compress_type)
        if part.filename.startswith(MEDIA) and part.file_size < 20 * part.compress_size:
            continue
        room -= part.file_size
        if room < 0:
            refuse("limit", f"The workbook unpacks to more than {limits.FILE_BYTES // 10**6} MB.", hint, Place(name))
        with archive.open(part) as file:
            xml = file.read(part.file_size + 1)
        own = xml.count(b"<") - xml.count(b"</")
        elements += own
        most = MOST_STYLE_ELEMENTS if part.filename.endswith("styles.xml") else MOST_ELEMENTS
        if own > most or elements > MOST_ELEMENTS:
            refuse("limit", f"The workbook has more than {most:,} XML elements.", hint, Place(name))
        if b"<!ENTITY" in xml:
            raise ValueError("No spreadsheet program declares entities.")


def _candidates(sheets: list[Worksheet], wanted: str | None, name: str) -> list[Worksheet]:
    if not wanted:
        return sorted((sheet for sheet in sheets if sheet.visible), key=lambda sheet: key_of(sheet.name) != "cards")
    found = [sheet for sheet in sheets if key_of(sheet.name) == key_of(wanted)]
    found = found or [sheet for number, sheet in enumerate(sheets, 1) if wanted == str(number)]
    if not found:
        hint = did_you_mean(wanted, [sheet.name for sheet in sheets])
        refuse("unknown-sheet", f"There is no sheet {quote(wanted)}.", hint, Place(name))
    return found[:1]
