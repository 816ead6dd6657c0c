"""One whole game between two teams of bots, and what is noted of it."""

from collections import Counter
from typing import NamedTuple

from generator.games.cso.bots.team import Bots
from generator.games.cso.model import BotPlan, Rules, Start
from generator.games.cso.play.actions import Action
from generator.games.cso.play.sitting import Sitting
from generator.games.cso.play.state import STACK, BoardPiece, State, opening_state
from generator.games.cso.play.turns import Ending, play
from generator.rules.chance import Chance


class Match(NamedTuple):
    """Its pairs are by team."""

    start: Start
    seed: str
    plans: tuple[BotPlan, BotPlan]
    idle: tuple[str, str] = ("", "")


class Played(NamedTuple):
    """Its lists are by team."""

    ending: Ending
    first: int
    first_bought_acts: list[int | None]
    busy_turns: Counter[str]
    """By role, the turns of either team in which one of its units acted, or it ordered one."""
    most_out: list[Counter[str]]
    """By kind, the most counters that were in use at once."""
    surveys_ran_out: bool


def play_match(rules: Rules, match: Match) -> Played:
    state = opening_state(rules, match.start, Chance(match.seed, "cso", "opening"))
    players = [
        Bots(team, match.plans[team], Chance(match.seed, "cso", "bots", team), match.idle[team]) for team in (0, 1)
    ]
    notes = _Notes(state)
    ending = play(Sitting(state, players, Chance(match.seed, "cso", "play")), notes.watch)
    busy = Counter(role for _, _, role in notes.busy)
    return Played(ending, state.first, notes.first_bought_acts, busy, notes.most_out, not state.survey_deck)


class _Notes:
    def __init__(self, state: State) -> None:
        self.first_new_id = state.next_id
        self.at_start = [state.counters_out(team) for team in (0, 1)]
        self.most_out = [counts.copy() for counts in self.at_start]
        self.first_bought_acts: list[int | None] = [None, None]
        self.busy: set[tuple[int, int, str]] = set()

    def watch(self, state: State, action: Action) -> None:
        team = state.active
        if action.verb in ("order", "construct"):
            count = state.counters_out(team)[action.kind] + 1
            self.most_out[team][action.kind] = max(self.most_out[team][action.kind], count)
        if action.verb == "order":
            self.busy.add((state.turn, team, state.rules.pieces[action.kind].role))
        elif action.actor and action.verb != "split":
            self.busy.add((state.turn, team, state.step))
            if self.first_bought_acts[team] is None and self._is_bought(state.pieces[action.actor]):
                self.first_bought_acts[team] = state.turn

    def _is_bought(self, piece: BoardPiece) -> bool:
        """Counters of a kind are alike, so a stack counts only when it has more of one than the team started with."""
        if piece.kind == STACK:
            return bool(Counter(piece.units) - self.at_start[piece.team])
        return piece.id >= self.first_new_id
