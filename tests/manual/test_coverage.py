"""Whatever is public is documented, and what the pages point to exists."""

import re

import click
import pytest

import generator
from generator.art import icons
from generator.cli import main
from generator.core import lengths, options
from generator.expressions.filters import FILTERS, FUNCTIONS
from generator.files.bundled import builtin_games
from generator.layout import inheritance
from generator.layout.elements import CONTROL, KINDS
from generator.layout.library import DEFAULT_STYLES
from generator.packs import about, loader, theme
from generator.rules.declared.laying import SPACE_FIELDS
from generator.rules.declared.maps import BOARD_KEYS
from generator.rules.declared.reading import DEAL_KEYS, ODDS_KEYS
from generator.rules.declared.rule import RULE_KEYS
from generator.tables import columns
from generator.text import fonts, shipped
from tests.manual.codes import problem_codes
from tests.manual.examples import DOCS, PAGES, PICTURES, ROOT, tokens
from tests.support import write


def prose(path):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", path.read_text("utf-8"))


def quoted(text):
    """Every word that stands in backticks."""
    return {word for span in re.findall(r"`([^`]+)`", text) for word in re.findall(r"[\w-]+", span)}


@pytest.fixture(scope="module")
def codes():
    return problem_codes(ROOT / "generator")


def test_every_command_and_flag_is_documented():
    text = prose(DOCS / "commands.md")
    commands = [main, *main.commands.values()]
    flags = {
        flag for c in commands for p in c.params if isinstance(p, click.Option) for flag in p.opts + p.secondary_opts
    }
    assert flags | {"--help", "-h"} == {word for word in quoted(text) if re.fullmatch(r"--[a-z-]+|-[a-z]", word)}
    assert set(re.findall(r"(?m)^\| `pnpkit (\w+)", text)) == set(main.commands)


def test_the_python_api_and_the_environment_are_documented():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "generator").rglob("*.py"))
    assert {*generator.__all__, *re.findall(r"PNPKIT_\w+", source)} - quoted(prose(DOCS / "commands.md")) == set()


@pytest.mark.parametrize("name", KINDS)
def test_every_element_has_its_properties_an_example_and_a_picture(name):
    sections = dict(re.findall(r"(?ms)^## (.*?)\n(.*?)(?=^## |\Z)", (DOCS / "elements.md").read_text("utf-8")))
    assert f"- {name}:" in sections[name] and f"element-{name}.png" in sections[name]
    related = ["Shared properties", name, *re.findall(r"\]\(#(\w+)\)", sections[name])]
    known = quoted(re.sub(r"(?s)```.*?```", "", "".join(sections[title] for title in related)))
    properties = KINDS[name].property_types()
    assert set(properties) - known == set()
    choices = {choice for kind in properties.values() for choice in kind.choices}
    assert choices - quoted(prose(DOCS / "elements.md")) == set()


def test_every_key_filter_and_function_of_layouts_is_documented():
    names = {*inheritance.KEYS, *CONTROL, *FILTERS, *FUNCTIONS, *DEFAULT_STYLES, "default", "expand"}
    assert names - {"heading2"} - quoted(prose(DOCS / "layouts.md")) == set()


def test_every_key_of_packs_is_documented():
    names = {*loader.PACK_KEYS, *about.KEYS, *loader.OPTION_KEYS, *loader.COMPONENT_KEYS, *options.KINDS}
    names |= {*columns.KEYS, *columns.TYPES, *theme.KEYS, *icons.KEYS, *shipped.BUILTIN, *fonts.STYLES, *lengths.SIZES}
    assert names - quoted(prose(DOCS / "packs.md")) == set()


def test_every_problem_code_is_documented(codes):
    shared = quoted(prose(DOCS / "problems.md"))
    missing = set()
    for code, files in codes.items():
        for file in files if code not in shared else ():
            own = re.match(r"games/\w+(?=/)|studio", file)
            if not (own and code in quoted(prose(DOCS / f"{own[0].replace('_', '-')}.md"))):
                missing.add(f"{code} in {file}")
    assert missing == set()


def test_every_documented_code_can_be_reported(codes):
    listed = re.findall(r"(?m)^\| `([\w-]+)` \|", prose(DOCS / "problems.md"))
    assert listed and set(listed) - set(codes) == set()


def test_codes_are_found_however_they_are_passed():
    source = """
class Fault(Exception):
    def __init__(self, message, code="by-default"): ...
class Worse(Fault): ...
def report(node, code): ...
report("not-a-code", "one" if x else "other")
Worse("no-code", "inherited")
anything(code="by-name")
"""
    assert set(problem_codes(write({"a.py": source}))) == {"by-default", "one", "other", "inherited", "by-name"}


@pytest.mark.parametrize("game", builtin_games())
def test_every_game_has_a_page_a_picture_and_credit(game):
    assert (PICTURES / f"{game}.png").is_file()
    assert (DOCS / "games" / f"{game}.md").is_file()
    assert f"(games/{game}.md)" in prose(DOCS / "credits.md")


def anchors(path):
    titles = re.findall(r"(?m)^#+ (.*)", prose(path))
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    """Each of a page's links and pictures, but those to the web, as a file and an anchor."""
    for token in tokens(page):
        written = [child.attrs.get("href") or child.attrs.get("src") for child in token.children or ()]
        if token.type == "html_block":
            written += re.findall(r'(?:href|src)="(.*?)"', token.content)
        for link in written:
            if link and not link.startswith(("http:", "https:")):
                file, _, anchor = link.partition("#")
                yield ((DOCS / page).parent / file if file else DOCS / page).resolve(), anchor


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    missing = [file for file, _ in links(page) if not file.exists()]
    assert missing == []
    assert [(file.name, anchor) for file, anchor in links(page) if anchor and anchor not in anchors(file)] == []


def test_the_readme_leads_to_every_page_and_every_picture_is_shown():
    assert {path.resolve() for path in DOCS.rglob("*.md")} - {file for file, _ in links("../README.md")} == set()
    shown = {file for page in PAGES for file, _ in links(page)}
    assert {path.resolve() for path in PICTURES.iterdir()} - shown == set()


def test_the_pages_that_messages_name_exist():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "generator").rglob("*.py"))
    named = set(re.findall(r"\bdocs/[\w/-]+\.\w+", source))
    assert named and [page for page in named if not (ROOT / page).is_file()] == []


def test_every_key_of_rules_is_documented():
    names = {*RULE_KEYS, *BOARD_KEYS, *SPACE_FIELDS}
    names |= {key for keys in (*DEAL_KEYS.values(), *ODDS_KEYS.values()) for key in keys}
    assert names - quoted(prose(DOCS / "setups.md")) == set()
