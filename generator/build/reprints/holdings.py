"""What the maker of an earlier build holds, as its manifest says."""

import json
import os
from collections import Counter
from pathlib import Path
from typing import NamedTuple, NoReturn

from msgspec import Struct

from generator.build.result import StrPath
from generator.core import limits
from generator.core.node import Node
from generator.core.options import OptionValue
from generator.core.papers import is_paper
from generator.core.problems import BadValue, Place, Problems, quote, refuse
from generator.core.words import listing
from generator.files.formats import check_format
from generator.files.reading import read_bytes
from generator.text.languages import parse_language

_LONGEST_CLUE = 300


class Held(NamedTuple):
    """A piece, with the fingerprints of its faces. `back` is empty if it has none."""

    component: str
    name: str
    front: str
    back: str = ""

    @property
    def face_up(self) -> "Held":
        return self._replace(back="")


class Earlier(Struct, frozen=True):
    path: Path
    pieces: Counter[Held]
    """Those that it printed, and those that it kept from the builds before it."""
    id: str
    seed: str | None
    options: dict[str, OptionValue]
    paper: str
    bleed: float
    ink: str
    language: str
    number: int
    """0 for a build that stands alone; else its place in a chain of changes, from 1."""
    clues: dict[Held, str]
    """For pieces face up: words from those that their names wouldn't find."""
    booklet: bool


def read_earlier(file: StrPath) -> Earlier:
    path, place = Path(file), Place(os.fspath(file))
    if os.path.isdir(path):
        names = sorted(each.name for each in path.glob("manifest*.json"))
        hint = f"Name the manifest of what you last printed: {listing(names[:12], 'or') or 'there is none in it'}."
        refuse("bad-manifest", "This is a folder.", hint, place)
    try:
        document = json.loads(read_bytes(path, os.fspath(file)))
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or "pdf" not in document or "pieces" not in document:
        hint = "Name the manifest.json that lies beside the PDF which you printed."
        refuse("bad-manifest", "This is not a manifest, or it is damaged.", hint, place)
    check_format(Node(document.get("format"), Problems(), place))
    if "build" not in document:
        message = "This manifest is from an earlier pnpkit, and doesn't say what its pieces look like."
        hint = "Build the version that you printed again, with -o, and name that manifest; or choose with --where."
        refuse("bad-manifest", message, hint, place)
    match document["build"]:
        case {
            "id": str(pack_id),
            "seed": str() | None as seed,
            "options": dict(options),
            "paper": str(paper),
            "bleed": int() | float() as bleed,
            "ink": "color" | "low" as ink,
            "language": str(language),
            "changes": int(number),
        } if is_paper(paper) and _is_language(language) and 0 <= bleed <= 10 and 0 <= number < 10**6:
            pieces = _printed(document["pieces"], place) + _kept(document.get("held", []), place)
            clues = _clues([*document["pieces"], *document.get("held", [])])
            booklet = document["build"].get("booklet") is True
            return Earlier(path, pieces, pack_id, seed, options, paper, bleed, ink, language, number, clues, booklet)
    _damaged("build", place)


def _is_language(code: str) -> bool:
    try:
        return not code or parse_language(code) == code
    except BadValue:
        return False


def _printed(entries: object, place: Place) -> Counter[Held]:
    if not isinstance(entries, list):
        _damaged("pieces", place)
    pieces: dict[int, Held] = {}
    for entry in entries:
        match entry:
            case {"piece": int(n), "component": str(part), "name": str(name), "face": face, "fingerprint": str(look)}:
                piece = pieces.get(n, Held(part, name, ""))
                pieces[n] = piece._replace(back=look) if face == "back" else piece._replace(front=look)
            case _:
                _damaged("pieces", place)
    return Counter(pieces.values())


def _kept(entries: object, place: Place) -> Counter[Held]:
    if not isinstance(entries, list):
        _damaged("held", place)
    pieces: Counter[Held] = Counter()
    for entry in entries:
        match entry:
            case {
                "component": str(part),
                "name": str(name),
                "front": str(front),
                "back": str(back),
                "copies": int(copies),
            } if 0 < copies <= limits.PIECES:
                pieces[Held(part, name, front, back)] += copies
            case _:
                _damaged("held", place)
    return pieces


def _clues(entries: list[object]) -> dict[Held, str]:
    clues = {}
    for entry in entries:
        match entry:
            case {"component": str(part), "name": str(name), "words": str(words), "fingerprint": str(front)}:
                clues[Held(part, name, front)] = words[:_LONGEST_CLUE]
            case {"component": str(part), "name": str(name), "words": str(words), "front": str(front)}:
                clues[Held(part, name, front)] = words[:_LONGEST_CLUE]
    return clues


def _damaged(key: str, place: Place) -> NoReturn:
    message = f"The manifest's {quote(key)} is not as pnpkit wrote it."
    refuse("bad-manifest", message, "Name a copy that hasn't been edited.", place)
