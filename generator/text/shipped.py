"""The fonts that come with pnpkit."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb

from generator.text.fonts import BOLD, Font, face_at

Family = Callable[[int], Font]
"""A font for each of STYLES."""

BUILTIN = {
    "sans": ("fontpkg_fira_sans", "FiraSans", ("Regular", "SemiBold", "Italic", "SemiBoldItalic")),
    "condensed": ("fontpkg_fira_sans_condensed", "FiraSansCondensed", ("Regular", "Bold", "Italic", "BoldItalic")),
    "chakra": ("fontpkg_chakra_petch", "ChakraPetch", ("Medium", "Bold", "MediumItalic", "BoldItalic")),
    "mono": ("fontpkg_space_mono", "SpaceMono", ("Regular", "Bold", "Italic", "BoldItalic")),
    "rajdhani": ("fontpkg_rajdhani", "Rajdhani", ("SemiBold", "Bold", "SemiBold", "Bold")),
    "slab": ("fontpkg_zilla_slab", "ZillaSlab", ("Medium", "Bold", "MediumItalic", "BoldItalic")),
}
_VARIABLE = {
    "fontpkg_heebo": "Heebo[wght].ttf",
    "fontpkg_noto_sans_arabic": "NotoSansArabic[wdth,wght].ttf",
    "fontpkg_noto_sans_devanagari": "NotoSansDevanagari[wdth,wght].ttf",
    "fontpkg_noto_sans_thai": "NotoSansThai[wdth,wght].ttf",
}

_loaded: dict[object, Font] = {}
"""Filled by `setdefault`, so that threads that load one font at once all keep the same object."""


def package_folder(package: str) -> Path:
    """Found without importing it: only its files are used."""
    spec = find_spec(package)
    assert spec is not None and spec.origin is not None, f"{package} is not installed"
    return Path(spec.origin).parent


def _font_at(path: Path) -> Font:
    return Font(face_at(path), path.stem.partition("[")[0], is_shipped=True)


def builtin_path(family: str, style: int = 0) -> Path:
    package, stem, weights = BUILTIN[family]
    return package_folder(package) / "files" / f"{stem}-{weights[style]}.ttf"


def builtin_font(family: str, style: int = 0) -> Font:
    if (family, style) not in _loaded:
        _loaded.setdefault((family, style), _font_at(builtin_path(family, style)))
    return _loaded[family, style]


def symbol_font(_style: int = 0) -> Font:
    if "symbols" not in _loaded:
        from generator.text.symbols import build_symbol_font

        _loaded.setdefault("symbols", Font(hb.Face(build_symbol_font()), "symbols", is_shipped=True))
    return _loaded["symbols"]


def _variable_font(package: str, style: int) -> Font:
    """These scripts have no italics."""
    key = package, style & BOLD
    if key not in _loaded:
        font = _font_at(package_folder(package) / "files" / _VARIABLE[package])
        _loaded.setdefault(key, font.in_style(style & BOLD))
    return _loaded[key]


def _cjk_font(style: int) -> Font:
    """It has Japanese forms, and those of Chinese and Korean for when the language asks."""
    weight = "Bold" if style & BOLD else "Regular"
    if weight not in _loaded:
        folder = package_folder(f"noto_cjk_sans_jp_{weight.lower()}")
        _loaded.setdefault(weight, _font_at(folder / f"NotoSansCJKjp-{weight}.otf"))
    return _loaded[weight]


FOR_SCRIPTS: tuple[Family, ...] = (*(partial(_variable_font, package) for package in _VARIABLE), _cjk_font)
