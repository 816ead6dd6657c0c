from generator.rules.squares import Area, Square
from generator.rules.text_tables import indented, numbered, side_by_side, square_map, table


def test_a_table_lines_up_its_columns():
    assert table(["Name", "Cost", "Note"], [["Jeweller", 7.5, None], ["Hut", 12, ""]], right=[1]) == [
        "Name      Cost  Note",
        "Jeweller   7.5  -",
        "Hut         12",
    ]
    assert table(["Name", "Cost"], []) == ["Name  Cost"]


def test_lists():
    assert indented([*numbered(["Draw.", "Play."]), ""]) == ["  1. Draw.", "  2. Play.", ""]


def test_either_of_two_blocks_may_be_the_longer():
    assert side_by_side(["a", "bbb"], ["1"]) == ["a    1", "bbb"]
    assert side_by_side(["a"], ["1", "2"]) == ["a  1", "   2"]
    assert side_by_side([], ["1"]) == ["1"]


def test_a_map_has_its_letters_and_numbers():
    assert square_map(Area(0, 0, 3, 2), {Square(2, 0): "x", Square(0, 1): "12"}, margin=2, cell=3, blank=".") == [
        "    A  B  C",
        " 1  .  .  x",
        " 2 12  .  .",
    ]
