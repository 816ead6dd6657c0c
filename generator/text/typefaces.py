"""Which font draws each cluster: the first of a typeface's families that has all of its characters."""

import unicodedata
from collections.abc import Iterable
from functools import partial

from generator.text.fonts import Font
from generator.text.scripts import JOINERS
from generator.text.shipped import FOR_SCRIPTS, Family, builtin_font, symbol_font


class Typeface:
    """A family in its four styles, followed by the families that stand in for glyphs it lacks."""

    def __init__(self, families: Iterable[Family]) -> None:
        self._families: list[Family] = [*families, partial(builtin_font, "sans"), symbol_font]
        self.installed: set[Font] = set()
        """The computer's own fonts that stood in."""

    def font(self, style: int = 0) -> Font:
        return self._families[0](style)

    def usual_font_for(self, cluster: str, style: int = 0) -> Font | None:
        """Among those that come before the emoji."""
        return _first_with(cluster, self._families, style)

    def shipped_font_for(self, cluster: str, style: int = 0) -> Font | None:
        """Among those that every computer has."""
        return self.usual_font_for(cluster, style) or _first_with(cluster, FOR_SCRIPTS, style)

    def font_for(self, cluster: str, style: int = 0) -> Font | None:
        return self.shipped_font_for(cluster, style) or self._installed_font_for(cluster, style)

    def _installed_font_for(self, cluster: str, style: int) -> Font | None:
        from generator.text.installed import installed_with

        # What a private character looks like is known only to the font that it was typed for.
        if any(unicodedata.category(char) == "Co" for char in cluster):
            return None
        family = installed_with(JOINERS.sub("", cluster))
        font = _first_with(cluster, [family, lambda _: family(0)], style) if family else None
        if font:
            self.installed.add(font)
        return font


def _first_with(cluster: str, families: Iterable[Family], style: int) -> Font | None:
    drawn = cluster if len(cluster) == 1 else JOINERS.sub("", cluster)
    for family in families:
        font = family(style)
        if all(map(font.has, drawn)):
            return font
    return None
