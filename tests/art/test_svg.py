"""Whatever an SVG file asks for looks as it does in a browser, or is reported."""

import pytest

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
    assert picture and (problem.severity, problem.code, problem.place[:2]) == (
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
