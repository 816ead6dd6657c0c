"""Which of the pack's fonts sets a drawing's text, and where its baseline lies."""

from typing import NamedTuple

from generator.art.svg import values
from generator.art.svg.style import Styled
from generator.core.problems import BadValue, Place, quote, refuse
from generator.core.scene import Run
from generator.text.fonts import BOLD, ITALIC
from generator.text.measure import measure_label, width_in_standard_font
from generator.text.scripts import COMPLEX, is_unspaced
from generator.text.typefaces import Typeface

_STAND_INS = {
    **dict.fromkeys(("sans-serif", "helvetica", "arial", "arialmt", "system-ui", "sans"), "sans"),
    **dict.fromkeys(("monospace", "courier", "courier new"), "mono"),
    "serif": "slab",
}
_USUAL_FONTS = {
    "sans": ("Helvetica", "Helvetica-Bold", "Helvetica-Oblique", "Helvetica-BoldOblique"),
    "slab": ("Times-Roman", "Times-Bold", "Times-Italic", "Times-BoldItalic"),
    "mono": ("Courier",) * 4,
}
_WEIGHTS = {"normal": 400, "lighter": 400, "bold": 700, "bolder": 700}


class SvgLettering(NamedTuple):
    typeface: Typeface
    style: int
    size: float
    usual_font: str | None
    """Where ours stands in: the font in which the drawing was most likely made."""

    def runs(self, text: str, styled: Styled) -> tuple[Run, ...]:
        label = measure_label(text, self.typeface, self.style, self.size)
        hint, place = "Turn the drawing's text into paths.", Place(styled.source.name, styled.line)
        for char in (*label.faults.missing, *label.emoji):
            refuse("missing-glyph", f"{quote(char)} (U+{ord(char[0]):04X}) in this drawing can't be set.", hint, place)
        for font in label.faults.installed:
            message = f"This drawing's text needs {quote(font.name.family)}, one of this computer's fonts."
            styled.source.pack.problems.warn("system-font", message, hint, place)
        return label.runs

    def stretch(self, text: str, width: float) -> float:
        """A stand-in keeps to the width that its author saw, if that takes little squeezing."""
        if self.usual_font is None or width <= 0 or COMPLEX.search(text) or any(map(is_unspaced, text)):
            return 1.0
        ratio = width_in_standard_font(text, self.usual_font, self.size) / width
        return ratio if 0.8 < ratio < 1.2 else 1.0


def lettering_of(styled: Styled) -> SvgLettering:
    style = 0
    if styled.get("font-weight", lambda text: _WEIGHTS.get(text.lower()) or values.number(text), 400) > 500:
        style |= BOLD
    if styled.keyword("font-style", "normal", "italic", "oblique") != "normal":
        style |= ITALIC
    fonts = styled.source.pack.fonts
    names = [name.strip(" '\"\n\t") for name in styled.get("font-family", str, "sans-serif").split(",")]
    for name in names:
        if stand_in := _STAND_INS.get(name.lower()):
            return SvgLettering(fonts.typeface(stand_in), style, styled.font_size, _USUAL_FONTS[stand_in][style])
        try:
            return SvgLettering(
                fonts.typeface("sans" if name.lower() == "fira sans" else name), style, styled.font_size, None
            )
        except BadValue:
            continue
    message = f"The font {quote(names[0])} is not in the pack, so another stands in."
    hint = "Turn the text into paths, or add a font of that name under theme.fonts."
    styled.source.warn(message, styled.properties["font-family"].line, hint)
    return SvgLettering(fonts.typeface("sans"), style, styled.font_size, _USUAL_FONTS["sans"][style])


def baseline_drop(styled: Styled, lettering: SvgLettering) -> float:
    """How far below the text's `y` its letters stand."""
    name = (
        "dominant-baseline" if styled.word("alignment-baseline") in ("", "auto", "baseline") else "alignment-baseline"
    )
    if styled.word(name) in ("", "auto", "alphabetic"):
        return 0.0
    font = lettering.typeface.font(lettering.style)
    ascent, descent, x_height = font.ascent, font.descent, font.x_height
    drops = {
        "middle": x_height / 2,
        "central": (ascent - descent) / 2,
        "hanging": ascent * 0.8,
        "mathematical": ascent / 2,
        **dict.fromkeys(("text-before-edge", "before-edge"), ascent),
        **dict.fromkeys(("text-after-edge", "after-edge", "ideographic"), -descent),
    }
    return drops.get(styled.keyword(name, "alphabetic", *drops), 0.0) * lettering.size


def baseline_shift(styled: Styled, lettering: SvgLettering) -> float:
    """How far a span is raised."""

    def parse(text: str) -> float:
        if text in ("sub", "super"):
            font = lettering.typeface.font(lettering.style)
            return (font.ascent + font.descent) * lettering.size * (0.5 if text == "super" else -0.5)
        return 0.0 if text == "baseline" else values.length(text, lettering.size, lettering.size)

    return styled.get("baseline-shift", parse, 0.0)
