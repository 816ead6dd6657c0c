"""Printing one layout, and reading its face back from the PDF."""

import ctypes
import re
import textwrap
from functools import cached_property
from typing import NamedTuple

import pypdfium2.raw as pdfium
import pytest
from PIL import ImageChops

import generator
from tests.support import Pdf, manifest, write

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
_PER_MM = 5


def near(*lengths, within=0.3):
    return pytest.approx(lengths if len(lengths) > 1 else lengths[0], abs=within)


def pack(layout, table=None, *, files=None, top=None, **component):
    """A pack in the folder `p`, whose one component is 60 mm square unless it says otherwise."""
    card = {"size": "60mm", "front": "card.yaml", **({"table": "t.csv"} if table else {}), **component}
    own = {"pack.yaml": {"components": {"c": card}, **(top or {})}, "t.csv": table or ""}
    layout = textwrap.dedent(layout).lstrip("\n") if isinstance(layout, str) else layout
    return write({**own, "card.yaml": layout, **(files or {})}, "p")


def faces(*arguments, printing=None, draft=False, **named):
    printing = generator.Printing(marks="none", **(printing or {}))
    result = generator.kit(pack(*arguments, **named), only=["c"], printing=printing, draft=draft, out="out")
    pdf = Pdf("out/p-only-c.pdf")
    return [Printed(pdf, entry, result.problems) for entry in manifest("out", "manifest-only-c.json")]


def face(*arguments, **named):
    (only,) = faces(*arguments, **named)
    return only


def problems(*arguments, **named):
    return generator.check(pack(*arguments, **named)).problems


def places(found):
    return [(p.severity, p.code, p.file, p.line, p.field) for p in found]


class Letter(NamedTuple):
    char: str
    box: tuple
    size: float


class Printed:
    """Lengths are millimetres from the face's top left, and boxes are left, top, right, bottom."""

    def __init__(self, pdf, entry, found):
        assert entry["rotation"] == 0
        self.pdf, self.entry, self.codes = pdf, entry, [problem.code for problem in found]

    @property
    def text(self):
        return self.pdf.text_in(self.entry)

    @cached_property
    def letters(self):
        x, y, letters = self.entry["x"], self.entry["y"], []
        for char, (left, top, right, bottom), size in self.pdf.characters(self.entry["page"]):
            if 0 < (left + right) / 2 - x < self.entry["width"] and 0 < (top + bottom) / 2 - y < self.entry["height"]:
                letters.append(Letter(char, (left - x, top - y, right - x, bottom - y), size))
        return letters

    def find(self, words):
        start = "".join(letter.char for letter in self.letters).index(words := words.replace(" ", ""))
        return self.letters[start : start + len(words)]

    def box(self, words):
        left, top, right, bottom = zip(*(letter.box for letter in self.find(words)), strict=True)
        return min(left), min(top), max(right), max(bottom)

    def centre(self, words):
        left, top, right, bottom = self.box(words)
        return (left + right) / 2, (top + bottom) / 2

    def size(self, words):
        return round(self.find(words)[0].size, 2)

    @property
    def lines(self):
        """Without their spaces."""
        lines, edge = [], 1e9
        for letter in self.letters:
            if letter.box[2] < edge:
                lines.append("")
            lines[-1] += letter.char
            edge = letter.box[0] + 0.01
        return lines

    def font(self, word):
        text = self.pdf.document[self.entry["page"] - 1].get_textpage()
        index, name = text.search(word, match_case=True).get_next()[0], (ctypes.c_char * 80)()
        pdfium.FPDFText_GetFontInfo(text, index, name, 80, None)
        return re.sub(r"^[A-Z]{6}\+|-[0-9a-f]{4}$", "", name.value.decode())

    @cached_property
    def _page(self):
        return self.pdf.image(self.entry["page"], 25.4 * _PER_MM)

    def color(self, x, y):
        return self._page.getpixel((int((self.entry["x"] + x) * _PER_MM), int((self.entry["y"] + y) * _PER_MM)))

    def extent(self, color):
        """The box around everything of one colour."""
        masks = [
            band.point(lambda v, own=own: 255 * (abs(v - own) < 60))
            for band, own in zip(self._page.split(), color, strict=True)
        ]
        found = ImageChops.darker(ImageChops.darker(*masks[:2]), masks[2]).getbbox()
        x, y = self.entry["x"], self.entry["y"]
        return found and tuple(side / _PER_MM - origin for side, origin in zip(found, (x, y, x, y), strict=True))
