"""Layout + row -> Scenes, checked."""

from generator.core.geometry import Box, rectangle
from generator.core.lengths import BadValue, parse_length
from generator.core.scene import Item, Origin, Path, Scene, Stroke
from generator.layout.expressions import SPEND, Scope
from generator.layout.flow import pour
from generator.layout.inspection import Inspection
from generator.layout.model import Face, Layout, Props
from generator.layout.placing import draw_all, enliven, with_lets

_SEAMS = ("seams_x", "seams_y")


def fault_frame(box: Box) -> Path:
    return Path(rectangle(box.grown(-0.4)), None, Stroke("#ff0000", 0.8))


def lay_out(face: Face, layout: Layout, scope: Scope, shape: str, margin: float) -> list[Scene]:
    """One Scene, or for a document one a page. Errors are framed in red, which only a draft ever shows.

    `margin` is how far text must keep from the edge.
    """
    scope = {**scope, "box": {"width": face.width, "height": face.height}}
    scope[SPEND] = lambda steps: face.spend(steps, Origin(layout.place))
    if layout.lets:
        scope = with_lets(face, layout.lets, scope) or scope
    settings: Props = {}
    if layout.settings and (layout.settings.fixed or layout.settings.dynamic):
        settings = next((live.props for live in enliven(face, [layout.settings], scope)), {})
    bodies = [[]] if layout.flow is None else pour(face, enliven(face, layout.flow, scope), settings)
    scenes = []
    for number, body in enumerate(bodies, 1):
        items: list[Item] = []
        if layout.flow is not None:
            scope["page"] = {"number": number, "count": len(bodies)}
        draw_all(face, enliven(face, layout.elements, scope), 0, 0, face.width, face.height, items)
        drawn = (*items, *body)
        Inspection(face, shape, margin).run(drawn)
        marks = tuple(map(fault_frame, dict.fromkeys(face.faults)))
        seams = [_seams(face, layout, settings.get(key), own) for key, own in zip(_SEAMS, face.seams, strict=True)]
        scenes.append(Scene(face.width, face.height, drawn + marks, seams[0], seams[1]))
    return scenes


def _seams(face: Face, layout: Layout, given: list[object] | None, from_grids: list[float]) -> tuple[float, ...]:
    try:
        return tuple(from_grids) if given is None else tuple(parse_length(value) for value in given)
    except BadValue as fault:
        face.reject(fault, Origin(layout.place))
        return ()
