"""The results of whole games, as a table for the terminal."""

from collections.abc import Iterator

from generator.games.cso.league import Games, GameShare
from generator.rules.text_tables import indented, table


def league_lines(games: Games) -> Iterator[str]:
    acts = games["first_bought_acts_median"], games["first_bought_acts_median_interval"]
    rows = [
        ("Median turns", *_turns(games["turns_median"], games["turns_median_interval"])),
        ("A Headquarters falls", *_percent(games["headquarters_share"], games["headquarters_share_interval"])),
        ("The first team wins", *_percent(games["first_team_share"], games["first_team_share_interval"])),
        ("Median turn in which a bought unit first acts", *_turns(*acts)),
        _row("It acts by turn 4", games["first_bought_acts_by_turn_4"]),
        *(_row(f"The plan '{name}' wins", share) for name, share in games["plan_wins"].items()),
        *(_row(f"A team whose {name.title()} idles wins", share) for name, share in games["idler_wins"].items()),
        *(_row(f"Idle turns of the {name.title()}", share) for name, share in games["idle_turns"].items()),
        *(_row(f"Every {kind} is in use", share) for kind, share in games["counters_ran_out"].items()),
        _row("The survey deck runs out", games["surveys_ran_out"]),
    ]
    in_full = f"{games['between_plans']} with both teams at full strength"
    yield f"Whole games between bots: {games['played']}, of which {in_full}"
    yield from indented(table(("measure", "result", "95% interval"), rows, right=(1,)))
    yield ""


def _row(title: str, share: GameShare) -> tuple[str, str, str]:
    return title, *_percent(share["share"], share["interval"])


def _percent(share: float | None, interval: list[float] | None) -> tuple[str, str]:
    if share is None or interval is None:
        return "-", "-"
    return f"{share:.1%}", f"{interval[0]:.1%} to {interval[1]:.1%}"


def _turns(turns: float, interval: list[float]) -> tuple[str, str]:
    return f"{turns:g}", f"{interval[0]:g} to {interval[1]:g}"
