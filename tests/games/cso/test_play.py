"""The whole game's rules, one at a time, and then all together in random play."""

from collections import Counter
from typing import get_args

import pytest

from generator.games.cso.dealing import deal
from generator.games.cso.play.actions import Action, IllegalAction, Verb
from generator.games.cso.play.legal import deploy_spaces, is_legal
from generator.games.cso.play.sitting import Sitting
from generator.games.cso.play.state import opening_state
from generator.games.cso.play.turns import play, play_turn
from generator.games.cso.play.views import view_of
from generator.games.cso.referee import referee
from generator.games.cso.situations import Party, Situation
from generator.rules.chance import Chance
from tests.games.cso.playing import RandomPlayer, Scene, assert_sound, legal_actions


def unwatched(state, action):
    pass


def test_guards_protect_engineers_from_edition_two(rules, first_rules):
    for edition, left in ((rules, ["engineer", "tank"]), (first_rules, ["tank"])):
        scene = Scene(edition)
        scene.put(1, "C3", "tank engineer")
        scene.do("move", scene.put(0, "C2", "scout"), "C3")
        assert scene.on("C3", 1) == left


def test_beaten_guards_save_the_buildings_from_every_stack(rules):
    scene = Scene(rules)
    scene.put(1, "C3", "squad depot engineer")
    scene.do("move", scene.put(0, "C2", "tank"), "C3")
    scene.do("move", scene.put(0, "C4", "squad"), "C3")
    assert (scene.on("C3", 0), scene.on("C3", 1)) == (["squad", "tank"], ["depot"])


def test_guards_that_fall_to_fire_save_the_buildings_too(rules):
    scene = Scene(rules)
    scene.put(1, "C3", "squad depot")
    scene.do("fire", scene.put(0, "C2", "artillery"), "C3")
    scene.do("move", scene.put(0, "C4", "squad"), "C3")
    assert (scene.on("C3", 0), scene.on("C3", 1)) == (["squad"], ["depot"])


def test_a_siege_stops_deploying_and_ends_in_an_assault(rules):
    scene = Scene(rules)
    base = rules.board.spaces[scene.state.bases[1]].name
    scene.put(1, base, "scif")
    scene.sitting.players[1].answers["give up"] = scene.state.of(1, "scif")[0].id
    stack = scene.put(0, base, "tank")
    scene.do("assault", stack)
    assert (scene.on(base, 0), scene.on(base, 1)) == (["tank"], ["headquarters"])
    scene.state.active = 1
    assert deploy_spaces(scene.state, "squad") == []


def test_every_upright_enforcer_steps_away(rules):
    scene = Scene(rules)
    scene.put(1, "C3", "enforcer enforcer researcher")
    scene.put(1, "C3", "enforcer", used=True)
    scene.sitting.players[1].answers["step away"] = scene.space("C4")
    scene.do("move", scene.put(0, "C2", "squad"), "C3")
    assert (scene.on("C3", 1), scene.on("C4", 1)) == ([], ["enforcer", "enforcer"])


def test_a_longer_move_reveals_and_ends(rules):
    scene = Scene(rules)
    stack = scene.put(0, "C1", "scout helicopter")
    scene.do("move", stack, "C2")
    assert view_of(scene.state, 1).pieces[stack.id].units == ("?", "?")
    scene.do("move", stack, "C3")
    assert view_of(scene.state, 1).pieces[stack.id].units == ("helicopter", "scout")
    with pytest.raises(IllegalAction):
        scene.do("move", stack, "C4")


def test_those_who_break_off_go_on_without_the_rest(rules):
    scene = Scene(rules)
    scene.put(1, "C2", "artillery")
    scene.put(1, "C3", "engineer")
    scene.sitting.players[0].answers["break off"] = scene.space("C3")
    scene.do("move", scene.put(0, "C1", "squad scout"), "C2")
    assert (scene.on("C2", 0), scene.on("C3", 0), scene.on("C3", 1)) == (["squad"], ["scout"], [])


def test_two_infiltrators_betray_no_more_than_one(rules):
    scene = Scene(rules)
    guards = scene.put(1, "C3", "tank")
    for _ in range(2):
        scene.put(0, "C3", "infiltrator", host=guards.id, face_up=True)
    scene.do("move", scene.put(0, "C2", "squad"), "C3")
    assert scene.on("C3", 1) == ["tank"]


def test_a_spy_in_an_unsealed_host_can_be_caught_and_a_seal_serves_once(rules):
    caught = 0
    for word in rules.words:
        scene = Scene(rules, "operative")
        host = scene.put(0, "B2", "scif")
        spy = scene.put(1, "B2", "infiltrator", host=host.id)
        first, second = scene.put(0, "B3", "enforcer"), scene.put(0, "B3", "enforcer")
        assert "interrogate" not in scene.verbs(first)
        scene.do("entrust", first, "B2", target=host.id)
        assert view_of(scene.state, 1).pieces[host.id].secret == "?"
        scene.sitting.players[1].answers["guess"] = word
        scene.do("interrogate", second, "B2", target=host.id)
        assert not scene.state.pieces[host.id].secret
        caught += spy.id not in scene.state.pieces
    assert caught == len(rules.words) - 1


def test_each_host_gives_its_data(rules):
    scene = Scene(rules, "operative")
    state, formula = scene.state, rules.formula_pool[0]
    state.teams[1] = state.teams[1]._replace(formulas=(formula,))
    state.surveys[scene.space("C1")] = {"oblite": 9}
    stack = scene.put(1, "C4", "squad squad decoy", secret=rules.words[0])
    hosts = [scene.put(1, *at) for at in (("C1", "extractor"), ("C2", "refinery"), ("C2", "scif"), ("C3", "barracks"))]
    for host in (*hosts, stack):
        scene.do("transmit", scene.put(0, rules.board.spaces[host.space].name, "infiltrator", host=host.id))
    view = view_of(state, 0)
    assert view.teams[0][1:] == ((formula,), (), ({"oblite": 9},), {"squad": 2})
    assert (view.pieces[stack.id].units, view.pieces[stack.id].secret) == (("decoy", "squad", "squad"), rules.words[0])
    assert scene.space("C1") not in state.surveys and not state.spies_in(hosts[0])


def test_a_building_runs_so_many_formulas_once_a_turn(rules):
    scene = Scene(rules, "scientist")
    scene.state.trade(0, {}, {"trinite": 9, "boxite": 9, "oblite": 9})
    refinery = scene.put(0, "B2", "refinery")
    first, second, researcher = (scene.put(0, "B2", kind) for kind in ("engineer", "engineer", "researcher"))
    scene.do("operate", first, target=refinery.id)
    for run in range(rules.batches):
        scene.do("run", target=run % 2)
    assert not is_legal(scene.state, Action("run"))
    assert sum(scene.state.teams[0].stock[key] for key in ("ferrium", "titium")) == rules.batches
    assert "operate" not in scene.verbs(second) and "experiment" in scene.verbs(researcher)


def test_a_survey_lays_its_twin_opposite(rules):
    scene = Scene(rules, "scientist")
    top = scene.state.survey_deck[0]
    scene.do("survey", scene.put(0, "C1", "researcher"))
    assert scene.state.surveys[scene.space("C1")] == scene.state.surveys[scene.space("C4")] == top


def test_supply_comes_from_the_headquarters_and_the_drop_zones(rules):
    scene, offered = Scene(rules), []
    scene.state.first = 1
    scene.put(0, "C2", "decoy")
    scene.sitting.players[0].act = lambda view: offered.append(view.supply_left) or [Action("end")]
    for scene.state.turn in (1, 2):
        play_turn(scene.sitting, 0, unwatched)
    usual = rules.supply + rules.zone_supply
    assert [amount for amount in offered if amount] == [usual + rules.second_supply, usual]


@pytest.mark.parametrize(
    ("space", "kinds", "winner"),
    [("E4", "tank tank helipad", 0), ("C4", "squad decoy", 0), ("C4", "squad squad", 1), ("A1", "squad", 1)],
)
def test_at_the_limit_units_score_by_how_far_they_went_and_a_tie_goes_to_the_first_team(rules, space, kinds, winner):
    scene = Scene(rules)
    scene.state.first = 0
    scene.put(0, "C1", "squad")
    scene.put(1, space, kinds)
    assert play(scene.sitting, unwatched) == (winner, rules.turn_limit, False)


def test_in_edition_one_a_tie_goes_to_the_second_team(first_rules):
    scene = Scene(first_rules)
    scene.state.first = 0
    assert play(scene.sitting, unwatched).winner == 1


def test_entering_a_space_ends_as_the_referee_says(rules, first_rules):
    chance = Chance("entering")
    for edition in [rules, first_rules] * 100:
        kinds = [key for key, piece in edition.pieces.items() if piece.in_stacks]
        own, guards = (sorted(chance.pick(kinds) for _ in range(chance.between(least, 4))) for least in (1, 0))
        buildings, others = ["depot", "scif"][: chance.below(3)], ["engineer"][: chance.below(2)]
        scene = Scene(edition)
        scene.put(1, "C3", " ".join([*guards, *buildings, *others, "spy-decoy"]))
        scene.do("move", scene.put(0, "C2", " ".join(own)), "C3")
        types = [tuple(edition.pieces[kind] for kind in listed) for listed in (own, guards, buildings, others)]
        said = referee(edition, Situation("combat", Party(types[0]), Party(types[1], False, *types[2:])))
        spared = [kind for kind in others if kind not in said["eliminated"]]
        assert scene.on("C3", 1) == sorted(
            [*said["defender"]["survivors"], *said["buildings_standing"], *spared, "spy-decoy"]
        )
        assert scene.on("C2" if said["attacker_retreats"] else "C3", 0) == said["attacker"]["survivors"]


def play_at_random(rules, seed, turns):
    """The verbs that came up. Both teams start rich and close, so that all do."""
    chance, verbs = Chance(seed, "random"), Counter()
    state = opening_state(rules, deal(rules, seed), chance)
    for team in (0, 1):
        state.trade(team, {}, dict.fromkeys(rules.resources, 12))
        near = next(space for space in range(len(rules.board.spaces)) if not state.at(space, 0) + state.at(space, 1))
        state.place(1 - team, "depot", near)
        state.place(team, "tank", near)
        state.place(team, "artillery", state.bases[team])
        state.place(team, "infiltrator", near)

    def watch(state, action):
        assert_sound(state)
        if chance.below(10) == 0:
            assert legal_actions(state) == legal_actions(view_of(state, state.active))
        verbs[action.verb] += 1

    sitting = Sitting(state, [RandomPlayer(chance), RandomPlayer(chance)], chance)
    for team in [0, 1] * turns:
        play_turn(sitting, team, watch)
    assert_sound(state)
    return verbs


def test_random_play_keeps_the_invariants_and_stays_within_the_box(rules, first_rules):
    verbs = Counter()
    for seed, edition in enumerate([rules] * 4 + [first_rules]):
        verbs += play_at_random(edition, str(seed), 12)
    assert set(verbs) == set(get_args(Verb)) - {"end"}
