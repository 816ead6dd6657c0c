"""A file's bytes, up to a size, and its text, in whatever encoding it was saved."""

import codecs
import re
from pathlib import Path

from generator.core import limits
from generator.core.problems import NOWHERE, Place, Problems, quote, refuse
from generator.files.inputs import record_input

OLD_EXCEL = b"\xd0\xcf\x11\xe0"
"""How both .xls files and workbooks with a password begin."""
_NOT_IN_WINDOWS_1252 = frozenset((0x81, 0x8D, 0x8F, 0x90, 0x9D))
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


def decode(
    data: bytes, name: str, problems: Problems, encoding: str | None = None, *, keeps_fence: bool = False
) -> str:
    """By BOM, else UTF-8, else Windows-1252 with a warning. Statistical guessers garble short files."""
    chosen = _by_byte_order_mark(data) or encoding or _by_zero_bytes(data)
    try:
        text = data.decode(chosen or "utf-8")
    except LookupError:
        hint = "Try utf-8, utf-16, windows-1252, mac-roman or shift-jis."
        refuse("encoding", f"{quote(chosen)} is not an encoding.", hint, Place(name))
    except UnicodeError as error:
        place = Place(name, data.count(b"\n", 0, getattr(error, "start", 0)) + 1)
        hint = "Save it as UTF-8 (in Excel: CSV UTF-8), or name a table's encoding with the option 'encoding'."
        # Real UTF-8 beside the bad byte means a damaged or mixed file, which Windows-1252 would garble.
        has_utf8 = not data.decode("utf-8", "ignore").isascii()
        if chosen or has_utf8 or not _NOT_IN_WINDOWS_1252.isdisjoint(data):
            refuse("encoding", f"The file is not valid {(chosen or 'utf-8').upper()}.", hint, place)
        problems.warn("encoding", "The file is not UTF-8, and was read as Windows-1252.", hint, place)
        text = data.decode("cp1252")
    if "\0" in text:
        hint = "Remove it; or if this is not a text file, give its name the right ending."
        place = Place(name, text.count("\n", 0, text.index("\0")) + 1)
        refuse("unreadable-file", "The file has a NUL character, which no text has.", hint, place)
    # A doubled byte-order mark, the end mark of DOS, and line ends that were converted twice all occur.
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    return text if keeps_fence else _unfenced(text)


def _unfenced(text: str) -> str:
    """What is pasted from a chat or a README often keeps its ``` lines. Line numbers stay as they were."""
    start = re.match(r"(\s*)```\w*[ \t]*(?=\n)", text)
    if not start:
        return text
    return start[1] + text[start.end() :].rstrip().removesuffix("```")


def _by_byte_order_mark(data: bytes) -> str | None:
    for mark, codec in _BOMS:
        if data.startswith(mark):
            return codec
    return None


def _by_zero_bytes(data: bytes) -> str | None:
    """UTF-16 without a BOM gives itself away by its zero bytes."""
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    many = max(even, odd) > len(data[:400]) / 4
    on_one_side = min(even, odd) < max(even, odd) / 4
    if many and on_one_side:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
