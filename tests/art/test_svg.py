"""Whatever an SVG file asks for looks as it does in a browser, or is reported."""

import random
import re

import pytest

from generator.core.problems import Place
from tests.art.beside_a_browser import ALIKE, by_browser, by_pnpkit, difference, mixture
from tests.art.svg_samples import DRAWN, REPORTED, rect, whole
from tests.browser import chromium

DRAWINGS = {name: whole(body) for name, body in DRAWN.items()} | {f"mixture {n}": mixture(n) for n in range(20)}


def test_what_is_not_reported_looks_as_in_a_browser():
    with chromium() as browser:
        expected = list(by_browser(browser, list(DRAWINGS.values())))
    faults = {}
    for (name, drawing), theirs in zip(DRAWINGS.items(), expected, strict=True):
        ours, problems = by_pnpkit(drawing)
        if problems or difference(ours, theirs) >= ALIKE:
            faults[name] = problems or difference(ours, theirs)
    assert faults == {}


@pytest.mark.parametrize("words", REPORTED)
def test_what_is_not_drawn_is_reported_on_its_line(words):
    picture, (problem,) = by_pnpkit(whole(REPORTED[words]).replace(" xmlns:", "\n\n xmlns:", 1))
    assert picture and (problem.severity, problem.code, Place.of(problem)[:2]) == (
        "warning",
        "unsupported-svg",
        ("a.svg", None if "detail" in words else 3),
    )
    assert words in problem.message and problem.hint


def test_a_rule_is_reported_once_where_it_is_written():
    _, (problem,) = by_pnpkit(whole("<style>\ng{fill:red}\nrect{\nfill:rde}</style>\n" + rect() * 30))
    assert problem.line == 4


def test_a_font_that_stands_in_for_arial_keeps_its_width():
    picture, problems = by_pnpkit(whole('<text y="50" font-size="20" font-family="Arial">HHHHHH</text>'))
    right = picture.convert("L").point(lambda value: 255 * (value < 128)).getbbox()[2]
    assert not problems and right / 2 == pytest.approx(6 * 0.722 * 20 - 1.8, abs=1)


ODD_VALUES = (
    "",
    "0",
    "-1",
    "1e-300",
    "9e8",
    "1e999",
    "nan",
    "50%",
    "1 2 3",
    "url(#g)",
    "url(",
    "#",
    "inherit",
    "\u0663",
)


@pytest.mark.parametrize("seed", range(3))
def test_an_odd_value_anywhere_is_never_a_crash(seed):
    chance = random.Random(seed)
    for drawing in chance.sample(list(DRAWINGS.values()), 40):
        values = [found for found in re.finditer(r'(?<==")[^"]*|(?<=[ (:])[\d.]+', drawing) if "//" not in found[0]]
        start, end = chance.choice(values).span()
        picture, problems = by_pnpkit(drawing[:start] + chance.choice(ODD_VALUES) + drawing[end:])
        assert picture or any(problem.severity == "error" for problem in problems)


@pytest.mark.parametrize(
    "body",
    [
        f'<g stroke="red" stroke-dasharray="{" " * 400_000}1{" " * 400_000}2">{rect() * 100}</g>',
        f'<g style="--a:{"a" * 400_000}">' + rect('style="fill:var(--a)"') * 100 + "</g>",
        f"<text>{'a' * 200_000}</text>",
    ],
    ids=["an inherited value", "a variable", "text"],
)
def test_what_would_be_read_over_and_over_is_refused(body):
    assert by_pnpkit(whole(body))[1][-1].code == "limit"
