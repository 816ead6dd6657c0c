"""The whole kit, with its boxes, as it prints."""

import pytest

import generator
from tests.support import Pdf, manifest


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    out = tmp_path_factory.mktemp("kit")
    result = generator.kit("cso", seed=7, options={"boxes": True}, printing=generator.Printing(paper="a4"), out=out)
    assert result.problems == ()
    return Pdf(result.files[0]), [entry for entry in manifest(out) if entry["face"] == "front"]


def entries(kit, component):
    return [entry for entry in kit[1] if entry["component"] == component]


def test_the_cover_lists_every_part_on_one_page(kit):
    listed = kit[0].text(1).split("PAGES")[1].split("Short of paper")[0].split()
    assert listed.count("paper") + listed.count("card") == 26
    assert kit[0].is_blank(2)


@pytest.mark.parametrize(
    ("box", "holds"),
    [
        ("cards-box", "Reference cards"),
        ("resource-box", "Minerals and Parts"),
        ("survey-box", "Ore Surveys"),
        ("formula-box", "Formulas"),
    ],
)
def test_a_box_names_its_deck_on_the_front_sides_and_ends(kit, box, holds):
    (entry,) = entries(kit, box)
    assert kit[0].text(entry["page"]).count(holds) >= 5


def test_the_rules_keep_to_six_pages(kit):
    assert len(entries(kit, "rules")) == 6


def test_a_screen_explains_its_signs(kit):
    words = set(kit[0].text(entries(kit, "screens")[0]["page"]).split())
    assert {"damage,", "toughness,", "move,", "fire.", "LIMIT"} <= words
