"""Seeded properties of the plan, for any size, count, paper and mode."""

import math
import random
import re
from collections import Counter
from functools import partial
from itertools import combinations

import pytest

from generator.core.geometry import Box, apply, turned
from generator.core.lengths import PAPERS
from generator.core.problems import Problems
from generator.core.scene import Path
from generator.core.shapes import ELLIPSE, HEXAGON, RECTANGLE, on_page
from generator.press.footer import Lettering, footer
from generator.press.marks import cut_marks, extent, glue_flaps
from generator.press.model import FLAP, MARGIN, MARK_REACH, Piece, SheetSettings
from generator.press.packing import frames
from generator.press.planning import plan
from generator.text.typefaces import Typeface


def random_job(seed):
    rng = random.Random(seed)
    settings = SheetSettings(
        paper=rng.choice(list(PAPERS)),
        backs=rng.choice(["duplex", "manual", "fold", "none"]),
        flip=rng.choice(["long", "short"]),
        offset=rng.choice([(0, 0), (rng.uniform(-4, 4), rng.uniform(-4, 4))]),
        bleed=rng.choice([0, 0, 1.5, 3]),
        marks=rng.choice(["corners", "both"]),
    )
    pieces = []
    for component in "abcd"[: rng.randint(1, 4)]:
        size = rng.choice(
            [(63.5, 88.9), (rng.uniform(8, 85), rng.uniform(8, 180)), (rng.uniform(8, 150), rng.uniform(8, 40))]
        )
        look = {
            "shape": rng.choice([RECTANGLE, RECTANGLE, ELLIPSE, HEXAGON]),
            "stock": rng.choice(["paper", "card", "card"]),
        }
        look["has_back"] = settings.backs != "none" and rng.random() < 0.6
        for _ in range(rng.randint(1, 30)):
            pieces.append(Piece(component, component, component, *size, number=len(pieces) + 1, **look))
    problems = Problems()
    planned = plan(pieces, settings, problems)
    assert not list(problems)
    return settings, pieces, planned


def inside(box, outer):
    return min(box.x - outer.x, box.y - outer.y, outer.right - box.right, outer.bottom - box.bottom) > -0.01


@pytest.mark.parametrize("seed", range(150))
def test_every_piece_is_placed_once_inside_the_margins_and_behind_its_front(seed):
    settings, pieces, planned = random_job(seed)
    width, height = settings.size
    placed = Counter((p.piece, p.face) for page in planned.pages for p in page.placements)
    assert placed == Counter([(p, "front") for p in pieces] + [(p, "back") for p in pieces if p.has_back])
    for page in planned.pages:
        dx, dy = settings.offset if page.is_back else (0, 0)
        boxes = [p.box.grown(settings.bleed) for p in page.placements]
        assert all(inside(box, Box(dx, dy, width, height).grown(-MARGIN)) for box in boxes)
        inked = [on_page(partial(p.shape.outline, grow=settings.bleed), p.box, p.rotation).box for p in page.placements]
        assert not any(a.overlaps(b, 0.01) for a, b in combinations(inked, 2))
        assert all(p.piece.stock == page.stock for p in page.placements)
    for front_page, back_page in planned.sheets:
        fronts = {p.piece: p for p in front_page.placements if p.face == "front"}
        sideways = front_page.fold == "down" if front_page.fold else settings.flip == "long"
        dx, dy = (0, 0) if front_page.fold else settings.offset
        for back in (p for p in (back_page or front_page).placements if p.face == "back"):
            front = fronts[back.piece]
            x, y = back.box.x - dx, back.box.y - dy
            seen = (width - x - back.box.width, y) if sideways else (x, height - y - back.box.height)
            assert (*seen, *back.box[2:]) == pytest.approx(front.box, abs=0.05)
            up_x, up_y = apply(turned(back.rotation), 0, -1)
            assert ((-up_x, up_y) if sideways else (up_x, -up_y)) == pytest.approx(apply(turned(front.rotation), 0, -1))
        if back_page and settings.backs == "duplex":
            assert front_page.number % 2 == 1 and back_page.number == front_page.number + 1


@pytest.mark.parametrize("seed", range(150, 230))
def test_marks_and_footer_keep_clear_of_every_piece_and_its_bleed(seed):
    settings, _, planned = random_job(seed)
    for page in (page for page in planned.pages if page.blocks):
        boxes = [p.box.grown(settings.bleed) for p in page.placements]
        for block in (block for block in page.blocks if block[0].piece.shape == RECTANGLE):
            ends = [c for _, c in cut_marks(block, settings)[-1].outline.segments]
            for (x1, y1), (x2, y2) in zip(ends[::2], ends[1::2], strict=True):
                assert not any(Box(x1, y1, x2 - x1, y2 - y1).overlaps(box, 0.01) for box in boxes)
        reaches = [extent(block, settings).grown(MARK_REACH) for block in page.blocks]
        assert not any(a.overlaps(b, 0.01) for a, b in combinations(reaches, 2)), "one block's marks meet another's"
        strips = footer(
            page, settings, Lettering("Game", Typeface([])), [extent(block, settings) for block in page.blocks]
        )
        assert strips or (page.is_back and settings.offset != (0, 0))
        for group in strips:
            for item in group.items:
                box = (item.outline if isinstance(item, Path) else item).box.through(group.matrix)
                assert inside(box, settings.printable.grown(0.1))
                assert not any(box.overlaps(piece) for piece in boxes)


def sheets(settings, *components):
    pieces = [Piece(str(i), "", "", w, h) for i, (w, h, count) in enumerate(components) for _ in range(count)]
    return plan(pieces, settings, Problems()).pages


@pytest.mark.parametrize(("paper", "count"), [("a4", 9), ("letter", 9), ("legal", 10), ("a3", 18)])
def test_poker_cards_to_a_sheet(paper, count):
    assert len(sheets(SheetSettings(paper), (63.5, 88.9, 30))[0].placements) == count


def test_pieces_turn_when_more_then_fit():
    first = sheets(SheetSettings(bleed=3), (63.5, 88.9, 8))
    assert [p.rotation for p in first[0].placements] == [90] * 8


def test_components_share_a_sheet_only_to_save_paper():
    assert len(sheets(SheetSettings(), (63.5, 88.9, 3), (20, 20, 10), (30, 30, 6))) == 1
    assert len(sheets(SheetSettings(), (88.9, 63.5, 4), (22, 64, 16))) == 1
    assert [
        {p.piece.component for p in page.placements}
        for page in sheets(SheetSettings(), (63.5, 88.9, 7), (63.5, 88.9, 7))
    ] == [{"0"}, {"1"}]


@pytest.mark.parametrize("seed", range(40))
def test_a_poster_covers_its_board_once_with_seams_between_spaces(seed):
    rng = random.Random(seed)
    settings, pitch = SheetSettings(rng.choice(list(PAPERS))), rng.uniform(15, 70)
    columns, rows = (int(rng.uniform(450, 900) / pitch) for _ in "xy")
    seams = tuple(tuple(i * pitch for i in range(count + 1)) for count in (columns, rows))
    board = Piece("board", "Board", "Board", columns * pitch, rows * pitch, seams=seams)
    pages = plan([board], settings, Problems()).pages
    crops = [page.placements[0].tile.crop for page in pages]
    assert sum(c.width * c.height for c in crops) == pytest.approx(board.width * board.height)
    assert not any(a.overlaps(b, 0.01) for a, b in combinations(crops, 2))
    assert all(v / pitch == pytest.approx(round(v / pitch)) for crop in crops for v in crop)
    assert all(inside(extent(page.blocks[0], settings), settings.printable) for page in pages)


def test_sheets_with_backs_come_last_to_be_fed_again_as_one_stack():
    backed = [True] * 9 + [False] * 9 + [True] * 9
    pieces = [Piece(str(n // 9), "", "", 63.5, 88.9, number=n, has_back=back) for n, back in enumerate(backed)]
    planned = plan(pieces, SheetSettings(backs="manual"), Problems())
    assert [sheet.back is not None for sheet in planned.sheets] == [False, True, True]


def marks_of(settings, shape=RECTANGLE):
    """Of four pieces: the paths on their front page, and on their back."""
    pieces = [Piece("a", "", "", 80, 80, shape=shape, has_back=True) for _ in range(4)]
    return [cut_marks(page.blocks[0], settings) for page in plan(pieces, settings, Problems()).pages]


def is_outline(path):
    return any(operator == "Z" for operator, _ in path.outline.segments)


@pytest.mark.parametrize(("marks", "shape"), [("both", RECTANGLE), ("lines", RECTANGLE), ("corners", ELLIPSE)])
def test_cut_lines_are_on_fronts_alone_and_round_pieces_always_have_them(marks, shape):
    front, back = marks_of(SheetSettings(marks=marks), shape)
    assert any(map(is_outline, front)) and not any(map(is_outline, back))


def test_with_bleed_every_cut_also_has_a_tick_in_the_gutter():
    (ticks,), _ = marks_of(SheetSettings(marks="corners", bleed=3))
    cuts, ticks_on_each = 8, 3
    assert sum(operator == "L" for operator, _ in ticks.outline.segments) == cuts * ticks_on_each


def words(items):
    return " ".join("".join(run.text for run in text.runs) for g in items for text in g.items if hasattr(text, "runs"))


@pytest.mark.parametrize("seed", range(30))
def test_a_plain_poster_takes_the_fewest_sheets_and_names_its_neighbours(seed):
    rng, typeface = random.Random(seed), Typeface([])
    settings, width, height = SheetSettings(rng.choice(list(PAPERS))), rng.uniform(420, 900), rng.uniform(200, 900)
    pages = plan([Piece("board", "Board", "Board", width, height)], settings, Problems()).pages
    rooms = [room for area, _ in frames(settings, False) for room in (area[2:], area[:1:-1])]
    counts = [math.ceil((width - FLAP) / (x - FLAP)) * math.ceil((height - FLAP) / (y - FLAP)) for x, y in rooms]
    assert len(pages) == min(counts)
    crops = {number: page.placements[0].tile.crop for number, page in enumerate(pages, 1)}
    for page, own in zip(pages, crops.values(), strict=True):
        taken = extent(page.blocks[0], settings)
        assert any(inside(taken, area) for area, _ in frames(settings, False))
        touching = {}
        for number, other in crops.items():
            corners = {
                "right of": (own.x - other.right, own.y - other.y),
                "left of": (own.right - other.x, own.y - other.y),
                "below": (own.x - other.x, own.y - other.bottom),
                "above": (own.x - other.x, own.bottom - other.y),
            }
            touching |= {side: str(number) for side, gap in corners.items() if math.hypot(*gap) < 0.01}
        caption = words(footer(page, settings, Lettering("Game", typeface), [taken]))
        assert dict(re.findall(r"(right of|left of|below|above) (\d+)", caption)) == touching
        glued = re.findall(
            r"(?:under sheet|to) (\d+)", words(glue_flaps(page.placements[0], Lettering("Game", typeface)))
        )
        assert glued == [touching[side] for side in ("left of", "above") if side in touching]


def test_a_poster_just_short_of_two_whole_sheets_leaves_room_for_its_flap():
    settings = SheetSettings()
    width = 2 * settings.printable.width - FLAP
    pages = plan([Piece("board", "Board", "Board", width, 270)], settings, Problems()).pages
    assert len(pages) == 2 and all(inside(extent(page.blocks[0], settings), settings.printable) for page in pages)
