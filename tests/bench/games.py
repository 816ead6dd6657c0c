"""`python -m tests.bench.games`: the processor time of the games' own Python, on one core, with nothing drawn."""

import os
import statistics
import tempfile
import time

import generator
from generator.build.sources.project import open_project
from generator.build.sources.setups import get_setup
from generator.core.problems import Problems

GAMES = 400
KITS = [
    ("cyber-cycles", {"style": "fast"}, 5),
    ("cyber-cycles", {"rival": True, "players": 1}, 5),
    ("cyber-cycles", {"style": "brutal", "rival": True, "players": 8}, 5),
    ("ai-v-ai", {"turns": 480, "enemy_interference": "convert"}, 3),
    ("cso", {}, 20),
    ("ebbwall", {"building": "remix"}, 100),
]
"""A game, its options, and how many seeds to try."""


def seconds_to_deal(game, options, seed):
    """A kit's setup, and all that its layouts are told."""
    start = time.process_time()
    project = open_project(f"builtin:{game}", options, Problems())
    project.game.facts(get_setup(project, "kit", seed))
    return time.process_time() - start


def report_kit(game, options, seeds):
    cold, warm = [], []
    for seed in range(1, seeds + 1):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["PNPKIT_CACHE"] = folder
            cold.append(seconds_to_deal(game, options, seed))
            warm.append(seconds_to_deal(game, options, seed))
    print(f"{game} {options}, seeds 1 to {seeds}")
    for name, seconds in (("empty cache", cold), ("again", warm)):
        print(f"  {name}: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


def report_whole_games():
    start = time.process_time()
    generator.analyze("builtin:cso", seed="bench", options={"games": GAMES, "seeds": 1}, write=False)
    seconds = time.process_time() - start
    print(f"{GAMES} whole games of cso in {seconds:.1f} s: {GAMES / seconds:.0f} a second")


if __name__ == "__main__":
    os.environ["PNPKIT_WORKERS"] = "1"
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    for kit in KITS:
        report_kit(*kit)
    report_whole_games()
