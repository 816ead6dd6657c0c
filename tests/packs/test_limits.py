"""Past each limit, the refusal is clear."""

import pytest

import generator
from generator.core import limits
from tests.packs.builders import pack
from tests.packs.excess import CASES, nested_dots, table
from tests.support import Pdf

TOO_MANY_ROWS = "more than 50,000 rows or 2,000,000 cells"
TOO_MANY_STEPS = "One face takes more than"
OVER_BUDGET = "The faces together take more steps"
# Each case must be refused for its own reason: another limit would often catch it too, only later.
REASONS = {
    "more than the limit of 1,000": ["copies of a row"],
    "more than 50,000 pieces": ["pieces"],
    TOO_MANY_ROWS: ["rows", "cells", "workbook rows", "ODS repeated rows", "ODS repeated cells"],
    "larger than 50 MB": ["file size"],
    "more than 2,000,000 lines": ["empty lines"],
    "more than 500 filled columns": ["columns"],
    "more than 1,000,000 characters": ["row length"],
    "more than 20,000 characters": ["cell length", "cell length in JSON"],
    "nests deeper than 40": ["YAML depth"],
    "keys and values": ["YAML aliases", "YAML values"],
    "unpacks to more than 50 MB": ["zip bomb", "WOFF bomb"],
    "more than 1,000,000 XML elements": ["workbook elements"],
    "more than 100 megapixels": ["megapixels", "gigapixels"],
    "larger than 5 MB": ["SVG size"],
    "10,000 elements, counting each use": ["SVG elements", "SVG uses"],
    "nests or repeats too much": ["SVG depth", "SVG entities"],
    "2,000 style rules": ["SVG style rules"],
    "show each other in a circle": ["SVG in itself"],
    "with those that it shows": ["SVG in SVG"],
    "may have 1,000 characters": ["expression length"],
    "too deep a nest of brackets": ["expression depth"],
    "too large a number": ["number"],
    "too long a list": [
        "list length",
        "joined lists",
        "flattened lists",
        "copied rows",
        "doubling list",
        "expanding a nest",
    ],
    "too long a text": ["text length", "doubling text", "doubling nest"],
    "1,000,000,000 items": ["repeat"],
    TOO_MANY_STEPS: [
        "nested repeats",
        "work in repeats",
        "sums in repeats",
        "text in repeats",
        "pictures of pictures",
        "art in repeats",
    ],
    OVER_BUDGET: ["heavy faces", "heavy components"],
    "cells in all": ["one table many times"],
    "more than 12,000 pages": ["pages"],
    "The layouts have more than": ["elements"],
    "nest more than 40 deep": ["layout in itself"],
    "'5001mm' is too long": ["length"],
    "330 sheets": ["poster sheets"],
    "passes 200 pages": ["document pages"],
}
REASON_FOR = {name: reason for reason, names in REASONS.items() for name in names}
# These take seconds to reach, so the test lowers their limits. The measurement in excess.py doesn't.
LOWERED = {
    "YAML values": ("YAML_VALUES", 1_000),
    "elements": ("ELEMENTS", 1_000),
    "heavy faces": ("BUILD_STEPS", 15_000),
    "heavy components": ("BUILD_STEPS", 15_000),
}


@pytest.mark.parametrize("name", CASES)
def test_refusal(cli, monkeypatch, name):
    monkeypatch.setattr(limits, *LOWERED.get(name, ("FACE_STEPS", 10_000)))
    run = cli("check", CASES[name](), "--json")
    assert run.status == 1
    first = next(problem for problem in run.json["problems"] if problem["code"] == "limit")
    assert REASON_FOR[name] in first["message"] and first["file"] and first["hint"]


@pytest.fixture
def a_hundredth(monkeypatch):
    for name in ("FACE_STEPS", "BUILD_STEPS", "PIECE_STEPS"):
        monkeypatch.setattr(limits, name, getattr(limits, name) // 100)
    monkeypatch.setattr(limits, "STEPS_A_SQUARE_MM", limits.STEPS_A_SQUARE_MM / 100)
    monkeypatch.setattr("generator.layout.budget._WORTH_FORESEEING", 500)


def test_a_cover_may_picture_three_faces_that_are_each_at_the_limit(a_hundredth):
    source = pack(nested_dots(1, 1490), table=list("abc"))
    assert generator.check(source).ok and generator.kit(source, out="out").ok


def test_the_budget_grows_with_the_pieces_and_light_ones_save_nothing_up(a_hundredth):
    dots = {"ellipse": {"repeat": "dots", "x": "{{ index / 9 + item / 999 }}", "size": 1, "decoration": True}}
    light, heavy = [{"dots": 50}] * 300, [{"dots": 1400}] * 4
    assert generator.check(pack(dots, table=light)).ok
    (problem,) = generator.check(pack(dots, table=light + heavy)).problems
    assert OVER_BUDGET in problem.message


def test_a_deck_of_heavy_faces_ends_before_the_reserve_does(a_hundredth, monkeypatch):
    from generator.build.pieces import faces

    drawn, lay_out = [], faces.lay_out
    monkeypatch.setattr(faces, "lay_out", lambda *arguments: drawn.append(1) or lay_out(*arguments))
    (problem,) = generator.check(pack(nested_dots(1, 600), table=list("abcdefghijklmnopqrst"))).problems
    assert OVER_BUDGET in problem.message and len(drawn) == 1


def test_a_document_may_take_more_steps_for_each_page(monkeypatch):
    monkeypatch.setattr(limits, "FACE_STEPS", 5_000)
    monkeypatch.setattr(limits, "BUILD_STEPS", 16_000)
    words = "A well-worn road — it’s **long** — runs on to the old mill and back again. " * 12
    flow = [{"paragraph": {"repeat": 290, "text": "{{ item }}. " + words}}]
    result = generator.kit(pack(size="page", front={"flow": flow}), only=["c"], out="out")
    assert len(Pdf(result.files[0])) > 20


def test_the_most_copies_pass_and_more_may_be_an_id(cli):
    assert cli("check", table("name,qty\nA,1000\n")).status == 0
    assert "an id?" in cli("check", table("name,qty\nA,1001\n")).err
