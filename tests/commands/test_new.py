import errno
import json
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml
from jsonschema import validate

import generator
from generator.files.bundled import BUNDLED, builtin_games
from tests.support import Pdf, manifest, write


def contents(folder="."):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def test_the_starter_prints_cards_tokens_and_a_board(cli):
    made = cli("new", "games/mine", "--json")
    assert made.status == 0
    assert set(map(Path, made.json["files"])) == {path for path, data in contents().items() if data}
    assert cli("kit", "games/mine").status == 0
    fronts = Counter(entry["component"] for entry in manifest("output/mine") if entry["face"] == "front")
    assert fronts == {"cards": 18, "tokens": 16, "board": 1}
    assert "Stepping Stones" in Pdf("output/mine/mine.pdf").text()


@pytest.mark.parametrize("flags", ["", "--paper letter", "--ink low", "--bleed 3mm"])
def test_the_starter_passes_the_strict_check(cli, flags):
    cli("new", "mine")
    assert cli("check", "mine", "--strict", "--json", *flags.split()).json == {"ok": True, "problems": []}


def test_each_file_names_a_schema_that_accepts_it():
    generator.new("mine")
    paths = list(Path("mine").glob("*.yaml"))
    assert len(paths) == 5
    for path in paths:
        text = path.read_text("utf-8")
        schema = re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
        validate(yaml.safe_load(text), json.loads((path.parent / schema).read_bytes()))


@pytest.mark.parametrize("game", builtin_games())
def test_a_copy_of_a_game_has_its_data_and_deals_alike(cli, game):
    assert cli("new", "mine", "--from", game).status == 0
    source = BUNDLED / "data" / game
    for path, data in contents(source).items():
        assert not data or Path("mine", path.relative_to(source)).read_bytes().endswith(data)
    assert cli("setup", "mine", "--seed", "7", "--json").json == cli("setup", game, "--seed", "7", "--json").json


@pytest.mark.parametrize("existing", ["mine", "mine/pack.yaml", "mine/notes.txt", "mine/.schema/pack.schema.json"])
def test_nothing_is_overwritten_or_left_behind(cli, existing):
    write({existing: "precious"})
    before = contents()
    run = cli("new", "mine", "--json")
    assert (run.status, run.codes) == (1, ["cannot-write"])
    assert contents() == before


def test_a_fresh_repository_counts_as_empty(cli):
    write({".git/HEAD": "ref"})
    assert cli("new", ".").status == 0
    assert Path("pack.yaml").is_file()


def test_a_full_disk_leaves_no_half_made_pack(cli, monkeypatch):
    opener = Path.open

    def full(path, mode="r", *rest, **named):
        if mode == "xb" and path.name == "pack.yaml":
            raise OSError(errno.ENOSPC, "No space left on device")
        return opener(path, mode, *rest, **named)

    monkeypatch.setattr(Path, "open", full)
    run = cli("new", "games/mine")
    assert run.status == 1 and "No space left" in run.err
    assert contents() == {}


@pytest.mark.parametrize("game", ["cyber-cycle", "../templates/starter"])
def test_an_unknown_game_is_refused(cli, game):
    run = cli("new", "mine", "--from", game, "--json")
    assert (run.status, run.codes) == (1, ["unknown-game"])
    assert "cyber-cycles" in run.err
    assert contents() == {}
