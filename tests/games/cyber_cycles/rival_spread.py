"""How the paper rival's strengths hold across tracks: python -m tests.games.cyber_cycles.rival_spread [LENGTH [TRACKS]]

Its cards were written with other tracks in view, and the races here are not those that chose each track's runs.
"""

import statistics
import sys

import generator

FIRST_SEED = 201
RACES = 1000


def main(length=100, tracks=30):
    records = []
    for seed in range(FIRST_SEED, FIRST_SEED + tracks):
        options = {"rival": True, "players": 2, "length": length, "races": RACES}
        record = generator.analyze("cyber-cycles", seed=seed, options=options, write=False).data["rival"]
        print(seed, *(f"cards {each['first']}-{each['last']} {each['win_share']:.1%}" for each in record), flush=True)
        records.append(record)
    for strength in zip(*records, strict=True):
        name, aim = strength[0]["name"], strength[0]["aim"]
        shares = [100 * each["win_share"] for each in strength]
        near = sum(1 for share in shares if abs(share - 100 * aim) <= 10)
        print(
            f"{name}, aim {aim:.0%}: mean {statistics.mean(shares):.1f}, deviation {statistics.stdev(shares):.1f}, "
            f"{min(shares):.1f} to {max(shares):.1f}, within 10 points on {near} of {tracks}"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
