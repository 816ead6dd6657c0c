"""The computer's own fonts. They are looked at only when a pack names one, or has a character that no other has."""

import os
import sys
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from pathlib import Path

import uharfbuzz as hb
from msgspec import Struct

from generator.text.fonts import BOLD, ITALIC, Font, face_at, family_of, may_embed
from generator.text.shipped import Family

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_PLACEHOLDERS = ("lastresort", "last resort", "adobe blank", "adobe notdef")
"""These have a box for every character there is."""


class _Installed(Struct, frozen=True):
    path: Path
    position: int
    """In its file."""
    weight: float
    is_italic: bool
    width: float


def _folders() -> tuple[Path, ...]:
    if "PNPKIT_FONTS" in os.environ:
        return tuple(Path(name) for name in os.environ["PNPKIT_FONTS"].split(os.pathsep) if name)
    home = Path(os.path.expanduser("~"))
    if sys.platform == "win32":
        own = Path(os.environ.get("LOCALAPPDATA", home / "AppData/Local")) / "Microsoft/Windows/Fonts"
        return Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts", own
    if sys.platform == "darwin":
        return Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"
    own = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share") / "fonts"
    return Path("/usr/share/fonts"), Path("/usr/local/share/fonts"), own, home / ".fonts"


def _faces(folder: Path) -> Iterator[tuple[Path, hb.Face]]:
    for parent, _, names in sorted(os.walk(folder)):
        for path in (Path(parent, name) for name in sorted(names) if name.lower().endswith(_SUFFIXES)):
            try:
                yield from ((path, face_at(path, index)) for index in range(min(face_at(path).count, 100)))
            except (hb.HarfBuzzError, OSError, UnicodeError):
                continue


@cache
def _families_in(folders: tuple[Path, ...]) -> dict[str, list[_Installed]]:
    """Plain sans serifs come first, as they sit best beside ours."""
    families: dict[str, list[_Installed]] = {}
    for path, face in (found for folder in folders for found in _faces(folder)):
        name = family_of(face)
        if face.glyph_count and may_embed(face) and not any(word in name.lower() for word in _PLACEHOLDERS):
            value = hb.Font(face).get_style_value
            is_italic = bool(value(hb.StyleTag.ITALIC) or value(hb.StyleTag.SLANT_ANGLE))
            installed = _Installed(path, face.index, value(hb.StyleTag.WEIGHT), is_italic, value(hb.StyleTag.WIDTH))
            families.setdefault(name, []).append(installed)
    order = sorted(families, key=lambda name: ("Mono" in name, "Sans" not in name, "Noto" not in name, name))
    return {name: families[name] for name in order}


def _nearest(members: list[_Installed], style: int) -> _Installed:
    def distance(member: _Installed) -> tuple[bool, float, float]:
        weight = 700 if style & BOLD else 400
        return member.is_italic != bool(style & ITALIC), abs(member.width - 100), abs(member.weight - weight)

    return min(members, key=distance)


@lru_cache(maxsize=64)
def _loaded(member: _Installed, style: int) -> Font:
    return Font(face_at(member.path, member.position), f"{member.path}#{member.position}").in_style(style)


def _font_of(members: list[_Installed], style: int) -> Font:
    return _loaded(_nearest(members, style), style)


def installed_names() -> list[str]:
    return list(_families_in(_folders()))


def installed_family(name: str) -> Family | None:
    for known, members in _families_in(_folders()).items():
        if known.replace(" ", "").lower() == name.replace(" ", "").lower():
            return partial(_font_of, members)
    return None


def installed_with(characters: str) -> Family | None:
    return _first_with(characters, _folders())


@lru_cache(maxsize=4096)
def _first_with(characters: str, folders: tuple[Path, ...]) -> Family | None:
    for members in _families_in(folders).values():
        regular = _nearest(members, 0)
        if all(ord(char) in _characters(regular) and _loaded(regular, 0).has(char) for char in characters):
            return partial(_font_of, members)
    return None


@cache
def _characters(member: _Installed) -> hb.Set:
    return face_at(member.path, member.position).unicodes
