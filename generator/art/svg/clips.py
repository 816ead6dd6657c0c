"""Clips, and the masks that are clips in all but name."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from generator.art.svg import shapes, values
from generator.art.svg.extents import box_around, rings, signed_area
from generator.art.svg.references import References
from generator.art.svg.style import Styled
from generator.art.svg.text import text_outline
from generator.art.svg.transforms import transform_of
from generator.art.svg.tree import SvgElement
from generator.art.svg.vetting import report_element, vet
from generator.core.colors import WHITE
from generator.core.geometry import IDENTITY, Box, Matrix, Outline, Segment, moved, rectangle, then
from generator.core.scene import Group, Item, Path

_ONE_PATH = "Combine its shapes into one path."


def clipped(styled: Styled, items: list[Item], references: References) -> list[Item]:
    """The items within the element's clip and its mask."""
    if styled.word("clip-path") in ("", "none") and styled.word("mask") in ("", "none"):
        return items
    box = box_around(items)
    if mask := _target(styled, "mask", "mask", references):
        with references.within(mask):
            items = _masked(references.styled(mask, styled.viewport), items, box, references)
    return _within_clip(styled, items, box, references)


def _target(styled: Styled, name: str, tag: str, references: References) -> SvgElement | None:
    def parse(text: str) -> SvgElement | None:
        if text.lower() == "none":
            return None
        link = values.reference(text)
        if link is None or link[1]:
            raise ValueError(text)
        return references.find(link[0], styled.properties[name].line, tag)

    return styled.get(name, parse, None)


def _within_clip(styled: Styled, items: list[Item], box: Box, references: References) -> list[Item]:
    element = _target(styled, "clip-path", "clipPath", references)
    if element is None:
        return items
    vet(clip := references.styled(element, styled.viewport))
    matrix = then(clip.units("clipPathUnits", "userSpaceOnUse", box), transform_of(clip, []))
    with references.within(element):
        parts = [part for child in element.children for part in _clip_parts(clip.child(child), matrix, references)]
        return _within_clip(clip, _cut_to(parts, items, clip), box, references)


def _clip_parts(part: Styled, matrix: Matrix, references: References) -> Iterator[Path]:
    part.source.spend(1)
    if part.word("display") == "none":
        return
    if part.tag not in (*shapes.TAGS, "text", "use"):
        report_element(part)
        return
    vet(part)
    if part.word("clip-path") not in ("", "none"):
        part.source.warn("A clip on one part of a clip is ignored.", part.line, _ONE_PATH)
    if part.tag == "use":
        matrix = then(then(moved(part.length("x"), part.length("y")), transform_of(part, [])), matrix)
        if used := references.find(part.element.href, part.line, *shapes.TAGS, "text"):
            yield from _clip_parts(part.child(used), matrix, references)
    elif part.is_visible:
        outline = text_outline(part, references) if part.tag == "text" else shapes.outline_of(part)
        part.source.spend(len(outline.segments) // 50)
        even_odd = part.keyword("clip-rule", "nonzero", "evenodd") == "evenodd"
        yield Path(outline.through(then(transform_of(part, [Path(outline)]), matrix)), even_odd=even_odd)


def _cut_to(parts: list[Path], items: list[Item], owner: Styled) -> list[Item]:
    """The items within any of the parts."""
    parts = [part for part in parts if part.outline.segments]
    if len(parts) == 1:
        return [Group(tuple(items), clip=parts[0].outline, clip_even_odd=parts[0].even_odd)]
    # Parts that run opposite ways round would cancel where they overlap.
    segments: list[Segment] = []
    for part in parts:
        areas = [signed_area(ring) for ring in rings(part.outline, 4)]
        if part.even_odd and len(areas) > 1:
            owner.source.warn("Holes in a clip of several shapes may be filled.", owner.line, _ONE_PATH)
        segments += part.outline.segments if sum(areas) >= 0 else _reversed(part.outline)
    return [Group(tuple(items), clip=Outline.of(segments))] if segments else []


def _reversed(outline: Outline) -> list[Segment]:
    stretches: list[list[Segment]] = []
    for operator, numbers in outline.segments:
        if operator == "M":
            stretches.append([])
        if numbers:
            stretches[-1].append((operator, numbers))
    segments: list[Segment] = []
    for stretch in stretches:
        segments.append(("M", stretch[-1][1][-2:]))
        for index in range(len(stretch) - 1, 0, -1):
            (operator, numbers), target = stretch[index], stretch[index - 1][1][-2:]
            controls = (*numbers[2:4], *numbers[:2]) if operator == "C" else ()
            segments.append((operator, (*controls, *target)))
        segments.append(("Z", ()))
    return segments


def _masked(mask: Styled, items: list[Item], box: Box, references: References) -> list[Item]:
    vet(mask)
    content = references.draw_children(mask)
    by_opacity = mask.keyword("mask-type", "luminance", "alpha") == "alpha"
    parts = _solid_shapes(content, mask.units("maskContentUnits", "userSpaceOnUse", box))
    if parts is None or not (by_opacity or all(part.fill == WHITE for part in parts)):
        mask.source.warn("Masks can't be printed unless they are solid shapes, and are left out.", mask.line)
        return items
    units = mask.units("maskUnits", "objectBoundingBox", box)
    if units is not IDENTITY:
        mask.viewport = Box(0, 0, 1, 1)
    width, height = mask.viewport.width, mask.viewport.height
    x, y = mask.length("x", -0.1 * width), mask.length("y", -0.1 * height)
    region = Box(x, y, mask.size("width", 1.2 * width), mask.size("height", 1.2 * height))
    return [Group(tuple(_cut_to(parts, items, mask)), clip=rectangle(region.through(units)))]


def _solid_shapes(items: Iterable[Item], matrix: Matrix) -> list[Path] | None:
    """None if the items hold anything but opaque shapes, each of one colour."""
    found: list[Path] = []
    for item in items:
        if isinstance(item, Path) and item.stroke is None and isinstance(item.fill, str):
            found.append(replace(item, outline=item.outline.through(matrix)))
        elif isinstance(item, Group) and item.clip is None and item.opacity == 1:
            inner = _solid_shapes(item.items, then(item.matrix, matrix))
            if inner is None:
                return None
            found += inner
        else:
            return None
    return found
