"""The check looks at everything, at a cost that keeps in step with the face, or says that it couldn't."""

import subprocess
import sys

import pytest

from generator.core import limits
from generator.inspect.effort import Effort
from tests.layout.printed import places, problems
from tests.support import write


@pytest.fixture
def steps(monkeypatch):
    spent, spend = [], Effort.spend
    monkeypatch.setattr(Effort, "spend", lambda self, count: spent.append(count) or spend(self, count))
    return spent


def board(side, *more):
    cell = [{"rect": {"fill": "#eeeeee", "stroke": "black"}}, {"text": {"text": "{{ item % 97 }}", "padding": 3.5}}]
    grid = {"grid": {"columns": side, "rows": side, "cell": 12, "elements": cell}}
    return problems({"elements": [grid, *more]}, size=f"{side * 12}mm")


def test_nothing_is_too_far_back_to_be_seen():
    (found,) = board(16, {"ellipse": {"x": 3, "y": 3, "size": 5, "fill": "navy"}})
    assert found.message == "A shape covers '1'."
    dots = {"ellipse": {"repeat": 4000, "x": "{{ item / 100 }}", "y": 50, "size": 1, "fill": "gold"}}
    (found,) = problems({"elements": [{"rect": {"fill": "navy"}}, dots, {"text": {"text": "Dim", "padding": 5}}]})
    assert found.code == "low-contrast"


def test_the_cost_grows_in_step_with_the_face(steps):
    board(10)
    small = sum(steps)
    steps.clear()
    assert board(40) == ()
    assert sum(steps) < 16 * small * 2


def test_what_recurs_is_judged_once(steps):
    layout = "elements: [rect: {fill: {linear: [white, gray]}}, text: {text: Same, x: 5, y: 5}, icon: {name: x, y: 9}]"
    problems(layout, "name,qty\nA,1")
    one = sum(steps)
    steps.clear()
    problems(layout, "name,qty\n" + "".join(f"{n},1\n" for n in range(40)))
    assert sum(steps) < 1.2 * one


def test_a_verdict_is_not_reused_among_other_neighbours():
    layout = "elements: [text: {text: Same, x: 5, y: 5}, rect: {if: name == 'B', fill: navy}]"
    assert [problem.code for problem in problems(layout, "name,qty\nA,1\nB,1")] == ["text-overlap"]


def test_a_verdict_is_not_reused_on_a_piece_of_another_shape():
    shapes = {shape: {"size": "30mm", "shape": shape, "front": "card.yaml"} for shape in ("rect", "hex")}
    for components in shapes, dict(reversed(shapes.items())):
        found = problems("elements: [icon: {name: heart, size: 5}]", top={"components": components})
        assert [problem.code for problem in found] == ["cut-off"]


def test_a_face_that_is_too_much_says_so_and_the_others_are_still_checked(monkeypatch):
    monkeypatch.setattr(limits, "CHECK_STEPS", 20_000)
    layout = """
        elements:
          - text: {repeat: "200 if name == 'Heap' else 0", text: "{{ item }}", x: 5, y: 5}
          - text: {if: name != 'Heap', text: Dim, x: 5, y: 40, color: "{{ name }}"}
    """
    found = places(problems(layout, "name,qty\nsilver,1\nHeap,1\npink,1"))
    assert ("warning", "limit", "p/card.yaml", 2, "text.text") in found
    assert [code for _, code, *_ in found].count("low-contrast") == 2


def test_a_plain_deck_loads_nothing_to_look_closely():
    write({"deck.csv": "name,type,cost,text\nImp,Creature,1,Draw a card.\nOrc,Creature,2,Gain **2** gold."})
    code = "import sys, generator; assert generator.kit('deck.csv').problems == (); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "generator.inspect.face" in loaded
    assert {"PIL.ImageFont", "numpy", "pypdfium2"}.isdisjoint(loaded)
