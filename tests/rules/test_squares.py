from generator.rules.chance import Chance
from generator.rules.squares import SIDES, Area, Square, as_areas, turned

BOARD = Area(0, 0, 4, 3)


def names(squares):
    return " ".join(map(str, squares))


def test_names():
    assert [str(each) for each in (Square(2, 9), Square(26, 0), Square(-1, 0), BOARD)] == ["C10", "?1", "?1", "A1-D3"]
    assert names(Area(1, 1, 2, 2).squares()) == "B2 C2 B3 C3"


def test_sides_go_clockwise_from_north():
    assert names(Square(1, 1).step(side) for side in SIDES) == "B1 C2 B3 A2"
    assert [turned("west", quarters) for quarters in (1, 2, -1)] == ["north", "east", "south"]
    assert [names(BOARD.edge(side)) for side in ("north", "east")] == ["A1 B1 C1 D1", "D1 D2 D3"]


def test_neighbors_are_one_step_away_and_on_the_board_in_reading_order():
    for square in BOARD.squares():
        assert BOARD.neighbors(square) == [other for other in BOARD.squares() if square.distance(other) == 1]
    assert names(BOARD.neighbors(Square(0, 0))) == "B1 A2"


def test_a_half_turn_reverses_the_reading_order():
    area = Area(2, 1, 4, 3)
    assert [area.opposite(square) for square in area.squares()] == area.squares()[::-1]


def test_each_step_towards_a_goal_comes_nearer_until_it_is_there():
    for start in BOARD.squares():
        for goal in BOARD.squares():
            assert start.towards(goal).distance(goal) == max(start.distance(goal) - 1, 0)
    assert Square(0, 0).towards(Square(2, 2)) == Square(1, 0)


def test_an_area_holds_only_what_lies_wholly_inside():
    assert BOARD.holds(BOARD) and BOARD.holds(Area(3, 2, 1, 1))
    assert not any(map(BOARD.holds, [Area(3, 2, 2, 1), Area(3, 2, 1, 2), Area(-1, 0, 2, 2)]))


def test_areas_cover_their_squares_exactly_once():
    assert as_areas(BOARD.squares()) == [BOARD]
    chance = Chance("areas")
    for count in range(36):
        squares = chance.shuffled(Area(0, 0, 6, 6).squares())[:count]
        assert sorted(square for area in as_areas(squares) for square in area.squares()) == sorted(squares)
