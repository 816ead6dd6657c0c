"""Build orders and rushes, mostly by the numbers of edition 1."""

from dataclasses import replace

import pytest

import generator
from generator.games.cso.dealing import deal
from generator.games.cso.economy import Economy
from generator.games.cso.trials import Rush, _holds
from generator.games.protocol import Terms
from tests.support import write


@pytest.fixture
def rules(first_rules):
    return first_rules


def analyze(source="builtin:cso", seeds=4, **more):
    return generator.analyze(
        source, seed="1", options={"seeds": seeds, "games": 0, "edition": 1}, write=False, **more
    ).data


def by(rows, key):
    return {row[key]: row for row in rows}


@pytest.fixture(scope="module")
def report():
    return analyze()


def test_costs_agree_with_arithmetic(report):
    # 5 Parts take 2.5 batches of 3 Minerals. Actions: 7.5 / 4 to dig, 7.5 / 2 to refine, 2.5 / 2 to assemble.
    tank = by(report["costs"], "piece")["tank"]
    assert (tank["ore"], tank["actions"]) == (7.5, 6.9)
    assert tank["ore_at_best"] < tank["ore"]


def test_the_house_values_meet_their_aims(report):
    timings = by(report["timings"], "unit")
    assert len(timings) == 11 and all(row["latest"] for row in timings.values())
    assert timings["squad"]["latest"] <= 8 and timings["squad"]["median"] < timings["helicopter"]["median"]
    assert report["never_worth_buying"] == []
    assert report["rushes"]["tried"] > 40 and report["rushes"]["unanswered"] == 0
    assert report["earliest_strike"] == 8
    assert all(report["parts_made"][order][-1] > report["parts_made"]["direct"][-1] for order in ("research", "growth"))


def test_equal_stacks_fight_by_the_rules(report):
    fight = next(row for row in report["fights"] if (row["attacker"], row["defender"]) == ("tank", "helicopter"))
    assert [fight[key] for key in ("attackers", "defenders", "attackers_left", "defenders_left")] == [2, 2, 1, 0]
    assert fight["ore_gained"] == 2 * 9 - 7.5


def test_the_analysis_sees_bad_values(changed):
    dear = analyze(changed(("edition-1/pieces.yaml", "cost: 5 mechanical", "cost: 9 mechanical")), 2)
    assert dear["never_worth_buying"] == ["tank"]


def test_a_rush_with_no_answer_is_counted(changed):
    edits = (
        ("edition-1/start.csv", "squad,base,2", "squad,mine,4"),
        ("edition-1/pieces.yaml", "3 ferrium + 2 t", "60 ferrium + 2 t"),
    )
    report = analyze(changed(*edits), 2)
    assert report["rushes"]["unanswered"] == report["rushes"]["tried"] == 2
    assert by(report["timings"], "unit")["squad"]["median"] is None


def test_a_setup_file_is_analyzed_as_written(dealt):
    for team in dealt["teams"].values():
        team["stock"] = {"mechanical": 2}
    write({"rich.json": dealt})
    assert by(analyze(seeds=2, setup="rich.json")["timings"], "unit")["squad"]["latest"] == 1


def test_parts_made_in_a_turn_are_committed_in_the_next(rules):
    start = replace(deal(rules, "1"), stocks={"star": {"ferrium": 5, "titium": 3, "coppium": 2}})
    # Turn 1 builds the Factory, turn 2 operates it, and turn 3 commits and deploys.
    assert Economy(rules, start, ["factory"], "squad", 1).play(9) == [3]


@pytest.mark.parametrize("batches", [1, 2, 3])
def test_an_action_runs_only_so_many_batches(rules, batches):
    start = replace(deal(rules, "1"), stocks={"star": dict.fromkeys(("ferrium", "titium", "coppium"), 60)})
    economy = Economy(replace(rules, batches=batches), start, ["factory"], "tank", 4)
    economy.play(2)
    assert economy.parts_made == 2 * batches


@pytest.mark.parametrize(("parts", "deployed"), [(4, []), (6, []), (7, [1])])
def test_a_purchase_takes_nothing_from_those_before_it(rules, parts, deployed):
    start = replace(deal(rules, "1"), stocks={"star": {"mechanical": parts}})
    # The Tank costs 5, and the Squad after it 2.
    assert Economy(rules, start, ["tank"], "squad", 1).play(1) == deployed


@pytest.mark.parametrize(("bonus", "held"), [(0, True), (1, False)])
def test_a_rush_has_an_infiltrator_among_the_guards(rules, bonus, held):
    tank, scout = rules.pieces["tank"], rules.pieces["scout"]
    # Two Scouts absorb 4, which is one more than a Tank deals alone.
    assert _holds(replace(rules, infiltrator_bonus=bonus), Rush("", 5, [tank]), [scout, scout], 1, scout, []) is held


@pytest.mark.parametrize("order", ["direct", "research", "growth"])
def test_the_simulated_scientist_keeps_the_rules(rules, order):
    for seed in range(8):
        economy = Economy(rules, deal(rules, str(seed)), rules.orders[order], "tank", 5)
        for turn in range(1, rules.turn_limit + 1):
            before = [*economy.engineers]
            economy.play(turn)
            assert min(economy.stock.values()) >= 0
            assert all(a.distance(b) <= 1 for a, b in zip(before, economy.engineers, strict=False))
            spaces = [space for _, space in economy.buildings]
            assert max(map(spaces.count, spaces)) <= rules.buildings_per_space
        assert economy.deployed and 5 * len(economy.deployed) <= economy.parts_made


def test_the_terminal_report_says_what_it_is(cli):
    out = cli("analyze", "cso", "--set", "seeds=2", "--set", "games=0").out
    assert "People have not playtested" in out and "helicopter from a forward helipad" in out


def test_the_supply_and_mixed_formulas_reach_the_build_orders(game):
    rules = game.in_edition(Terms(None, {}, 2)).rules
    start = deal(rules, "1")
    usual = Economy(rules, start, [], "tank", 3).play(20)
    for poorer in (replace(rules, supply=0), replace(rules, mixed_batches=False)):
        assert Economy(poorer, start, [], "tank", 3).play(20) > usual
