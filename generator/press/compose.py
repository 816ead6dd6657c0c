"""A planned page, as a Scene."""

from collections.abc import Callable
from functools import lru_cache

from generator.core.colors import WHITE
from generator.core.geometry import Box, Matrix, Outline, around, moved, rectangle, then, turned
from generator.core.scene import Group, Item, Path, Scene, Text
from generator.press.binding import binding_marks
from generator.press.cutters import registration_marks
from generator.press.footer import Lettering, footer
from generator.press.marks import creases, cut_marks, extent, fold_line, glue_flaps, with_round_corners
from generator.press.model import Page, Piece, Placement, SheetSettings


def compose(
    page: Page,
    settings: SheetSettings,
    scene_of: Callable[[Placement], Scene],
    lettering: Lettering,
    credits: tuple[str, ...] = (),
) -> Scene:
    """`credits` are forms of one note for the footer, the longest first."""
    items: list[Item] = [placed(placement, scene_of(placement), settings) for placement in page.placements]
    if page.by_machine:
        # A machine needs no cut marks, and might take them for its own.
        items += [] if page.is_back else registration_marks(settings)
        items += [] if settings.marks == "none" else creases(page.placements)
    else:
        for block in page.blocks:
            items += cut_marks(block, settings)
            items += glue_flaps(block[0], lettering)
        items += fold_line(page, settings)
        items += binding_marks(page, settings)
    if page.blocks:
        items += footer(page, settings, lettering, [extent(block, settings) for block in page.blocks], credits)
    return Scene(*settings.size, tuple(items))


@lru_cache(maxsize=1024)
def _placing_matrix(view: Box, scale: float, rotation: int, box: Box) -> Matrix:
    centred = moved(-(view.x + view.width / 2) * scale, -(view.y + view.height / 2) * scale, scale)
    return then(centred, (*turned(rotation)[:4], box.x + box.width / 2, box.y + box.height / 2))


def placed(placement: Placement, scene: Scene, settings: SheetSettings) -> Group:
    piece, items = placement.piece, scene.items
    view, scale = Box(0, 0, scene.width, scene.height), 1.0
    if placement.tile:
        view = placement.tile.crop
        clip, items = rectangle(view), _items_in_view(piece, items, view)
        if piece.shape.radius:
            items = with_round_corners(items, piece, settings)
    elif piece.pages:
        clip = rectangle(view if piece.binding and piece.binding.has_own_size else view.grown(1))
        scale = max(placement.box.width, placement.box.height) / max(view.width, view.height)
    else:
        clip = placement.shape.outline(view, settings.bleed)
    matrix = _placing_matrix(view, scale, placement.rotation, placement.box)
    if scene.is_translucent and not (placement.tile or piece.pages):
        return _made_opaque(scene, matrix, clip)
    return Group(items, matrix, clip, shared=scene.shared and not placement.tile)


def _made_opaque(scene: Scene, matrix: Matrix, clip: Outline) -> Group:
    """Viewers and printers round a clip outwards, so that neighbours both paint the pixels along their cut.

    Translucent ink would lie there twice, as a dark line. On its own white, each face replaces the other instead.
    """
    white = Path(rectangle(clip.box.grown(1)), WHITE)
    return Group((white, Group(scene.items, shared=scene.shared)), matrix, clip, as_one=True)


def _items_in_view(poster: Piece, items: tuple[Item, ...], view: Box) -> tuple[Item, ...]:
    """Leave out what lies on other sheets, so that a search of the PDF finds a word where it shows."""
    poster.ink_bounds = poster.ink_bounds or [_ink_bounds(item) for item in items]
    return tuple(item for item, box in zip(items, poster.ink_bounds, strict=True) if box is None or box.overlaps(view))


def _ink_bounds(item: Item) -> Box | None:
    if isinstance(item, Group):
        boxes = [item.clip.box] if item.clip else [_ink_bounds(inner) for inner in item.items]
        if not boxes or None in boxes:
            return None
        return around([box for box in boxes if box]).through(item.matrix)
    if isinstance(item, Path):
        return item.outline.box.grown(2 * item.stroke.width if item.stroke else 0)
    return item.box.grown(item.size / 4) if isinstance(item, Text) else item.box
