"""The essentials are counted, and pieces laid out, on another core, and nothing shows it."""

import sys
from types import SimpleNamespace

import pytest
from PIL import Image

import generator
from generator.build.pieces.faces import Faces
from generator.build.sheets import aside, planning
from tests.support import Pdf, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only there is work set aside")


def build(monkeypatch, workers, only_in_essentials, out):
    """Its files and problems, and how often the essentials were counted in this process."""
    rules = {"size": "page", "essential": True, "front": {"flow": [{"paragraph": "Play."}, only_in_essentials]}}
    cards = {"table": [{"name": "Ace", "qty": 20}], "front": "builtin:common/card"}
    source = write({"pack.yaml": {"components": {"rules": rules, "cards": cards}}, "cut.png": b"\x89PNG"}, "game")
    counted, count = [], planning._essentials
    with monkeypatch.context() as patch:
        patch.setenv("PNPKIT_WORKERS", str(workers))
        patch.setattr(aside, "can_fork", lambda: True)
        patch.setattr(planning, "_essentials", lambda kit: counted.append(kit) or count(kit))
        result = generator.kit(source, draft=True, out=out)
    return result, len(counted)


@pytest.mark.parametrize(
    ("element", "is_done_here"),
    [
        ({"paragraph": {"if": "essentials", "text": "Short."}}, False),
        ({"paragraph": {"if": "essentials", "text": "Tiny.", "size": 4}}, True),
        ({"paragraph": {"if": "essentials", "text": "🔴"}}, True),
        ({"image": {"if": "essentials", "file": "cut.png", "height": 20}}, True),
    ],
    ids=["plain", "warning", "emoji", "error"],
)
def test_files_and_problems_are_the_same_on_any_number_of_cores(monkeypatch, element, is_done_here):
    alone, _ = build(monkeypatch, 1, element, "one")
    shared, counted_here = build(monkeypatch, 2, element, "two")
    assert [file.read_bytes() for file in shared.files] == [file.read_bytes() for file in alone.files]
    assert shared.problems == alone.problems
    assert counted_here == is_done_here
    assert len(Pdf(shared.files[0])) == 5


class NeverWanted(bytearray):
    """In place of the shared byte, so that the copy finishes however busy the machine is."""

    def close(self):
        pass


def build_pieces(monkeypatch, workers, third_row, **printing):
    """Its files and problems, and how many fronts came from the copy."""
    rows = [{"name": f"Card {number}", "text": "Gain **2** :coins:.", "image": ""} for number in range(9)]
    rows[2] |= third_row
    cards = {"table": rows, "copies": 2, "front": "builtin:common/card", "back": {"elements": [{"text": "Back"}]}}
    rules = {"size": "page", "front": {"flow": [{"paragraph": "Play."}]}}
    source = write({"pack.yaml": {"components": {"rules": rules, "cards": cards}}, "cut.png": b"\x89PNG"}, "game")
    Image.new("RGB", (900, 600), "teal").save(f"{source}/whole.png")
    taken, take = [], Faces.take_front
    with monkeypatch.context() as patch:
        patch.setenv("PNPKIT_WORKERS", str(workers))
        patch.setattr(aside, "can_fork", lambda: True)
        patch.setattr(aside, "mmap", SimpleNamespace(mmap=lambda *_: NeverWanted(1)))
        patch.setattr(Faces, "take_front", lambda *given: taken.append(given) or take(*given))
        result = generator.kit(source, draft=True, printing=generator.Printing(**printing), out=f"out{workers}")
    return [file.read_bytes() for file in result.files], result.problems, len(taken)


@pytest.mark.parametrize(
    ("third_row", "printing", "taken"),
    [
        ({}, {}, 9),
        ({"text": "שלום नमस्ते ♠"}, {"ink": "low"}, 9),
        ({}, {"formats": ("pdf", "svg")}, 0),
        ({"text": "Gain :gaid:."}, {}, 2),
        ({"text": "🔴"}, {}, 2),
        ({"image": "whole.png"}, {}, 2),
        ({"image": "cut.png"}, {}, 2),
    ],
    ids=["plain", "other fonts", "svg", "warning", "emoji", "bitmap", "error"],
)
def test_pieces_from_another_core_print_the_same(monkeypatch, third_row, printing, taken):
    *alone, _ = build_pieces(monkeypatch, 1, third_row, **printing)
    assert build_pieces(monkeypatch, 2, third_row, **printing) == (*alone, taken)
