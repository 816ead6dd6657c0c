"""The packs that `new --from` copies. Their rules are restated here in Python, apart from the engine."""

import csv
import json
import re
from collections import Counter
from itertools import combinations, pairwise
from math import dist
from pathlib import Path

import pytest
import yaml
from jsonschema import validate

import generator
from generator.files.bundled import BUNDLED
from tests.support import Pdf, manifest

FOLDER = BUNDLED / "templates" / "starters"
PIECES = {
    "deck-builder": {"piles": 36, "first-deck": 9, "second-deck": 9, "third-deck": 9, "market": 1, "rules": 1},
    "island": {"tiles": 24, "shoals": 6, "nests": 24, "map": 1, "rules": 1},
    "dungeon": {"floors": 1, "candles": 1, "rules": 1},
}
FLOORS = {
    "cellar": ["Goo.o", ".oooo", "oo.oS"],
    "crypt": [".oooG", "oo.oo", "Sooo."],
    "vault": ["Go.oo", "ooooS", ".ooo."],
}
MONSTERS = {"Bat", "Skull", "Wraith"}


def dealt(cli, starter, *flags):
    generator.new("mine", game=starter)
    run = cli("setup", "mine", "--seed", "1", "--count", "12", "--json", *flags)
    assert run.status == 0 and len(run.json) == 12
    return run.json


def rows(table):
    with (FOLDER / "deck-builder" / table).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def beside(place, names):
    """The names one space away from a place, of those laid at (x, y)."""
    return [name for other, name in names.items() if 0 < dist(place, other) < 1.1]


@pytest.mark.parametrize("starter", PIECES)
def test_a_starter_is_copied_whole_and_stands_alone(cli, starter):
    run = cli("new", "mine", "--from", starter)
    assert run.status == 0
    assert all(f"pnpkit {verb} mine" in run.out for verb in ("kit", "setup", "analyze"))
    for source in (FOLDER / starter).iterdir():
        text = Path("mine", source.name).read_text("utf-8")
        assert text.endswith(source.read_text("utf-8"))
        assert set(re.findall(r"builtin:[\w/-]+", text)) <= {"builtin:common/cover"}
        if source.suffix == ".yaml":
            schema = re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
            as_json = json.loads(json.dumps(yaml.safe_load(text)))
            validate(as_json, json.loads(Path("mine", schema).read_bytes()))


def test_starters_are_offered_by_new_alone(cli):
    assert {folder.name for folder in FOLDER.iterdir()} == set(PIECES)
    hint, flag, listed = cli("new", "mine", "--from", "zzz").err, cli("new", "--help").out, cli("list", "--json").out
    assert "cyber-cycles" in hint
    for starter in PIECES:
        assert starter in hint and starter in re.sub(r"-\s+", "-", flag) and f'"{starter}"' not in listed
    assert "Did you mean 'island'?" in cli("new", "mine", "--from", "iland").err
    assert cli("new", "mine", "--from", "builtin:island", "--json").codes == ["unknown-game"]


@pytest.mark.parametrize(("paper", "ink"), [("a4", "low"), ("letter", "color")])
@pytest.mark.parametrize("starter", PIECES)
def test_a_starter_passes_the_strict_check(cli, starter, paper, ink):
    generator.new("mine", game=starter)
    run = cli("check", "mine", "--strict", "--json", "--seed", "0", "--paper", paper, "--ink", ink)
    assert run.json == {"ok": True, "problems": []}


@pytest.mark.parametrize("starter", PIECES)
def test_a_starter_prints_its_pieces_and_one_page_of_rules(cli, starter):
    generator.new("mine", game=starter)
    assert cli("kit", "mine", "--seed", "2", "--paper", "letter", "-o", "out").status == 0
    fronts = [entry for entry in manifest("out") if entry["face"] == "front"]
    assert Counter(entry["component"] for entry in fronts) == PIECES[starter]
    rules = Pdf("out/mine.pdf").text(next(entry["page"] for entry in fronts if entry["component"] == "rules"))
    assert "set up" in rules.lower() and "the end" in rules.lower()


@pytest.mark.parametrize("stalls", [5, 8])
def test_a_market_keeps_its_rules(cli, stalls):
    flowers = {row["name"]: row for row in rows("flowers.csv")}
    for setup in dealt(cli, "deck-builder", "--set", f"stalls={stalls}"):
        market = [flowers[name] for name in set(setup["market"])]
        assert len(market) == stalls
        assert {flower["family"] for flower in market} == {"field", "garden", "herb"}
        assert sum(int(flower["cost"]) <= 3 for flower in market) >= 2
        assert max(int(flower["ribbons"]) for flower in market) >= 3


def test_the_odds_of_a_first_hand_are_those_of_one_players_deck(cli):
    deck = [int(row["pennies"]) for row in rows("barrow.csv") for _ in range(int(row["qty"]))]
    hands = Counter(sum(hand) for hand in combinations(deck, 4))
    generator.new("mine", game="deck-builder")
    odds = cli("analyze", "mine", "--seed", "1", "--json").json["odds"]["opening"]
    assert odds["exact"]
    chances = {str(total): count / hands.total() for total, count in hands.items()}
    assert odds["chances"] == pytest.approx(chances, abs=1e-6)


def test_a_flower_that_is_too_cheap_is_refused_in_the_packs_words(cli):
    generator.new("mine", game="deck-builder")
    table = Path("mine/flowers.csv")
    table.write_text(table.read_text("utf-8").replace("Dahlia,garden,5", "Dahlia,garden,3"), "utf-8")
    run = cli("setup", "mine", "--json")
    assert run.status == 1
    assert "Dahlia gives more than it costs." in run.out and "The garden flowers must cost 14 in all." in run.out


def test_an_island_keeps_its_rules(cli):
    places = [(x - length / 2, y * 0.866) for y, length in enumerate([4, 5, 6, 5, 4]) for x in range(length)]
    for setup in dealt(cli, "island"):
        tiles = dict(zip(places, setup["island"], strict=True))
        assert Counter(tiles.values()) == {"Beach": 6, "Meadow": 7, "Crag": 4, "Pool": 6, "Lighthouse": 1}
        assert setup["island"][8] == "Lighthouse"
        for (place, tile), shoal in zip(tiles.items(), setup["catch"], strict=True):
            around = beside(place, tiles)
            assert (shoal is not None) == (tile == "Pool")
            assert tile != "Pool" or "Pool" not in around
            assert tile != "Crag" or "Pool" in around
            assert shoal != "Mackerel" or "Lighthouse" not in around


def test_a_dungeon_keeps_its_rules(cli):
    for setup in dealt(cli, "dungeon"):
        for floor, lines in FLOORS.items():
            signs = {(x, y): sign for y, line in enumerate(lines) for x, sign in enumerate(line) if sign != "."}
            rooms = dict(zip(signs, setup[floor], strict=True))
            assert setup[floor].count("Key") == 1 and sum(room in MONSTERS for room in rooms.values()) == 3
            assert ("Wraith" in setup[floor]) == (floor == "vault")
            for place, room in rooms.items():
                assert (signs[place] == "G") == (room == "Gate") and (signs[place] == "S") == (room == "Stairs")
                assert room not in MONSTERS or "Gate" not in beside(place, rooms)
                assert room != "Wraith" or "Key" in beside(place, rooms)
        totals = [sum(dice) for dice in setup["turns"]]
        assert len(totals) == 36 and all(min(pair) < 9 for pair in pairwise(totals))


def test_the_candles_show_the_turns_that_were_rolled(cli):
    generator.new("mine", game="dungeon")
    run = cli("setup", "mine", "--seed", "3", "--json", "-o", "out")
    moves = ["Doze"] * 3 + ["Snatch"] * 2 + ["Lunge"] * 2 + ["Maul"] * 4
    turns = " ".join(f"{number} {moves[sum(dice) - 2]}" for number, dice in enumerate(run.json["turns"], 1))
    assert turns in Pdf("out/mine-setup.pdf").text(2)
