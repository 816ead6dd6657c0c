"""The least that a game can be, taken through the commands."""

import json
from pathlib import Path
from typing import NamedTuple

import pytest

from generator.games import rule_names
from generator.games.protocol import ENVELOPE, Game
from tests.support import write


class Toss(NamedTuple):
    dice: tuple[int, ...]


class Tossing(Game[Toss]):
    setup_keys = ("dice",)

    def deal(self, terms):
        chance = terms.chance("dice")
        return Toss(tuple(chance.die() for _ in range(terms.options["dice"])))

    def read(self, document, terms):
        dice = document.only(*ENVELOPE, "dice")["dice"].items(required=True)
        return Toss(tuple(die.integer(low=1, high=6) for die in dice))

    def implied_options(self, content):
        return {"dice": len(content.dice)}

    def to_json(self, content):
        return {"dice": list(content.dice)}

    def describe(self, setup):
        return [f"{type(setup.content).__name__} of {sum(setup.content.dice)}"]

    def facts(self, setup):
        return {"total": sum(setup.content.dice)}


GAME = rule_names()[0]
"""The test's game stands in for the first built-in one, since games are found by their folders."""


@pytest.fixture(autouse=True)
def _tossing_pack(monkeypatch):
    monkeypatch.setattr("generator.build.sources.project.find_rules", lambda name: Tossing)
    pack = f"""
name: Tossing
rules: {GAME}
options: {{dice: {{type: integer, default: 2, min: 1, max: 9}}}}
components:
  note: {{table: [{{name: Note}}], front: "builtin:common/card"}}
"""
    write({"pack.yaml": pack}, "tossing")


def test_a_game_gets_back_the_value_that_it_dealt(cli):
    dice = cli("setup", "tossing", "--seed", "1", "--json").json["dice"]
    assert len(dice) == 2
    assert f"Toss of {sum(dice)}" in cli("setup", "tossing", "--seed", "1").out


def test_a_game_gets_back_the_value_that_it_read_with_the_options_that_it_implies(cli):
    write({"own.json": {"game": GAME, "dice": [6, 5, 4]}})
    assert "Toss of 15" in cli("setup", "tossing", "--setup", "own.json", "-o", "out").out
    saved = json.loads(Path("out/tossing-setup.json").read_text("utf-8"))
    assert (saved["options"], saved["dice"]) == ({"dice": 3}, [6, 5, 4])


def test_a_game_need_not_referee_or_analyze(cli):
    write({"situation.json": {"game": GAME}})
    resolved, analyzed = cli("resolve", "situation.json", "--pack", "tossing"), cli("analyze", "tossing")
    assert (resolved.status, analyzed.status) == (2, 0)
    assert "nothing to resolve" in resolved.err and "There are no odds" in analyzed.out
