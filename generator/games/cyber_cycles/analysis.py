"""What simulated races say of a track: `analyze`, and the profile on a map."""

from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from generator.core.plaintext import typed_seed
from generator.core.words import count_of
from generator.games.cyber_cycles.course import Track
from generator.games.cyber_cycles.measures import (
    RaceTally,
    figures_in_full,
    rounded_mean,
    rounded_mean_interval,
    rounded_share_interval,
)
from generator.games.cyber_cycles.rival_fitting import StrengthRecord, fit_rival, rival_record
from generator.games.cyber_cycles.rules import Rules
from generator.games.cyber_cycles.simulation import Heat, simulate
from generator.games.protocol import Answer, Record, Services, Setup
from generator.rules.statistics import CONFIDENCE

PROFILE_RACES = 200
_WORST_SPACES = 5


class _Figure(NamedTuple):
    name: str
    """In JSON."""
    label: str
    measure: str
    scale: float = 1


_FIGURES = (
    _Figure("rounds", "Rounds to finish", "rounds"),
    _Figure("lead_changes", "Lead changes", "lead_changes"),
    _Figure("stuck_turns", "Turns lost stuck", "stuck_turns"),
    _Figure("attacks", "Attacks", "attacks"),
    _Figure("setbacks", "Setbacks, stuck + attacks", "setbacks"),
    _Figure("technical", "Technical stops, %", "technical_per_mille", 0.1),
)


class _SpaceFigures(TypedDict):
    space: int
    terrain: str | None
    landings_mean: float
    stuck_mean: float
    stuck_interval: list[float]


class _WorstSpace(_SpaceFigures):
    name: str


def profile(setup: Setup[Track], plain: Track, rules: Rules, services: Services) -> Record:
    """The track beside a plain one, on races that no search has seen."""
    seats = ("sensible",) * int(setup.options["players"])
    heats = [Heat(rules, track, seats, setup.seed or "", range(PROFILE_RACES)) for track in (setup.content, plain)]
    own, other = simulate(heats, services, "Measuring the track")
    return {"races": PROFILE_RACES, "track": _means(own), "plain": _means(other)}


def analyze_track(setup: Setup[Track], rules: Rules, services: Services) -> Answer:
    races = int(setup.options["races"])
    bots = _bots(str(setup.options["bots"]), int(setup.options["players"]))
    heat = Heat(rules, setup.content, bots, setup.seed or "", range(races), measure=figures_in_full)
    (tally,) = simulate([heat], services, "Racing")
    rival = []
    if setup.options["rival"]:
        rival = rival_record(fit_rival(setup, rules, services), setup, races, rules, services)
    spaces = _spaces(setup.content, tally)
    worst = _worst(spaces, rules)
    data = {
        "seed": setup.seed,
        "races": races,
        "bots": list(bots),
        "confidence": CONFIDENCE,
        **_means(tally),
        "win_share": [tally.mean(("wins", seat)) for seat in range(len(bots))],
        "win_share_interval": [rounded_share_interval(tally, ("wins", seat)) for seat in range(len(bots))],
        "timed_out": tally.sums["timed_out"],
        "rounds": _races_by_length(tally, rules),
        "spaces": spaces,
        "rival": rival,
    }
    lines = list(_lines(setup.seed, bots, tally, worst, rival))
    return Answer(data, lines, {"analysis": {**data, "worst": worst}})


def _bots(kind: str, players: int) -> tuple[str, ...]:
    if kind == "mixed":
        return ("sensible",) + ("random",) * (players - 1)
    return (kind,) * players


def _means(tally: RaceTally) -> dict[str, float | list[float]]:
    means: dict[str, float | list[float]] = {}
    for figure in _FIGURES:
        means[f"{figure.name}_mean"] = rounded_mean(tally, figure.measure, figure.scale)
        means[f"{figure.name}_interval"] = rounded_mean_interval(tally, figure.measure, figure.scale)
    return means


def _races_by_length(tally: RaceTally, rules: Rules) -> list[dict[str, int]]:
    """From the shortest race to the longest, with no gaps."""
    seen = [rounds for rounds in range(1, rules.round_limit + 1) if tally.sums["rounds", rounds]]
    return [{"rounds": rounds, "races": tally.sums["rounds", rounds]} for rounds in range(seen[0], seen[-1] + 1)]


def _spaces(track: Track, tally: RaceTally) -> list[_SpaceFigures]:
    return [
        {
            "space": at,
            "terrain": terrain,
            "landings_mean": rounded_mean(tally, ("landings", at)),
            "stuck_mean": rounded_mean(tally, ("stuck", at)),
            "stuck_interval": rounded_mean_interval(tally, ("stuck", at)),
        }
        for at, terrain in enumerate([None, *track])
    ]


def _worst(spaces: list[_SpaceFigures], rules: Rules) -> list[_WorstSpace]:
    traps = [space for space in spaces if space["stuck_mean"]]
    traps.sort(key=lambda space: -space["stuck_mean"])
    worst: list[_WorstSpace] = []
    for space in traps[:_WORST_SPACES]:
        terrain = space["terrain"]
        worst.append({**space, "name": rules.names[terrain] if terrain else "Start Zone"})
    return worst


def _lines(
    seed: str | None, bots: tuple[str, ...], tally: RaceTally, worst: list[_WorstSpace], rival: list[StrengthRecord]
) -> Iterator[str]:
    seeded = "" if seed is None else f", seed {typed_seed(seed)}"
    yield f"{count_of(tally.runs, 'simulated race')}{seeded}. In brackets: {CONFIDENCE:.0%} confidence intervals."
    yield "In a race"
    for _, label, measure, scale in _FIGURES:
        yield _mean_line(label, rounded_mean(tally, measure, scale), rounded_mean_interval(tally, measure, scale))
    yield "Win share"
    for seat, bot in enumerate(bots):
        wins = ("wins", seat)
        yield _share_line(f"Seat {seat + 1}, {bot} bot", tally.mean(wins), rounded_share_interval(tally, wins))
    yield "Turns lost in a race, on the worst spaces" if worst else "No cycle was ever stuck."
    for space in worst:
        yield _mean_line(f"{space['space']:>3} {space['name']}", space["stuck_mean"], space["stuck_interval"])
    if rival:
        yield "The paper rival's wins against the sensible bot"
    for strength in rival:
        yield _share_line(strength["name"], strength["win_share"], strength["win_share_interval"])
    if timed_out := tally.sums["timed_out"]:
        yield f"{count_of(timed_out, 'race')} ran into the limit on rounds."


def _mean_line(label: str, mean: float, interval: list[float]) -> str:
    low, high = interval
    return f"  {label:<26}{mean:6.2f}   ({low:.2f} to {high:.2f})"


def _share_line(label: str, share: float, interval: list[float]) -> str:
    low, high = interval
    return f"  {label:<26}{share:7.1%}  ({low:.1%} to {high:.1%})"
