"""The layout of a bare table's cards, fitted to their size and to how much the deck has to say.

Decks can be long, so every value is fixed or a bare column, and what a card's type decides is drawn once per look.
"""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from generator.core.lengths import PT

Element = dict[str, Any]
_LEADING = 1.28
_LETTER = 0.53
"""The mean width of a letter in ems, with what ragged lines waste."""


class Field(NamedTuple):
    """A column that prints as a labelled line."""

    key: str
    label: str
    longest: int


class Look(NamedTuple):
    icon: str
    color: str
    roomy: bool
    """There is room for the picture."""
    pictured: bool
    """The card has a picture of its own, in place of the emblem."""


def _element(kind: str, **properties: Any) -> Element:
    return {kind: properties}


def _text_height(text: str, size: float, width: float) -> float:
    """An estimate, which only shares out the room: the real fitting comes later."""
    per_line = max(width / (size * PT * _LETTER), 1)
    spread = 1 if text.isascii() else len(text.encode()) / len(text) * 0.45 + 0.55
    return sum(math.ceil(len(line) * spread / per_line) or 1 for line in text.split("\n")) * size * PT * _LEADING


class CardPlan:
    """From the top: a band with title and number, a picture, a strip with the type, the text, the labelled lines."""

    def __init__(
        self, size: tuple[float, float], cells: Mapping[str, list[str]], fields: Sequence[Field], number_label: str
    ) -> None:
        self.width, self.height = width, height = size
        self.cells, self.fields = cells, fields
        self.scale = scale = min(math.sqrt(width * height) / 75, min(size) / 56, 20)
        self.margin = max(4.8 * scale, 3.2 if min(size) > 40 and max(size) > 55 else 2.2)
        self.edge = max(self.margin * 0.7, 3.1 if self.margin >= 3.2 else 2.1)
        self.inner = max(width - 2 * self.margin, 0.5)
        self.small, self.least = self._pt(8, 6.5), self._pt(6, 6)
        self.badge = max(11 * scale, 5) if "number" in cells else 0
        fits = scale > 0.85 and len(number_label) * self.least * PT * 0.5 < self.badge * 1.25
        self.number_label = number_label if fits else ""
        headed = "title" in cells or "number" in cells
        self.band = self.edge + max(11 * scale, 5) + 2.2 * scale if headed else self.edge
        self.strip = max(6 * scale, 3.6) if "type" in cells else 0
        self.gap, self.foot = 3 * scale, self.edge + 1.6 * scale
        self._share_room()

    def _pt(self, size: float, least: float) -> float:
        return max(round(size * self.scale * 4) / 4, least)

    def _share_room(self) -> None:
        """The picture takes what nine cards in ten leave free. The others do without it."""
        room = self.height - self.band - self.strip - self.gap - self.foot
        texts = self.cells.get("text", [""] * len(next(iter(self.cells.values()))))
        lines = self._field_heights(len(texts))
        typical = sorted(range(len(texts)), key=lambda i: len(texts[i]) + 8 * lines[i])[len(texts) * 9 // 10]
        for points in (13, 11.5, 10, 9, 8.5):
            self.size = self._pt(points, 8 if self.scale > 0.6 else 7)
            needed = _text_height(texts[typical], self.size, self.inner) + lines[typical]
            if needed < room * (0.36 if points > 9 else 0.6):
                break
        self.centred = len(texts[typical]) <= 90
        self.art = min(room - needed - self.gap, room * 0.62)
        if "text" not in self.cells:
            self.art = room - max(lines) if self.fields else room + self.gap + self.foot - self.edge + 0.6 * self.scale
        if self.art < (least := max(12 * self.scale, 7)):
            # A wordy deck: only its briefer cards get the picture.
            self.art = room * 0.36 if room * 0.36 >= least and len(texts) > 1 else 0
        if "picture" in self.cells:
            self.art = max(self.art, room * 0.3)
        tight = max(self.size * 0.88, min(self.size, 8))

        def used(text: str) -> float:
            return _text_height(text, tight, self.inner) if text else 0

        self.roomy = [
            self.art > 0 and (not (text or extra) or used(text) + extra <= room - self.art + 1e-6)
            for text, extra in zip(texts, lines, strict=True)
        ]
        if "picture" in self.cells:
            self.roomy = [roomy or bool(file) for roomy, file in zip(self.roomy, self.cells["picture"], strict=True)]

    def _is_short(self, field: Field, width: float) -> bool:
        return (len(field.label) + field.longest + 2) * self.small * PT * 0.56 < width

    def _field_lines(self) -> list[list[Field]]:
        """With many columns, short ones stand two to a line."""
        lines: list[list[Field]] = []
        for field in self.fields:
            pair = [*lines[-1], field] if lines and len(self.fields) > 3 else []
            if len(pair) == 2 and all(self._is_short(one, self.inner / 2 - self.gap) for one in pair):
                lines[-1] = pair
            else:
                lines.append([field])
        return lines

    def _field_heights(self, count: int) -> list[float]:
        heights = [self.gap / 2 if self.fields else 0.0] * count
        for first, *others in self._field_lines():
            label = 0 if self._is_short(first, self.inner) else self.small * PT * 1.1
            for index, cell in enumerate(self.cells[first.key]):
                if cell or others:
                    heights[index] += _text_height(cell, self.small, self.inner) + label + 1.3 * self.scale
        return heights

    def body_top(self, roomy: bool) -> float:
        return self.band + self.art * roomy + self.strip + self.gap

    def layout(self, looks: Sequence[Look]) -> dict[str, Any]:
        """A row says which look is its own by `look0`, `look1`, … being true."""
        elements = [
            _element("group", elements=self._backdrop(look), **{"if": f"{{{{ look{index} }}}}"})
            for index, look in enumerate(looks)
        ]
        if "picture" in self.cells:
            placing: dict[str, Any]
            if all(file.lower().endswith(".svg") for file in self.cells["picture"] if file):
                # Drawings are mostly emblems, which must not be cropped.
                placing = {
                    "y": self.band + self.art * 0.08,
                    "height": self.art * 0.84,
                    "x": self.edge,
                    "right": self.edge,
                }
            else:
                placing = {"y": self.band, "height": self.art, "fit": "fill", "bleed": True}
            elements.append(_element("image", file="{{ picture }}", **placing))
        return {"elements": [*elements, *self._heading(), *self._body()]}

    def _backdrop(self, look: Look) -> list[Element]:
        color, art, scale = look.color, self.art * look.roomy, self.scale
        across = {"bleed": True, "low": "hide"}
        rule = {"x1": self.edge, "x2": self.width - self.edge, "stroke": color, "low": "only"}
        parts = self._picture(look) if art else []
        if self.strip:
            top, side = self.band + art, self.strip * 0.62
            parts.append(_element("rect", y=top, height=self.strip, fill=f"{color} 22%", **across))
            parts.append(
                _element("icon", name=look.icon, x=self.margin, cy=top + self.strip / 2, size=side, color=color)
            )
            parts.append(_element("line", y1=top + self.strip, stroke_width=0.2, **rule))
        parts.append(_element("rect", height=self.band, fill=color, **across))
        parts.append(_element("line", y1=self.band, stroke_width=0.4, **rule))
        parts.append(_element("rect", y=self.height - self.edge + 0.6 * scale, fill=color, **across))
        return parts

    def _picture(self, look: Look) -> list[Element]:
        """The type's emblem in a sunburst."""
        color, width, height = look.color, self.width, self.art
        cx, cy, disc = width / 2, self.band + height / 2, min(height * 0.72, width * 0.52)
        # Rays stop at the panel's top and bottom, and run on past the sides into any bleed.
        rays = []
        for index in range(20):
            tips = [_ray_tip(math.tau * (index + side) / 20, width / 2 + 10, height / 2) for side in (0.25, 0.75)]
            corner = (max(tips[0][0], tips[1][0], key=abs), max(tips[0][1], tips[1][1], key=abs))
            rays.append(
                f"M{cx:.2f} {cy:.2f}" + "".join(f"L{cx + x:.2f} {cy + y:.2f}" for x, y in (tips[0], corner, tips[1]))
            )
        centred = {"cx": cx, "cy": cy}
        burst = [
            _element("rect", y=self.band, height=height, fill=f"{color} 7%", bleed=True, low="hide"),
            _element("path", d="Z".join(rays) + "Z", fill=f"{color} 13%", low="hide"),
        ]
        emblem = [
            _element("ellipse", **centred, size=disc * 1.13, stroke=f"{color} 45%", stroke_width=0.25 * self.scale),
            _element("ellipse", **centred, size=disc, fill="white", stroke=color, stroke_width=0.55 * self.scale),
            _element("icon", **centred, name=look.icon, size=disc * 0.6, color=color, fill=f"{color} 18%", weight=1.4),
        ]
        return burst if look.pictured else burst + emblem

    def _heading(self) -> list[Element]:
        parts, tall = [], max(11 * self.scale, 5)
        bold = {"font": "condensed", "bold": True, "valign": "middle", "leading": 1.05}
        wide = self.badge
        if "number" in self.cells:
            longest = max(map(len, self.cells["number"]))
            wide = max(wide * min(max(longest / 3.2, 1), 2), len(self.number_label) * self.least * PT * 0.5 + 1.5)
            box = {"right": self.edge, "y": self.edge, "width": wide, "height": tall, "if": "{{ number }}"}
            label = self.least * PT * 1.5 if self.number_label else 0
            parts.append(_element("rect", **box, radius=2 * self.scale, fill="white", low={"stroke": "muted"}))
            sizes = {"size": self._pt(17, 9), "min_size": self.least, "align": "center", "color": "{{ color }}"}
            parts.append(_element("text", text="{{ number }}", **box | {"height": tall - label * 0.8}, **bold, **sizes))
            if label:
                box |= {"y": self.edge + tall - label - 0.3, "height": label, "font": "condensed", "align": "center"}
                parts.append(
                    _element("text", text=self.number_label, **box, size=self.least, color="muted", markup=False)
                )
        if "title" in self.cells:
            right = self.edge + wide + 1.5 * self.scale if wide else self.margin
            box = {"x": self.margin, "right": right, "y": self.edge, "height": tall}
            sizes = {"size": self._pt(14, 8), "min_size": self._pt(7, 6), "align": "left" if wide else "center"}
            low = {"color": "{{ color }}"}
            parts.append(_element("text", text="{{ title }}", **box, **bold, **sizes, color="white", low=low))
        if self.strip:
            box = {"x": self.margin + self.strip * 0.85, "right": self.margin, "y": "{{ strip }}", "height": self.strip}
            parts.append(
                _element("text", text="{{ type }}", **box, **bold, size=self._pt(8.5, 6.5), min_size=self.least)
            )
        return parts

    def _body(self) -> list[Element]:
        box = {"x": self.margin, "right": self.margin, "y": "{{ top }}", "bottom": self.foot}
        text = {"text": "{{ text }}", "size": self.size, "min_size": self.least, "leading": _LEADING}
        text |= {"align": "center", "valign": "middle"} if self.centred else {}
        if not self.fields:
            return [_element("text", **box, **text)] if "text" in self.cells else []
        lines = [
            _element("row", gap=2 * self.gap, elements=[self._field(field, len(line) > 1) for field in line])
            for line in self._field_lines()
        ]
        parts = [_element("text", **text)] if "text" in self.cells else []
        parts.append(_element("column", elements=lines))
        # Everything shrinks together, and an overflow is put down to the longest cell.
        least = max(self.least / min(self.small, self.size), 0.5)
        return [_element("column", **box, gap=self.gap / 2, valign="spread", min_scale=least, elements=parts)]

    def _field(self, field: Field, paired: bool) -> Element:
        label = {"text": f"{{{{ {field.key}_label }}}}", "size": self.small, "color": "{{ color }}", "markup": False}
        value = {"text": f"{{{{ {field.key} }}}}", "size": self.small, "min_size": self.least}
        if self._is_short(field, self.inner):
            label |= {"width": "auto"}
            value |= {"align": "right", "bold": True}
        pair = [_element("text", **label, font="condensed"), _element("text", **value)]
        kind, padding = "row" if "width" in label else "column", [0.6 * self.scale, 0]
        parts = [
            _element("line", stroke="line", stroke_width=0.15),
            _element(kind, padding=padding, elements=pair),
        ]
        filled = _element("column", elements=parts, **{"if": value["text"]})
        # An empty cell keeps its half of the line, so that its neighbour stands where it does on other cards.
        return _element("group", elements=[filled]) if paired else filled


def _ray_tip(angle: float, reach_x: float, reach_y: float) -> tuple[float, float]:
    x, y = math.cos(angle), math.sin(angle)
    length = min(reach_x / abs(x), reach_y / abs(y))
    return x * length, y * length
