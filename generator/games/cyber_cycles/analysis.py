"""What simulated races say of a track: `analyze`, the profile on a map, and the paper rival's record."""

from collections.abc import Iterator

from generator.core.plaintext import typed_seed
from generator.core.words import count_of
from generator.games.cyber_cycles.course import Track
from generator.games.cyber_cycles.measures import (
    RaceTally,
    rounded_mean,
    rounded_mean_interval,
    rounded_share_interval,
)
from generator.games.cyber_cycles.rival import RoundCard, Script, deal_rounds
from generator.games.cyber_cycles.rules import Rules
from generator.games.cyber_cycles.simulation import Heat, simulate
from generator.games.protocol import Answer, Json, Services, Setup
from generator.rules.chance import Chance
from generator.rules.statistics import CONFIDENCE

PROFILE_RACES = 200
RIVAL_RACES = 300
_FITTING_RACES = 30
_WORST_SPACES = 5
_MEASURES = {
    "rounds": ("rounds", 1, "Rounds to finish"),
    "lead_changes": ("lead_changes", 1, "Lead changes"),
    "stuck_turns": ("stuck_turns", 1, "Turns lost stuck"),
    "attacks": ("attacks", 1, "Attacks"),
    "setbacks": ("setbacks", 1, "Setbacks, stuck + attacks"),
    "technical": ("technical_per_mille", 0.1, "Technical stops, %"),
}
"""By its name in JSON: the tally's key, a scale, and the label."""


def _means(tally: RaceTally) -> Json:
    means: Json = {}
    for name, (key, scale, _) in _MEASURES.items():
        means |= {
            f"{name}_mean": rounded_mean(tally, key, scale),
            f"{name}_interval": rounded_mean_interval(tally, key, scale),
        }
    return means


def profile(setup: Setup[Track], plain: list[str], rules: Rules, services: Services) -> Json:
    """The track beside a plain one, on races that no search has seen."""
    seats = ("sensible",) * int(setup.options["players"])
    heats = [Heat(rules, t, seats, setup.seed or "", range(PROFILE_RACES)) for t in (setup.content, plain)]
    own, other = simulate(heats, services, "Measuring the track")
    return {"races": PROFILE_RACES, "track": _means(own), "plain": _means(other)}


def fit_rival(setup: Setup[Track], rules: Rules, services: Services) -> tuple[RoundCard, ...]:
    """Of several deals, the one whose strengths come nearest their aims: one deal can win 10% or 70%, by the track."""
    seed, strengths = setup.seed or "", rules.rival.strengths
    deals = [deal_rounds(rules, low, Chance(seed, "rival", n)) for n, low in enumerate(rules.rival.lowest_cards)]
    heats = [heat for deal in deals for heat in _duels(deal, setup, rules, _FITTING_RACES, "fitting")]
    tallies = iter(simulate(heats, services, "Fitting the paper rival"))
    misses = [
        sum((100 * next(tallies).sums["wins", 0] - strength.aim * _FITTING_RACES) ** 2 for strength in strengths)
        for _ in deals
    ]
    return deals[misses.index(min(misses))]


def _duels(rounds: tuple[RoundCard, ...], setup: Setup[Track], rules: Rules, races: int, stream: str) -> list[Heat]:
    track, seed = setup.content, setup.seed or ""
    scripts = [Script(rounds, strength.cards) for strength in rules.rival.strengths]
    return [Heat(rules, track, (script, "sensible"), seed, range(races), stream) for script in scripts]


def rival_record(
    rounds: tuple[RoundCard, ...], setup: Setup[Track], races: int, rules: Rules, services: Services
) -> list[Json]:
    """These round cards on this track, one against one, on races that the fitting didn't use."""
    tallies = simulate(_duels(rounds, setup, rules, races, "race"), services, "Racing the paper rival")
    return [
        {
            "name": strength.name,
            "cards": strength.cards,
            "races": races,
            "win_share": rounded_mean(tally, ("wins", 0)),
            "win_share_interval": rounded_share_interval(tally, ("wins", 0)),
        }
        for strength, tally in zip(rules.rival.strengths, tallies, strict=True)
    ]


def analyze_track(setup: Setup[Track], rules: Rules, services: Services) -> Answer:
    track, bots = setup.content, str(setup.options["bots"])
    players, races = int(setup.options["players"]), int(setup.options["races"])
    seats = ("sensible", *["random"] * (players - 1)) if bots == "mixed" else (bots,) * players
    (tally,) = simulate([Heat(rules, track, seats, setup.seed or "", range(races))], services, "Racing")
    spaces: list[Json] = [
        {
            "space": at,
            "terrain": terrain,
            "landings_mean": rounded_mean(tally, ("landings", at)),
            "stuck_mean": rounded_mean(tally, ("stuck", at)),
            "stuck_interval": rounded_mean_interval(tally, ("stuck", at)),
        }
        for at, terrain in enumerate([None, *track])
    ]
    lengths = [n for n in range(1, rules.round_limit + 1) if tally.sums["rounds", n]]
    data: Json = {
        "seed": setup.seed,
        "races": races,
        "bots": list(seats),
        "confidence": CONFIDENCE,
        **_means(tally),
        "win_share": [tally.sums["wins", seat] / races for seat in range(players)],
        "win_share_interval": [rounded_share_interval(tally, ("wins", seat)) for seat in range(players)],
        "timed_out": tally.sums["timed_out"],
        "rounds": [{"rounds": n, "races": tally.sums["rounds", n]} for n in range(lengths[0], lengths[-1] + 1)],
        "spaces": spaces,
        "rival": [],
    }
    if setup.options["rival"]:
        data["rival"] = rival_record(fit_rival(setup, rules, services), setup, races, rules, services)
    worst = [
        space | {"name": rules.names.get(space["terrain"], "Start Zone")}
        for space in sorted(spaces, key=lambda space: -space["stuck_mean"])[:_WORST_SPACES]
        if space["stuck_mean"]
    ]
    return Answer(data, list(_lines(data, worst)), {"analysis": data | {"worst": worst}})


def _lines(data: Json, worst: list[Json]) -> Iterator[str]:
    def mean(label: str, value: float, interval: list[float]) -> str:
        return f"  {label:<26}{value:6.2f}   ({interval[0]:.2f} to {interval[1]:.2f})"

    def share(label: str, value: float, interval: list[float]) -> str:
        return f"  {label:<26}{value:7.1%}  ({interval[0]:.1%} to {interval[1]:.1%})"

    seed = "" if data["seed"] is None else f", seed {typed_seed(data['seed'])}"
    yield f"{count_of(data['races'], 'simulated race')}{seed}. In brackets: 95% confidence intervals."
    yield "In a race"
    for name, (_, _, label) in _MEASURES.items():
        yield mean(label, data[f"{name}_mean"], data[f"{name}_interval"])
    yield "Win share"
    for seat, bot in enumerate(data["bots"]):
        yield share(f"Seat {seat + 1}, {bot} bot", data["win_share"][seat], data["win_share_interval"][seat])
    yield "Turns lost in a race, on the worst spaces" if worst else "No cycle was ever stuck."
    for space in worst:
        yield mean(f"{space['space']:>3} {space['name']}", space["stuck_mean"], space["stuck_interval"])
    if data["rival"]:
        yield "The paper rival's wins against the sensible bot"
    for strength in data["rival"]:
        yield share(strength["name"], strength["win_share"], strength["win_share_interval"])
    if data["timed_out"]:
        yield f"{count_of(data['timed_out'], 'race')} ran into the limit on rounds."
