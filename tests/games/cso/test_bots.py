"""What bots are told, and what their games come to."""

from copy import deepcopy

import pytest

import generator
from generator.games.cso.bots.team import Bots
from generator.games.cso.dealing import deal
from generator.games.cso.first_game import first_game_rules
from generator.games.cso.league import schedule, summarize_games
from generator.games.cso.matches import Match, Played, play_match
from generator.games.cso.play.sitting import Sitting
from generator.games.cso.play.state import STACK, opening_state
from generator.games.cso.play.turns import Ending, play_turn
from generator.games.cso.play.views import view_of
from generator.rules.chance import Chance
from tests.games.cso.playing import assert_sound


def with_other_secrets(state, team, chance):
    """A state that differs in all that `team` can't see."""
    rules, enemy = state.rules, 1 - team
    other = deepcopy(state, {id(rules): rules})
    units = [key for key, piece in rules.pieces.items() if piece.in_stacks]
    for piece in state.pieces.values():
        if piece.team != enemy:
            continue
        if piece.kind == STACK:
            unseen = tuple(chance.pick(units) for _ in piece.units[len(piece.seen) :])
            piece = piece._replace(units=tuple(chance.shuffled(piece.seen + unseen)))
        elif state.is_spy(piece) and not piece.face_up:
            piece = piece._replace(kind=chance.pick(sorted(rules.spy_kinds)))
        if piece.secret and not piece.secret_known:
            piece = piece._replace(secret=chance.pick(rules.words))
        other.put(piece)
    known, drawn = state.teams[team].formulas, []
    for card in state.teams[enemy].formulas:
        unknown = [new for new in rules.formula_pool if new.building == card.building and new not in known]
        drawn.append(card if card in known else chance.pick(unknown))
    stock = {key: chance.below(9) for key in rules.resources}
    other.teams[enemy] = state.teams[enemy]._replace(stock=stock, ordered=("tank",), formulas=tuple(drawn))
    other.survey_deck = chance.shuffled(state.survey_deck)
    other.formula_decks = {key: chance.shuffled(deck) for key, deck in state.formula_decks.items()}
    return other


class Doubled:
    """Bots, and their twins, who are asked the same of a game with other secrets."""

    def __init__(self, state, team, plan):
        self.state, self.team, self.chance = state, team, Chance("secrets")
        self.bots, self.twins = (Bots(team, plan, Chance("bots")) for _ in range(2))
        self.asked = set()

    def other_view(self):
        other = with_other_secrets(self.state, self.team, self.chance)
        assert other != self.state
        return view_of(other, self.team)

    def act(self, view):
        other = self.other_view()
        assert view == other
        actions = self.bots.act(view)
        assert actions == self.twins.act(other)
        return actions

    def answer(self, view, question):
        self.asked.add(question.topic)
        choice = self.bots.answer(view, question)
        assert choice == self.twins.answer(self.other_view(), question)
        return choice


def test_the_other_teams_secrets_change_no_choice(rules):
    state = opening_state(rules, deal(rules, "1"), Chance("1"))
    players = [Doubled(state, team, rules.plans[team * 4]) for team in (0, 1)]
    sitting = Sitting(state, players, Chance("1"))
    for team in [0, 1] * 12:
        play_turn(sitting, team, lambda state, action: assert_sound(state))
    assert players[0].asked | players[1].asked >= {"lose", "guess"}


def analyze(source="builtin:cso", **options):
    return generator.analyze(source, seed="1", options={"seeds": 1, **options}, write=False)


def test_the_analysis_plays_whole_games():
    result = analyze(games=16)
    games = result.data["games"]
    assert (games["played"], games["between_plans"], games["idler_wins"]["researcher"]["of"]) == (16, 12, 2)
    for key in ("turns_median", "headquarters_share", "first_team_share"):
        low, high = games[f"{key}_interval"]
        assert low <= games[key] <= high
    assert games["headquarters_share"] > 0.5 and games["first_bought_acts_by_turn_4"]["share"] == 1
    assert all(idle["share"] < 0.2 for idle in games["idle_turns"].values())
    assert "A Headquarters falls" in result.text


def test_edition_one_opens_slowly():
    assert analyze(games=2, edition=1).data["games"]["first_bought_acts_median"] > 4


def test_the_first_game_is_short_and_leaves_pieces_in_the_box(rules):
    games = analyze(games=6, first_game=True).data["games"]
    assert games["turns_median_interval"][1] == rules.first_game.turns
    assert "tank" in games["counters_ran_out"] and "helicopter" not in games["counters_ran_out"]
    raiders = next(plan for plan in rules.plans if plan.name == "raid")
    played = play_match(first_game_rules(rules, rules.first_game), Match(deal(rules, "1"), "1", (raiders, raiders)))
    assert not any(out[kind] for out in played.most_out for kind in rules.first_game.without)


def test_edition_one_has_no_first_game(cli):
    assert cli("analyze", "cso", "--set", "edition=1", "--set", "first_game=yes", "--json").codes == ["missing-value"]


def test_games_follow_the_data(changed):
    pack = changed(("values.yaml", "turn_limit: 16", "turn_limit: 4"))
    assert analyze(pack, games=4).data["games"]["turns_median"] == 4


def test_the_figures_count_the_right_games(rules):
    """The plan that comes first in the pack wins in turn 9, and an idler loses in turn 5."""
    results = []
    for match in schedule(rules, [deal(rules, "1")] * 120, "1"):
        if any(match.idle):
            ending = Ending(match.idle.index(""), 5, False)
        else:
            ending = Ending(match.plans.index(min(match.plans, key=rules.plans.index)), 9, True)
        busy = {"commander": 18, "scientist": 9, "operative": 0}
        results.append((match, Played(ending, 0, [2, None], busy, [], surveys_ran_out=False)))
    games = summarize_games(rules, results)
    assert (games["turns_median"], games["headquarters_share"], games["first_team_share"]) == (9, 1, 0.5)
    assert [wins["share"] * 9 for wins in games["plan_wins"].values()] == pytest.approx(range(9, -1, -1), abs=0.001)
    assert [wins["share"] for wins in games["idler_wins"].values()] == [0, 0]
    assert [idle["share"] for idle in games["idle_turns"].values()] == [0, 0.5, 1]
    assert games["first_bought_acts_by_turn_4"]["share"] == 0.5
