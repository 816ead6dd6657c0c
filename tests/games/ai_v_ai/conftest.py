from pathlib import Path
from shutil import copytree

import pytest

from generator.build.sources.project import open_project
from generator.core.problems import Problems
from generator.files.bundled import BUNDLED
from tests.support import write


@pytest.fixture(scope="module")
def game():
    return open_project("builtin:ai-v-ai", None, Problems()).game


@pytest.fixture
def changed():
    """A copy of the game's data, with one text replaced in one file."""

    def change(file, old, new):
        if not Path("mine").exists():
            copytree(BUNDLED / "data" / "ai-v-ai", "mine")
        text = Path("mine", file).read_text("utf-8")
        assert old in text
        return write({file: text.replace(old, new, 1)}, "mine")

    return change


@pytest.fixture
def on_file(cli):
    def run(command, *flags, **content):
        write({"file.json": {"game": "ai-v-ai", **content}})
        return cli(command, "file.json", "--json", *flags)

    return run
