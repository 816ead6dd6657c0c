"""Layout + row -> Scenes, checked."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, cast

from generator.core.geometry import Box, rectangle
from generator.core.lengths import parse_length
from generator.core.problems import BadValue, Problems
from generator.core.scene import Item, Origin, Path, Scene, Stroke
from generator.core.shapes import Shape
from generator.expressions.heights import measured_by
from generator.expressions.values import Scope
from generator.expressions.watching import watched_by
from generator.inspect.report import FaceReport, Overflowed
from generator.layout.face import Face
from generator.layout.flow import FlowPage, layout_blocks, page_area, paginate
from generator.layout.instances import instantiate, within_box
from generator.layout.measuring import height_of
from generator.layout.parameters import from_row
from generator.layout.placing import draw_all
from generator.layout.properties import Items, LayoutSettings
from generator.layout.reuse import with_layout_lets
from generator.layout.seams import Seams, may_be_a_poster, take_seams
from generator.layout.translucency import has_translucent_parts
from generator.text.model import TypeRules

if TYPE_CHECKING:
    from generator.layout.rulebook.book import Rulebook


def fault_frame(box: Box) -> Path:
    return Path(rectangle(box.grown(-0.4)), None, Stroke("#ff0000", 0.8))


def lay_out(face: Face, scope: Scope, shape: Shape, margin: float, book: "Rulebook | None" = None) -> list[Scene]:
    """One Scene, or for a document one a page. Errors are framed in red, which only a draft ever shows.

    `margin` is how far text must keep from the edge.
    """
    layout, report, free_pictures = face.layout, face.report, face.free_pictures

    def draw() -> list[Scene]:
        face.free_pictures, face.shape = free_pictures, shape
        with watched_by(face), measured_by(partial(height_of, face)):
            return _scenes(face, within_box(scope, face.width, face.height), shape, margin, book)

    def afresh(problems: Problems, stops_at_overflow: bool = False) -> FaceReport:
        return FaceReport(
            problems, report.row, report.whole, stops_at_overflow=stops_at_overflow, when_crowded=report.when_crowded
        )

    report.stops_at_overflow, usual = True, face.type_rules
    with suppress(Overflowed):
        return draw()

    def fits_by(rules: TypeRules) -> bool:
        face.start_again(layout, afresh(Problems(), stops_at_overflow=True), rules)
        try:
            draw()
        except Overflowed:
            return False
        return True

    fitting = next(filter(fits_by, usual.looser()), usual)
    face.start_again(layout, afresh(report.problems), fitting)
    return draw()


def _scenes(face: Face, scope: Scope, shape: Shape, margin: float, book: "Rulebook | None") -> list[Scene]:
    layout = face.layout
    # The default card asks this, to learn whether another layout may be drawing in its empty places.
    scope["_drawn_by"] = layout.drawn_by
    scope = from_row(face, book.with_about(face, scope) if book else scope)
    if layout.lets:
        scope = with_layout_lets(face, scope) or scope
    settings = _settings(face, scope)
    bodies = [FlowPage()]
    if layout.flow is not None:
        own = instantiate(face, layout.flow, scope)
        bodies = (
            book.pages(face, scope, own, settings)
            if book
            else paginate(face, layout_blocks(face, own, settings), settings)
        )
    scenes, area = [], page_area(face, settings)
    for number, body in enumerate(bodies, 1):
        items: list[Item] = []
        if layout.flow is not None:
            scope["page"] = {
                "number": number,
                "count": len(bodies),
                "section": body.section,
                "left": area.x,
                "right": face.width - area.right,
            }
        draw_all(face, instantiate(face, layout.elements, scope), 0, 0, face.width, face.height, items)
        drawn, between_spaces = (*items, *body.items), Seams()
        if may_be_a_poster(face):
            drawn, between_spaces = take_seams(drawn)
        if face.assets.low_ink:
            from generator.layout.low_ink.finishing import finish_low_ink

            drawn = finish_low_ink(face, shape, drawn)
        face.memory.inspector.inspect(drawn, face.report, shape, margin)
        is_translucent = face.has_faded_bitmaps or (face.is_back and has_translucent_parts(drawn))
        marks = tuple(map(fault_frame, dict.fromkeys(face.report.boxes)))
        seams_x = _seams(face, settings.get("seams_x"), between_spaces.x)
        seams_y = _seams(face, settings.get("seams_y"), between_spaces.y)
        scenes.append(
            Scene(
                face.width,
                face.height,
                drawn + marks,
                seams_x,
                seams_y,
                bookmarks=body.bookmarks,
                is_translucent=is_translucent,
            )
        )
    return scenes


def _settings(face: Face, scope: Scope) -> LayoutSettings:
    element = face.layout.settings
    instances = instantiate(face, [element], scope) if element else []
    return cast("LayoutSettings", instances[0].props) if instances else {}


def _seams(face: Face, given: Items | None, from_grids: tuple[float, ...]) -> tuple[float, ...]:
    try:
        return from_grids if given is None else tuple(parse_length(value) for value in given)
    except BadValue as fault:
        face.report.reject(fault, Origin(face.layout.place))
        return ()
