"""Past each limit, the refusal is clear."""

import pytest

from generator.core import limits
from tests.packs.excess import CASES, table

# These take seconds to reach, so the test lowers their limits. The measurement in excess.py doesn't.
LOWERED = {"YAML values": "YAML_VALUES", "elements": "ELEMENTS"}


@pytest.mark.parametrize("name", CASES)
def test_refusal(cli, monkeypatch, name):
    monkeypatch.setattr(limits, "FACE_STEPS", 10_000)
    if name in LOWERED:
        monkeypatch.setattr(limits, LOWERED[name], 1_000)
    run = cli("check", CASES[name](), "--json")
    assert run.status == 1
    assert any(p["code"] == "limit" and p["file"] and p["hint"] for p in run.json["problems"])


def test_the_most_copies_pass_and_more_may_be_an_id(cli):
    assert cli("check", table("name,qty\nA,1000\n")).status == 0
    assert "an id?" in cli("check", table("name,qty\nA,1001\n")).err
