"""Neighbours agree with where the spaces are drawn."""

import math
from itertools import pairwise

import pytest

from generator.rules.boards import centred_hexes, line_board, ring_board, square_board
from generator.rules.squares import Area


def touching(board):
    return [
        {other for other, b in enumerate(board.cells) if 0 < math.dist((a.x, a.y), (b.x, b.y)) < 1.01}
        for a in board.cells
    ]


@pytest.mark.parametrize("rows", [[3, 4, 5, 4, 3], [4, 4, 4], [1, 3, 2, 5], [1]], ids=str)
def test_hexagons_neighbour_those_that_they_touch_and_never_overlap(rows):
    board = centred_hexes(rows)
    assert [set(cell.neighbors) for cell in board.cells] == touching(board)
    assert all(math.dist(a[2:4], b[2:4]) > 0.99 for at, a in enumerate(board.cells) for b in board.cells[:at])
    assert [(cell.line, cell.column) for cell in board.cells] == [
        (line, column + 1) for line, length in enumerate(rows, 1) for column in range(length)
    ]


def test_the_edge_is_where_a_neighbour_is_missing():
    squares = square_board(Area(0, 0, 4, 3).squares())
    assert [set(cell.neighbors) for cell in squares.cells] == touching(squares)
    assert [at + 1 for at, cell in enumerate(squares.cells) if not cell.edge] == [6, 7]
    assert (squares.cells[5].column, squares.cells[5].line, squares.size) == (2, 2, (4, 3))
    assert sum(not cell.edge for cell in centred_hexes([3, 4, 5, 4, 3]).cells) == 7


@pytest.mark.parametrize("length", [1, 2, 3, 9, 40, 41])
def test_a_track_runs_from_space_to_space_and_only_a_ring_closes(length):
    line, ring = line_board(length), ring_board(length)
    assert [cell.neighbors for cell in line.cells] == [
        tuple(other for other in (at - 1, at + 1) if 0 <= other < length) for at in range(length)
    ]
    assert set(ring.cells[0].neighbors) == {1 % length, length - 1} - {0}
    assert [at for at, cell in enumerate(line.cells) if cell.edge] == sorted({0, length - 1})
    for board in (line, ring):
        centres = [cell[2:4] for cell in board.cells]
        assert len(set(centres)) == length and all(math.dist(a, b) < 1.5 for a, b in pairwise(centres))
