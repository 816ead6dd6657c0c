"""Checks, and the faults in what a pack declares."""

import pytest

import generator
from tests.rules.declared.packs import MARKET, RAIDERS, dealing, deck, faults, pack
from tests.support import write

CARDS = "name,faction,cost,qty\nA,Red,3,2\nB,Red,4,1\nC,Blue,9,1\n"
COMPONENTS = {"cards": {"table": "cards.csv", "front": "builtin:common/card", "omit": ["faction"]}}


def checked(*checks):
    return write({"pack.yaml": {"components": COMPONENTS, "checks": list(checks)}, "cards.csv": CARDS}, "p")


def test_a_broken_check_is_reported_at_the_cell_in_its_own_words():
    (problem,) = faults(checked({"each": "cards", "that": "cost < 5", "says": "{{ name }} costs too much."}))
    assert (problem.severity, problem.code, problem.message) == ("error", "broken-rule", "C costs too much.")
    assert (problem.file, problem.line, problem.field) == ("p/cards.csv", 4, "cost")


def test_every_faction_costs_the_same():
    each = "cards | copies('qty') | group('faction')"
    rule = {"each": each, "that": "items | map('cost') | sum == 10", "says": "{{ key }} is off.", "severity": "warning"}
    assert [(p.severity, p.message) for p in faults(checked(rule))] == [("warning", "Blue is off.")]


def test_a_broken_check_stops_a_build_but_not_a_draft():
    source = checked("tables.cards | length > 3")
    with pytest.raises(generator.InputError, match="broken-rule"):
        generator.kit(source, out="out")
    assert generator.kit(source, out="out", draft=True).files


def test_a_built_in_game_may_have_checks_of_its_data_and_its_setup():
    generator.new("race", game="cyber-cycles")
    with open("race/pack.yaml", "a", encoding="utf-8") as file:
        file.write("checks:\n  - {that: teams | length > 99, says: Data.}\n  - {that: not game, says: Setup.}\n")
    assert [problem.message for problem in faults("race")] == ["Data.", "Setup."]
    with pytest.raises(generator.InputError, match="Setup"):
        generator.setup("race", write=False)


def test_a_seed_that_is_not_used_is_mentioned():
    assert "seed is not used" in generator.kit(checked("true"), seed=3, out="out").text


def draw(**more):
    return {"draw": 1, "from": "t", **more}


def lay(board, **more):
    return {"lay": "t", "board": board, **more}


@pytest.mark.parametrize(
    ("deal", "code", "field"),
    [
        ({"drow": 1, "from": "t"}, "unknown-key", "drow"),
        (draw(lay="t"), "bad-value", ""),
        (draw(**{"from": "u"}), "unknown-table", "from"),
        (draw(draw=5), "impossible-setup", "draw"),
        (draw(draw=-1), "out-of-range", "draw"),
        (draw(draw="some"), "unknown-column", "draw"),
        (draw(where="nmae == 'A'"), "unknown-column", "where"),
        (draw(require=["true or nmae"]), "unknown-column", "require[0]"),
        (draw(require=["true or options.n"]), "unknown-column", "require[0]"),
        (draw(require=["{{ d | length }} > 3"]), "bad-expression", "require[0]"),
        (draw(require=["d | count('nmae', 'A') > 0"]), "unknown-column", "require[0]"),
        (draw(require=[{"says": "Oh."}]), "missing-value", "require[0].that"),
        (draw(require=[{"each": "d", "that": "true", "says": "{{ nmae }}"}]), "unknown-column", "require[0].says"),
        (draw(require=["d | count('name', 'AA') == 0"]), "unknown-value", "require[0]"),
        (lay({"line": 5}), "impossible-setup", "lay"),
        (lay({"line": 2}, pieces=3), "out-of-range", "pieces"),
        (lay({"square": [2]}), "bad-value", "board.square"),
        (lay({"square": [1000, 1000]}), "limit", "board.square"),
        (lay({"square": "oXo"}), "bad-value", "board.square"),
        (lay({"hex": "o o\no o"}), "bad-value", "board.hex"),
        (lay({"line": 2, "fixed": {"3": "A"}}), "bad-value", "board.fixed.3"),
        (lay({"line": 3, "fixed": {"1": "A", "2": "A", "3": "A"}}), "broken-rule", "board.fixed"),
        ({"lay": "t", "over": "e"}, "bad-value", "over"),
        ({"roll": "2x6"}, "bad-value", "roll"),
        ({"roll": "2d0"}, "out-of-range", "roll"),
        ({"roll": "101d6"}, "limit", "roll"),
        ({"roll": "2 red"}, "unknown-table", "roll"),
        ({"roll": "d6", "table": "t"}, "unknown-column", "table"),
    ],
)
def test_a_fault_in_a_deal_has_its_place_and_a_hint(deal, code, field):
    problem = faults(dealing(deck(A=2, B=2), d=deal))[0]
    assert (problem.code, problem.field) == (code, f"deal.d.{field}".rstrip(".")) and problem.hint and problem.line


@pytest.mark.parametrize("name", ["t", "seed", "My Deal"])
def test_a_deal_needs_a_name_of_its_own(name):
    assert [problem.field for problem in faults(dealing(deck(A=1), **{name: draw()}))] == [f"deal.{name}"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("6-9", "7-9", "is for a roll of 6"), ("6-9", "5-9", "both for a roll of 5"), ("6-9", "9-6", "no range")],
)
def test_a_table_of_rolls_has_no_gap_and_no_overlap(old, new, words):
    (problem,) = faults(pack(RAIDERS.replace(old, new)))
    assert (problem.severity, problem.code) == ("error", "roll-table") and words in problem.message


def test_ranges_may_be_open_or_several():
    document = RAIDERS.replace("2-5", "4 or less").replace("6-9", "'5, 6–9'").replace("10-12", "10+")
    assert not faults(pack(document))


def test_check_tries_the_odds_and_reports_broken_checks_beside_an_impossible_deal():
    assert [p.code for p in faults(pack(RAIDERS.replace("map('coins')", "map('name')")))] == ["wrong-type"]
    found = faults(pack(MARKET + "checks: ['false']"), options={"attacks": 3})
    assert sorted(problem.code for problem in found) == ["broken-rule", "impossible-setup"]


@pytest.mark.parametrize(
    ("rule", "code", "hint"),
    [
        ("d != 'A'", "mixed-comparison", "[0].name"),
        ("'A' not in d", "mixed-comparison", "map('name')"),
        ("d | where('name', 'A') != 2", "mixed-comparison", "length"),
        ("d[0].name == 'A' or 'B'", "bad-expression", "in ["),
        ("d | length = 1", "bad-expression", "=="),
        ("d[0].name == Zebra", "unknown-column", "quotes"),
        ("d.name == 'A'", "bad-value", "[0].name"),
    ],
)
def test_a_rule_that_could_never_do_what_it_seems_to_is_an_error(rule, code, hint):
    (problem,) = faults(dealing(deck(A=2, B=2), d=draw(require=[rule])))
    assert (problem.severity, problem.code) == ("error", code) and hint in problem.hint


ROWS = [{"name": f"c{number}", "cost": 1} for number in range(40)]


@pytest.mark.parametrize("cost", ["X", ""])
def test_check_finds_the_cell_that_only_some_seeds_would_trip_on(cost):
    source = dealing({"table": [*ROWS, {"name": "odd", "cost": cost}]}, d=draw(require=["d | map('cost') | sum > 0"]))
    assert generator.setup(source, seed=1, write=False).ok
    assert [(problem.code, problem.field) for problem in faults(source)] == [("wrong-type", "cost")]


def test_check_lays_out_the_rows_that_its_seed_did_not_deal():
    front = {"elements": [{"text": {"padding": 5, "text": "{{ name }}"}}]}
    table = {"table": [*ROWS, {"name": "W" * 60, "cost": 1}]}
    source = pack({"tables": {"t": table}, "deal": {"d": draw()}, "components": {"c": {"from": "d", "front": front}}})
    assert generator.kit(source, seed=1, out="out").ok
    assert [problem.code for problem in faults(source)] == ["text-overflow"]


def test_check_tries_a_check_of_the_deal_on_other_seeds_and_names_one():
    checks = [{"that": "d[0].name != 'C'", "says": "No C."}]
    (problem,) = faults(pack({"tables": {"t": deck(A=2, B=2, C=1)}, "deal": {"d": draw()}, "checks": checks}))
    seed = problem.hint.partition("The seed was ")[2].partition(".")[0]
    with pytest.raises(generator.InputError, match="No C"):
        generator.setup("p", seed=seed, write=False)
