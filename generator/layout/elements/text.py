"""text, paragraph, heading and list."""

from generator.core.geometry import lines as strokes
from generator.core.scene import Item, Path, Stroke
from generator.layout.elements.stacks import pile
from generator.layout.functions import text as as_text
from generator.layout.lettering import SHARES, TYPE_PROPS, Lettering
from generator.layout.model import Face, Kind, Live, Slice
from generator.layout.properties import COLOR, DISTANCE, FLAG, FONT_SIZE, LIST, TEXT, between, choice

_UNDERLINE = 0.8


def _text(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    props = live.props
    if "text" not in props:
        return 0
    lettering = Lettering(face, live, props["text"])
    lines = lettering.fit(x, y, w, h)
    height = lettering.height_of(len(lines))
    top = y if h is None else y + (h - height) * SHARES[props.get("valign", "top")]
    lettering.set(lines, x, top, w, out)
    if props.get("rule"):
        under = top + height + _UNDERLINE / 2
        out.append(Path(strokes([(x, under, x + w, under)]), None, Stroke(props["rule"], 0.3)))
        height += _UNDERLINE
    return height


def _width(face: Face, live: Live) -> float:
    return Lettering(face, live, live.props.get("text", "")).natural_width()


def _by_line(lettering: Lettering, x: float, w: float) -> list[Slice]:
    """No page starts or ends with a paragraph's lone line."""
    lines = lettering.fit(x, 0, w, None)
    slices = []
    for index, line in enumerate(lines):
        slices.append(Slice([], lettering.height_of(1), keep=index < len(lines) - 1 and index in (0, len(lines) - 2)))
        lettering.set([line], x, 0, w, slices[-1].items)
    return slices


def _paragraph_slices(face: Face, live: Live, w: float) -> list[Slice]:
    return _by_line(Lettering(face, live, live.props["text"]), 0, w) if "text" in live.props else []


def _list_slices(face: Face, live: Live, w: float) -> list[Slice]:
    props, slices = live.props, []
    items = [text for item in props.get("items", ()) if (text := as_text(item))]
    marker_style = {**props, "bold": True, "align": "left", "color": props.get("marker_color", props.get("color"))}
    markers = [
        Lettering(
            face, live._replace(props=marker_style), f"{n}." if props.get("numbered") else props.get("marker", "•")
        )
        for n in range(int(props.get("start", 1)), int(props.get("start", 1)) + len(items))
    ]
    indent = max((marker.natural_width() + 0.5 * marker.size for marker in markers), default=0)
    for marker, item in zip(markers, items, strict=True):
        face.spend(2, live.element.origin)
        own = _by_line(Lettering(face, live, item), indent, max(w - indent, 0))
        first: list[Item] = []
        marker.set(marker.measured.lines(1e9), 0, 0, indent, first)
        own[0].items[:0] = first
        if marker is not markers[-1]:
            own[-1] = own[-1]._replace(height=own[-1].height + props.get("gap", 1.0))
        slices += own
    return slices


def _list(face: Face, live: Live, x: float, y: float, w: float, h: float | None, out: list[Item]) -> float:
    return pile(face, live, _list_slices(face, live, w), x, y, w, h, out)


_TEXT = {
    **TYPE_PROPS,
    "text": TEXT,
    "min_size": FONT_SIZE,
    "lines": between(1, 1000),
    "valign": choice("top", "middle", "bottom"),
    "rule": COLOR,
}
_LIST = {
    **TYPE_PROPS,
    "items": LIST,
    "numbered": FLAG,
    "start": between(0, 10_000),
    "marker": TEXT,
    "marker_color": COLOR,
    "gap": DISTANCE,
}


def _text_kind(name: str, *styles: str) -> Kind:
    props = {**_TEXT, "level": between(1, 3)} if name == "heading" else _TEXT
    slices = _paragraph_slices if name == "paragraph" else None
    return Kind(name, _text, props, "text", ("text",), styles, panel=True, slices=slices, natural_width=_width)


KINDS = (
    _text_kind("text", "text"),
    _text_kind("paragraph", "text", "paragraph"),
    _text_kind("heading", "text", "heading"),
    Kind("list", _list, _LIST, "items", ("items",), ("text", "list"), panel=True, memo=False, slices=_list_slices),
)
