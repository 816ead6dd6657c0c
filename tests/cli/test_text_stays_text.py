"""Users' text in the terminal, in bookmarks and in exports; and seeds that can be typed again."""

import csv
import json
import re
import shlex
import unicodedata
from pathlib import Path

import pytest

import generator
from generator.core.plaintext import plain_line, spreadsheet_text
from tests.support import Pdf, manifest, small_game, write

NASTY = "a\x1b]0;x\x07 \x1b[2J \x9b1m \u202eb\u2066\r\x7f"
UUID = "3f2b8c1e-77aa-4d0b-9c55-e1d2c3b4a596"


def controls(text):
    steering = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    found = [c for c in text if unicodedata.category(c) == "Cc" or unicodedata.bidirectional(c) in steering]
    return set(found) - {"\n"}


@pytest.fixture
def nasty_pack():
    cards = {"title": NASTY, "table": [{"name": NASTY}], "front": {"elements": [{"rect": {"fill": "red"}}]}}
    token = {"title": NASTY + "2", "size": "20mm", "front": cards["front"]}
    return write({"pack.yaml": json.dumps({"name": NASTY, "components": {NASTY: cards, "t" + NASTY: token}})}, NASTY)


@pytest.mark.parametrize("command", ["kit", "check", "export --to tts", "export --to tgc", "setup", "kit --only x"])
def test_no_control_character_reaches_the_terminal_or_a_file(cli, nasty_pack, command):
    run = cli(*command.split(), nasty_pack, "-o", "out")
    assert run.status == (2 if command in ("setup", "kit --only x") else 0), run.err
    assert not controls(run.out + run.err)
    for file in Path("out").rglob("*"):
        if file.suffix in (".json", ".csv", ".svg"):
            assert not controls(file.read_text("utf-8")), file
    if "tts" in command:
        saved = json.loads(next(Path("out/tts").glob("*.json")).read_text("utf-8"))
        assert not controls(saved["SaveName"] + "".join(state["Nickname"] for state in saved["ObjectStates"]))


def test_bookmarks_and_the_title_spell_controls_out_and_json_keeps_them(nasty_pack):
    result = generator.kit(nasty_pack, out="out")
    document = Pdf(result.files[0]).document
    shown = [document.get_metadata_value("Title"), *(mark.get_title() for mark in document.get_toc())]
    assert shown[0] == shown[2] == r"a\x1b]0;x\x07 \x1b[2J \x9b1m \u202eb\u2066\r\x7f"
    assert not controls(result.text) and manifest("out")[0]["component"] == NASTY


@pytest.mark.parametrize(
    "arguments",
    [
        ("setup", "game", "--seed", NASTY),
        ("kit", NASTY + ".csv"),
        ("kit", "a", NASTY),
        ("kit", "a", "--" + NASTY),
        ("new", NASTY),
        ("check", "cells.csv"),
    ],
    ids=range(6),
)
def test_arguments_and_cells_reach_the_terminal_spelled_out(cli, arguments):
    small_game()
    write({"cells.csv": f'name,"{NASTY}","{NASTY}"\nApple,1,2,3\n'})
    run = cli(*arguments)
    assert r"\x1b" in run.out + run.err and not controls(run.out + run.err)


def test_a_name_cannot_forge_a_line_and_joiners_stay():
    assert plain_line("Game\nWrote x") == "Game Wrote x" and plain_line("می\u200cخواهم 東京") == "می\u200cخواهم 東京"


def test_quantities_are_text_in_a_spreadsheet(cli):
    write({"cards.csv": "name,text\n=1+1,@SUM(1)\n+1 Sword,-2 damage\nÉpée,\x1b[31mRed\n\x1b[1m@A,x\n"})
    assert cli("export", "cards.csv", "--to", "tgc", "-o", "out").status == 0
    data = Path("out/tgc/quantities.csv").read_bytes()
    rows = list(csv.DictReader(data.decode("utf-8-sig").splitlines()))
    assert data.startswith(b"\xef\xbb\xbfcomponent,")
    assert [row["name"] for row in rows] == ["'=1+1", "'+1 Sword", "Épée", "'@A"]
    assert all(Path("out/tgc", row["front"]).exists() for row in rows)
    assert list(map(spreadsheet_text, ["\t-1", "@x", "a;=1", "a-b; +1"])) == ["' -1", "'@x", "a;'=1", "a-b; +1"]


def seeded(cli, seed, size="page", width=180, **more):
    """A kit of one part, which shows the seed."""
    text = {"text": "Dealt from {{ seed }}, here", "x": 5, "y": 5, "width": width, "height": 30, "size": 8}
    part = {"size": size, "front": {"elements": [{"text": text}]}, **more}
    small_game(slip=part)
    run = cli("kit", "game", f"--seed={seed}", "--only", "slip", "-o", "out")
    assert run.status == 0, run.err
    return run, Pdf("out/game-only-slip.pdf").text()


@pytest.mark.parametrize("seed", ["42", "42 ", "", "a, b", "été", "*a*:dices:", 'say "$x"', "back\\", UUID])
def test_a_seed_is_printed_as_it_is_typed(cli, seed):
    run, printed = seeded(cli, seed)
    shown = [re.search(r"seed (.*), edition", text)[1] for text in (run.out, printed)]
    shown.append(re.search("Dealt from (.*), here", printed)[1])
    assert [shlex.split(each) for each in shown] == [[seed]] * 3 and "warning" not in run.err


def test_a_part_without_markup_shows_the_same_seed(cli):
    assert "Dealt from a:b," in seeded(cli, "a:b", markup=False)[1]


@pytest.mark.parametrize(
    "seed", ["♞♞", "a  b", "a\u00a0b", "a\u200bb", "e\u0301", "\x1b", "x" * 150, "x" * 999], ids=ascii
)
def test_a_seed_that_cannot_be_typed_again_gets_one_warning(cli, seed):
    run, printed = seeded(cli, seed, size="poker", width=53)
    assert run.err.count("[unprintable-seed]") == 1 and "50 mm" in printed
    assert seed in run.out or not seed.isprintable()


def test_a_long_seed_is_cut_only_where_it_does_not_fit(cli):
    run, printed = seeded(cli, "W" * 30, size="80mm", width=65)
    assert "[unprintable-seed]" in run.err and f"Dealt from {'W' * 23}…" in printed and f"seed {'W' * 30}," in printed


def test_the_cover_has_a_long_seed_whole(cli):
    assert cli("kit", "cyber-cycles", "--seed", UUID, "-o", "out").status == 0
    assert Pdf("out/cyber-cycles.pdf").text(1).count(UUID) == 2


@pytest.mark.parametrize(("game", "options"), [("cso", {}), ("ebbwall", {"building": "remix"})])
def test_a_games_own_sheet_keeps_the_case_of_a_seed(game, options):
    printed = Pdf(generator.setup(game, seed="QuixoTe", options=options).files[0]).text()
    assert printed.lower().count("quixote") == printed.count("QuixoTe") >= 2
