"""A kit that needs no simulation doesn't wait for one to be imported."""

import subprocess
import sys

import pytest

from generator.games import rule_names

SCRIPT = """
import sys
from generator.build.sources.project import open_project
from generator.build.sources.setups import get_setup
from generator.core.problems import Problems

project = open_project(sys.argv[1], {}, Problems())
project.game.facts(get_setup(project, "kit", "1"))
print(*sys.modules)
"""


@pytest.mark.parametrize("game", rule_names())
def test_a_plain_kit_imports_no_analysis_bots_or_remix(game):
    run = subprocess.run([sys.executable, "-c", SCRIPT, game], capture_output=True, text=True, check=True)
    own = {
        name.split(".")[3] for name in run.stdout.split() if name.startswith("generator.games.") and name.count(".") > 2
    }
    assert "game" in own and not own & {"analysis", "bots", "race", "remix"}
