"""No rule is ignored, every valid deal is equally likely, and dealing ends."""

from collections import Counter
from itertools import pairwise, permutations, product

import pytest

import generator
from generator.build.sources.project import open_project
from generator.core.problems import Problems
from generator.rules.declared import dealer
from tests.rules.declared.packs import (
    APART,
    ISLAND,
    MARKET,
    RAIDERS,
    assert_even,
    deal,
    dealing,
    deck,
    faults,
    hex_neighbors,
    judged,
    pack,
    tally,
)


def test_seeds_deal_what_they_always_have():
    assert deal(pack(MARKET, "market"), 42) == {
        "format": 1,
        "pack": "market",
        "seed": "42",
        "edition": 1,
        "options": {"attacks": 1},
        "market": ["Thief", "Baker", "Weaver"],
    }
    island = deal(pack(ISLAND), 42)
    assert "".join(name[0] for name in island["island"]) == "MRWWFMCFCWRMWMCFDFR"
    assert "".join((name or "-")[0] for name in island["numbers"]) == "LLLLLLLLLHLHHLLL-LH"
    assert deal(pack(RAIDERS), 42)["turns"][:4] == [[2, 6], [2, 6], [4, 6], [5, 6]]
    searched = deal(dealing(deck(A=9, B=9, C=9, D=9), d={"lay": "t", "board": {"square": [6, 6]}, "require": [APART]}))
    assert "".join(searched["d"]) == "BDABACDACACDBCBDBCABDACDBCADACCBDBDA"


def test_draws_are_even_against_a_full_enumeration():
    cards = "AABBCDE"
    rule = "d | count('name', 'in', ['A', 'E']) >= 2 or d[0].name == 'C'"
    valid = Counter(h for h in permutations(cards, 3) if sum(c in "AE" for c in h) >= 2 or h[0] == "C")
    assert_even(tally(dealing(deck(**Counter(cards)), d={"draw": 3, "from": "t", "require": [rule]}), 4000), valid)


def test_hands_are_even_together_and_not_only_one_by_one():
    cards = "AAABCD"
    valid = Counter(h for h in permutations(cards, 4) if "A" in h[:2] and "A" in h[2:])
    source = dealing(
        deck(**Counter(cards)), d={"draw": 2, "times": 2, "from": "t", "require": ["'A' in d | map('name')"]}
    )
    assert_even(tally(source, 3000, lambda setup: (*setup["d"][0], *setup["d"][1])), valid)


def test_boards_are_even_with_spare_pieces_and_empty_spaces():
    pairs, valid = hex_neighbors([2, 3]), Counter()
    for chosen in permutations("AABBC", 4):
        for gap in range(5):
            laid = (*chosen[:gap], None, *chosen[gap:])
            if all(laid[one] != laid[other] for one, other in pairs):
                valid[laid] += 1
    source = dealing(deck(A=2, B=2, C=1), d={"lay": "t", "board": {"hex": [2, 3]}, "pieces": 4, "require": [APART]})
    assert_even(tally(source, 2500), valid)


def test_rolls_are_even_under_rules_for_each_and_for_all():
    rules = [
        {"each": "d", "that": "total != 2"},
        "d | map('total') | sum >= 8",
        {"each": "d", "where": "previous", "that": "total != previous.total"},
    ]
    valid = Counter(r for r in product((1, 3, 4), repeat=3) if sum(r) >= 8 and r[0] != r[1] != r[2])
    source = pack({"deal": {"d": {"roll": "d4", "times": 3, "require": rules}}})
    assert_even(tally(source, 1500, lambda setup: tuple(dice[0] for dice in setup["d"])), valid)


def test_many_rolls_that_must_each_pass_need_no_search():
    result = generator.setup(
        pack({"deal": {"d": {"roll": "d6", "times": 60, "require": [{"each": "d", "that": "total > 4"}]}}}), write=False
    )
    assert {dice[0] for dice in result.data["d"]} == {5, 6} and "search" not in result.text


def test_the_island_keeps_both_rules():
    for setup in deal(pack(ISLAND), count=4):
        lands, numbers = setup["island"], setup["numbers"]
        assert Counter(numbers) == {"Low": 14, "High": 4, None: 1} and lands[numbers.index(None)] == "Dune"
        for one, other in hex_neighbors([3, 4, 5, 4, 3]):
            assert lands[one] != lands[other] and {numbers[one], numbers[other]} != {"High"}


@pytest.fixture
def little_trying(monkeypatch):
    monkeypatch.setattr(dealer, "TRYING", 3_000)


def test_a_rule_that_is_hard_to_meet_is_met_by_a_search_that_says_so(little_trying):
    source = dealing(deck(A=16, B=16, C=16, D=16), d={"lay": "t", "board": {"square": [8, 8]}, "require": [APART]})
    result = generator.setup(source, seed=1, count=3, write=False)
    assert "a search found this one" in result.text
    assert len({tuple(setup["d"]) for setup in result.data}) == 3
    for board in (setup["d"] for setup in result.data):
        assert Counter(board) == dict.fromkeys("ABCD", 16)
        lines = [board[8 * row : 8 * row + 8] for row in range(8)] + [board[column::8] for column in range(8)]
        assert all(one != other for line in lines for one, other in pairwise(line))


def test_the_search_follows_a_count_that_chance_would_never_reach_and_favours_no_card(little_trying):
    rows = [{"name": f"c{n}", "type": "Attack" if n < 10 else "Trade"} for n in range(200)]
    source = dealing({"table": rows}, d={"draw": 10, "from": "t", "require": ["d | count('type', 'Attack') == 8"]})
    markets = tally(source, 25)
    attacks = [[name for name in market if int(name[1:]) < 10] for market in markets]
    assert len(markets) == 25 and {len(found) for found in attacks} == {8}
    assert_even(Counter(name for found in attacks for name in found), {f"c{n}": 1 for n in range(10)})


def test_the_search_keeps_rules_that_look_two_spaces_away(little_trying):
    near = "(neighbors + neighbors | map('neighbors') | flatten)"
    rule = {
        "each": "d",
        "that": f"{near} | where('space', '!=', space) | count('name', name) == 0",
    }
    track = deal(dealing(deck(A=8, B=8, C=8, D=8, E=8), d={"lay": "t", "board": {"ring": 40}, "require": [rule]}))["d"]
    assert all(track[at] not in (track[at - 1], track[at - 2]) for at in range(40))


@pytest.mark.parametrize(
    "hopeless",
    [
        {"draw": 3, "from": "t", "require": ["d[0].name == 'A'", {"that": "d | length == 4", "says": "Never."}]},
        {"lay": "t", "board": {"hex": [3, 4, 3]}, "require": ["d[0].name == 'A'", {**APART, "says": "Never."}]},
        {
            "roll": "3d6",
            "times": 9,
            "require": ["d[0].total > 9", {"each": "d", "that": "total > 18", "says": "Never."}],
        },
    ],
)
def test_rules_that_nothing_satisfies_end_and_name_the_one_that_failed_most(monkeypatch, hopeless):
    monkeypatch.setattr(dealer, "TRYING", 20_000)
    monkeypatch.setattr(dealer, "SEARCHING", 20_000)
    (problem,) = faults(dealing(deck(A=20, B=20), d=hopeless))
    assert (problem.code, problem.field) == ("impossible-setup", "deal.d.require[1]")
    assert problem.message.endswith("Never.") and "100%" in problem.hint


def test_a_rule_far_heavier_than_it_looks_ends_too():
    heavy = {"each": "d", "that": "range(10000) | sum < space"}
    (problem,) = faults(dealing(deck(A=50, B=50), d={"lay": "t", "board": {"line": 100}, "require": [heavy]}))
    assert problem.code in ("impossible-setup", "limit")


def test_a_later_deal_takes_what_is_left_and_the_earlier_is_dealt_again_if_that_will_not_do():
    source = dealing(
        deck(A=1, B=5), first={"draw": 5, "from": "t"}, d={"draw": "all", "from": "t", "require": ["d[0].name == 'A'"]}
    )
    assert set(tally(source, 30, lambda setup: "".join(setup["first"] + setup["d"]))) == {"BBBBBA"}


def test_boosters_are_each_from_the_whole_table():
    source = dealing(
        deck(A=1, B=1), d={"draw": 2, "times": 50, "from": "t", "replace": True}, e={"draw": 2, "from": "t"}
    )
    assert [sorted(booster) for booster in deal(source)["d"]] == [["A", "B"]] * 50


def test_one_deal_does_not_disturb_another():
    tables = {"t": deck(**dict.fromkeys("ABCDEFGH", 1)), "u": deck(X=3, Y=3)}
    own = {"draw": 4, "from": "t"}
    alone = deal(pack({"tables": tables, "deal": {"d": own}}))
    assert deal(pack({"tables": tables, "deal": {"e": {"draw": 2, "from": "u"}, "d": own}}))["d"] == alone["d"]


def test_a_soft_rule_is_kept_where_it_can_be_and_else_warns():
    soft = {"that": "d | count('name', 'A') >= options.n", "severity": "warning", "says": "Few."}
    options = {"n": {"type": "integer", "default": 1}}
    source = pack(
        {
            "options": options,
            "tables": {"t": deck(A=1, B=9)},
            "deal": {"d": {"draw": 2, "from": "t", "require": [soft]}},
        }
    )
    assert all("A" in hand for hand in tally(source, 30))
    result = generator.setup(source, options={"n": 2}, write=False)
    assert [(p.severity, p.code, p.message) for p in result.problems] == [("warning", "broken-rule", "Few.")]


def test_a_typed_map_has_holes_and_fixed_spaces():
    board = {"hex": " S o\no . o\n o o", "fixed": {"S": "A", "6": "A"}}
    rule = {"each": "d", "that": "edge and neighbors | length == 2"}
    source = dealing(deck(A=2, B=2, C=2), d={"lay": "t", "board": board, "require": [rule]})
    assert {(laid[0], laid[5], len(laid)) for laid in tally(source, 20)} == {("A", "A", 6)}


def test_dice_may_have_faces_of_their_own():
    faces = {
        "table": [
            {"name": "Miss", "qty": 3, "value": 0},
            {"name": "Hit", "qty": 2, "value": 1},
            {"name": "Crit", "value": 2},
        ]
    }
    source = pack(
        {"tables": {"red-die": faces}, "deal": {"d": {"roll": "2 red-die + d4 - 1", "require": ["d.total == 7"]}}}
    )
    assert deal(source)["d"] == ["Crit", "Crit", 4]


def test_one_soft_rule_that_cannot_be_kept_costs_no_other():
    rules = [{"that": f"d[0].name == '{name}'", "severity": "warning"} for name in ("Z", "B")]
    source = dealing(deck(A=9, B=1, Z=0), d={"draw": 1, "from": "t", "require": rules})
    assert set(tally(source, 10)) == {("B",)}


def test_many_boosters_from_one_pile_go_straight_to_the_search():
    rules = ["hand | count('name', 'Rare') == 1", "hand | count('name', 'Common') == 4 + index % 2"]
    source = dealing(deck(Rare=12, Common=60, Other=30), d={"draw": 8, "times": 8, "from": "t", "require": rules})
    own_rules = open_project(source, None, Problems()).own_rules
    one = dealer.Dealer(own_rules.deals, own_rules.box, own_rules.scope({}), "1")
    boosters = one.deal(Problems())["d"].to_json()
    assert [(each.count("Rare"), each.count("Common")) for each in boosters] == [(1, 5), (1, 4)] * 4
    assert one.effort.units < dealer.TRYING / 2


def test_a_board_may_follow_the_options():
    document = {
        "options": {"players": {"type": "integer", "default": 2}},
        "tables": {"t": deck(A=20), "u": deck(X=20)},
        "deal": {"d": {"lay": "t", "board": {"square": ["{{ options.players }}", 3]}}, "e": {"lay": "u", "over": "d"}},
    }
    assert [len(deal(pack(document), options={"players": players})["e"]) for players in (2, 5)] == [6, 15]


def test_rows_with_no_column_for_names_are_named_by_their_words():
    rows = [{"roll": "1-3", "kind": "Sky", "result": "Fair"}, {"roll": "4-6", "kind": "Sky", "result": "Storm"}]
    text = generator.setup(
        dealing({"table": rows}, d={"roll": "d6", "times": 20, "table": "t"}), seed=1, write=False
    ).text
    assert "Fair" in text and "Storm" in text


def test_a_rule_may_count_on_those_before_it():
    rules = ["d | any('name', 'A')", "(d | where('name', 'A') | first).qty == 1"]
    source = dealing(deck(A=1, B=5), d={"draw": 2, "from": "t", "require": rules})
    assert not faults(source) and generator.analyze(source, seed=1, write=False).data["deals"]["d"][
        "valid"
    ] == pytest.approx(1 / 3, abs=0.03)
    assert [problem.code for problem in judged(source, {"d": ["B", "B"]})] == ["broken-rule"]


def test_the_copies_that_a_component_prints_of_a_table_are_not_those_that_are_dealt():
    piles = {"from": "t", "copies": 3, "front": "builtin:common/card"}
    deals = {"d": {"draw": "all", "from": "t", "require": ["this | length == 3"]}}
    source = pack({"tables": {"t": deck(A=1, B=2)}, "components": {"t": piles}, "deal": deals})
    assert sorted(deal(source)["d"]) == ["A", "B", "B"]


def test_an_earlier_deal_that_is_called_hand_keeps_its_name():
    later = {"draw": 1, "from": "t", "require": ["hand | length == 2"]}
    assert len(deal(dealing(deck(A=9), hand={"draw": 2, "from": "t"}, d=later))["d"]) == 1
