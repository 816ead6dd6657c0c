"""`analyze`: build orders from many starts, and whole games between bots."""

from dataclasses import replace
from itertools import chain

from generator.games.cso.dealing import deal
from generator.games.cso.first_game import first_game_rules
from generator.games.cso.league import play_league, schedule
from generator.games.cso.league_text import league_lines
from generator.games.cso.model import Rules, Start
from generator.games.cso.setup_file import start_to_json
from generator.games.cso.summary import summarize
from generator.games.cso.summary_text import summary_lines
from generator.games.cso.trials import run_trial
from generator.games.protocol import Answer, Data, Services, Setup
from generator.rules.chance import Chance

_USUAL_SEEDS = 100


def analyze(setup: Setup[Start], rules: Rules, data: Data, services: Services) -> Answer:
    seed, games = setup.seed or "", int(setup.options.get("games", 0))
    if games and not rules.plans:
        hint = "Add 'plans' to the values, or use --set games=0."
        data.values["plans"].error("missing-value", "The bots have no plans to play.", hint)
    played_by = rules
    if setup.options.get("first_game"):
        if rules.first_game:
            played_by = first_game_rules(rules, rules.first_game)
        else:
            hint = "Use edition 2, or add 'first_game' to the values."
            data.values["first_game"].error("missing-value", "This edition has no short first game.", hint)
    data.pack.problems.stop_on_errors()
    starts = _starts_to_try(rules, setup.content, seed, int(setup.options.get("seeds", _USUAL_SEEDS)))
    trials = services.map(run_trial, [(rules, start) for start in starts], "Playing build orders")
    summary = summarize(rules, trials)
    if not games:
        return Answer(summary, summary_lines(rules, summary))
    matches = schedule(rules, _starts_to_try(rules, setup.content, seed, games), seed)
    league = play_league(played_by, matches, services)
    return Answer({**summary, "games": league}, chain(league_lines(league), summary_lines(rules, summary)))


def _starts_to_try(rules: Rules, start: Start, seed: str, count: int) -> list[Start]:
    """Other seeds' starts. But a start written by hand is kept, and only its decks are shuffled anew."""
    if start_to_json(start) == start_to_json(deal(rules, seed)):
        return [deal(rules, f"{seed}/{index}") for index in range(count)]
    chance = Chance(seed, "cso", "analysis")
    starts = []
    for _ in range(count):
        surveys = tuple(chance.shuffled(start.surveys))
        formulas = tuple(chance.shuffled(start.formulas))
        starts.append(replace(start, surveys=surveys, formulas=formulas))
    return starts
