"""The printed kit, read back from its PDF."""

import functools
import itertools
import json
import math
import re
from collections import Counter
from pathlib import Path

import pytest
from PIL import ImageChops, ImageOps, ImageStat

from generator.games.cyber_cycles.cards import RANKS, SYMBOLS
from generator.games.cyber_cycles.measures import figures_in_full
from generator.games.cyber_cycles.rival import Script
from generator.games.cyber_cycles.rules import RivalCard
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
    assert [len(faces(pieces, part)) for part in ("cycles", "team-cards", "leader", "markers")] == [16, 4, 1, 2]
    cards = faces(pieces, "cards")
    assert len(cards) == 104 and set(Counter(card["name"] for card in cards).values()) == {2}
    assert "Halt an opponent" in pdf.text_in(next(card for card in cards if card["name"] == "Q♥"))
    for words in ("4 players", "75 minutes (estimate)", "Trim every sheet"):
        assert words in pdf.text(1)
    assert "ordinary deck" not in pdf.text(1)
    (reference,) = faces(pieces, "reference")
    assert all(name.upper() in pdf.text(reference["page"]) for name in rules.names.values())


def test_the_board_shows_a_written_track(cli, rules):
    track = sorted(rules.tiles)
    write({"t.json": {"game": "cyber-cycles", "options": {"length": 20}, "track": track}})
    pdf, pieces = build(cli, "--setup=t.json", "--only=board")
    sheets = faces(pieces, "board")
    assert len(sheets) <= 2 and max(board_numbers(pdf, pieces) - {rules.round_limit}) == 20
    text = " ".join(pdf.text_in(sheet) for sheet in sheets)
    assert all(f"{at} {terrain.upper()}" in text for at, terrain in enumerate(track, 1))


def test_a_nexus_that_leads_nowhere_says_so_and_the_map_bends_as_the_board_does(cli, rules):
    track = sorted(rules.tiles)
    leading = ["nexus", *(terrain for terrain in track if terrain != "nexus")]
    for spaces, is_idle in ((leading, False), (track, True)):
        write({"t.json": {"game": "cyber-cycles", "options": {"length": 20}, "track": spaces}})
        pdf, pieces = build(cli, "--setup=t.json", "--only=board", "--only=map")
        assert ("No Clear or Key ahead" in pdf.text()) == is_idle
        assert ("May use any card" in pdf.text()) != is_idle
    letters = [(char, box) for char, box, _ in pdf.characters(faces(pieces, "map")[0]["page"]) if char.strip()]
    text = "".join(char for char, _ in letters)
    rows = Counter(round(letters[text.index(f"{at}{name.title()}")][1][1] / 10) for at, name in enumerate(track, 1))
    assert list(rows.values()) == [2, 4, 4, 4, 4, 2]


def test_both_sides_of_a_cycle_face_the_same_way(cli):
    pdf, pieces = build(cli, "--seed=1", "--only=cycles", "--set=players=2")
    piece = faces(pieces, "cycles")[0]
    box = piece["x"], piece["y"], piece["x"] + piece["width"], piece["y"] + piece["height"]
    picture = pdf.image(piece["page"], 254).crop([round(10 * edge) for edge in box]).convert("L")
    if picture.width > picture.height:
        picture = picture.rotate(90, expand=True)
    # Folding lays one side on the other, so they must be mirror images about the ridge.
    near, far = picture.crop((10, 412, 220, 528)), picture.crop((10, 112, 220, 228))
    folded, turned = ImageOps.flip(far), far.rotate(180)
    folded_miss, turned_miss = (ImageStat.Stat(ImageChops.difference(near, side)).mean[0] for side in (folded, turned))
    assert folded_miss < turned_miss / 2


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


def rival_card(text):
    hand = [SYMBOLS.index(suit) * 13 + RANKS.index(rank) for rank, suit in re.findall(r"(10|\w) ?([♠♥♣♦])", text)]
    turbo = re.search(r"\+(\d) MOVE", text)
    return RivalCard(int(re.search(r"BID (\d+)", text)[1]) - 1, (tuple(hand),), int(turbo[1]) if turbo else 0)


def test_the_rival_on_paper_is_the_one_that_was_measured_and_is_near_its_aims(cli, rules):
    pdf, pieces = build(cli, "--seed=42", "--set=rival=yes", "--set=length=30", "--only=rival", "--only=rival-rounds")
    fronts = faces(pieces, "rival-rounds")
    deck = {int(re.search(r"#(\d+)", pdf.text_in(piece))[1]): rival_card(pdf.text_in(piece)) for piece in fronts}
    assert sorted(deck) == list(range(1, 41))
    assert {pdf.text_in(back) for back in faces(pieces, "rival-rounds", "back")} == {"RIVAL"}

    text = pdf.text(faces(pieces, "rival")[0]["page"])
    track = json.loads(next(Path("out").glob("setup*")).read_text("utf-8"))["track"]
    wins = []
    for first, last in re.findall(r"#(\d+) to #(\d+)", text):
        script = Script(tuple(deck[number] for number in range(int(first), int(last) + 1)), 4, shuffled=True)
        wins.append(
            run_heat(Heat(rules, track, (script, "sensible"), "42", range(300), measure=figures_in_full)).mean(
                ("wins", 0)
            )
        )
    assert re.findall(r"WINS (\d+%)", text) == [f"{share:.0%}" for share in wins] and "House rule" in text
    sample = int(re.search(r"#(\d+) BID", text)[1])
    assert any(int(first) <= sample <= int(last) for first, last in re.findall(r"#(\d+) to #(\d+)", text))
    assert wins == pytest.approx([0.25, 0.45, 0.65], abs=0.1)

    suits = [box for char, box, _ in pdf.characters(fronts[-1]["page"]) if char in SYMBOLS]
    assert min(math.dist(a[:2], b[:2]) for a, b in itertools.combinations(suits, 2)) > 18


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_essentials_play_from_nine_sheets(cli, paper):
    pdf, pieces = build(cli, "--seed=42", f"--paper={paper}", "--essentials")
    assert len(pdf) <= 9
    assert {piece["component"] for piece in pieces} == {"rules", "board", "cycles", "team-cards", "leader", "markers"}
    assert not re.search(r"tile|score sheet|reference|map|\brival", pdf.text(), re.IGNORECASE)
    first, second = pdf.text(1), pdf.text(2)
    assert "The race ends as soon as only one team" in first
    assert "START" not in first and "Speed" not in first.split("MAKING A MOVE")[0]
    for words in ("or after round 60", "best cycle placed higher", "even if the move is cut short", "has 4 teams"):
        assert words in first
    for words in (
        "at least 1 must remain",
        "counts as a move, and passes Blocking",
        "keeps any move that it has left",
        "nor a cycle on the space where its move starts",
        "on a cycle of the mover's choice",
        "Each landing on Free gives another move",
        "rule for leaving, or its Key bonus, applies as usual",
        "may pick a cycle in the Start Zone",
        "the Leader's all place first",
        "names no author",
        "Cut out every sheet of the board",
        "2 ordinary decks",
    ):
        assert words in second
    board = faces(pieces, "board")
    assert "DRAW" in pdf.text_in(board[1]) and "MOVE 1 MOVE 2 MOVE 3 MOVE 4" in pdf.text_in(board[1])
    assert "ROUND" in pdf.text_in(board[2])
    assert ["trim it too" in pdf.text(sheet["page"]) for sheet in board] == [False] * 5 + [True]


@functools.lru_cache(maxsize=3)
def page_picture(pdf, page):
    return pdf.image(page, 4 * 25.4)


def share_of(pdf, piece, is_wanted):
    """How much of a piece has such a colour, at four pixels to the millimetre."""
    box = piece["x"], piece["y"], piece["x"] + piece["width"], piece["y"] + piece["height"]
    colors = page_picture(pdf, piece["page"]).crop([4 * edge for edge in box]).getcolors(30_000)
    return sum(count for count, color in colors if is_wanted(*color)) / sum(count for count, _ in colors)


def test_red_is_red_black_is_black_and_only_blocking_is_yellow(cli):
    pdf, pieces = build(cli, "--seed=42", "--only=terrain", "--backs=none")
    tiles = {tile["name"]: tile for tile in faces(pieces, "terrain")}

    def having(is_wanted, least):
        return [name for name, tile in tiles.items() if share_of(pdf, tile, is_wanted) > least]

    assert having(lambda red, green, blue: red > 170 and green < 50 and blue < 70, 0.05) == ["Red"]
    assert having(lambda red, green, blue: max(red, green, blue) < 30, 0.05) == ["Black"]
    assert having(lambda red, green, blue: red > 230 and green > 180 and blue < 80, 0.01) == ["Blocking"]
    assert having(lambda red, green, blue: red > 230 and green > 180 and blue < 80, 0.35) == ["Blocking"]


@pytest.mark.parametrize(("players", "last_place", "races"), [(2, "8th", 8), (4, "16th", 6), (8, "20th", 4)])
def test_the_score_sheet_is_sized_to_the_field(cli, players, last_place, races):
    pdf, _ = build(cli, "--seed=1", "--only=score", "--paper=letter", f"--set=players={players}")
    assert re.findall(r"\d+th", pdf.text(1))[-1] == last_place
    assert pdf.text(1).count("VOLT") == len(re.findall(r"RACE \d", pdf.text(1))) == races


@pytest.mark.parametrize(
    "flags",
    [
        ("--paper=letter", "--ink=low", "--set=players=5", "--set=length=67"),
        ("--paper=a4", "--set=players=2", "--set=length=33"),
        ("--paper=letter", "--essentials", "--set=length=21"),
    ],
)
def test_other_options_pass_the_strict_check(cli, flags):
    assert cli("check", "cyber-cycles", "--strict", "--json", *flags).json["problems"] == []


def test_the_low_ink_cover_is_drawn_in_lines_on_bare_paper(cli):
    pdf, _ = build(cli, "--seed=42", "--paper=a4", "--ink=low")
    shades = pdf.image(1, 50).crop((25, 110, 390, 270)).convert("L").histogram()
    assert sum(shades[250:]) > sum(shades) / 2 and sum(shades[:80]) > sum(shades) / 200
