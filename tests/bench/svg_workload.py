"""A deck with vector art: `svg_workload.py N DIR` gives each of N cards its own SVG file of 200 curved paths."""

import csv
import sys
from pathlib import Path

from generator.rules.chance import Chance

PATHS, CURVES = 200, 6


def blob(chance):
    x, y = chance.below(300), chance.below(200)

    def point():
        return f"{x + chance.between(-4000, 4000) / 100:.2f} {y + chance.between(-4000, 4000) / 100:.2f}"

    curves = " ".join(f"C{point()} {point()} {point()}" for _ in range(CURVES))
    return f'<path d="M{point()} {curves}Z" fill="#{chance.below(1 << 24):06x}" stroke="#222" stroke-width="0.5"/>'


if __name__ == "__main__":
    chance, folder = Chance("benchmark"), Path(sys.argv[2])
    (folder / "art").mkdir(parents=True, exist_ok=True)
    with open(folder / "deck.csv", "w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(("name", "cost", "text", "image"))
        for number in range(1, int(sys.argv[1]) + 1):
            paths = "\n".join(blob(chance) for _ in range(PATHS))
            svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200">\n{paths}\n</svg>\n'
            (folder / f"art/{number}.svg").write_text(svg, "utf-8")
            table.writerow((f"Pattern {number}", number % 10, "Move a scout up to two spaces.", f"art/{number}.svg"))
