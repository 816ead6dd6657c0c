"""`python -m tests.bench.games`: how many whole games of Commander, Scientist, Operative one core plays in a second."""

import os
import time

import generator

GAMES = 400


def seconds_for(games):
    start = time.process_time()
    generator.analyze("builtin:cso", seed="bench", options={"games": games, "seeds": 1}, write=False)
    return time.process_time() - start


if __name__ == "__main__":
    os.environ["PNPKIT_WORKERS"] = "1"
    seconds = seconds_for(GAMES)
    print(f"{GAMES} games in {seconds:.1f} s of CPU: {GAMES / seconds:.0f} a second")
