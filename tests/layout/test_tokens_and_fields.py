"""The standard token in small rooms, outlines with a margin, and fields of spaces."""

import re

import pytest

import generator
from tests.support import Pdf, manifest, write

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">{}</svg>'
FILES = {
    "strip.svg": SVG.format('<path d="M0 0H40V11H0Z"/>'),
    "pawn.svg": SVG.format('<path d="M10 0H30V28H10Z M0 32H40V40H0Z"/>'),
    "cross.svg": SVG.format('<path d="M0 0L40 40M40 0L0 40" fill="none" stroke="black"/>'),
}


def pack(**parts):
    return write({"pack.yaml": {"components": parts}, **FILES}, "game")


def problems(**parts):
    try:
        return list(generator.check(pack(**parts)).problems)
    except generator.InputError as error:
        return list(error.problems)


def printed(**parts):
    result = generator.kit(pack(**parts), only=list(parts), printing=generator.Printing(paper="a4"), out="out")
    assert not result.problems
    return Pdf(result.files[0]), manifest(".", next(file for file in result.files if file.suffix == ".json"))


def ink_of(pdf, entry):
    """The bounds of what is dark on a piece, in mm from its corner."""
    box = [10 * v for v in (entry["x"], entry["y"], entry["x"] + entry["width"], entry["y"] + entry["height"])]
    dark = pdf.image(entry["page"], 254).convert("L").crop(box).point(lambda value: 255 * (value < 60))
    return dark.getbbox() and [v / 10 for v in dark.getbbox()]


def test_a_name_alone_is_large_and_in_the_middle_and_no_name_is_blank():
    pdf, (named, blank) = printed(
        bits={"shape": "round", "size": 30, "table": [{"name": "K", "color": "gold"}, {"color": "gold"}]}
    )
    _, top, _, bottom = ink_of(pdf, named)
    assert bottom - top > 6 and (top + bottom) / 2 == pytest.approx(15, abs=1)
    assert ink_of(pdf, blank) is None


def test_in_a_strip_the_value_stands_beside_the_name():
    pdf, (entry,) = printed(keys={"shape": "strip.svg", "size": 30, "table": [{"name": "Key", "value": 1}]})
    assert pdf.text_in(entry) == "Key 1"


def test_a_token_that_cannot_fit_names_its_row_and_what_to_drop():
    table = write({"keys.csv": "name,value,text,color\nKey,1,,red\nGold,1,Opens any door,red\n"}, "game")
    (problem,) = problems(keys={"shape": "strip.svg", "size": 30, "table": "keys.csv"})
    assert (problem.file, problem.line, problem.code) == (f"{table}/keys.csv", 3, "text-overflow")
    assert "'keys', piece 2 ('Gold')" in problem.message and "'text', 'name' or 'value'" in problem.hint


def test_an_icon_with_no_room_is_reported_and_not_dropped():
    row = {"name": "Key", "text": "Opens", "icon": "star"}
    (problem,) = problems(keys={"shape": "strip.svg", "size": 36, "table": [row]})
    assert problem.code == "text-overflow" and "'icon'" in problem.hint
    assert not problems(keys={"shape": "strip.svg", "size": 36, "table": [row | {"icon": ""}]})


def test_a_hexagon_by_its_cell_is_ordered_or_told_the_printers_size():
    tile = {"shape": "hex", "back": "builtin:common/token", "table": [{"name": "Hill"}]}
    result = generator.export(pack(land=tile | {"cell": 82.55}, small=tile | {"cell": 80}), to="tgc", out="out")
    (problem,) = result.problems
    assert "Land: 1 piece, as Hex Deck" in result.text and "'cell: 82.55mm' (Hex Deck)" in problem.hint


def test_another_fault_in_a_shipped_layout_is_told_once_at_the_first_row():
    write({"bits.csv": "name,color\nA,nocolour\nB,nocolour\n"}, "game")
    found = problems(bits={"shape": "round", "size": 30, "table": "bits.csv"})
    assert found and all(problem.file.endswith("bits.csv") for problem in found)


@pytest.mark.parametrize("file", ["pawn.svg", "cross.svg"])
def test_the_hint_names_a_margin_that_makes_one_piece(file):
    part = {"shape": file, "size": 60, "front": {"elements": [{"rect": {"fill": "red"}}]}}
    (problem,) = problems(bits=part)
    margin = re.search(r"'margin: (\d+%)'", problem.hint)[1]
    assert problem.code == "bad-shape" and not problems(bits=part | {"margin": margin})


def test_a_margin_lies_within_the_size():
    _, (entry,) = printed(bits={"shape": "strip.svg", "size": 46, "margin": "3mm"})
    assert sorted((entry["width"], entry["height"])) == pytest.approx([17, 46], abs=0.05)


@pytest.mark.parametrize(
    "wrong", [{"margin": -1}, {"margin": 15}, {"margin": "wide"}, {"margin": 2, "shape": "hex"}, {"margin": "90%"}]
)
def test_a_bad_margin_is_an_error_at_its_place(wrong):
    (problem,) = problems(bits={"shape": "strip.svg", "size": 30, **wrong})
    assert (problem.severity, problem.field) == ("error", "components.bits.margin")


def field(size, **grid):
    grid = {"shape": "hex", "columns": [3, 4, 5, 4, 3], "fill": "black", **grid}
    return {"size": size, "front": {"elements": [{"grid": grid}]}}


def test_rows_of_their_own_lengths_make_the_board_of_nineteen():
    pdf, (entry,) = printed(board=field("160mm x 150mm", cell=30, x=5, y=5))
    assert ink_of(pdf, entry) == pytest.approx([5, 5, 155, 143.6], abs=0.3)
    image = pdf.image(entry["page"], 25.4).convert("L")
    for row, length in enumerate([3, 4, 5, 4, 3]):
        y = entry["y"] + 5 + 17.3 + 26 * row
        dark = [x for x in range(160) if image.getpixel((int(entry["x"] + x), int(y))) < 128]
        assert (dark[0], dark[-1]) == pytest.approx((80 - 15 * length, 80 + 15 * length), abs=2)


def test_a_field_that_is_too_large_names_a_cell_that_fits():
    (problem,) = problems(board=field("140mm x 120mm", cell=30, gap=1))
    assert "needs 154 x 142.1 mm, but has 140 x 120 mm" in problem.message and "'size'" in problem.hint
    cell = float(re.search(r"'cell: ([\d.]+)'", problem.hint)[1])
    assert not problems(board=field("140mm x 120mm", cell=cell, gap=1))
    assert problems(board=field("140mm x 120mm", cell=cell + 0.3, gap=1))
