"""Users' text stays text, wherever it goes: a terminal, a bookmark, JSON or a spreadsheet."""

import json
import re
from functools import cache

from generator.core.patterns import pattern

# Control characters, those that steer the direction of text, line and paragraph separators, and the surrogates that
# stand for a file name's undecodable bytes. Joiners are not among them: Persian and emoji are spelled with those.
_BEYOND_ASCII = "\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u206f\ud800-\udfff\ufff9-\ufffb"
_CONTROL = pattern(f"[\x00-\x1f{_BEYOND_ASCII}]")
_RAW_IN_JSON = pattern(f"[{_BEYOND_ASCII}]")
# Where lists are separated by semicolons, a spreadsheet starts a new cell after each.
_FORMULA_START = pattern(r'(^(?=\s*[=+\-@＝＋－＠])|(?<=;)(?="?[=+\-@]))')


def plain_line(text: str) -> str:
    """Tabs and line breaks become spaces, and other control characters are spelled out, as in \\x1b."""
    if text.isprintable():
        return text
    return _CONTROL.sub(lambda match: " " if match[0] in "\t\n" else ascii(match[0])[1:-1], text)


def plain_lines(text: str) -> str:
    return "\n".join(map(plain_line, text.split("\n")))


def without_terminal_colors(text: str) -> str:
    """Pasting from a terminal leaves them in."""
    return re.sub(r"\x1b\[[0-9;]*m", "", text)


def typed_seed(seed: str) -> str:
    """Quotes show where it starts and ends. They are not part of it."""
    if re.fullmatch(r"[\w./+:=@%-]+", seed):
        return plain_line(seed)
    mark = "'" if re.search(r'["$`\\!]', seed) and "'" not in seed else '"'
    return f"{mark}{plain_line(seed)}{mark}"


def spreadsheet_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from working a cell out as a formula."""
    return _FORMULA_START.sub("'", plain_line(text))


@cache
def _encoder(indent: int | None) -> json.JSONEncoder:
    return json.JSONEncoder(indent=indent, ensure_ascii=False)


def json_text(document: object, indent: int | None = None) -> str:
    """Letters stay readable, and control characters are escaped. It reads back as the same values."""
    text = _encoder(indent).encode(document)
    if text.isprintable():
        return text
    return _RAW_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def json_bytes(document: object) -> bytes:
    return (json_text(document, indent=1) + "\n").encode()
