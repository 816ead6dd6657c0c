"""Lines of text as Scene items, in the order of reading, so that the words copy in that order."""

from msgspec.structs import replace

from generator.core.colors import WHITE, Color
from generator.core.geometry import Box, rectangle
from generator.core.scene import Group, Item, Origin, Path, Run, Shadow, Stroke, Text
from generator.layout.face import Face
from generator.layout.model import Instance
from generator.layout.painting import pen_color
from generator.layout.properties import ALIGNMENTS
from generator.layout.texts.signs import draw_sign, underlays_of
from generator.layout.type_props import TypeProps
from generator.text.justifying import justified
from generator.text.model import Fragment, TextLine, TextLook

# In ems.
_OUTLINE, _SHADOW = 0.07, 0.07
_RULE, _UNDERLINE, _STRIKE = 0.065, 0.11, -0.31
_OVERHANG = 0.09
"""Without it, a line through a 3 or an 8 would pass for part of the digit."""
_DECORATION = Origin(decoration=True)


class LineSetter:
    """Runs that follow each other in one size and colour make one Text."""

    def __init__(
        self,
        face: Face,
        instance: Instance[TypeProps],
        origin: Origin,
        size: float,
        cap: float,
        left: float,
        width: float,
        out: list[Item],
    ) -> None:
        self._face, self._instance, self._origin, self._out = face, instance, origin, out
        self._size, self._cap, self._left, self._width = size, cap, left, width
        self._color = pen_color(face, instance, "color", instance.props.get("color") or face.assets.palette["ink"])
        self._runs: list[Run] = []
        self._rules: list[Path] = []
        self._look: TextLook | None = None

    def add(self, line: TextLine, baseline: float) -> None:
        props, size = self._instance.props, self._size
        align, room = props.get("align", "start"), self._width + props.get("spacing", 0) * size
        if align == "justify" and not line.ends_paragraph:
            line = justified(line, room / size)
        x = self._left + (room - line.width * size) * ALIGNMENTS.get(align, 1.0 if line.is_rtl else 0.0)
        for part in line.fragments:
            look, width = part.look, part.width * size
            if look is not self._look:
                self._change_to(look)
            y = baseline - look.rise * size
            if part.words:
                self._runs.append(Run(x, y, width, part.text, part.shaper.font, part.words, part.order))
            if part.sign or look.underline or look.strike:
                self._draw_beside(part, x, y)
            x += width

    def _change_to(self, look: TextLook) -> None:
        last = self._look
        if last and (look.scale, look.rise, look.color) != (last.scale, last.rise, last.color):
            self.finish()
        self._look = look

    def _color_of(self, look: TextLook) -> Color:
        if look.color is None:
            return self._color
        return pen_color(self._face, self._instance, "color", look.color, is_a_sign=True)

    def _draw_beside(self, part: Fragment, x: float, y: float) -> None:
        look, width = part.look, part.width * self._size
        size, color = self._size * look.scale, self._color_of(look)
        if part.sign:
            middle = x + width / 2, y - self._cap * look.scale / 2
            if part.sign.label:
                self.finish()
            sign = draw_sign(self._face, self._instance, self._origin, part, middle, size, color)
            self._out += [*underlays_of(sign, *self._underlays(size)), sign]
        for is_drawn, below, beyond in ((look.underline, _UNDERLINE, 0), (look.strike, _STRIKE, _OVERHANG * size)):
            if is_drawn:
                rule = rectangle(Box(x - beyond, y + below * size, width + 2 * beyond, _RULE * size))
                self._rules.append(Path(rule, color))

    def finish(self) -> None:
        runs, look = self._runs, self._look
        if runs and look:
            size, cap = self._size * look.scale, self._cap * look.scale
            spacing, left = look.spacing * size, min([run.x for run in runs])
            right = max([run.x + run.width for run in runs]) - spacing
            box = Box(left, runs[0].y - cap, right - left, runs[-1].y - runs[0].y + cap + 0.15 * size)
            origin = self._origin if look.color is None else replace(self._origin, has_own_color=True)
            text = Text(tuple(runs), size, self._color_of(look), box, spacing, origin)
            if "outline" in self._instance.props or "shadow" in self._instance.props:
                outline, shadow = self._underlays(size)
                text = replace(text, outline=outline, shadow=shadow)
            self._out.append(text)
            self._runs = []
        if self._rules:
            self._out.append(Group(tuple(self._rules), origin=_DECORATION))
            self._rules = []

    def _underlays(self, size: float) -> tuple[Stroke | None, Shadow | None]:
        """In low ink the letters turn dark, so an outline turns white, and a shadow goes."""
        props, is_low_ink = self._instance.props, "color" in self._instance.element.low_ink_defaults
        outline = shadow = None
        width = props.get("outline_width", _OUTLINE * size)
        if (color := props.get("outline")) and width > 0:
            outline = Stroke(WHITE if is_low_ink else color, 2 * width, (), "round", "round")
        if (color := props.get("shadow")) and not is_low_ink:
            offset = props.get("shadow_offset") or (_SHADOW * size,)
            shadow = Shadow(color, offset[0], offset[-1])
        return outline, shadow
