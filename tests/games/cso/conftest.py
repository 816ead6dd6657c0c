import copy
import shutil
from pathlib import Path

import pytest

import generator
from generator.build.sources.project import open_project
from generator.core.problems import Problems
from generator.files.bundled import BUNDLED
from generator.games.protocol import Terms


@pytest.fixture(scope="module")
def game():
    return open_project("builtin:cso", None, Problems()).game


@pytest.fixture(scope="module")
def rules(game):
    return game.in_edition(Terms(None, {}, 2)).rules


@pytest.fixture(scope="module")
def first_rules(game):
    return game.in_edition(Terms(None, {}, 1)).rules


@pytest.fixture(scope="module")
def _dealt():
    return generator.setup("builtin:cso", seed="1", options={"edition": 1}, write=False).data


@pytest.fixture
def dealt(_dealt):
    """Seed 1 of edition 1: Star's Headquarters on C1, its Extractor on B1 and its Refinery on D1."""
    return copy.deepcopy(_dealt)


@pytest.fixture
def changed():
    """A copy of the pack, with each (file, old, new) applied."""

    def change(*edits):
        shutil.copytree(BUNDLED / "data" / "cso", "mine", dirs_exist_ok=True)
        for name, old, new in edits:
            path = Path("mine", name)
            text = path.read_text("utf-8")
            assert old in text
            path.write_text(text.replace(old, new), "utf-8")
        return "mine"

    return change
