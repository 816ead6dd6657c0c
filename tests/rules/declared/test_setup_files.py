"""Setups written by hand, and those that are partly dealt again."""

import json
from collections import Counter
from pathlib import Path

import pytest

import generator
from generator.core.node import Node
from generator.core.problems import Problems
from tests.rules.declared.packs import (
    ISLAND,
    MARKET,
    RAIDERS,
    assert_even,
    deal,
    dealing,
    deck,
    faults,
    judged,
    pack,
    tally,
)
from tests.support import write


@pytest.mark.parametrize("document", [MARKET, ISLAND, RAIDERS])
def test_what_is_dealt_passes_and_comes_back_whole(document):
    source = pack(document)
    setups = deal(source, count=2)
    assert not judged(source, setups) and not judged(source, setups[0])
    assert deal(source, seed=None, setup="s.json") == setups[0]


@pytest.mark.parametrize(
    ("market", "code", "field", "words"),
    [
        (["Baker", "Smith", "Weaver"], "broken-rule", "market", "Too few Attacks."),
        (["Baker", "Thief", "Jeweller"], "broken-rule", "market[2]", "'Jeweller' can't be in market."),
        (["Baker", "Thief", "thief"], "broken-rule", "market[2]", "no 'Thief' left"),
        (["Baker", "Theif", "Smith"], "bad-choice", "market[1]", "no 'Theif'"),
        (["Baker", "Thief"], "wrong-total", "market", "2 cards, not 3"),
        (["Baker", "Thief", None], "missing-value", "market[2]", "missing"),
        (["Baker", "Thief", ["Smith"]], "wrong-type", "market[2]", "a list"),
        (None, "missing-value", "market", "missing"),
    ],
)
def test_a_bad_draw_is_refused_at_its_entry(market, code, field, words):
    (problem,) = judged(pack(MARKET), {"market": market})
    assert (problem.code, problem.file, problem.field) == (code, "s.json", field) and words in problem.message


def test_a_file_brings_its_options_and_names_its_pack():
    source, market = pack(MARKET), ["Baker", "Smith", "Weaver"]
    assert not judged(source, {"options": {"attacks": 0}, "market": market})
    assert [p.code for p in judged(source, {"pack": "other", "market": market})] == ["wrong-game"]
    assert "--pack" in faults("s.json")[0].hint


def test_each_space_that_breaks_a_rule_is_named_in_the_designers_words():
    source = pack(ISLAND)
    setup = deal(source, 42)
    setup["island"][0], setup["island"][2] = setup["island"][2], setup["island"][0]
    setup["numbers"][8], setup["numbers"][18] = "High", "Low"
    found = [(p.message, p.field) for p in judged(source, setup)]
    assert found[:4] == [
        ("Two Wood tiles touch.", "island[0]"),
        ("Two Meadow tiles touch.", "island[2]"),
        ("Two Wood tiles touch.", "island[3]"),
        ("Two Meadow tiles touch.", "island[5]"),
    ]
    assert found[4:] == [("Two High tokens touch.", f"numbers[{at}]") for at in (8, 9, 12)]


@pytest.mark.parametrize(("at", "name", "code"), [(16, "Low", "broken-rule"), (0, None, "wrong-total")])
def test_a_layer_has_pieces_just_where_it_should(at, name, code):
    source = pack(ISLAND)
    setup = deal(source, 42)
    setup["numbers"][at] = name
    assert [problem.code for problem in judged(source, setup)] == [code]


@pytest.mark.parametrize(("roll", "code"), [([7, 1], "out-of-range"), ([1], "wrong-total"), (["x", 1], "wrong-type")])
def test_a_bad_roll_is_refused(roll, code):
    assert [problem.code for problem in judged(pack(RAIDERS), {"turns": [[1, 1]] * 19 + [roll]})] == [code]


def test_rows_of_one_name_are_told_apart():
    source = dealing({"table": [{"name": "Wood", "n": 1}, {"name": "Wood", "n": 2}]}, d={"draw": 2, "from": "t"})
    assert sorted(deal(source)["d"]) == ["Wood #1", "Wood #2"]
    assert "'Wood #1' or 'Wood #2'" in judged(source, {"d": ["Wood", "Wood #2"]})[0].hint


def test_what_is_kept_stays_and_the_rest_is_even():
    written = {"market": Node(["?", "Baker", "?"], Problems())}
    others = ("Smith", "Weaver", "Thief", "Bandit")
    valid = {(a, "Baker", b): 1 for a in others for b in others if a != b and {a, b} & {"Thief", "Bandit"}}
    assert_even(tally(pack(MARKET), 1000, lambda setup: tuple(setup["market"]), written), valid)


def test_a_new_seed_rerolls_a_saved_file():
    source = pack(RAIDERS)
    setup = deal(source, 42)
    setup["turns"][0], setup["turns"][1][0] = "?", "?"
    write({"s.json": setup})
    again = [deal(source, seed, setup="s.json") for seed in range(6)]
    assert all(each["turns"][2:] == setup["turns"][2:] and each["turns"][1][1] == 6 for each in again)
    assert len({str(each["turns"]) for each in again}) > 3 and again[5]["seed"] == "5"


def test_a_kept_layer_decides_what_may_lie_below_it():
    source = pack(ISLAND)
    setup = deal(source, 42)
    write({"s.json": {"island": "?", "numbers": setup["numbers"]}})
    again = deal(source, 3, setup="s.json")
    assert again["numbers"] == setup["numbers"] and again["island"] != setup["island"] and again["island"][16] == "Dune"


def test_an_earlier_deal_leaves_the_cards_that_a_later_one_keeps():
    source = dealing(deck(A=1, B=30), first={"draw": 30, "from": "t"}, d={"draw": 1, "from": "t"})
    write({"s.json": {"first": "?", "d": ["A"]}})
    assert Counter(deal(source, setup="s.json")["first"]) == {"B": 30}


def test_kept_places_that_break_a_rule_cannot_be_dealt_around():
    write({"s.json": {"options": {"attacks": 2}, "market": ["Baker", "Smith", "?"]}})
    with pytest.raises(generator.InputError, match="impossible-setup"):
        deal(pack(MARKET), setup="s.json")


def test_a_reroll_into_its_own_folder_keeps_the_file_and_saves_the_deal_beside_it():
    write({"out/p-setup.json": {"market": ["Baker", "?", "?"]}})
    generator.setup(pack(MARKET), seed=1, setup="out/p-setup.json", out="out")
    assert "?" in Path("out/p-setup.json").read_text()
    assert "?" not in json.loads(Path("out/p-setup-dealt.json").read_text())["market"]


def test_a_table_that_names_a_pack_is_still_a_table():
    assert not faults(write({"t.json": {"pack": "Expansion", "cards": [{"name": "A", "pack": "B"}]}}) / "t.json")
