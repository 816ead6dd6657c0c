"""How to print: from flags, else the user's settings file, else the defaults."""

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict, cast

from msgspec import Struct
from msgspec.structs import asdict

from generator.build.region import local_paper
from generator.core.lengths import parse_length
from generator.core.node import Node
from generator.core.papers import parse_paper
from generator.core.problems import BadValue, Problems, UsageError, quote
from generator.core.scene import PictureQuality
from generator.press.cutters import CRICUT, CUTTERS, machine_areas, maker_of
from generator.press.model import SheetSettings
from generator.text.languages import parse_language

if TYPE_CHECKING:
    from generator.build.reprints.holdings import Earlier

CHOICES = {
    "backs": ("duplex", "manual", "fold", "none"),
    "flip": ("long", "short"),
    "marks": ("corners", "lines", "both", "none"),
    "cutter": (*CUTTERS, "none"),
    "ink": ("color", "low"),
    "formats": ("pdf", "svg", "png"),
}
_MOST_MM = 10
_FINE_JPEG = 95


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
    picture_dpi: int | str | None = None
    live_text: bool | None = None
    booklet: bool | None = None
    language: str | None = None
    """Such as "fr". It takes the place of the pack's."""
    cutter: str | None = None


class OutputSettings(Struct, frozen=True):
    """The print flags, once each has its value."""

    sheets: SheetSettings
    formats: tuple[str, ...]
    dpi: int
    ink: str
    from_file: tuple[str, ...]
    picture_dpi: int | str | None
    """A number or "full", if one was asked for."""
    live_text: bool = False
    language: str = ""
    from_earlier: tuple[str, ...] = ()
    """What --since has changed, since no flag gave it."""

    def picture_quality(self, raster_dpi: float | None = None) -> PictureQuality:
        """For a PDF or SVG; or for a PNG of that dpi, where bitmaps are resampled twice and so must start finer."""
        if self.picture_dpi == "full":
            return PictureQuality(math.inf, _FINE_JPEG, spares_lossless=True)
        if raster_dpi:
            return PictureQuality(float(self.picture_dpi or 1.5 * raster_dpi), _FINE_JPEG, spares_lossless=True)
        return PictureQuality(float(self.picture_dpi)) if self.picture_dpi else PictureQuality()

    def to_json(self) -> dict[str, object]:
        optional = {"picture_dpi": self.picture_dpi, "live_text": self.live_text, "language": self.language}
        given = {key: value for key, value in optional.items() if value}
        sheets = {key: value for key, value in asdict(self.sheets).items() if key not in ("cutter", "booklet") or value}
        return {**sheets, "ink": self.ink, "formats": self.formats, "dpi": self.dpi, **given}

    def summary(self) -> list[str]:
        sheets = self.sheets
        right, down = sheets.offset
        lines = [
            f"Printing: paper {sheets.paper}, backs {sheets.backs}, flip {sheets.flip}, ink {self.ink}, "
            f"marks {sheets.marks}, offset {right:g},{down:g}, bleed {sheets.bleed:g}mm"
        ]
        if sheets.cutter:
            lines[0] += f", cutter {sheets.cutter}"
        if sheets.booklet:
            lines[0] += ", booklet"
        if self.picture_dpi:
            lines[0] += f", picture dpi {self.picture_dpi}"
        if self.language:
            lines[0] += f", language '{self.language}'"
        if self.from_file:
            lines.append(f"From {settings_path()}: {', '.join(self.from_file)}")
        return lines


class _Given(TypedDict, total=False):
    paper: str
    formats: tuple[str, ...]
    dpi: int
    backs: str
    flip: str
    offset: tuple[float, float]
    bleed: float
    marks: str
    cutter: str
    ink: str
    picture_dpi: int | str
    live_text: bool
    booklet: bool
    language: str


def settings_path() -> Path:
    if named := os.environ.get("PNPKIT_SETTINGS"):
        return Path(named)
    from platformdirs import user_config_path

    return user_config_path("pnpkit", appauthor=False, roaming=True) / "settings.yaml"


def settle(printing: Printing | None, problems: Problems, earlier: "Earlier | None" = None) -> OutputSettings:
    """What an `earlier` build had counts for more than the settings file, and less than a flag."""
    flags, saved = _from_flags(printing or Printing()), _from_file(problems)
    from_earlier: tuple[str, ...] = ()
    if earlier:
        before: _Given = {"paper": earlier.paper, "ink": earlier.ink, "language": earlier.language}
        usual = {"paper": local_paper(), "ink": "color", "language": "", **saved}
        from_earlier = tuple(key for key, value in before.items() if key not in flags and value != usual[key])
        flags = before | flags
    chosen = saved | flags
    bleed = chosen.get("bleed", 0.0)
    cutter = chosen.get("cutter", "none")
    sheets = SheetSettings(
        paper=chosen.get("paper") or local_paper(),
        # A Cricut's software places the picture on the paper, so no back can be printed behind it.
        backs=chosen.get("backs", "fold" if cutter == CRICUT else "duplex"),
        flip=chosen.get("flip", "long"),
        offset=chosen.get("offset", (0.0, 0.0)),
        bleed=bleed,
        # Bleed is there so that no line shows on a piece.
        marks=chosen.get("marks", "corners" if bleed else "both"),
        cutter="" if cutter == "none" else cutter,
        booklet=chosen.get("booklet", False),
    )
    if sheets.cutter and not machine_areas(sheets):
        raise UsageError(
            f"--cutter {cutter}: The paper is too small for it. Use --paper a4 or letter, or --cutter none."
        )
    from_file = tuple(key for key in saved if key not in flags)
    formats, dpi, ink = chosen.get("formats", ("pdf",)), chosen.get("dpi", 300), chosen.get("ink", "color")
    live_text, language = chosen.get("live_text", False), chosen.get("language", "")
    picture_dpi = chosen.get("picture_dpi")
    return OutputSettings(sheets, formats, dpi, ink, from_file, picture_dpi, live_text, language, from_earlier)


def read_language(written: str | None) -> str:
    try:
        return parse_language(str(written)) if written else ""
    except BadValue as fault:
        raise UsageError(f"--language: {fault.message} {fault.hint}") from None


def _from_flags(printing: Printing) -> _Given:
    wrong = Problems()
    flags = _read(Node(vars(printing), wrong))
    for problem in wrong:
        flag = (problem.field or "").removesuffix("[0]").replace("_", "-")
        raise UsageError(f"--{flag}: {problem.message} {problem.hint}")
    return flags


def _from_file(problems: Problems) -> _Given:
    path = settings_path()
    if not os.path.isfile(path):
        return {}
    from generator.files.documents import read_document
    from generator.files.formats import check_format

    document = read_document(path, str(path), problems).only("format", *_Given.__annotations__)
    check_format(document["format"])
    saved = _read(document)
    problems.stop_on_errors()
    return saved


def _read(document: Node) -> _Given:
    values = {}
    for key in _Given.__annotations__:
        node = document[key]
        if node.given and node.value not in ((), []):
            try:
                values[key] = _value(key, node)
            except BadValue as fault:
                node.reject(fault)
    return cast("_Given", values)


def _value(key: str, node: Node) -> object:
    if key == "formats":
        return tuple(dict.fromkeys(item.choice(CHOICES[key], what="format") for item in node.items()))
    if key == "cutter" and (maker := maker_of(node.text())):
        raise BadValue(f"{quote(node.text())} is a model of {maker.title()}.", f"Use {maker}.", "bad-choice")
    if key in CHOICES:
        return node.choice(CHOICES[key], what=f"value for {key}")
    if key == "dpi":
        return node.integer(low=30, high=1200)
    if key == "language":
        # YAML's own word for Norwegian is false.
        return parse_language("no" if node.value is False else node.text())
    if key == "paper":
        return parse_paper(node.text())
    if key in ("live_text", "booklet"):
        return node.flag()
    if key == "picture_dpi":
        return _picture_dpi(node.value)
    return _offset(node.value) if key == "offset" else _length(node.value, 0)


def _picture_dpi(value: object) -> int | str:
    word, hint = str(value).strip().lower(), "Use a whole number from 30 to 2400, or full."
    if word == "full":
        return word
    if not word.isdecimal():
        raise BadValue(f"{quote(str(value))} is no resolution.", hint)
    if len(word) > 4 or not 30 <= int(word) <= 2400:
        raise BadValue(f"{quote(word)} is out of range.", hint, "out-of-range")
    return int(word)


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
