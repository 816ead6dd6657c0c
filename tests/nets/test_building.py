"""What a net's sheet, the cover and the summary tell whoever builds it."""

import pytest

import generator
from generator.nets import simple
from tests.nets.test_printed import BOX, PLAIN, TABS, as_cut, build, pack
from tests.support import write

RING = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V7L7 9H0Z M1 1V2H2V1Z"/></svg>'


@pytest.mark.parametrize(
    ("keys", "backs", "holds", "inside"),
    [
        ({}, "duplex", "40 cards of 0.32 mm, unsleeved", "65 × 90.4 × 14.3 mm"),
        ({}, "fold", "40 cards of 0.64 mm, unsleeved", "65 × 90.4 × 27.1 mm"),
        ({"sleeved": True}, "duplex", "40 cards of 0.32 mm, sleeved", "68.5 × 94.4 × 24.3 mm"),
    ],
)
def test_a_box_alone_says_what_it_holds_and_how_it_is_built(cli, keys, backs, holds, inside):
    pack(box=BOX | keys)
    sheet = build(["box"], backs=backs)[0].text()
    for words in (holds, inside, "1. Glue inside", "3. Glue inside", "5. Tuck in", "Score the dashes"):
        assert words in sheet
    assert [sheet.count(words) for words in ("2. Fold in", "4. Fold in", "Cut slit")] == [2, 2, 2]
    summary = cli("kit", "wood", "--only", "box", "--backs", backs).out
    assert all(words in summary for words in (holds, inside, "score them", "two slits", "glue the long flap"))


def test_the_cover_s_steps_are_in_the_order_of_the_work():
    others = {
        "land": {"shape": "hex", "cell": 30, "copies": 3},
        "rings": {"shape": "ring.svg", "size": "30mm"},
        "notes": {"radius": 3, "front": PLAIN, "table": [{"name": "Note"}]},
    }
    pack(7, tabs=TABS, box=BOX | {"thickness": 5, "sleeved": True}, **others)
    write({"ring.svg": RING}, "wood")
    cover = " ".join(build()[0].text(1).split())
    steps = [
        "score them",
        "stop short",
        "Cut out",
        "holes",
        "round corners",
        "slits",
        "1/2 and 2/2",
        "lid (5)",
        "Tabs:",
    ]
    places = [cover.index(step) for step in steps]
    assert places == sorted(places) and "Box 1 card" in cover


def test_plain_cards_get_none_of_those_steps():
    pack(7)
    assert not any(word in build()[0].text(1) for word in ("score", "hexagons", "holes", "corners"))


@pytest.mark.parametrize("fill", ["#102030", "#808080", "#f0e0c0"])
def test_a_fold_shows_on_any_art_but_only_faintly(fill):
    pack(die={"kind": "die", "size": "40mm", "front": {"elements": [{"rect": {"fill": fill, "bleed": True}}]}})
    pdf, (entry,) = build(["die"])
    color, front = as_cut(pdf, entry, 300), simple.die(40).panels[0].box
    ground = color(front.x + 20, front.y + 20)[1]
    near = [color(front.x + step / 10, front.y + dy / 12)[1] for step in range(50, 300) for dy in range(-4, 5)]
    changes = [abs(tone - ground) for tone in near]
    assert 30 < max(changes) < 130 and sum(changes) / len(changes) < 12


def test_a_slip_in_the_thickness_is_reported_there_once(cli):
    pack(83, box=BOX | {"thickness": "0.3cm"})
    (problem,) = cli("kit", "wood", "--only", "box", "--json").json["problems"]
    assert problem["field"].endswith("thickness") and "83 cards of 3 mm" in problem["message"]
    assert "0.32 mm" in problem["hint"]


def test_dividers_have_the_colour_of_their_cards():
    pack(deck={"front": "builtin:common/card"}, tabs=TABS)
    pdf, entries = build(["tabs", "cards:Fog"], backs="none")
    assert len({as_cut(pdf, each)(1.5, 12) for each in entries}) == 1


def test_a_plainly_named_part_is_translated():
    pack(7, box=BOX)
    sheet = build(["box"], language="fr")[0].text()
    assert "Boîte" in sheet and "0,32 mm" in sheet and "Box" not in sheet


def test_a_deep_box_s_sides_do_not_repeat_the_shipped_front():
    pack(150, box=BOX | {"front": PLAIN, "back": PLAIN})
    sheet = build(["box"])[0].text()
    assert sheet.count("Wildwood") >= 4 and "Badger" not in sheet


def test_shaped_pieces_are_tokens_in_tabletop_simulator(cli):
    pack(7, rings={"shape": "ring.svg", "size": "30mm"})
    write({"ring.svg": RING}, "wood")
    assert generator.check("wood").ok and "tokens" in cli("export", "wood", "--to", "tts", "--only", "rings").out


def test_steps_that_overfill_the_cover_run_on():
    steps = [f"Step {number}: " + "sort the pieces into piles, " * 6 for number in range(20)]
    cards = {"table": [{"name": "Imp"}], "front": PLAIN}
    write({"pack.yaml": {"about": {"assembly": steps}, "components": {"cards": cards, "box": BOX}}}, "wood")
    pdf, _ = build()
    assert "Step 19" in pdf.text(2)
