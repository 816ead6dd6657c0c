"""Illustrated decks: time, memory and file size beside a bare script, and how memory grows with the deck."""

import contextlib
import csv
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

PNPKIT = str(Path(sys.executable).with_name("pnpkit"))
CARDS = 54
OUTPUTS = (
    *(f"kit --format {kind}" for kind in ("pdf", "svg", "png")),
    *(f"export --to {place}" for place in ("tts", "tgc", "mpc")),
)


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float

    def __str__(self):
        return f"{self.seconds:.2f} s (CPU {self.cpu:.2f} s), {self.megabytes:.0f} MB"


def family_memory(pid):
    """In MB, of a process and its workers, with shared pages counted once. Only Linux tells."""
    total = 0
    with contextlib.suppress(OSError, IndexError):
        total += int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) / 2**10
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            total += sum(map(family_memory, children.read_text().split()))
    return total


def cost_of(command, folder, *, cold, has_workers=False):
    """Watching for workers takes time itself, and a PDF is made without any."""
    if cold:
        shutil.rmtree(folder / "cache", ignore_errors=True)
    environment = os.environ | {"PNPKIT_SETTINGS": "none", "PNPKIT_CACHE": str(folder / "cache")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    start, peak = time.perf_counter(), 0
    child = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while not (ended := os.wait4(child.pid, os.WNOHANG))[0]:
        if has_workers:
            peak = max(peak, family_memory(child.pid))
        time.sleep(0.05 if has_workers else 0.005)
    seconds, (_, status, usage) = time.perf_counter() - start, ended
    if status:
        sys.exit(f"Failed: {' '.join(map(str, command))}")
    own = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, max(peak, own))


def rewrite(table, new, change):
    with open(table, encoding="utf-8", newline="") as file:
        rows = [change(row) for row in csv.DictReader(file)]
    with open(new, "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


@contextlib.contextmanager
def deck(arguments, folder, count, kind):
    home = folder / f"{kind}-{count}"
    subprocess.run([sys.executable, arguments.art_workload, str(count), home, kind], check=True)
    time.sleep(2)  # Files that are newer than this are read afresh by every build.
    yield home
    shutil.rmtree(home)


def speed(arguments, folder):
    print("\n| Art | Work | Cost |\n| --- | --- | --- |")
    for kind in ("jpg", "png"):
        with deck(arguments, folder, CARDS, kind) as home:
            for work, cost in _speed_of(arguments, home):
                print(f"| {kind} | {work} | {cost} |", flush=True)


def _speed_of(arguments, home):
    def best(command, *, cold):
        return min(cost_of(command, home, cold=cold) for _ in range(min(arguments.runs, 3)))

    def with_size(cost, pdf):
        return f"{cost}, PDF {(home / pdf).stat().st_size / 1e6:.1f} MB"

    kit = [PNPKIT, "kit", "--paper", "a4", "-o", "out"]
    yield "Bare script", with_size(best([sys.executable, arguments.art_floor, ".", "b.pdf"], cold=True), "b.pdf")
    yield "First check", best([PNPKIT, "check", "deck.csv"], cold=True)
    yield "First build", with_size(best([*kit, "deck.csv"], cold=True), "out/deck.pdf")
    rewrite(home / "deck.csv", home / "deck.csv", lambda row: row | {"text": row["text"].replace("a ", "one ", 1)})
    yield "After a change of text", best([*kit, "deck.csv"], cold=False)
    rewrite(home / "deck.csv", home / "plain.csv", lambda row: {key: row[key] for key in row if key != "image"})
    yield "Without art", best([*kit, "plain.csv"], cold=False)


def vectors(arguments, folder):
    home = folder / "vectors"
    subprocess.run([sys.executable, Path(__file__).with_name("svg_workload.py"), "300", home], check=True)
    command = [PNPKIT, "kit", "deck.csv", "--paper", "a4", "-o", "out"]
    cost = min(cost_of(command, home, cold=True) for _ in range(min(arguments.runs, 2)))
    print(f"\n300 cards with SVG art: {cost}, PDF {(home / 'out/deck.pdf').stat().st_size / 1e6:.1f} MB")


def memory(arguments, folder):
    peaks = {line: [] for line in OUTPUTS}
    for count in (CARDS, 10 * CARDS):
        with deck(arguments, folder, count, "jpg") as home:
            for line in OUTPUTS:
                command = [PNPKIT, *line.split(), "deck.csv", "-o", "out"]
                peaks[line].append(cost_of(command, home, cold=True, has_workers=True))
                shutil.rmtree(home / "out")
    print(f"\n| Output | {CARDS} cards | {10 * CARDS} cards |\n| --- | --- | --- |")
    for line, (few, many) in peaks.items():
        print(f"| `{line}` | {few} | {many} |", flush=True)
