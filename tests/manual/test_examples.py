import re

import pytest

from tests.manual.examples import DOCS, GALLERIES, WALKTHROUGHS, blocks, print_specimen, specimens, walk_through
from tests.manual.test_schema import faults, load
from tests.support import Pdf, manifest, write


@pytest.mark.parametrize("page", WALKTHROUGHS)
def test_a_reader_who_follows_the_page_sees_what_it_shows(page):
    assert any(block.language == "console" for block in list(walk_through(page)))


@pytest.mark.parametrize("block", specimens(), ids=lambda block: block.picture)
def test_an_example_layout_prints_with_no_warning(block):
    result = print_specimen(block.text, document=block.is_document)
    assert result.problems == ()
    page, entry = Pdf(result.files[0]).image(1, dpi=25.4), manifest(".", result.files[1])[0]
    inside = entry["x"] + 1, entry["y"] + 1, entry["x"] + entry["width"] - 1, entry["y"] + entry["height"] - 1
    assert page.crop(inside).convert("L").getextrema()[0] < 200


@pytest.mark.parametrize("page", WALKTHROUGHS + GALLERIES)
def test_the_schemas_accept_the_examples(page):
    for block in blocks(page):
        if block.language == "yaml":
            assert block.file or block.picture, f"This example is never run:\n{block.text}"
            kind = "pack" if (block.file or "").endswith("pack.yaml") else "layout"
            assert faults(kind, load(write({"example.yaml": block.text}) / "example.yaml")) == []


def test_each_filter_gives_the_result_in_its_table():
    table = (DOCS / "layouts.md").read_text("utf-8").partition("| Filter |")[2].partition("\n\n")[0]
    rows = re.findall(r"(?m)^\| `.*? \| `(.*)` \| `(.*)` \|$", table)
    assert len(rows) == table.count("\n") - 1
    layout = {"flow": [{"text": "= {{ " + example.replace(r"\|", "|") + " }}"} for example, _ in rows]}
    printed = Pdf(print_specimen(layout, document=True).files[0]).text()
    assert " ".join(f"= {result}" for _, result in rows) in printed


def test_the_commands_in_the_readme_run(cli):
    section = (DOCS.parent / "README.md").read_text("utf-8").partition("## Use it")[2]
    commands = [line.partition("#")[0].split()[1:] for line in section.split("```")[1].splitlines()[1:]]
    write({"cards.csv": "name,text\nApple,Heal 2.\n"})
    assert len(commands) > 5
    for command in commands:
        # The studio would serve until it is stopped, and has its own tests.
        assert cli(*command, *(["--help"] if command == ["studio"] else [])).status == 0, command
