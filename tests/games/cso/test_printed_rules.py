"""What the printed rules say, beside what the engine does."""

import re
from collections import Counter

import pytest

import generator
from generator.games.cso.play.legal import deploy_spaces
from tests.games.cso.playing import Scene
from tests.support import Pdf, manifest


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    out = tmp_path_factory.mktemp("essentials")
    generator.kit("builtin:cso", seed="7", essentials=True, printing=generator.Printing(paper="letter"), out=out)
    fronts = [entry for entry in manifest(out, "manifest-essentials.json") if entry["face"] == "front"]
    return Pdf(out / "cso-essentials.pdf"), fronts


@pytest.fixture(scope="module")
def words(kit):
    """The text of each component's pages."""
    pdf, fronts = kit
    pages = {}
    for component, page in dict.fromkeys((entry["component"], entry["page"]) for entry in fronts):
        pages.setdefault(component, []).extend(pdf.text(page).split())
    return {component: " ".join(text) for component, text in pages.items()}


def test_guards_are_beaten_even_if_their_attacker_falls_too(rules, words):
    assert "even if your stack falls too" in words["rules"] and "nobody is overrun" in words["rules"]
    scene = Scene(rules)
    scene.put(1, "C3", "squad depot engineer")
    scene.do("move", scene.put(0, "C2", "squad"), "C3")
    assert (scene.on("C3", 0), scene.on("C3", 1)) == ([], ["depot", "engineer"])
    scene.do("move", scene.put(0, "C4", "tank"), "C3")
    assert (scene.on("C3", 0), scene.on("C3", 1)) == (["tank"], ["depot"])


def test_units_that_beat_a_buildings_guards_overrun_and_may_break_off(rules, words):
    assert "Units that beat the guards may still Break Off" in words["rules"]
    scene = Scene(rules)
    scene.put(1, "C3", "artillery depot engineer")
    scene.sitting.players[0].answers["break off"] = scene.space("C4")
    scene.do("move", scene.put(0, "C2", "helicopter"), "C3")
    assert (scene.on("C3", 1), scene.on("C4", 0)) == (["depot"], ["helicopter"])


def test_decoys_are_no_guards(rules, words):
    assert "A stack of only Decoys is no guard" in words["rules"]
    scene = Scene(rules)
    scene.put(1, "C3", "decoy depot engineer")
    scene.do("move", scene.put(0, "C2", "squad decoy"), "C3")
    assert (scene.on("C3", 0), scene.on("C3", 1)) == (["squad"], [])


def test_only_a_stack_prevents_deploying_and_deploying_harms_nobody(rules, words):
    assert "Other enemy units don't prevent it, and are not harmed" in words["rules"].replace("’", "'")
    scene = Scene(rules, step="deploy")
    scene.put(0, "C2", "barracks")
    scene.put(1, "C2", "engineer enforcer")
    scene.state.teams[0] = scene.state.teams[0]._replace(ordered=("squad",))
    scene.do("deploy", name="C2", kind="squad")
    assert (scene.on("C2", 0), scene.on("C2", 1)) == (["barracks", "squad"], ["enforcer", "engineer"])


def test_a_barracks_gives_away_what_deploys_there(rules, words):
    assert "a new counter at a Barracks must be a Squad" in words["rules"]
    scene = Scene(rules, step="deploy")
    scene.put(0, "C2", "barracks")
    units = [kind for kind in rules.pieces if kind not in rules.building_kinds]
    assert [kind for kind in units if scene.space("C2") in deploy_spaces(scene.state, kind)] == ["squad"]


@pytest.mark.parametrize(("acted", "left"), [(False, 1), (True, 0)])
def test_only_an_idle_enforcer_escapes(rules, words, acted, left):
    assert "escapes only if it is upright" in words["rules"]
    scene = Scene(rules)
    scene.put(1, "C3", "enforcer", used=acted)
    scene.do("move", scene.put(0, "C2", "squad"), "C3")
    assert len(scene.state.of(1, "enforcer")) == left


def test_a_spy_copies_each_formula_once_and_then_finds_none(rules, words):
    assert "but no copies, and none that you have copied" in words["rules"]
    scene = Scene(rules, step="operative")
    teams, (ours, *theirs) = scene.state.teams, scene.state.formula_decks["refinery"][:3]
    teams[0] = teams[0]._replace(formulas=(ours,))
    teams[1] = teams[1]._replace(formulas=(ours, *theirs))
    spy = scene.put(0, "C3", "infiltrator", host=scene.put(1, "C3", "refinery").id)
    known = []
    for _ in range(3):
        scene.do("transmit", scene.state.put(spy))
        known.append(len(teams[0].formulas))
    assert known == [2, 3, 3]


def test_the_list_of_contents_is_what_was_printed(kit, words):
    counts = Counter(entry["component"] for entry in kit[1])
    listed = {
        "seals": counts["seals"] // 2,
        "Commander units": counts["stacks-a"],
        "spies": counts["spies-a"],
        "buildings and face-up units": counts["counters"] // 2,
        "surveys": counts["surveys"],
        "formulas": counts["refinery-formulas"] + counts["factory-formulas"],
    }
    contents = words["rules"].partition("Each team has an aid")[2]
    assert {name: int(re.search(rf"(\d+) {name}", contents)[1]) for name in listed} == listed
    assert "two-sided, flipping on the long edge" in words["rules"]


def test_the_aids_repeat_deploying_splitting_and_sieges(words):
    for rule in ("never on a space with an enemy stack", "you may split it", "Assault from your next turn"):
        assert rule in words["rules"] and words["summary"].count(rule) == 2


def test_the_setup_sheet_tells_stacks_from_spies(words):
    assert "Face down: 2 Commander units and 2 spies." in words["setup"] and "home area" in words["setup"]


def test_a_footer_names_the_parts_on_its_sheet(words):
    assert "Star units, Diamond units, Star spies, Diamond spies" in words["stacks-a"]
    assert "Ore Surveys, Survey twins" in words["surveys"]
