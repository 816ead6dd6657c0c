import hashlib
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from generator.files.bundled import BUNDLED
from generator.games.cyber_cycles.course import Course
from generator.games.cyber_cycles.tracks import shuffle_track
from generator.rules.chance import Chance
from tests.support import write


def deal(cli, seed, *options, source="cyber-cycles"):
    return cli("setup", source, "--json", "--seed", seed, *(f"--set={option}" for option in options)).json["track"]


def digest(track):
    return hashlib.sha256(" ".join(track).encode()).hexdigest()[:10]


def check(cli, track, **more):
    write({"t.json": {"game": "cyber-cycles", "track": track, **more}})
    return cli("check", "t.json", "--json")


def opening_with(rules, *opening):
    """A full set of tiles in which the Obstacles that the opening leaves over do no harm."""
    rest = Counter(rules.tiles) - Counter(opening)
    return [*opening, *(terrain for n in range(5) for terrain in rules.tiles if rest[terrain] > n)]


@pytest.mark.parametrize(
    ("seed", "options", "expected"),
    [
        ("42", (), "dd9512ff8f"),
        ("42", ("players=7", "cards=yes", "rival=yes"), "dd9512ff8f"),
        ("night race", (), "0e35634455"),
        ("42", ("length=30",), "96c38d80aa"),
        ("42", ("length=20", "style=brutal", "players=2"), "8033b69688"),
    ],
)
def test_edition_1_is_pinned(cli, seed, options, expected):
    assert digest(deal(cli, seed, *options)) == expected


@pytest.mark.parametrize("length", [20, 21, 50, 99, 100])
def test_terrains_stay_in_proportion(cli, length):
    track = deal(cli, "1", f"length={length}")
    counts = Counter(track)
    assert len(track) == length and len(counts) == 20
    assert max(counts.values()) - min(counts.values()) == (length % 20 > 0)
    assert check(cli, track, options={"length": length}).json == {"ok": True, "problems": []}


def test_the_shuffle_is_even(rules):
    counts = Counter(pair for n in range(600) for pair in enumerate(shuffle_track(rules, 20, Chance(str(n)))))
    chi_squared = sum((counts[at, terrain] - 30) ** 2 / 30 for at in range(20) for terrain in rules.tiles)
    assert 290 < chi_squared < 480  # 380 is expected, give or take 28


def test_dead_ends_are_shuffled_away(rules):
    perilous = replace(rules, tiles={"face": 6, "obstacle": 10, "clear": 4})
    for seed in range(30):
        assert "face obstacle obstacle obstacle" not in " ".join(shuffle_track(perilous, 20, Chance(str(seed))))


def test_a_dead_end_has_its_space_and_cause(cli, rules):
    (problem,) = check(cli, opening_with(rules, "clear", "face", *["obstacle"] * 3)).json["problems"]
    assert (problem["code"], problem["field"]) == ("track-dead-end", "track[1]")
    assert "Space 2 (Face)" in problem["message"] and "3, 4 or 5" in problem["message"]


@pytest.mark.parametrize(
    ("opening", "dead"),
    [
        (["face", "obstacle", "obstacle", "clear", "obstacle"], False),
        (["odd", *["obstacle", "key"] * 5], True),
        (["even", *["key", "obstacle"] * 5], True),
        (["even", *["key", "obstacle"] * 4, "blocking", "obstacle"], False),
    ],
)
def test_tight_is_not_dead(cli, rules, opening, dead):
    assert check(cli, opening_with(rules, *opening)).codes == ["track-dead-end"] * dead


def test_every_dead_end_counts_that_a_cycle_can_reach(rules):
    trap = ["face", *["obstacle"] * 3]
    assert Course([*trap, "clear", *trap], rules).dead_ends() == [1, 6]
    assert Course(["clear", *["obstacle"] * 10, *trap], rules).dead_ends() == [1]


def test_faults_of_a_written_track(cli, rules):
    track = opening_with(rules)
    assert check(cli, [name.title() for name in track]).status == 0
    assert check(cli, track[:-1]).codes == ["track-length", "track-tile-count"]
    (count,) = check(cli, ["jump", *track[1:]]).json["problems"]
    assert count["message"] == "The track has 4 Clear (not 5) and 6 Jump (not 5)."
    (typo,) = check(cli, ["claer", *track[1:]]).json["problems"]
    assert (typo["code"], typo["hint"]) == ("unknown-terrain", "Did you mean 'clear'?")


@pytest.mark.parametrize(("players", "codes"), [(5, []), (6, ["unscored-places"])])
def test_a_crowd_is_warned(cli, rules, players, codes):
    assert check(cli, opening_with(rules), options={"players": players}).codes == codes


def changed_pack(file, old, new):
    shutil.copytree(BUNDLED / "data" / "cyber-cycles", "mine")
    path = Path("mine", file)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    return "mine"


def test_changed_data_changes_the_referee(cli):
    pack = changed_pack("terrains.csv", "Jump,leaving,5,2", "Jump,leaving,5,3")
    write({"s.json": {"game": "cyber-cycles", "track": ["jump"] * 20, "at": 1, "hand": ["4S"]}})
    assert cli("resolve", "s.json", "--json", "--pack", pack).json["moves"][0]["to"] == 13


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("terrains.csv", "Jump,leaving", "Jump,landing", "unsupported-rule"),
        ("terrains.csv", "slick,Slick", "lava,Lava", "unsupported-rule"),
        ("terrains.csv", "Clear,never,5", "Clear,never,4", "track-tile-count"),
        ("pack.yaml", "fast, technical", "scenic, technical", "unsupported-rule"),
        ("pack.yaml", "min: 2, max: 8", "min: 1, max: 8", "unsupported-rule"),
        ("values.yaml", "face_moves: [1, 2, 3]", "face_moves: []", "out-of-range"),
    ],
)
def test_changes_that_the_engine_cannot_honour(cli, file, old, new, code):
    assert cli("check", changed_pack(file, old, new), "--json").codes == [code]
