"""`make bench`: whole processes, timed side by side. Needs Linux or macOS, for the peak memory of a child."""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bench import art, kits, saving
from tests.bench.dealing import CASES
from tests.support import write

HERE = Path(__file__).resolve().parent
PNPKIT = str(Path(sys.executable).with_name("pnpkit"))


def best_of(runs, command, folder, expected=0, **environment):
    """The least wall time in seconds, and the peak memory in MB."""
    environment = os.environ | {"PNPKIT_SETTINGS": "none", "PNPKIT_CACHE": str(folder / "cache")} | environment
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    times, peak = [], 0
    for _ in range(runs):
        timed = subprocess.check_output([sys.executable, HERE / "timer.py", *command], cwd=folder, env=environment)
        seconds, memory, status = map(float, timed.split())
        if status != expected:
            sys.exit(f"Failed: {' '.join(map(str, command))}")
        times.append(seconds)
        peak = max(peak, memory)
    return min(times), peak


def described(cost, pdf):
    seconds, memory = cost
    return f"{seconds:.2f} s, {memory:.0f} MB, PDF {pdf.stat().st_size / 1e6:.2f} MB"


def decks(arguments, folder):
    print("| Cards | pnpkit | Bare ReportLab | Ratio | protograf |\n| --- | --- | --- | --- | --- |")
    for count in arguments.cards:
        table = f"deck-{count}.csv"
        (folder / table).write_bytes(subprocess.check_output([sys.executable, arguments.workload, str(count)]))
        entrants = [
            [PNPKIT, "kit", table, "--paper", "a4", "-o", "."],
            [sys.executable, arguments.floor, table, "floor.pdf"],
        ]
        # By turns, so that a slow spell of the machine falls on both.
        turns = [[best_of(1, command, folder) for command in entrants] for _ in range(arguments.runs)]
        ours, bare = map(min, zip(*turns, strict=True))
        ratio = statistics.median(ours[0] / bare[0] for ours, bare in turns)
        rival = "not run"
        if arguments.protograf and count <= 540:
            cost = best_of(1, [arguments.protograf, arguments.rival], folder, CSV=table, OUT="rival.pdf")
            rival = described(cost, folder / "rival.pdf")
        cells = described(ours, folder / f"deck-{count}.pdf"), described(bare, folder / "floor.pdf")
        print(f"| {count:,} | {' | '.join(cells)} | {ratio:.2f} | {rival} |", flush=True)


def commands(arguments, folder):
    print("\n| Command | Time |\n| --- | --- |")
    deck = f"kit deck-{arguments.cards[0]}.csv"
    first = min(art.cost_of([PNPKIT, *deck.split()], folder, cold=True) for _ in range(arguments.runs))
    print(f"| `pnpkit {deck}`, with an empty cache | {first.seconds:.2f} s |", flush=True)
    for line in ("--help", f"{deck} --format png --only cards"):
        seconds, _ = best_of(max(arguments.runs, 2), [PNPKIT, *line.split()], folder)
        print(f"| `pnpkit {line}` | {seconds:.2f} s |", flush=True)


def text_decks(arguments, folder):
    decks(arguments, folder)
    commands(arguments, folder)


def dealing(arguments, folder):
    print("\n| Work | Command | Time |\n| --- | --- | --- |")
    for title, (document, line, status) in CASES.items():
        verb, *flags = line.split()
        command = [PNPKIT, verb, write({"pack.yaml": document}, folder / "dealt"), *flags, "--seed", "42"]
        seconds, _ = best_of(arguments.runs, command, folder, status)
        print(f"| {title} | `{line}` | {seconds:.2f} s |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, nargs="+", default=[54, 540, 5400])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--protograf", metavar="PYTHON", help="a Python that has protograf installed")
    parts = {
        "decks": text_decks,
        "kits": kits.kits,
        "dealing": dealing,
        "art": art.speed,
        "svg": art.vectors,
        "art-memory": art.memory,
        "studio": saving.saves,
    }
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    for script in ("workload", "floor", "rival", "art_workload", "art_floor"):
        parser.add_argument(
            f"--{script.replace('_', '-')}",
            type=os.path.abspath,
            default=HERE / f"{script}.py",
            help="a script to use instead",
        )
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in arguments.only:
            parts[name](arguments, Path(scratch))
