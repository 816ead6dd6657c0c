"""The page speaks of its own controls."""

import ast
import re
from pathlib import Path

import pytest

import generator
from generator.studio.wording import in_page_words
from tests.studio.test_routes import build
from tests.support import write


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        (
            "Use --paper a3, --bleed 0 or --backs duplex.",
            "Use “A3” under Paper, “0” under Bleed or “Two-sided” under Backs.",
        ),
        ("Choose one with --set picture=COLUMN, which wins.", "Choose one under Columns, which wins."),
        ("Say which with --set size=SIZE.", "Say which with the Size field."),
        ("To print each once: --set copies=none.", "To print each once: “none” under Copies."),
        ("Name it with --set 'back=my art'", "Name it with “my art” under Back"),
        ("Leave it out with --set 'omit=my art'", "Leave it out with its list under Columns"),
        ("Leave out --essentials, or don't.", "Untick Essentials only, or don't."),
        ("The cell '--paper a3' isn't a number.", "The cell '--paper a3' isn't a number."),
    ],
)
def test_flags_become_controls_and_quoted_words_stay(said, shown):
    assert in_page_words(said) == shown


def test_no_hint_about_a_pack_or_its_printing_keeps_a_flag():
    root = Path(generator.__file__).parent
    files = [file for folder in ("packs", "press", "layout", "render") for file in (root / folder).rglob("*.py")]
    files += [root / "build" / name for name in ("planning.py", "rulebooks.py")]
    hints = []
    for text in (file.read_text(encoding="utf-8") for file in files):
        nodes = list(ast.walk(ast.parse(text))) if "--" in text else []
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        hints += [str(node.value) for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    with_flags = [hint for hint in hints if re.search(r"--[a-z]{2}", hint)]
    assert len(with_flags) > 20
    assert [hint for hint in with_flags if re.search(r"--[a-z]{2}", in_page_words(hint))] == []


@pytest.mark.parametrize(
    ("choice", "control"),
    [
        ("set.gone=1", "set.gone"),
        ("paper=a9", "paper"),
        ("flip=sideways", "flip"),
        ("bleed=99", "bleed"),
        ("picture_dpi=2", "picture_dpi"),
        ("cutter=cricut&paper=a5", "cutter"),
        ("essentials=1", "essentials"),
        ("skip=snacks&skip=token", "skip"),
    ],
)
def test_a_bad_choice_names_its_control(client, choice, control):
    (problem,) = build(client, f"source=pack&{choice}")["problems"]
    assert problem["control"] == control
    assert "--" not in problem["message"] + problem["hint"]


def test_a_users_own_file_keeps_its_name(client, pack):
    write({"pack.yaml": {"components": {"card": {"front": "--paper.yaml"}}}}, pack)
    (problem,) = build(client)["problems"]
    assert "--paper.yaml" in problem["message"]
