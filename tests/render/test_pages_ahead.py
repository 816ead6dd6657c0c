"""A large deck is drawn on several cores, and nothing shows it."""

import random
import sys

import pytest

import generator
from generator.build.pieces.faces import Faces
from generator.build.sheets import pages_ahead
from generator.build.workers import Forked
from tests.support import write

WORDS = ["draw", "a", "card", "gain", "**gold**", "then", "discard"]


def build(monkeypatch, workers, late_row, waits=False, **options):
    chance = random.Random(1)
    rows = [f"Card {number},{' '.join(chance.choices(WORDS, k=9))},Same" for number in range(140)]
    rows[115] = late_row or rows[115]
    write({"t.csv": "\n".join(["name,text,side", *rows])})
    taken = []

    def noting(self, faces, steps, note=Faces.note_checked):
        taken.extend(faces)
        note(self, faces, steps)

    with monkeypatch.context() as patch:
        patch.setenv("PNPKIT_WORKERS", str(workers))
        patch.setattr(pages_ahead, "_FIRST", 3)
        patch.setattr(pages_ahead, "_LEAST_SHARE", 3)
        # The runner's own threads hold no lock that drawing needs.
        patch.setattr(pages_ahead, "can_fork", lambda: True)
        patch.setattr(Faces, "note_checked", noting)
        if waits:
            # On a busy machine, this process might else draw every page before a copy had begun.
            patch.setattr(Forked, "is_done", True)
        result = generator.kit("t.csv", options=options, draft=True, out="out")
    return [file.read_bytes() for file in result.files], result.problems, len(taken)


@pytest.mark.skipif(sys.platform != "linux", reason="Only there are pages shared out")
@pytest.mark.parametrize(
    ("late_row", "options"),
    [
        ("", {}),
        ("Quiz,Zebra Ω,Same", {}),
        ("Card,draw 🔴,Same", {}),
        ("Card,draw :gaid:,Same", {}),
        ("Card," + "draw " * 900 + ",Same", {}),
        ("Card,draw,Other", {"back": "side"}),
    ],
    ids=["plain", "new glyphs", "emoji", "warning", "error", "backs"],
)
def test_files_and_problems_are_the_same_on_any_number_of_cores(monkeypatch, late_row, options):
    *alone, none = build(monkeypatch, 1, late_row, **options)
    *shared, taken = build(monkeypatch, 3, late_row, waits=True, **options)
    assert shared == alone and none == 0 and taken > 20
    *racing, _ = build(monkeypatch, 3, late_row, **options)
    assert racing == alone
