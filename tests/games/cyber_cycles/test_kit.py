"""The printed kit, read back from its PDF."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from generator.games.cyber_cycles.cards import RANKS, SYMBOLS
from generator.games.cyber_cycles.rival import RoundCard, Script
from generator.games.cyber_cycles.simulation import Heat, run_heat
from tests.support import Pdf, manifest, write


def build(cli, *flags):
    run = cli("kit", "cyber-cycles", "-o", "out", *flags)
    assert run.status == 0, run.err
    return Pdf(next(Path("out").glob("*.pdf"))), manifest("out", next(Path("out").glob("manifest*")).name)


def faces(pieces, component, face="front"):
    return [piece for piece in pieces if piece["component"] == component and piece["face"] == face]


def board_numbers(pdf, pieces):
    return {int(n) for sheet in faces(pieces, "board") for n in re.findall(r"\b\d+\b", pdf.text_in(sheet))}


def space_pitch(pdf, page):
    """A label stands in the same spot on every space, so the nearest two are one space apart."""
    letters = [(char, box) for char, box, _ in pdf.characters(page) if char.strip()]
    marks = [letters[match.start()][1] for match in re.finditer("LANDING", "".join(char for char, _ in letters))]
    return min(max(abs(a[0] - b[0]), abs(a[1] - b[1])) for n, a in enumerate(marks) for b in marks[:n])


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_kit_has_every_part(cli, rules, paper):
    pdf, pieces = build(cli, "--seed=42", f"--paper={paper}", "--set=cards=yes")
    assert len(faces(pieces, "board")) <= 6
    assert board_numbers(pdf, pieces) >= set(range(1, 101))
    assert 44 <= space_pitch(pdf, faces(pieces, "board")[-1]["page"]) <= 50
    tiles = faces(pieces, "terrain")
    assert Counter(tile["name"] for tile in tiles) == dict.fromkeys(rules.names.values(), 5)
    assert all(tile["name"].upper() in pdf.text_in(tile) for tile in tiles)
    assert len({pdf.text_in(back) for back in faces(pieces, "terrain", "back")}) == 1
    assert [len(faces(pieces, part)) for part in ("cycles", "team-cards", "leader", "rival")] == [16, 4, 1, 0]
    cards = faces(pieces, "cards")
    assert len(cards) == 104 and set(Counter(card["name"] for card in cards).values()) == {2}
    assert "Halt a rival" in pdf.text_in(next(card for card in cards if card["name"] == "Q♥"))
    (reference,) = faces(pieces, "reference")
    assert all(name.upper() in pdf.text(reference["page"]) for name in rules.names.values())


def test_the_board_shows_a_written_track(cli, rules):
    track = sorted(rules.tiles)
    write({"t.json": {"game": "cyber-cycles", "options": {"length": 20}, "track": track}})
    pdf, pieces = build(cli, "--setup=t.json", "--only=board")
    sheets = faces(pieces, "board")
    assert len(sheets) <= 2 and max(board_numbers(pdf, pieces) - {52}) == 20
    text = " ".join(pdf.text_in(sheet) for sheet in sheets)
    assert all(f"{at} {terrain.upper()}" in text for at, terrain in enumerate(track, 1))


def test_twenty_maps_share_one_pdf(cli):
    setups = cli("setup", "cyber-cycles", "--seed=5", "--count=20", "--set=length=30", "--json", "-o", "out").json
    pdf = Pdf("out/cyber-cycles-setup.pdf")
    assert len(pdf) == len({tuple(setup["track"]) for setup in setups}) == 20
    assert all(f"{at} {terrain.title()}" in pdf.text(20) for at, terrain in enumerate(setups[19]["track"], 1))


def test_a_styled_map_shows_what_analyze_measures(cli, rules):
    options = {"length": 20, "style": "fast"}
    write({"t.json": {"game": "cyber-cycles", "seed": "3", "options": options, "track": sorted(rules.tiles)}})
    pdf, _ = build(cli, "--setup=t.json", "--only=map")
    data = cli("analyze", "cyber-cycles", "--setup=t.json", "--set=races=200", "--json").json
    for figure in ("FAST", f"{data['rounds_mean']:.1f}", f"{data['technical_mean']:.1f}%"):
        assert figure in pdf.text(1)


def test_the_rival_on_paper_is_the_one_that_was_measured(cli, rules):
    pdf, pieces = build(cli, "--seed=42", "--set=rival=yes", "--set=length=30", "--only=rival", "--only=rival-rounds")
    rounds = []
    for piece in sorted(faces(pieces, "rival-rounds"), key=lambda piece: piece["piece"]):
        text = pdf.text_in(piece)
        line = [SYMBOLS.index(suit) * 13 + RANKS.index(rank) for rank, suit in re.findall(r"(10|\w) ?([♠♥♣♦])", text)]
        bid = int(re.search(r"BID (\d+)", text)[1]) - 1
        rounds.append(RoundCard(bid, tuple(tuple(line[first : first + 4]) for first in range(0, 16, 4))))
    assert len(rounds) == len(faces(pieces, "rival-rounds", "back")) == 16
    track = json.loads(next(Path("out").glob("setup*")).read_text("utf-8"))["track"]
    wins = [
        run_heat(Heat(rules, track, (Script(tuple(rounds), width), "sensible"), "42", range(300))).mean(("wins", 0))
        for width in (3, 4)
    ]
    (page,) = faces(pieces, "rival")
    text = pdf.text(page["page"])
    assert wins[0] < wins[1] and "House rule" in text
    assert re.findall(r"WINS (\d+%)", text) == [f"{share:.0%}" for share in wins]


@pytest.mark.parametrize(
    "flags",
    [
        ("--paper=letter", "--ink=low", "--set=players=5", "--set=length=67"),
        ("--paper=a4", "--set=players=2", "--set=length=33"),
    ],
)
def test_other_options_pass_the_strict_check(cli, flags):
    assert cli("check", "cyber-cycles", "--strict", "--json", *flags).json["problems"] == []
