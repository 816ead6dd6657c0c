"""The page speaks of its own controls."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import generator
from generator.studio import preview, table_wording, wording
from generator.studio.wording import in_page_words
from tests.studio.test_routes import build
from tests.support import write

ROOT = Path(generator.__file__).parent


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


@cache
def texts_in(folder):
    """Those of its code, but for docstrings."""
    texts = []
    for file in (ROOT / folder).rglob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts += [str(node.value) for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    return texts


def test_no_hint_about_a_pack_or_its_printing_keeps_a_flag():
    folders = ("packs", "press", "layout", "render", "build/sheets", "build/pieces")
    with_flags = [text for folder in folders for text in texts_in(folder) if re.search(r"--[a-z]{2}", text)]
    assert len(with_flags) > 20
    # The studio makes no PNG files, so it never says that.
    assert [hint for hint in with_flags if re.search(r"--(?!dpi)[a-z]{2}", in_page_words(hint))] == []


def real_hints():
    """With some notes. These are put together from several texts, so they can't be read from the code."""
    stats = [f"stat {letter}{letter}" for letter in "abcdefghijklmnopqrstuvw"]
    tables = {
        "crowded.csv": f"name,{','.join(stats)}\nAda{',A good many words to fill up a line' * len(stats)}\n",
        "web.csv": "name,image\nAda,https://example.org/ada.png\n",
        "lost.csv": "name,image\nAda,ada.png\n",
        "copies.csv": "name,amount\nAda,2\nBob,3\n",
        "one.json": {"cards": [{"name": "Ada"}], "more": {"foes": [{"name": "Ogre"}]}},
        "two.json": {"cards": [{"name": "Ada"}], "foes": [{"name": "Ogre"}]},
        "french.csv": "name,name_fr,text,range,todo\nApple,Pomme,Eat it now.,Far,Fix\n",
    }
    folder, said = write(tables), []
    for name in tables:
        result = generator.check(folder / name, printing=generator.Printing(language="fr"))
        said += [problem.hint for problem in result.problems]
    said += generator.kit(folder / "french.csv", printing=generator.Printing(language="fr")).data["notes"]
    face = {"elements": [{"rect": {"fill": "red"}}]}
    pack = write(
        {"pack.yaml": {"components": {"card": {"front": face}, "mat": {"front": face, "size": "20mm"}}}}, "odd"
    )
    said += [problem.hint for problem in generator.export(pack, to="mpc").problems]
    return said


def test_each_pattern_still_matches_a_real_hint():
    said = real_hints()
    patterns = [*table_wording._PATTERNS, table_wording._LEFT_OUT, table_wording._TOO_MANY_LINES, wording._ONE_PART]
    assert [pattern for pattern in patterns if not any(re.search(pattern, text) for text in said)] == []


def test_each_phrase_that_the_page_looks_for_is_still_said():
    script = (ROOT / "studio/static/language.js").read_text(encoding="utf-8")
    of_languages = re.search(r"/([\w |]+)/\.test\(note\)", script)[1].split("|")
    phrases = [
        *wording._PHRASES,
        *wording._OF_UPLOADS,
        *table_wording._PHRASES,
        *preview._SHOWN_AS_LISTS,
        *of_languages,
    ]
    folders = [folder.name for folder in ROOT.iterdir() if folder.name != "studio"]
    said = "\n".join([*real_hints(), *(text for folder in folders for text in texts_in(folder))])
    assert [phrase for phrase in phrases if phrase not in said] == []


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
