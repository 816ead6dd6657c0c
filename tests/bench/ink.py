"""Ink coverage of the built-in kits: `python -m tests.bench.ink`."""

import tempfile

from PIL import ImageStat

import generator
from generator.files.bundled import builtin_games
from tests.support import Pdf


def coverage(path, dpi=150):
    """The mean darkness of the pages that aren't blank, as a share of solid black."""
    pdf = Pdf(path)
    pages = [page for page in range(1, len(pdf) + 1) if not pdf.is_blank(page)]
    return sum(1 - ImageStat.Stat(pdf.image(page, dpi).convert("L")).mean[0] / 255 for page in pages) / len(pages)


if __name__ == "__main__":
    print("| Kit | Colour | Low ink |\n| --- | --- | --- |")
    for game in builtin_games():
        shares = []
        for ink in ("color", "low"):
            with tempfile.TemporaryDirectory() as scratch:
                kit = generator.kit(game, seed=42, printing=generator.Printing(paper="a4", ink=ink), out=scratch)
                shares.append(f"{coverage(kit.files[0]):.1%}")
        print(f"| `{game}` | {' | '.join(shares)} |")
