"""A file's bytes, up to a size, and its text, in whatever encoding it was saved."""

import codecs
import re
from pathlib import Path

from generator.core import limits
from generator.core.problems import NOWHERE, Place, Problems, quote, refuse
from generator.files.inputs import record_input

OLD_EXCEL = b"\xd0\xcf\x11\xe0"
"""How both .xls files and workbooks with a password begin."""
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_bytes(path: Path, name: str, limit: int = limits.FILE_BYTES, place: Place = NOWHERE) -> bytes:
    place = place if place.file else Place(name)
    record_input(path)
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        refuse("missing-file", f"There is no file {quote(name, 200)}.", "Check its name and folder.", place)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        refuse("unreadable-file", f"{quote(name, 200)} can't be read: {reason}.", "Check that it opens.", place)
    if len(data) > limit:
        refuse("limit", f"{quote(name)} is larger than {limit // 10**6} MB.", "Split it, or make it smaller.", place)
    return data


def decode(data: bytes, name: str, problems: Problems, encoding: str | None = None) -> str:
    """By BOM, else UTF-8, else Windows-1252 with a warning. Statistical guessers garble short files."""
    chosen = next((codec for bom, codec in _BOMS if data.startswith(bom)), None) or encoding or _wide(data)
    try:
        text = data.decode(chosen or "utf-8")
    except LookupError:
        hint = "Try utf-8, utf-16, windows-1252, mac-roman or shift-jis."
        refuse("encoding", f"{quote(chosen)} is not an encoding.", hint, Place(name))
    except UnicodeError as error:
        place = Place(name, data.count(b"\n", 0, getattr(error, "start", 0)) + 1)
        hint = "Save it as UTF-8 (in Excel: CSV UTF-8), or name a table's encoding with the option 'encoding'."
        # Real UTF-8 beside the bad byte means a damaged or mixed file, which Windows-1252 would garble.
        if chosen or not data.decode("utf-8", "ignore").isascii() or set(data) & {0x81, 0x8D, 0x8F, 0x90, 0x9D}:
            refuse("encoding", f"The file is not valid {(chosen or 'utf-8').upper()}.", hint, place)
        problems.warn("encoding", "The file is not UTF-8, and was read as Windows-1252.", hint, place)
        text = data.decode("cp1252")
    if "\0" in text:
        hint = "Remove it; or if this is not a text file, give its name the right ending."
        place = Place(name, text.count("\n", 0, text.index("\0")) + 1)
        refuse("unreadable-file", "The file has a NUL character, which no text has.", hint, place)
    text = text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return _unfenced(text)


def _unfenced(text: str) -> str:
    """What is pasted from a chat or a README often keeps its ``` lines. Line numbers stay as they were."""
    start = re.match(r"(\s*)```\w*[ \t]*(?=\n)", text)
    return start[1] + text[start.end() :].rstrip().removesuffix("```") if start else text


def _wide(data: bytes) -> str | None:
    """UTF-16 without a BOM gives itself away by its zero bytes."""
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) * 4 > len(data[:400]) and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
