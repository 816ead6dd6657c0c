import re
from pathlib import Path

import pytest

from tests.google_stand_in import google_stand_in, sends
from tests.manual import examples
from tests.manual.examples import DOCS, PAGES, blocks, print_specimen
from tests.manual.reader import make_a_clone, walk_through
from tests.manual.test_schema import faults, load
from tests.packs.builders import xlsx
from tests.support import Pdf, write


@pytest.fixture(autouse=True)
def _at_the_readers_desk(monkeypatch):
    """The settings file lies in the current folder, and every Google Sheet is one with the tab Spells."""
    monkeypatch.setenv("PNPKIT_SETTINGS", str(Path("settings.yaml").resolve()))
    with google_stand_in(monkeypatch) as google:
        google.answers = [sends(xlsx(Spells=[["name", "text"], ["Spark", "Deal 1."], ["Mend", "Heal 2."]]))]
        yield


@pytest.mark.parametrize("page", PAGES)
def test_a_reader_who_follows_the_page_sees_what_it_shows(page):
    if page == "adding-a-game.md":
        make_a_clone()
    done = [block for block in walk_through(page) if block.language != "inline"]
    assert 2 * len(done) == len(re.findall(r"(?m)^\s*```", (DOCS / page).read_text("utf-8")))


@pytest.mark.parametrize(
    ("page", "complaint"),
    [
        ("```yaml\nname: Lost\n```", "never run"),
        ("```\npnpkit list\n```", "never run"),
        ("- In a list:\n\n  ```text\n  pnpkit list\n  ```", "never run"),
        ("Indented:\n\n    pnpkit list", "never run"),
        ("<pre>pnpkit list</pre>", "never run"),
        ("```sh\nls\n```", "never run"),
        ("```console\npnpkit list\n```", "no command"),
        ("`a.csv`:\n\n```csv\nname\nApple\n```\n\n```console\n$ pnpkit --version\n```", "No command on page.md reads"),
        ("```console\n$ pnpkit --version\nSomething else\n```", "Something else"),
        ("Run `pnpkit kit missing.csv`.", "missing-file"),
        ("Run `pnpkit kit SOURCE --colour`.", "--colour"),
    ],
)
def test_an_example_that_is_not_run_or_is_wrong_fails(page, complaint, monkeypatch):
    monkeypatch.setattr(examples, "DOCS", write({"page.md": page}))
    with pytest.raises(AssertionError, match=complaint):
        list(walk_through("page.md"))


@pytest.mark.parametrize("page", PAGES)
def test_the_schemas_accept_the_examples(page):
    for block in blocks(page):
        is_pack = (block.file or "").endswith("pack.yaml")
        if is_pack or (block.language == "yaml" and re.search(r"(?m)^(elements|flow|extends):", block.text)):
            document = load(write({"example.yaml": block.text}) / "example.yaml")
            assert faults("pack" if is_pack else "layout", document) == []


def test_each_filter_gives_the_result_in_its_table():
    table = (DOCS / "layouts.md").read_text("utf-8").partition("| Filter |")[2].partition("\n\n")[0]
    rows = re.findall(r"(?m)^\| `.*? \| `(.*)` \| `(.*)` \|$", table)
    assert len(rows) == table.count("\n") - 1
    layout = {"flow": [{"text": "= {{ " + example.replace(r"\|", "|") + " }}"} for example, _ in rows]}
    printed = Pdf(print_specimen(layout, document=True).files[0]).text()
    assert " ".join(f"= {result}" for _, result in rows) in printed
