"""What release 1 made, and what programs call, works in every later release.

The files beside this one were written by release 1, or for it. They are never edited, and never made anew.
"""

import json
import shutil
from pathlib import Path

import pytest

import generator
from tests.release1 import surface
from tests.support import Pdf, write

HERE = Path(__file__).parent


def recorded(name):
    return json.loads((HERE / name).read_text("utf-8"))


def assert_holds(old, new, path="the answer"):
    """A later release may add fields, but not change or drop any."""
    if isinstance(old, dict):
        assert isinstance(new, dict), path
        for key, value in old.items():
            assert key in new, f"{path} has lost {key}"
            assert_holds(value, new[key], f"{path}.{key}")
    elif isinstance(old, list):
        assert len(old) == len(new), path
        for index, pair in enumerate(zip(old, new, strict=True)):
            assert_holds(*pair, f"{path}[{index}]")
    else:
        assert old == new, path


def errors(result):
    return [problem for problem in result.problems if problem.severity == "error"]


@pytest.mark.parametrize("name", recorded("pieces.json"))
def test_a_new_pack_prints_the_same_pieces(name):
    shutil.copytree(HERE / "packs" / name, name)
    result = generator.kit(name, seed="42", printing=generator.Printing(paper="a4"), out="out")
    assert errors(result) == []
    assert surface.pieces("out") == recorded("pieces.json")[name]
    assert errors(generator.check(name, printing=generator.Printing(paper="letter", ink="low"))) == []


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ai-v-ai", {"difficulty": "hard"}),
        ("cyber-cycles", {"rival": "yes", "cards": "yes", "length": 20, "players": 2}),
        ("ebbwall", {"building": "remix", "mat": "yes", "tiles": "yes", "blanks": 9}),
    ],
)
def test_a_copied_game_prints_its_optional_parts(game, options):
    assert errors(generator.check(HERE / "packs" / game, options=options)) == []


@pytest.mark.parametrize(("game", "options"), [("ai-v-ai", {}), ("cso", {"seeds": 2}), ("cyber-cycles", {"races": 10})])
def test_a_copied_game_prints_its_report(game, options):
    assert errors(generator.analyze(HERE / "packs" / game, seed="1", options=options, out="out")) == []


@pytest.mark.parametrize("saved", recorded("setups.json"), ids=lambda saved: f"{saved['game']}-{saved.get('seed')}")
def test_a_seed_deals_the_same_and_its_file_opens(cli, saved):
    game, options = saved["game"], saved["options"] | {"edition": 1}
    write({"saved.json": saved})
    for source in (game, HERE / "packs" / game):
        assert_holds(saved, generator.setup(source, seed=saved.get("seed"), options=options, write=False).data)
        assert_holds(saved, generator.setup(source, setup="saved.json", write=False).data)
    assert cli("check", "saved.json").status == 0


@pytest.mark.parametrize("name", recorded("answers.json"))
def test_a_file_that_names_no_edition_means_the_same(cli, name):
    file, answer = HERE / "written" / name, recorded("answers.json")[name]
    assert "edition" not in file.read_text("utf-8")
    if name.startswith("situation"):
        assert_holds(answer, cli("resolve", file, "--seed", "1", "--json").json)
    else:
        assert_holds(answer, cli("setup", answer["game"], "--setup", file, "--json").json)
    assert cli("check", file).status == 0


def test_a_settings_file_means_the_same(cli, monkeypatch):
    monkeypatch.setenv("PNPKIT_SETTINGS", str(HERE / "settings.yaml"))
    write({"cards.csv": "name,text\nApple,Crisp.\n"})
    built = cli("kit", "cards.csv", "--json").json
    expected = {"paper": "letter", "backs": "manual", "flip": "short", "offset": [-1.5, 0.5], "bleed": 2}
    expected |= {"marks": "lines", "ink": "low", "dpi": 40, "formats": ["pdf", "png"]}
    assert_holds(expected, built["printing"])
    assert Pdf("output/cards/cards.pdf").size(1) == pytest.approx((215.9, 279.4), abs=0.01)


@pytest.mark.parametrize("command", [name for name in recorded("surface.json") if name.startswith("pnpkit ")])
def test_a_command_takes_the_same_flags(command):
    old, new = recorded("surface.json")[command], surface.flags()[command]
    for flag in old:
        (same,) = [other for other in new if other["names"][:1] == flag["names"][:1]]
        assert set(flag["names"]) <= set(same["names"]) and set(flag["choices"]) <= set(same["choices"])
        assert same["takes_value"] == flag["takes_value"] and same["many"] >= flag["many"]
    required = [flag["names"] for flag in old if flag["required"]]
    assert all(flag["names"] in required for flag in new if flag["required"])


@pytest.mark.parametrize("name", [name for name in recorded("surface.json") if not name.startswith("pnpkit ")])
def test_a_function_takes_the_same_arguments(name):
    old, new = recorded("surface.json")[name], surface.signatures()[name]
    by_position = [parameter for parameter in old if parameter[1] != "KEYWORD_ONLY"]
    assert new[: len(by_position)] == by_position
    assert [parameter for parameter in old if parameter not in new] == []
    assert all(default is not None for *_, default in (parameter for parameter in new if parameter not in old))
