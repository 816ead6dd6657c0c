"""Odds against brute force, and the figures of the report."""

from collections import Counter
from itertools import combinations, permutations, product
from math import comb

import pytest

import generator
from generator.rules.declared import odds, survey
from tests.rules.declared.packs import ISLAND, MARKET, RAIDERS, pack
from tests.support import Pdf, write

ROWS = [("A", "x", 1, 3), ("B", "x", 2, 2), ("C", "y", 2, 2), ("D", "y", 5, 1), ("E", "z", 0.5, 1)]
TABLE = {"table": [dict(zip(("name", "type", "cost", "qty"), row, strict=True)) for row in ROWS]}
CARDS = [row for row in ROWS for _ in range(row[3])]


def analysis(source, **arguments):
    return generator.analyze(source, seed=1, write=False, **arguments).data


def asked(table=TABLE, **question):
    return analysis(pack({"tables": {"t": table}, "odds": {"q": question}}))["odds"]["q"]


def chances(values):
    counts = Counter(str(value).lower() if isinstance(value, bool) else value for value in values)
    shown = {value if isinstance(value, str) else f"{value:g}": count for value, count in counts.items()}
    return pytest.approx({value: count / counts.total() for value, count in shown.items()}, abs=1e-6)


def test_the_json_has_exact_odds():
    assert analysis(pack(RAIDERS))["odds"] == {
        "opening": {
            "exact": True,
            "mean": 3.5,
            "chances": {"2": 0.083333, "3": 0.416667, "4": 0.416667, "5": 0.083333},
        },
        "doubles": {"exact": True, "mean": 0.166667, "chances": {"false": 0.833333, "true": 0.166667}},
    }


def names(hand):
    return [card[0] for card in hand]


HANDS = {
    "hand | map('cost') | sum": lambda h: sum(c[2] for c in h),
    "hand | map('cost') | max - hand | map('cost') | min": lambda h: max(c[2] for c in h) - min(c[2] for c in h),
    "hand | count('type', 'x') >= 2 and 'D' not in hand | map('name')": lambda h: (
        sum(c[1] == "x" for c in h) >= 2 and "D" not in names(h)
    ),
    "hand | any('cost', '>', 2) or hand | all('type', 'x')": lambda h: "D" in names(h) or all(c[1] == "x" for c in h),
    "hand | map('name') | unique | length": lambda h: len(set(names(h))),
    "hand | group('type') | map('count') | max": lambda h: max(Counter(c[1] for c in h).values()),
    "hand | group('type') | length + hand | group('cost') | count('count', 2)": lambda h: (
        len({c[1] for c in h}) + list(Counter(c[2] for c in h).values()).count(2)
    ),
    "hand | map('cost') | unique | sum": lambda h: sum({c[2] for c in h}),
    "hand | where('type', 'y') | map('cost') | max if hand | any('type', 'y') else 0": lambda h: max(
        (c[2] for c in h if c[1] == "y"), default=0
    ),
    "hand | count('cost', hand | map('cost') | max)": lambda h: [c[2] for c in h].count(max(c[2] for c in h)),
    "hand | map('name') | sort | join": lambda h: "".join(sorted(names(h))),
    "(hand | map('cost') | sort)[1]": lambda h: sorted(c[2] for c in h)[1],
    "hand | map('cost') | mean": lambda h: sum(c[2] for c in h) / 4,
    "not hand | where('name', 'D')": lambda h: "D" not in names(h),
    "t[1] in hand": lambda h: "B" in names(h),
    "hand[0].cost - hand[-1].cost": lambda h: h[0][2] - h[-1][2],
    "hand[0] == hand[1]": lambda h: h[0] == h[1],
    "hand[:2] | map('cost') | sum": lambda h: h[0][2] + h[1][2],
    "hand | map('type') | unique | first": lambda h: h[0][1],
    "(hand | sort('cost') | last).name": lambda h: sorted(h, key=lambda c: c[2])[-1][0],
    "hand | map('type') | join": lambda h: "".join(c[1] for c in h),
}


@pytest.mark.parametrize("value", HANDS)
def test_the_odds_of_a_hand_are_those_of_every_order_of_the_deck(value):
    found = asked(draw=4, value=value, **{"from": "t"})
    assert found["exact"] and found["chances"] == chances(map(HANDS[value], permutations(CARDS, 4)))


def test_seven_of_sixty_are_counted_exactly():
    table = {"table": [{"name": f"c{n}", "qty": 3} for n in range(20)]}
    found = asked(table, draw=7, value="hand | map('name') | unique | length", **{"from": "t"})
    assert found["exact"] and found["chances"]["7"] == round(comb(20, 7) * 3**7 / comb(60, 7), 6)


ROLLS = {
    "total": lambda d: sum(d) + 1,
    "dice | max": max,
    "dice | count('>=', 3)": lambda d: sum(die >= 3 for die in d),
    "dice[0] > dice[2]": lambda d: d[0] > d[2],
    "(dice | sort)[1:] | sum": lambda d: sum(sorted(d)[1:]),
}


@pytest.mark.parametrize("value", ROLLS)
def test_the_odds_of_dice_are_those_of_every_roll(value):
    found = asked(roll="2d6 + d4 + 1", value=value)
    assert found["exact"] and found["chances"] == chances(
        map(ROLLS[value], product(range(1, 7), range(1, 7), range(1, 5)))
    )


def test_dice_with_faces_of_their_own():
    assert asked(roll="2 t", value="dice | count('type', 'x')")["chances"] == chances(
        sum(face[1] == "x" for face in faces) for faces in product(CARDS, repeat=2)
    )


def test_too_many_cases_are_simulated_with_intervals_that_hold_the_truth(monkeypatch):
    monkeypatch.setattr(odds, "RUNS", 4_000)
    found = asked(roll="12d10", value="dice[0] == dice[11]")
    assert not found["exact"] and found["runs"] == 4_000
    low, high = found["intervals"]["true"]
    assert low < 0.1 < high < low + 0.02 and found["mean_interval"][0] < 0.1 < found["mean_interval"][1]


def test_a_small_deal_has_exact_figures():
    market = analysis(pack(MARKET))["deals"]["market"]
    valid = [hand for hand in combinations(("Baker", "Smith", "Weaver", "Thief", "Bandit"), 3) if hand[-1] != "Weaver"]
    assert market["exact"] and market["valid"] == 0.9 and [rule["rejects"] for rule in market["rules"]] == [0.1]
    for name, row in market["rows"].items():
        assert row["chance"] == round(sum(name in hand for hand in valid) / 9, 6)


def test_a_board_is_simulated(monkeypatch):
    monkeypatch.setattr(survey, "SETUPS", 200)
    monkeypatch.setattr(survey, "PLAIN_DEALS", 2_000)
    document = ISLAND.replace("name not in neighbors | map('name')", "name != 'Dune' or edge")
    found = analysis(pack(document + "odds: {hot: {value: 'island[9].numbers.hot'}}"))
    low, high = found["deals"]["island"]["rules"][0]["interval"]
    assert low < 7 / 19 < high and found["deals"]["numbers"]["rows"]["High"]["mean"] == 4
    assert found["odds"]["hot"]["runs"] == 200


def test_a_bare_table_has_its_columns_charted_counting_copies():
    rows = (
        "Name,Type,Mana Cost,Text,Qty\nA,Unit,1,Do this.,3\nB,Unit,4,Do that.,1\nC,Spell,X,Do it.,1\nD,Unit,1,Go.,1\n"
    )
    result = generator.analyze(write({"t.csv": rows}) / "t.csv", out="out")
    assert result.data["columns"]["cards"] == {
        "type": {"counts": {"Unit": 5, "Spell": 1}, "mean": None},
        "mana_cost": {"counts": {"1": 4, "2": 0, "3": 0, "4": 1, "X": 1}, "mean": 1.6},
    }
    assert "Mana Cost Mean 1.6." in Pdf("out/t-analysis.pdf").text() and not result.problems


def test_the_report_prints_the_odds_and_the_rules():
    generator.analyze(pack(MARKET + "odds: {top: {draw: 1, from: stalls, value: 'hand[0].cost > 4'}}"), out="out")
    text = Pdf("out/p-analysis.pdf").text()
    assert all(words in text for words in ("33.3%", "Too few Attacks.", "10.0%", "Never dealt: Jeweller", "66.7%"))


def test_a_later_deal_that_forces_dealing_again_changes_the_chances_of_an_earlier_one(monkeypatch):
    monkeypatch.setattr(survey, "SETUPS", 200)
    deals = {"a": {"draw": 1, "from": "t"}, "b": {"draw": 2, "from": "t", "where": "type == a[0].type"}}
    found = analysis(pack({"tables": {"t": TABLE}, "deal": deals}))["deals"]
    assert not found["a"]["exact"] and found["a"]["rows"]["E"]["chance"] == 0 and found["b"]["dealt_again"] > 5


def test_a_first_column_of_kinds_is_charted():
    table = write({"t.csv": "impact,text\nGood,One thing.\nGood,Another.\nBad,A third.\n"}) / "t.csv"
    assert analysis(table)["columns"]["cards"]["impact"]["counts"] == {"Good": 2, "Bad": 1}


def test_a_column_is_charted_without_its_markup_unless_it_is_left_out_or_all_alike():
    rows = [
        {"name": name, "kind": kind, "art": number % 2, "set": "Base"}
        for number, (name, kind) in enumerate(
            zip("ABCDE", ["**Big**", "**Big**", ":flame: Hot", "Big", "Big"], strict=True)
        )
    ]
    table = {"table": rows, "columns": {"art": {"chart": False}}}
    source = pack({"tables": {"t": table}, "odds": {"q": {"roll": "d2"}}})
    assert analysis(source)["columns"] == {"t": {"kind": {"counts": {"Big": 4, "flame Hot": 1}, "mean": None}}}
