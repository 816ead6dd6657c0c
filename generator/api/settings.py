"""How to print: from flags, else the user's settings file, else the defaults."""

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from generator.core.lengths import PAPERS, BadValue, parse_length
from generator.core.node import Node
from generator.core.problems import Problems, UsageError
from generator.press.model import Press

CHOICES = {
    "paper": tuple(PAPERS),
    "backs": ("duplex", "manual", "fold", "none"),
    "flip": ("long", "short"),
    "marks": ("corners", "lines", "both", "none"),
    "ink": ("color", "low"),
    "formats": ("pdf", "svg", "png"),
}
_LETTER_COUNTRIES = "US CA MX PH CL CO CR DO GT NI PA PR SV VE BZ"
_MOST_MM = 10


@dataclass(frozen=True, kw_only=True)
class Printing:
    """The print flags. What is left as None comes from the settings file, or is the default."""

    paper: str | None = None
    formats: Sequence[str] | None = None
    dpi: int | None = None
    backs: str | None = None
    flip: str | None = None
    offset: tuple[float, float] | str | None = None
    bleed: float | str | None = None
    marks: str | None = None
    ink: str | None = None


@dataclass(frozen=True)
class Settings:
    press: Press
    formats: tuple[str, ...] = ("pdf",)
    dpi: int = 300
    ink: str = "color"
    from_file: tuple[str, ...] = ()

    def values(self) -> dict[str, Any]:
        return {**vars(self.press), "ink": self.ink, "formats": self.formats, "dpi": self.dpi}

    def summary(self) -> list[str]:
        press = self.press
        words = {"paper": press.paper, "backs": press.backs, "flip": press.flip, "ink": self.ink, "marks": press.marks}
        words |= {"offset": "{:g},{:g}".format(*press.offset), "bleed": f"{press.bleed:g}mm"}
        lines = ["Printing: " + ", ".join(f"{key} {value}" for key, value in words.items())]
        return lines + ([f"From {settings_path()}: {', '.join(self.from_file)}"] if self.from_file else [])


def settings_path() -> Path:
    if named := os.environ.get("PNPKIT_SETTINGS"):
        return Path(named)
    from platformdirs import user_config_path

    return user_config_path("pnpkit", appauthor=False, roaming=True) / "settings.yaml"


def local_paper() -> str:
    name = next((os.environ[key] for key in ("LC_ALL", "LC_PAPER", "LANG") if os.environ.get(key)), "")
    if not name and sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    country = re.match(r"[a-z]+[_-]([A-Z]{2})", name)
    return "letter" if country and country[1] in _LETTER_COUNTRIES else "a4"


def settle(printing: Printing | None, problems: Problems) -> Settings:
    keys = [field.name for field in fields(Printing)]
    wrong = Problems()
    flags = _read(Node(vars(printing or Printing()), wrong), keys)
    for problem in wrong:
        raise UsageError(f"--{(problem.field or '').removesuffix('[0]')}: {problem.message} {problem.hint}")
    saved: dict[str, Any] = {}
    if (path := settings_path()).is_file():
        from generator.packs.documents import read_document
        from generator.packs.loader import check_format

        document = read_document(path, str(path), problems).only("format", *keys)
        check_format(document["format"])
        saved = _read(document, keys)
        problems.stop_on_errors()
    chosen: dict[str, Any] = {"paper": local_paper()} | saved | flags
    # Bleed is there so that no line shows on a piece.
    chosen.setdefault("marks", "corners" if chosen.get("bleed") else "both")
    rest: dict[str, Any] = {key: chosen.pop(key) for key in ("formats", "dpi", "ink") if key in chosen}
    return Settings(Press(**chosen), **rest, from_file=tuple(key for key in saved if key not in flags))


def _read(document: Node, keys: list[str]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key in keys:
        node = document[key]
        if not node.given or node.value in ((), []):
            continue
        try:
            if key == "formats":
                values[key] = tuple(dict.fromkeys(item.choice(CHOICES[key], what="format") for item in node.items()))
            elif key in CHOICES:
                values[key] = node.choice(CHOICES[key], what=f"value for {key}")
            elif key == "dpi":
                values[key] = node.integer(low=30, high=1200)
            else:
                values[key] = _offset(node.value) if key == "offset" else _length(node.value, 0)
        except BadValue as fault:
            node.error(fault.code, fault.message, fault.hint)
    return values


def _length(value: object, low: float) -> float:
    length = parse_length(value)
    if not low <= length <= _MOST_MM:
        raise BadValue(f"{length:g} mm is out of range.", f"Use {low:g} to {_MOST_MM} mm.", "out-of-range")
    return length


def _offset(value: object) -> tuple[float, float]:
    parts = value if isinstance(value, list | tuple) else str(value).split(",")
    if len(parts) != 2:
        raise BadValue("An offset is two lengths.", "Write millimetres right and down, with points: 1.5,-0.5")
    return _length(parts[0], -_MOST_MM), _length(parts[1], -_MOST_MM)
