"""What is printed of a pack's own setup."""

import json
from pathlib import Path

import pytest

import generator
from tests.rules.declared.packs import ISLAND, MARKET, RAIDERS, dealing, deck, hex_neighbors, pack
from tests.support import Pdf, manifest, write

NAMED = {"elements": [{"text": {"text": "<{{ name }}>", "align": "center", "valign": "middle"}}]}


def printed(source, **arguments):
    result = generator.setup(source, seed=42, out="out", **arguments)
    assert result.problems == ()
    return result.data, Pdf("out/p-setup.pdf")


def centres(pdf, words):
    """Of each time that one of these words is printed, in the order drawn."""
    letters = list(pdf.characters(1))
    text, found = "".join(char for char, *_ in letters), []
    for start in range(len(text)):
        for word in (word for word in words if text.startswith(word, start)):
            first, last = letters[start][1], letters[start + len(word) - 1][1]
            found.append((word, (first[0] + last[2]) / 2, first[3]))
    return found


def test_a_list_has_the_cards_in_order_with_their_columns():
    _, pdf = printed(pack(MARKET))
    assert "1 Thief Attack 3 2 Baker Trade 2 3 Weaver Trade 3" in pdf.text() and "Attacks: 1" in pdf.text()


def test_the_turns_show_their_dice_and_their_rows():
    setup, pdf = printed(pack(RAIDERS))
    for number, (one, other) in enumerate(setup["turns"], 1):
        order = "Rest" if one + other < 6 else "Advance" if one + other < 10 else "Strike"
        assert f"{number} {one} {other} {one + other} {order}" in pdf.text()


def test_a_map_has_each_piece_in_its_place():
    setup, pdf = printed(pack(ISLAND))
    lands = centres(pdf, set(setup["island"]))[:19]
    tokens = centres(pdf, ("Low", "High"))[:18]
    assert [name for name, *_ in lands] == setup["island"] and len(pdf) == 1
    covered = [at for at, name in enumerate(setup["numbers"]) if name]
    for at, (name, x, y) in zip(covered, tokens, strict=True):
        assert name == setup["numbers"][at] and abs(x - lands[at][1]) < 1 and 0 < lands[at][2] - y < 18
    pitch = lands[1][1] - lands[0][1]
    for one, other in hex_neighbors([3, 4, 5, 4, 3]):
        assert min(abs(abs(lands[one][1] - lands[other][1]) - step) for step in (pitch, pitch / 2)) < 1


@pytest.mark.parametrize("ink", ["color", "low"])
@pytest.mark.parametrize(
    "board",
    [
        {"line": 1},
        {"line": 100},
        {"ring": 3},
        {"ring": 41},
        {"square": [20, 20]},
        {"square": [90, 2]},
        {"hex": [9, 9, 9]},
    ],
    ids=str,
)
def test_any_board_prints_with_no_warning(board, ink):
    table = deck(**{"Old Haunted Watchtower": 200, "X": 200, "2*3 <b>": 50})
    _, pdf = printed(dealing(table, d={"lay": "t", "board": board}), printing=generator.Printing(ink=ink))
    assert any(name in pdf.text() for name in ("Old Haunted Watchtower", "X ×", "2*3 <b>"))


def test_the_packs_own_pieces_are_pictured_whatever_its_theme():
    document = {
        "theme": {"colors": {"ink": "white"}, "styles": {"text": {"size": 30}}},
        "components": {
            "t": {**deck(A=1, B=1, C=1), "front": {"elements": [{"rect": {"fill": "navy"}}, *NAMED["elements"]]}}
        },
        "deal": {"d": {"draw": 2, "from": "t"}, "e": {"lay": "t", "board": {"line": 1}}},
    }
    setup, pdf = printed(pack(document))
    assert [word for word, *_ in centres(pdf, ("<A>", "<B>", "<C>"))][:3] == [f"<{n}>" for n in setup["d"] + setup["e"]]


def test_a_component_takes_a_deal_as_its_rows_one_piece_for_each_card():
    table = {"table": [{"name": "A", "copies": 3}, {"name": "B", "copies": 3}]}
    front = {"elements": [{"text": {"padding": 5, "text": "{{ name }}{{ hand }} of {{ game.d | length }}"}}]}
    document = {
        "tables": {"t": table},
        "deal": {"d": {"draw": 2, "times": 2, "from": "t"}},
        "components": {"hands": {"from": "d", "in": ["kit", "setup"], "front": front}},
    }
    generator.kit(pack(document), seed=5, out="out")
    hands, pdf = json.loads(Path("out/setup.json").read_text())["d"], Pdf("out/p.pdf")
    expected = [f"{name}{number} of 2" for number, hand in enumerate(hands, 1) for name in hand]
    assert [pdf.text_in(entry) for entry in manifest("out")] == expected and "seed 5" in pdf.text(2)


def test_a_board_takes_only_spaces():
    source = pack(MARKET + "components: {c: {front: {elements: [board: '{{ game.market }}']}}}")
    assert [problem.code for problem in generator.check(source).problems] == ["wrong-type"]


def test_a_board_whose_elements_low_ink_hides_stays_empty_and_the_seed_may_be_0():
    board = {"items": "{{ game.island }}", "stroke": "ink", "elements": [{"rect": {"low": "hide", "size": 2}}]}
    front = {"elements": [{"board": board}, {"text": {"if": "seed", "padding": 5, "text": "S{{ seed }}"}}]}
    source = pack(ISLAND + f"components: {{c: {{in: [setup], front: {json.dumps(front)}}}}}")
    result = generator.setup(source, seed=0, printing=generator.Printing(ink="low"), out="out")
    assert not result.problems and Pdf("out/p-setup.pdf").text_in(manifest("out", "manifest-setup.json")[0]) == "S0"


def test_the_summary_names_the_earlier_setups_that_are_removed():
    generator.setup(pack(MARKET), seed=1, count=2, out="out")
    assert "p-setup-1.json and p-setup-2.json" in generator.setup("p", seed=9, out="out").text


def market_and_bay(kinds=5, hand=5, **tile):
    tiles = [{"name": f"Land{number}", "copies": -(-12 // kinds)} for number in range(kinds)]
    components = {
        "cards": {"table": [{"name": f"Card{number}"} for number in range(20)], "front": "builtin:common/card"},
        "tiles": {"table": tiles, "shape": "hex", "front": NAMED, **(tile or {"cell": "45mm"})},
    }
    deal = {"market": {"draw": hand, "from": "cards"}, "bay": {"lay": "tiles", "board": {"hex": [3, 4, 3, 2]}}}
    return write({"pack.yaml": {"components": components, "deal": deal}}, "p")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("kinds", [4, 12])
def test_a_map_shrinks_so_that_a_small_setup_is_one_page(paper, kinds):
    _, pdf = printed(market_and_bay(kinds), printing=generator.Printing(paper=paper))
    assert len(pdf) == 1
    assert pdf.text(1).count("×") == kinds


def test_a_map_that_must_go_overleaf_stays_large_and_with_its_key():
    _, pdf = printed(market_and_bay(12, hand=12), printing=generator.Printing(paper="a4"))
    assert "Land" not in pdf.text(1)
    assert pdf.text(2).count("×") == 12
    assert max(size for char, _, size in pdf.characters(2) if char == "<") > 6


@pytest.mark.parametrize(
    ("tile", "is_upright"), [({"cell": "45mm"}, True), ({"size": "44x50mm"}, True), ({"size": "50mm"}, False)]
)
def test_a_hexagon_reads_upright_on_a_map_if_it_stands_on_its_point(tile, is_upright):
    _, pdf = printed(market_and_bay(**tile))
    first, last = (next(box for char, box, _ in pdf.characters(1) if char == end) for end in "<>")
    assert (abs(first[1] - last[1]) < 0.3) == is_upright


@pytest.mark.parametrize("board", [{"hex": [2, 2]}, {"square": [2, 2]}])
def test_a_tile_under_a_token_is_named_where_it_shows(board):
    wordless = {"elements": [{"rect": {"fill": "tan"}}]}
    own = {
        "tables": {"ground": {"table": [{"name": "Old Hut", "qty": 4}]}, "mail": {"table": [{"name": "Stamp"}]}},
        "deal": {"bog": {"lay": "ground", "board": board}, "stamps": {"lay": "mail", "over": "bog", "pieces": 1}},
        "components": {"tiles": {"from": "ground", "size": "40mm", "front": wordless}},
    }
    result = generator.setup(write({"pack.yaml": own}, "bog"), seed=1)
    words = " ".join(Pdf(next(file for file in result.files if file.suffix == ".pdf")).text().split())
    assert not result.problems
    assert words.count("Old Hut") == words.count("Old Hut ×") + 1
