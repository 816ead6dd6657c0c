"""The built-in games' folded things."""

import pytest

import generator
from tests.support import Pdf, manifest

BOXES = [
    ("ai-v-ai", {}, {"enemy-box": "24 cards"}),
    ("cyber-cycles", {"cards": True}, {"terrain-box": "100 pieces", "cards-box": "104 cards"}),
    ("ebbwall", {"blanks": 0}, {"cards-box": "29 cards"}),
    ("cso", {}, dict.fromkeys(("cards-box", "resource-box", "survey-box", "formula-box"), "Commander")),
    ("cso", {"edition": 1}, {"secret-box": "Commander"}),
]


@pytest.mark.parametrize(("game", "options", "boxes"), BOXES)
def test_each_deck_has_a_box_on_request(game, options, boxes):
    printing = generator.Printing(paper="letter", ink="low")
    options = {"boxes": True, "sleeved": True, **options}
    result = generator.kit(game, seed=1, options=options, only=list(boxes), printing=printing, out="out")
    pdf, entries = Pdf(result.files[0]), manifest("out", result.files[1].name)
    assert result.problems == () and {each["component"] for each in entries} == set(boxes)
    for component, words in boxes.items():
        printed = " ".join(pdf.text_in(each) for each in entries if each["component"] == component)
        assert words.lower() in printed.lower()


def test_a_cycle_is_as_large_as_the_leader_s_marker_and_is_cut_with_it():
    result = generator.kit("cyber-cycles", seed=1, only=["cycles", "leader"], out="out")
    entries = manifest("out", result.files[1].name)
    assert {tuple(sorted((each["width"], each["height"]))) for each in entries} == {(23, 64)}
    assert entries[-1]["component"] == "leader" and entries[-1]["y"] == entries[-2]["y"]
