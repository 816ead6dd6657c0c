"""What holds for every built-in game."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import generator
from generator.files.bundled import builtin_games
from tests.bench.ink import coverage
from tests.support import Pdf, manifest, write

NEWEST_EDITIONS = {"cso": 2, "ebbwall": 2}
every_game = pytest.mark.parametrize("game", builtin_games())


@every_game
@pytest.mark.parametrize(("paper", "ink"), [("a4", "low"), ("letter", "color"), ("a3", "color"), ("legal", "low")])
def test_it_passes_the_strict_check(game, paper, ink):
    assert generator.check(game, strict=True, printing=generator.Printing(paper=paper, ink=ink)).problems == ()


@every_game
def test_its_kit_prints_right_on_both_papers(game):
    sizes = []
    for paper in ("a4", "letter"):
        result = generator.kit(game, seed="42", printing=generator.Printing(paper=paper), out=paper)
        assert result.problems == ()
        pdf, entries = Pdf(f"{paper}/{game}.pdf"), manifest(paper)
        assert "In this kit".lower() in pdf.text(1).lower() and len(pdf) == result.data["pages"]
        cut = [e for e in entries if "part" not in e and (e["x"], e["y"]) != (10, 10)]
        for page in range(1, len(pdf) + 1):
            # Other pages may hold pictures of pieces, whose words can be of any size. The strict check judges the rest.
            is_cut = any(e["page"] == page for e in cut)
            width, height = pdf.size(page)
            for char, (left, top, right, bottom), size in pdf.characters(page):
                assert size >= 5.95 or not is_cut, (page, char)
                assert min(left, top, width - right, height - bottom) >= 6.25, (page, char)
        assert all("50 mm" in pdf.text(page) for page in {e["page"] for e in cut})
        sizes.append(sorted((e["piece"], e["face"], *sorted((e["width"], e["height"]))) for e in cut))
    assert sizes[0] == sizes[1]


@every_game
def test_one_seed_gives_the_same_bytes_in_any_process(game):
    for run in ("1", "2"):
        command = [sys.executable, "-m", "generator", "kit", game, "--seed", "a *seed* 語/", "-o", run]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": run})
    files = [{path.name: path.read_bytes() for path in Path(run).glob("[!.]*")} for run in ("1", "2")]
    assert f"{game}.pdf" in files[0] and files[0] == files[1]


@every_game
def test_low_ink_saves_ink(game):
    kits = [generator.kit(game, seed=42, printing=generator.Printing(ink=ink), out=ink) for ink in ("color", "low")]
    color, low = (coverage(kit.files[0]) for kit in kits)
    assert low < 0.04 or low <= color / 3


@every_game
def test_a_dealt_setup_is_read_back_whole(cli, game):
    setups = cli("setup", game, "--seed", "7", "--count", "2", "--json").json
    assert not Path("output").exists()
    newest = NEWEST_EDITIONS.get(game, 1)
    assert [(s["format"], s["game"], s["seed"], s["edition"]) for s in setups] == [
        (1, game, seed, newest) for seed in ("7", "7-2")
    ]
    assert setups[1] == cli("setup", game, "--seed", "7-2", "--set", f"edition={newest}", "--json").json
    write({"one.json": setups[0], "both.json": setups})
    assert cli("check", "one.json", "both.json", "--strict").status == 0
    assert cli("kit", game, "--setup", "one.json", "-o", "out").status == 0
    assert json.loads(Path("out/setup.json").read_text("utf-8")) == setups[0]
    for key in ("format", "edition"):
        write({"newer.json": setups[0] | {key: 99}})
        assert cli("check", "newer.json", "--json").codes == ["newer-format"]


@every_game
def test_a_copy_of_its_data_deals_the_same(cli, game):
    assert cli("new", "mine", "--from", game).status == 0
    assert cli("setup", "mine", "--seed", "3", "--json").json == cli("setup", game, "--seed", "3", "--json").json


@every_game
def test_setup_and_reference_print_their_own_sheets(cli, game):
    assert cli("setup", game, "--seed", "5").status == cli("reference", game).status == 0
    assert f"seed 5, edition {NEWEST_EDITIONS.get(game, 1)}" in Pdf(f"output/{game}-5/{game}-setup.pdf").text()
    assert len(Pdf(f"output/{game}/{game}-reference.pdf").text()) > 1000


def test_list_shows_parts_and_options(cli):
    games = cli("list", "--json").json["games"]
    assert [game["id"] for game in games] == builtin_games()
    text = cli("list").out
    assert all(part["id"] in text for game in games for part in game["parts"])
    assert all(f"{option['name']}=" in text for game in games for option in game["options"])
