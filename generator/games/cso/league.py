"""Many whole games: who plays whom, and what the results come to. Every interval is of 95%."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import median
from typing import TypedDict

from generator.games.cso.matches import Match, Played, play_match
from generator.games.cso.model import ROLES, Rules, Start
from generator.games.protocol import Services
from generator.rules.statistics import mean_interval, median_interval, share_interval

_IDLERS = ("operative", "researcher")
_ROUND = 8
"""Of so many games, one is played by a team with each idler. The rest set different plans against each other."""
_BATCH = 20


class GameShare(TypedDict):
    share: float | None
    """None if there were no such games."""
    interval: list[float] | None
    of: int


class Games(TypedDict):
    played: int
    between_plans: int
    """The games that all figures but `idler_wins` are from."""
    turns_median: float
    turns_median_interval: list[float]
    headquarters_share: float | None
    headquarters_share_interval: list[float] | None
    first_team_share: float | None
    first_team_share_interval: list[float] | None
    first_bought_acts_median: float
    first_bought_acts_median_interval: list[float]
    first_bought_acts_by_turn_4: GameShare
    plan_wins: dict[str, GameShare]
    idler_wins: dict[str, GameShare]
    idle_turns: dict[str, GameShare]
    counters_ran_out: dict[str, GameShare]
    """By kind, the teams that had every counter in use at some time."""
    surveys_ran_out: GameShare


def schedule(rules: Rules, starts: Sequence[Start], seed: str) -> list[Match]:
    """A game for each start. Pairs of plans take turns, and change sides each time round."""
    pairs = list(combinations(rules.plans, 2)) or [(rules.plans[0], rules.plans[0])]
    # Neighbours in the list share a plan, so a short league takes them in strides.
    pairs = [pair for offset in range(7) for pair in pairs[offset::7]]
    matches, between_plans = [], 0
    for index, start in enumerate(starts):
        rounds, place = divmod(index, _ROUND)
        name = f"{seed}/{index}"
        if place < _ROUND - len(_IDLERS):
            laps, pair = divmod(between_plans, len(pairs))
            one, other = pairs[pair]
            matches.append(Match(start, name, (other, one) if laps % 2 else (one, other)))
            between_plans += 1
        else:
            plan = rules.plans[rounds % len(rules.plans)]
            idler = _IDLERS[place - _ROUND]
            idle = ("", idler) if rounds % 2 else (idler, "")
            matches.append(Match(start, name, (plan, plan), idle))
    return matches


def play_league(rules: Rules, matches: Sequence[Match], services: Services) -> Games:
    jobs = [(rules, matches[index : index + _BATCH]) for index in range(0, len(matches), _BATCH)]
    results = [played for batch in services.map(_play_batch, jobs, "Playing games") for played in batch]
    return summarize_games(rules, list(zip(matches, results, strict=True)))


def _play_batch(job: tuple[Rules, Sequence[Match]]) -> list[Played]:
    rules, matches = job
    return [play_match(rules, match) for match in matches]


def summarize_games(rules: Rules, results: Sequence[tuple[Match, Played]]) -> Games:
    league = [(match, played) for match, played in results if not any(match.idle)]
    games = [played for _, played in league]
    turns = [played.ending.turns for played in games]
    fell = _share(played.ending.headquarters_fell for played in games)
    first = _share(played.ending.winner == played.first for played in games)
    # A team whose bought units never acted counts as one turn past the limit.
    acts = [turn or rules.turn_limit + 1 for played in games for turn in played.first_bought_acts]
    return {
        "played": len(results),
        "between_plans": len(games),
        "turns_median": median(turns),
        "turns_median_interval": median_interval(turns),
        "headquarters_share": fell["share"],
        "headquarters_share_interval": fell["interval"],
        "first_team_share": first["share"],
        "first_team_share_interval": first["interval"],
        "first_bought_acts_median": median(acts),
        "first_bought_acts_median_interval": median_interval(acts),
        "first_bought_acts_by_turn_4": _share(turn <= 4 for turn in acts),
        "plan_wins": {plan.name: _plan_wins(league, plan.name) for plan in rules.plans},
        "idler_wins": {idler: _idler_wins(results, idler) for idler in _IDLERS},
        "idle_turns": {role: _idle_turns(games, role) for role in ROLES},
        "counters_ran_out": {
            kind: _share(out[kind] >= piece.counters for played in games for out in played.most_out)
            for kind, piece in rules.pieces.items()
            if piece.cost and piece.counters
        },
        "surveys_ran_out": _share(played.surveys_ran_out for played in games),
    }


def _plan_wins(league: Sequence[tuple[Match, Played]], name: str) -> GameShare:
    wins = []
    for match, played in league:
        wins += [played.ending.winner == team for team, plan in enumerate(match.plans) if plan.name == name]
    return _share(wins)


def _idler_wins(results: Sequence[tuple[Match, Played]], idler: str) -> GameShare:
    return _share(match.idle[played.ending.winner] == idler for match, played in results if idler in match.idle)


def _idle_turns(games: Sequence[Played], role: str) -> GameShare:
    """Turns of one game are not independent, so this is the mean of each game's share."""
    shares = [1 - played.busy_turns[role] / (2 * played.ending.turns) for played in games]
    low, high = mean_interval(sum(shares), sum(share * share for share in shares), len(shares))
    interval = [round(max(low, 0), 4), round(min(high, 1), 4)]
    return {"share": round(sum(shares) / len(shares), 4), "interval": interval, "of": len(shares)}


def _share(outcomes: Iterable[bool]) -> GameShare:
    listed = list(outcomes)
    if not listed:
        return {"share": None, "interval": None, "of": 0}
    interval = [round(end, 4) for end in share_interval(sum(listed), len(listed))]
    return {"share": round(sum(listed) / len(listed), 4), "interval": interval, "of": len(listed)}
