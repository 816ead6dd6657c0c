"""Scenes as a PDF: vectors, real text, and each font, picture and recurring group embedded once.

ReportLab keeps the document and its bookmarks. The page operators are written here, in millimetres from
the top left, because its drawing calls cost several times as much and lose transparency inside forms.
"""

import io
from collections.abc import Callable
from functools import lru_cache
from typing import IO, TYPE_CHECKING

from generator.core.colors import rgb
from generator.core.geometry import IDENTITY, Matrix, Outline
from generator.core.lengths import PT
from generator.core.scene import (
    MITER_LIMIT,
    Bookmark,
    Gradient,
    Group,
    Image,
    Item,
    Path,
    PictureQuality,
    Scene,
    Stroke,
    Text,
)
from generator.render.pdf_document import NotInFile, PdfDocument, compressed
from generator.render.pdf_resources import Resources
from generator.render.underlays import Underlays

if TYPE_CHECKING:
    from generator.render.needs import Needs

_OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_WORTH_A_FORM = 500
_REMEMBERED = 4096
_UPRIGHT = f"{PT:.6f} 0 0 -{PT:.6f}"


@lru_cache(maxsize=1024)
def _color(color: str) -> str:
    return "{:.4g} {:.4g} {:.4g}".format(*rgb(color))


@lru_cache(maxsize=256)
def _pen(stroke: Stroke) -> str:
    dash = " ".join(f"{length:.3f}" for length in stroke.dash)
    ends = f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j"
    return f"{_color(stroke.color)} RG {stroke.width:.3f} w {ends} [{dash}] {round(stroke.dash_offset, 3):g} d"


@lru_cache(maxsize=256)
def _font(name: str, size: float) -> str:
    """The size is given in points, which is what programs that read the text back expect."""
    return f"{name} {size / PT:.4g} Tf"


@lru_cache(maxsize=1024)
def _step(across: float, down: float) -> str:
    return f"{across / PT + 0.0:.3f} {0.0 - down / PT:.3f} Td".replace(".000", "")


@lru_cache(maxsize=1024)
def _transform(matrix: Matrix) -> str:
    return "{:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm".format(*(v + 0.0 for v in matrix)).replace(".000000", "")


class PdfWriter:
    """Bitmaps are prepared last, when it is known how much of each is shown, and go straight to the file."""

    def __init__(self, title: str = "", quality: PictureQuality | None = None, language: str = "") -> None:
        self._quality = quality or PictureQuality()
        self._needs: Needs | None = None
        self._document = PdfDocument(title, language)
        self._underlays = Underlays()
        self._resources = Resources(self._document)
        # By id, with the object itself, so that the id stays its own.
        self._known: dict[int, tuple[object, str]] = {}
        self._shared: dict[int, tuple[object, str]] = {}

    def set_outline(self, entries: list[tuple[Bookmark, int]]) -> None:
        """Each has the index of its page."""
        self._document.set_outline(entries)

    def add_page(self, scene: Scene) -> None:
        self._document.add_page(scene.width / PT, scene.height / PT)
        self.draw_page(-1, scene)

    def draw_page(self, index: int, scene: Scene) -> None:
        """In place of what it had."""
        self._document.fill_page(index, self._contents(scene), self._resources.reference)
        if self.has_bitmaps:
            from generator.render.needs import Needs

            self._needs = self._needs or Needs()
            self._needs.add(scene)

    def contents_with_nothing_new(self, scene: Scene) -> bytes | None:
        """For `add_drawn_page`, in the process that this one is a copy of. Nothing more can be added here."""
        self._resources.close()
        try:
            return self._contents(scene)
        except NotInFile:
            return None

    def add_drawn_page(self, size: tuple[float, float], contents: bytes) -> None:
        self._document.add_page(size[0] / PT, size[1] / PT)
        self._document.fill_page(-1, contents, self._resources.reference)

    def _contents(self, scene: Scene) -> bytes:
        start = f"{1 / PT:.6f} 0 0 {-1 / PT:.6f} 0 {scene.height / PT:.4f} cm {MITER_LIMIT:g} M\n"
        return compressed((start + self._items(scene.items)).encode("latin-1"))

    @property
    def has_bitmaps(self) -> bool:
        return bool(self._resources.bitmaps)

    def write(
        self, file: IO[bytes], duplex: str | None = None, progress: Callable[[str, int, int], None] | None = None
    ) -> None:
        """`duplex` is the edge to flip on, which print dialogs may then offer."""
        self._document.start(file)
        if self._needs:
            from generator.art.preparing import prepare_all

            self._resources.write_bitmaps(prepare_all(self._needs.of, self._quality, progress))
        self._resources.finish_fonts()
        self._document.finish(duplex)

    def finish(self, duplex: str | None = None) -> bytes:
        self.write(file := io.BytesIO(), duplex)
        return file.getvalue()

    def _items(self, items: tuple[Item, ...]) -> str:
        code, known = [], self._known
        for item in items:
            if (found := known.get(id(item))) is None:
                if type(item) is Text:
                    drawn = self._text(item)
                elif type(item) is Path:
                    drawn = self._path(item)
                    if item.stroke and item.stroke.miter_limit != MITER_LIMIT:
                        drawn = f"q {item.stroke.miter_limit:.3f} M {drawn} Q"
                elif type(item) is Group:
                    drawn = self._group(item)
                else:
                    assert isinstance(item, Image)
                    x, y, width, height = item.box
                    name = self._resources.image(item.bitmap)
                    drawn = f"q {width:.3f} 0 0 {-height:.3f} {x:.3f} {y + height:.3f} cm /{name} Do Q"
                found = self._remember(item, drawn)
            code.append(found[1])
        return "\n".join(code)

    def _remember(self, thing: object, code: str) -> tuple[object, str]:
        if len(self._known) > _REMEMBERED:
            self._known.clear()
        found = self._known[id(thing)] = thing, code
        return found

    def _outline(self, outline: Outline) -> str:
        found = self._known.get(id(outline))
        if found is None:
            steps = [_OPERATORS[operator] % numbers for operator, numbers in outline.segments]
            found = self._remember(outline, " ".join(steps))
        return found[1]

    def _path(self, path: Path) -> str:
        shape, fill, stroke = self._outline(path.outline), path.fill, path.stroke
        star = "*" if path.even_odd else ""
        if not shape:
            return ""
        if isinstance(fill, Gradient):
            shaded = f"q {shape} W{star} n /{self._resources.shading(fill)} sh Q"
            return f"{shaded} {_pen(stroke)} {shape} S" if stroke else shaded
        if fill and stroke:
            return f"{_color(fill)} rg {_pen(stroke)} {shape} B{star}"
        if stroke:
            return f"{_pen(stroke)} {shape} S"
        return f"{_color(fill)} rg {shape} f{star}" if fill else ""

    def _group(self, group: Group) -> str:
        code = ["q"]
        if group.matrix != IDENTITY:
            code.append(_transform(group.matrix))
        if group.clip:
            code.append(self._outline(group.clip) or "0 0 0 0 re")
            code.append("W* n" if group.clip_even_odd else "W n")
        content = self._shared_items(group.items) if group.shared else self._items(group.items)
        if group.opacity < 1 or group.as_one:
            content = (
                f"/{self._resources.opacity(group.opacity)} gs /{self._resources.form(content, transparent=True)} Do"
            )
        return f"{' '.join(code)}\n{content}\nQ"

    def _shared_items(self, items: tuple[Item, ...]) -> str:
        if id(items) not in self._shared:
            content = self._items(items)
            if len(content) > _WORTH_A_FORM:
                content = f"/{self._resources.form(content, transparent=False)} Do"
            self._shared[id(items)] = items, content
        return self._shared[id(items)][1]

    def _text(self, text: Text) -> str:
        fonts, current, spacing = self._resources.fonts, None, 0.0
        left, top = text.runs[0].x, text.runs[0].y
        code = [f"BT {_color(text.color)} rg {_UPRIGHT} {left:.3f} {top:.3f} Tm"]
        for run in text.runs:
            if current:
                code.append(_step(run.x - left, run.y - top))
                left, top = run.x, run.y
            embedded, words = fonts.get(run.font.key) or self._resources.embed(run.font), run.words
            if embedded is not current:
                code.append(_font(embedded.name, text.size))
                current = embedded
            if words[0].spacing != spacing:
                spacing = words[0].spacing
                code.append(f"{spacing * text.size / PT:.4f} Tc")
            code.append(embedded.show(words))
        code.append("0 Tc ET" if spacing else "ET")
        if text.outline or text.shadow:
            code.insert(0, self._items(self._underlays.of(text)))
        return " ".join(code)
