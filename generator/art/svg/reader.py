"""An SVG file as a Scene."""

from contextvars import ContextVar
from pathlib import Path as FilePath

from generator.art.svg import values, vocabulary
from generator.art.svg.drawing import SvgDrawing
from generator.art.svg.gradients import faded
from generator.art.svg.parsing import parse_svg
from generator.art.svg.source import SvgPack, SvgSource
from generator.art.svg.style import Styled
from generator.art.svg.vetting import vet
from generator.core import limits
from generator.core.geometry import IDENTITY, Box, Matrix, moved, rectangle, scale_of
from generator.core.problems import Place, quote, refuse
from generator.core.scene import Group, Item, Path, Scene
from generator.files.reading import read_bytes

MOST_NESTED = 4
_COARSEST_UNIT = 5
_NO_SIZE = Box(0, 0, 0, 0)
_open_files: ContextVar[tuple[FilePath, ...]] = ContextVar("open_files", default=())


def read_svg(path: FilePath, pack: SvgPack) -> Scene:
    source = SvgSource(path, pack)
    if path in _open_files.get() or len(_open_files.get()) >= MOST_NESTED:
        message = f"SVG files show each other in a circle, or more than {MOST_NESTED} deep."
        refuse("limit", message, "Put the drawing in one file.", Place(source.name))
    token = _open_files.set((*_open_files.get(), path))
    try:
        root, by_id = parse_svg(read_bytes(path, source.name, limits.SVG_BYTES), source)
        return _scene(Styled(root, None, _NO_SIZE, source), SvgDrawing(by_id, source))
    except RecursionError:
        source.too_much("nests its elements too deep")
    except ArithmeticError:
        message = f"{quote(source.name)} has values that can't be drawn."
        refuse("bad-image", message, "Save it again as plain SVG, or as PNG.")
    finally:
        _open_files.reset(token)


def _scene(root: Styled, drawing: SvgDrawing) -> Scene:
    vet(root)
    view = root.attribute("viewBox", values.view_box, None)
    page = _page(root, view)
    if min(page.width, page.height) < 1e-3:
        refuse(
            "bad-image",
            "The drawing has no size.",
            "Give it a viewBox, or a width and height.",
            Place(root.source.name),
        )
    root.viewport = view or page
    content = drawing.references.draw_children(root)
    if "transform" in root.properties:
        root.get("transform", _no_transform, IDENTITY)
        del root.properties["transform"]
    content = drawing.with_effects(root, content)
    items = (*_background(root, page), Group(tuple(content), root.fitting(root.viewport, page)))
    to_millimetres = moved(0, 0, 1 / values.PIXELS_PER_MM)
    _check_scale(items, 1 / max(page.width, page.height), root.source)
    sheet = page.through(to_millimetres)
    return Scene(sheet.width, sheet.height, (Group(items, to_millimetres, rectangle(page)),))


def _no_transform(text: str) -> Matrix:
    """Programs disagree on what a transform of the whole drawing means."""
    if values.transform(text) != IDENTITY:
        raise ValueError(text)
    return IDENTITY


def _page(root: Styled, view: Box | None) -> Box:
    """A side that is left out, or given as a share of some window, follows from the viewBox."""
    width, height = root.size("width"), root.size("height")
    if view and not width:
        width = height * view.width / view.height if height else view.width
    if view and not height:
        height = width * view.height / view.width
    return Box(0, 0, width, height)


def _background(root: Styled, page: Box) -> list[Item]:
    for name in vocabulary.BACKGROUNDS:
        tone = root.get(name, root.to_tone, None) if root.word(name) != "none" else None
        if tone:
            return faded([Path(rectangle(page), tone.color)], tone.alpha)
    return []


def _check_scale(items: tuple[Item, ...], scale: float, source: SvgSource) -> None:
    """`scale` is the size of one unit, as a share of the drawing. Files hold their numbers to three places."""
    for item in items:
        if isinstance(item, Group):
            if not all(abs(entry) < values.FARTHEST**2 for entry in item.matrix):
                raise OverflowError
            _check_scale(item.items, scale * scale_of(item.matrix), source)
        elif not scale < values.FARTHEST:
            raise OverflowError
        elif scale > _COARSEST_UNIT and isinstance(item, Path):
            source.warn("Shapes that are drawn so tiny and then enlarged lose their detail.", None, "Scale them up.")
