"""An element's text, as passages that each have one look: its markup and the theme's keywords, worked out."""

import re
import unicodedata

from msgspec.structs import replace

from generator.art.icons import nearest_icon
from generator.core.colors import parse_color
from generator.core.lengths import PT
from generator.core.patterns import pattern
from generator.core.problems import BadValue, did_you_mean, quote
from generator.core.scene import Origin
from generator.layout.face import Face
from generator.layout.type_props import InlineProps
from generator.text.fonts import BOLD, ITALIC
from generator.text.languages import in_capitals
from generator.text.markup import Span, Tag, parse_markup
from generator.text.model import FontFaults, Passage, Sign, TextLook

_SMALLEST = 6 * PT
_SLIP = pattern(r"""(?i:<(?:colou?r|style)=)["']?(?P<value>[^<>"']{0,60})["']?>|:(?P<icon>[\w-]+)=[^:\n]{0,12}:""")
_OPEN_MARK = pattern(r"(?<!\S)(?:\*\*[^\W\d_]\w*|:(?P<icon>[a-z][\w-]++)(?![:=]))")
_OF_TAGS = {
    "b": InlineProps(bold=True),
    "i": InlineProps(italic=True),
    "u": InlineProps(underline=True),
    "s": InlineProps(strike=True),
}
_SMALLER = {"small": (0.82, 0.0), "sup": (0.68, 0.36), "sub": (0.68, -0.14)}
"""How much smaller, and how far up, in ems."""


def look_of(face: Face, props: InlineProps) -> TextLook:
    typeface = face.assets.fonts.typeface(props.get("font", "body"))
    style = (BOLD if props.get("bold") else 0) | (ITALIC if props.get("italic") else 0)
    underline, strike = props.get("underline", False), props.get("strike", False)
    return TextLook(typeface, style, props.get("spacing", 0), 1.0, 0.0, None, underline, strike)


class TextReader:
    def __init__(self, face: Face, text: str, props: InlineProps, origin: Origin) -> None:
        self._face, self._text, self._props, self._origin = face, text, props, origin
        self._styles = face.layout.inline_styles
        self._unknown: set[str] = set()
        """The colours and styles that have had their warning."""

    def passages(self, size: float, *, markup: bool, keywords: bool) -> list[Passage]:
        """`size` is the one that it will be set in: smaller type within it stops at 6 pt."""
        spans = parse_markup(self._text, self._knows) if markup else [Span(self._text)]
        if markup and "=" in self._text:
            self._warn_of_slips(spans)
        if markup and "\\" not in self._text:
            self._warn_of_open_marks(spans)
        if keywords and self._styles.keywords:
            spans = list(self._styles.keywords.words.marked(spans))
        looks = {tags: self._look(tags, size) for tags in dict.fromkeys(span.tags for span in spans)}
        passages = []
        for span in spans:
            look, is_upper = looks[span.tags]
            if span.is_icon:
                passages.append(Passage("", look, Sign(span.text, span.label)))
            else:
                passages.append(
                    Passage(in_capitals(span.text, self._face.assets.language) if is_upper else span.text, look)
                )
        return passages

    def _warn_of_slips(self, spans: list[Span]) -> None:
        """Markup that was surely meant, but is left over as text."""
        report, printed = self._face.report, "".join([" " if span.is_icon else span.text for span in spans])
        for slip in _SLIP.finditer(printed):
            place = report.place_of(self._origin, slip["icon"] or slip[0])
            message = f"{quote(slip[0])} prints as typed."
            if "\\" + slip[0][0] in self._text or slip["value"] in self._unknown:
                continue
            if not slip["icon"]:
                hint = "Write a name without spaces, and close the tag: <color=red>…</color>."
                report.warn("unknown-style", message, hint, place)
            elif self._face.assets.icons.has(slip["icon"]):
                hint = f"An icon takes up to four characters, with no space or emphasis among them: :{slip['icon']}=3:."
                report.warn("unknown-icon", message, hint, place)

    def _warn_of_open_marks(self, spans: list[Span]) -> None:
        report = self._face.report
        for mark in _OPEN_MARK.finditer("".join(["_" if span.is_icon else span.text for span in spans])):
            message, name = f"{quote(mark[0])} is never closed, and prints as typed.", mark["icon"]
            if not name:
                hint = "Put ** on both sides. For the stars themselves, write \\*\\*."
                report.warn("unknown-style", message, hint, report.place_of(self._origin, mark[0]))
            elif self._face.assets.icons.has(name):
                report.warn("unknown-icon", message, f"Write :{name}:.", report.place_of(self._origin, mark[0]))

    def _look(self, tags: tuple[Tag, ...], size: float) -> tuple[TextLook, bool]:
        """And whether it is in capitals."""
        props: InlineProps = {**self._props, "color": None}
        scale, rise = 1.0, 0.0
        for tag in tags:
            if tag.name in _SMALLER:
                smaller, higher = _SMALLER[tag.name]
                rise += higher * scale
                scale = max(scale * smaller, min(scale, _SMALLEST / size))
                continue
            own = self._props_of(tag)
            props.update(own)
            if "size" in own:
                scale = own["size"] / self._props.get("size", 9 * PT)
        look = replace(look_of(self._face, props), scale=scale, rise=rise, color=props["color"])
        return look, props.get("upper", False)

    def _props_of(self, tag: Tag) -> InlineProps:
        if tag.name == "color":
            return InlineProps(color=parse_color(tag.value, self._face.assets.palette))
        if tag.name == "style":
            return self._styles.style(tag.value)
        if tag.name == "keyword" and self._styles.keywords:
            return self._styles.keywords.looks[tag.value]
        return _OF_TAGS[tag.name]

    def _knows(self, kind: str, name: str) -> bool:
        if kind == "icon":
            return self._knows_icon(name)
        self._face.spend(1, self._origin)
        try:
            if kind == "color":
                parse_color(name, self._face.assets.palette)
            elif name not in self._styles.written:
                raise BadValue("", f"{did_you_mean(name, self._styles.written)} Add your own under theme.styles.")
        except BadValue as fault:
            self._face.spend(250, self._origin)
            self._unknown.add(name)
            message = f"{quote(name)} is no {'colour' if kind == 'color' else 'style'}, so its tags print as typed."
            self._face.report.warn("unknown-style", message, fault.hint, self._face.report.place_of(self._origin, name))
            return False
        return True

    def _knows_icon(self, name: str) -> bool:
        face = self._face
        if face.assets.icons.has(name):
            return True
        nearest = face.memory.nearest_icons
        if name not in nearest:
            face.spend(250, self._origin)
            nearest[name] = nearest_icon(name, face.assets.icons.names(), 0.78)
        near = nearest[name]
        stands_alone = re.search(rf"(?<!\w):{re.escape(name)}(=\S{{0,4}})?:(?!\w)", self._text)
        if stands_alone or (near and name.islower()):
            mend = f"Did you mean :{near}:?" if near else "Add it under theme.icons."
            hint = f"{mend} If it is text, write \\:{name}:."
            place = face.report.place_of(self._origin, name)
            face.report.warn("unknown-icon", f":{name}: is no icon, and prints as typed.", hint, place)
        return False


def report_font_faults(face: Face, faults: FontFaults, origin: Origin) -> None:
    if chars := list(dict.fromkeys(faults.missing)):
        names = ", ".join(f"{quote(c)} (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in chars[:4])
        more = f" and {len(chars) - 4} more" if len(chars) > 4 else ""
        hint = (
            "Use another character or an :icon:, or name a font that has it: theme.fonts.fallback, or --set font=FILE."
        )
        about = chars[0] if origin.lines else ""
        face.report.error("missing-glyph", f"No font has {names}{more}.", hint, origin, about=about)
    for font, cluster in faults.installed.items():
        family = font.name.family
        message = f"{quote(cluster)} is set in {quote(family)}, one of this computer's fonts, which others may lack."
        hint = (
            "To print alike anywhere, keep its file with yours, and name it: theme.fonts.fallback, or --set font=FILE."
        )
        face.report.warn_once(("system-font", family), BadValue(message, hint, "system-font", about=cluster), origin)
