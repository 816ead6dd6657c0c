import re
import shutil
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[3]


def _example(key):
    """The manual's own examples are the starting points of these tests."""
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/games/ebbwall.md").read_text("utf-8"), re.DOTALL)
    return yaml.safe_load(next(block for block in blocks if key in block))


@pytest.fixture
def tower():
    return _example("floors:")


@pytest.fixture
def situation():
    return _example("bots:")


@pytest.fixture
def chase():
    """A situation by squares, on the tower's plan."""
    example = _example("at: K6")
    plan = _example("floors:")["floors"][0]["plan"]
    return {"game": "ebbwall", "unit": example["unit"], "bots": example["bots"], "plan": plan}


@pytest.fixture
def chase_by_seed():
    return _example("at: K6")


@pytest.fixture
def pack():
    """Change a copy of the pack, in the folder `mine`. With no `old` text, `new` is appended."""
    shutil.copytree(ROOT / "data/ebbwall", "mine")

    def change(file, old, new):
        path = Path("mine", file)
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new) if old else text + new + "\n", "utf-8")

    return change
