"""Small pieces go beside larger ones when that saves a sheet."""

import pytest

import generator
from generator.press.marks import extent
from generator.press.model import MARK_REACH, SheetSettings
from tests.press.test_planning import random_job, sheets
from tests.support import Pdf, manifest, write

POKER = 63.5, 88.9


@pytest.mark.parametrize(
    "components",
    [
        [(130, 265, 1), (20, 20, 12)],
        [(130, 265, 1), (50, 120, 1), (40, 40, 2), (20, 20, 2)],
        [(*POKER, 7), (20, 20, 6)],
    ],
    ids=["beside", "stacked beside", "after a short row"],
)
def test_small_pieces_use_the_room_beside_large_ones(components):
    assert len(sheets(SheetSettings(), *components)) == 1


def test_nothing_moves_unless_a_whole_sheet_is_saved():
    pages = sheets(SheetSettings(), (130, 265, 1), (30, 30, 40))
    assert [len(page.placements) for page in pages] == [1, 40]


def come_apart(boxes):
    """By cuts from edge to edge, each through a gap."""
    if len(boxes) < 2:
        return True
    for start, end in (("y", "bottom"), ("x", "right")):
        for cut in (getattr(box, end) for box in boxes):
            before = [box for box in boxes if getattr(box, end) <= cut]
            after = [box for box in boxes if getattr(box, start) >= cut + 2 * MARK_REACH]
            if after and len(before) + len(after) == len(boxes):
                return come_apart(before) and come_apart(after)
    return False


def test_straight_cuts_take_every_sheet_s_blocks_apart():
    side_by_side = 0
    for seed in range(150):
        settings, _, planned = random_job(seed)
        for sheet in planned.sheets:
            boxes = [extent(block, settings) for block in sheet.front.blocks if block[0].face == "front"]
            assert come_apart(boxes), seed
            side_by_side += any(a.right < b.x and a.y == b.y for a in boxes for b in boxes)
    assert side_by_side > 3


def test_a_token_beside_a_board_is_printed_with_its_back_behind_it():
    def face(word):
        return {"elements": [{"text": {"text": word, "align": "center", "valign": "middle"}}]}

    board = {"size": "130mm x 265mm", "front": face("Board")}
    token = {"size": "20mm", "front": face("Heads"), "back": face("Tails")}
    write({"pack.yaml": {"name": "Toss", "components": {"board": board, "token": token}}}, "toss")
    result = generator.kit("toss", printing=generator.Printing(paper="a4", bleed="2mm"), out="out")
    pdf, (large, front, back) = Pdf(result.files[0]), manifest("out")
    assert large["page"] == front["page"] == back["page"] - 1
    assert [pdf.text_in(entry) for entry in (front, back)] == ["Heads", "Tails"]
    assert (210 - back["x"] - 20, back["y"]) == pytest.approx((front["x"], front["y"]), abs=0.01)
