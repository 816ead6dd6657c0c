"""Only generator/games/ may know that a particular game exists."""

import re
from pathlib import Path

import pytest
import yaml

import generator
from generator.files.bundled import BUNDLED, builtin_games

PACKAGE = Path(generator.__file__).parent
ESCAPE = re.compile(r"\\[nrtb]")
WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def words_of(text):
    """Split at punctuation, digits and changes of case, so that `CyberCycles` and `cyber_cycles` are alike."""
    return [word.lower() for word in WORD.findall(text)]


def game_names():
    """Each game's id and its printed name, as words."""
    printed = [yaml.safe_load((BUNDLED / "data" / game / "pack.yaml").read_bytes())["name"] for game in builtin_games()]
    return [words_of(name) for name in (*builtin_games(), *printed)]


NAMES = re.compile("|".join(rf"\b{' ?'.join(words)}s?\b" for words in game_names()))


def games_named_in(text):
    """A letter after a backslash may be an escape, or the start of a folder's name, so both readings are tried."""
    readings = (text, ESCAPE.sub(" ", text))
    return {name for reading in readings for name in NAMES.findall(" ".join(words_of(reading)))}


def test_nothing_outside_games_knows_a_game():
    found = {}
    for path in PACKAGE.rglob("*"):
        name = path.relative_to(PACKAGE)
        if path.is_file() and name.parts[0] not in ("games", "_bundled") and "__pycache__" not in name.parts:
            found[name.as_posix()] = games_named_in(f"{name}\n{path.read_text('utf-8', 'replace')}")
    assert "build/sources/project.py" in found and "studio/static/index.html" in found
    assert not {name: games for name, games in found.items() if games}


@pytest.mark.parametrize(
    "code",
    [
        'source = "builtin:cso/card"',
        "hint = 'Try pnpkit kit ai-v-ai --seed 1.'",
        "# As Ebbwall's mats need.",
        "def is_cyber_cycles(pack): ...",
        "class AiVAiSheet: ...",
        "CSO_MARGIN = 3",
        "const cybercycles2 = 1;",
        r'"Games:\ncso"',
        '"""Made for Commander, Scientist,\n    Operative."""',
    ],
)
def test_a_name_is_seen_however_it_is_written(code):
    assert games_named_in(code)


def test_other_words_are_no_names():
    assert not games_named_in("docsource = cycles(cyber); said_v_aid; a commander")
