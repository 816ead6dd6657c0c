"""The essentials are counted on another core, and nothing shows it."""

import sys

import pytest

import generator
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
