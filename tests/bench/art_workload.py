"""The illustrated deck: `art_workload.py N FOLDER jpg|png` writes deck.csv, and 3000 x 2000 pixels for each card."""

import csv
import sys
from pathlib import Path

import numpy
from PIL import Image

SIZE = 3000, 2000
DIFFERENT = 54
"""Later cards repeat these pixels, in files that end differently and so can't be known as the same."""


def noise(chance, columns, strength):
    """Smooth, with about so many hills across."""
    coarse = chance.integers(0, strength, (columns * 2 // 3, columns, 3), dtype="uint8")
    return numpy.asarray(Image.fromarray(coarse).resize(SIZE, Image.Resampling.BILINEAR))


def write_deck(count, folder, kind):
    (folder / "art").mkdir(parents=True)
    chance = numpy.random.default_rng(0)
    detail = noise(chance, 120, 45) + noise(chance, 1200, 35)
    rows = [("name", "cost", "text", "image")]
    for number in range(count):
        name = f"art/{number}.{kind}"
        if number < DIFFERENT:
            Image.fromarray(noise(chance, 6, 175) + detail).save(folder / name, quality=92, compress_level=1)
        else:
            (folder / name).write_bytes((folder / f"art/{number % DIFFERENT}.{kind}").read_bytes() + b"%d" % number)
        rows.append((f"Valley {number + 1}", number % 10, "Move a scout, then take one ore from each rival.", name))
    with open(folder / "deck.csv", "w", encoding="utf-8", newline="") as table:
        csv.writer(table).writerows(rows)


if __name__ == "__main__":
    write_deck(int(sys.argv[1]), Path(sys.argv[2]), sys.argv[3])
