import json
import re
from pathlib import Path

import pytest

from tests.support import Pdf, manifest, write

GUARD = (156, 18, 51)
LEGEND = ("Terminal", "Cache", "Mandatory post", "Hallway post", "Surveillance bead", "Hiding spot", "Hallway Room",
          "Elevator or stairs", "Outside", "Scenery", "Wall", "Window", "Door", "North")  # fmt: skip
ALWAYS = "Service Elevator, Stairwell, Personal Elevator, Entrance"
OFFICIAL = [
    (8, 8, "Training Room, Security", "Lobby, Training Room, Security, Records Room, Locker Room, Restroom, Utility, "
     "Equipment"),
    (11, 6, "Training Room, Break Room", "Training Room*, Conference, Storage, Break Room, Server, Executive Office, "
     "Restroom*"),
    (12, 6, "Break Room", "Conference*, Break Room*, Records Room, Server*, Dynamo, Executive Office*, Locker Room, "
     "Restroom*, Utility"),
]  # fmt: skip


def printed(folder):
    """The text of each piece, by component and name."""
    pdf = Pdf(next(Path(folder).glob("*.pdf")))
    entries = manifest(folder, next(Path(folder).glob("manifest*")).name)
    return {(entry["component"], entry["name"]): pdf.text_in(entry) for entry in entries}


def test_the_official_building_matches_the_book(cli):
    document = cli("setup", "ebbwall", "--set", "building=official", "--json").json
    assert "seed" not in document
    for floor, expected in zip(document["floors"], OFFICIAL, strict=True):
        starred = [name + "*" * (name in floor["changes"]["keep"]) for name in floor["rooms"]]
        assert (floor["terminals"], floor["caches"], ", ".join(floor["guards"]), ", ".join(starred[:-4])) == expected
        assert ", ".join(floor["rooms"][-4:]) == ALWAYS and "plan" not in floor


def test_the_official_kit(cli):
    run = cli("kit", "ebbwall", "-o", "out")
    assert run.status == 0 and "warning" not in run.err
    pieces, names = printed("out"), [entry["name"] for entry in manifest("out")]
    assert sum(component == "room-cards" for component, _ in pieces) == 17
    assert (names.count("Terminal"), names.count("Cache"), names.count("Level 3 guard")) == (12, 8, 4)
    (floors,) = [text for (component, _), text in pieces.items() if component == "floors"]
    for words in ("RULEBOOK", "8 terminals", "11 terminals", "12 terminals", "Training Room *", "You need that book"):
        assert words in floors
    assert "floor's number. (player aid)" in floors and "2 mandatory guards, level 2" in floors
    changes = next(text for (component, _), text in pieces.items() if component == "changeovers")
    assert "floor 3: Records Room, Locker Room and Utility" in changes
    assert changes.count("1 End the floor by the base rules") == changes.count("7 Put surveillance beads") == 2
    assert pieces["room-cards", "Break Room"].count("Mandatory post") == 2
    assert "8 to pursue" in pieces["unit-cards", "Repossessor"]
    assert all("HOUSE" in text for (component, _), text in pieces.items() if component == "unit-cards")
    pdf = Pdf("out/ebbwall.pdf")
    assert "OFFICIAL" not in pdf.text() and "No guard post" not in pdf.text()
    assert pdf.text().lower().count("network levels start at 1") == 1
    cover = pdf.text(1)
    assert "120 to 180 minutes (estimate)" in cover and "floorplan book" in cover and "Glue" not in cover


@pytest.mark.parametrize(("building", "paper"), [("official", "a4"), ("official", "letter"), ("remix", "letter")])
def test_the_essentials_are_two_sheets_with_every_rule_and_floor(cli, building, paper):
    options = ("--set", f"building={building}", "--set", "tiles=yes", "--seed", 3, "--paper", paper)
    run = cli("kit", "ebbwall", "--essentials", *options, "-o", "out")
    assert run.status == 0 and "warning" not in run.err
    pdf = Pdf(next(Path("out").glob("*.pdf")))
    assert len(pdf) == 2
    rules = ("SET UP A FLOOR", "End the floor", "RULINGS", "Oilhound", "safe zone", "captain's card", "Chip Theory")
    assert [words for words in (*rules, "FLOOR 1", "FLOOR 2", "FLOOR 3") if words not in pdf.text()] == []
    assert "token" not in pdf.text().lower()
    assert "never leaves its hallway" in pdf.text() and "stands still" in pdf.text()
    assert ("Spare units" in pdf.text()) == ("door ends where the plan shows" in pdf.text()) == (building == "remix")


def test_a_changed_floor_is_never_said_to_be_the_rulebooks(cli):
    document = cli("setup", "ebbwall", "--set", "building=official", "--json").json
    document["floors"][1]["caches"] = 7
    write({"changed.json": document})
    cli("kit", "ebbwall", "--setup", "changed.json", "--only", "floors", "-o", "out")
    (text,) = printed("out").values()
    assert "HOUSE" in text and re.findall(r"FLOOR (\d) RULEBOOK", text) == ["1", "3"]


def colour_at(pdf, entry, square, across=0.5, down=0.5):
    """On a piece whose squares are 20 mm."""
    box = entry["x"], entry["y"], entry["x"] + entry["width"], entry["y"] + entry["height"]
    face = pdf.image(entry["page"], 25.4 * 4).crop([round(4 * mm) for mm in box]).rotate(entry["rotation"], expand=True)
    return face.getpixel((round(80 * (square[0] + across)), round(80 * (square[1] + down))))


def test_a_hand_written_plan_prints_as_sheet_mat_and_tiles_at_size(cli, tower):
    write({"tower.json": tower})
    options = ("--set", "mat=yes", "--set", "tiles=yes", "--set", "space=20")
    run = cli("kit", "ebbwall", "--setup", "tower.json", *options, "-o", "out")
    assert run.status == 0 and "warning" not in run.err
    pieces, entries, pdf = printed("out"), manifest("out"), Pdf("out/ebbwall.pdf")
    assert "Personal Elevator, in Training Room" in pieces["floors", "Floor 1"]
    rooms = [e for e in entries if e["component"] == "tiles" and not e["name"].startswith("Hallway")]
    sizes = {e["name"]: sorted((e["width"], e["height"])) for e in rooms}
    assert sizes["Lobby"] == [80, 120] and sizes["Storage, floor 1"] == [80, 80] and len(sizes) == 10
    assert "Floor 1 · D1-I4" in pieces["tiles", "Lobby"]
    for poster in ("mats", "grid"):
        area = sum(e["width"] * e["height"] for e in entries if e["component"] == poster)
        assert area == pytest.approx((20 * 20 + 20) * (10 * 20 + 30))
    for sheet in (entry for entry in entries if entry["component"] == "mats"):
        # Whole squares, and perhaps a margin.
        assert {round(sheet[side]) % 20 for side in ("width", "height")} <= {0, 8, 10, 12, 18}
        assert "FL. 1" in pdf.text_in(sheet)
    assert all("Floor 1: Floor mats" in pdf.text(e["page"]) for e in entries if e["component"] == "mats")
    assert "Glue" in pdf.text(1) and "40 to 60 minutes" in pdf.text(1) and "floorplan book" not in pdf.text(1)
    assert {"Hallway unit 1", "Hallway unit 2", "Surveillance", "Bot 1"} < {e["name"] for e in entries}


@pytest.mark.parametrize(
    ("room", "square", "colour"),
    [("Security", (3, 0), GUARD), ("Lobby", (0, 1), (0, 127, 128)), ("Lobby", (4, 3), (243, 154, 43))],
)
def test_a_tile_has_its_floors_chips_and_post(cli, tower, room, square, colour):
    write({"tower.json": tower})
    options = ("--set", "tiles=yes", "--set", "space=20", "--only", f"tiles:{room}")
    cli("kit", "ebbwall", "--setup", "tower.json", *options, "-o", "out")
    (entry,) = manifest("out", next(Path("out").glob("manifest*")).name)
    pdf = Pdf(next(Path("out").glob("*.pdf")))
    assert colour_at(pdf, entry, square, across=0.21, down=0.42) == pytest.approx(colour, abs=12)


def test_a_hallway_units_token_points_one_way(cli, tower):
    write({"tower.json": tower})
    cli("kit", "ebbwall", "--setup", "tower.json", "--set", "space=22", "--only", "tokens:Hallway unit 1", "-o", "out")
    (entry,) = manifest("out", next(Path("out").glob("manifest*")).name)
    pdf = Pdf(next(Path("out").glob("*.pdf")))
    at_the_point, at_the_foot = (colour_at(pdf, entry, (0, 0), across=0.32, down=down) for down in (0.18, 0.82))
    assert at_the_foot == pytest.approx(GUARD, abs=12) and min(at_the_point) > 150


def test_a_new_buildings_sheets_name_every_post_and_mark_and_one_street_door(cli):
    cli("setup", "ebbwall", "--seed", 5, "-o", "out")
    floors = json.loads(Path("out/ebbwall-setup.json").read_text("utf-8"))["floors"]
    pieces = printed("out")
    for floor in floors:
        text, plan = pieces["floors", f"Floor {floor['number']}"], floor["plan"]
        for number, post in enumerate(plan["hallway_posts"], 1):
            assert f"post {number} on {post['at']}, facing {post['facing']}" in text
        assert "3 beads: {}, {} and {}".format(*plan["surveillance"]) in text
        assert [words for words in LEGEND if words not in text] == []
        assert ("Street door" in text) == ("Network levels start at 1" in text) == (floor["number"] == 1)


def test_a_new_building_prints_cleanly_in_low_ink_on_letter(cli):
    options = ("--set", "building=remix", "--paper", "letter", "--ink", "low")
    assert cli("check", "ebbwall", "--strict", "--seed", 4, *options, "--json").json["problems"] == []


def test_floors_with_and_without_plans_print_together(cli, tower):
    first = tower["floors"][0]
    tower["floors"].append({key: first[key] for key in ("rooms", "terminals", "caches", "guards")})
    write({"tower.json": tower})
    run = cli("kit", "ebbwall", "--setup", "tower.json", "--essentials", "-o", "out")
    assert run.status == 0 and "warning" not in run.err
    assert "Rooms. Lobby, Training Room" in printed("out")["brief", "Floor 2"]


def test_a_new_building_on_tiles_explains_itself(cli):
    options = ("--set", "building=remix", "--set", "tiles=yes", "--seed", 77)
    parts = ("guide", "changeovers", "elevator-card", "elevator-tile", "tokens", "twins")
    run = cli("kit", "ebbwall", *options, *(word for part in parts for word in ("--only", part)), "-o", "out")
    assert run.status == 0 and "warning" not in run.err
    pieces = printed("out")
    guide = pieces["guide", "Guide"]
    assert [name for name in ("BOARD", "DOORS", "SPARE UNITS", "MISSIONS", "SAMPLE UNITS") if name not in guide] == []
    changes = pieces["changeovers", "Changeover checklists"]
    kept = re.findall(r"Keep these tiles. (.*?) 4 Lay", changes)
    assert kept[0] == "Service Elevator A15-C17 Personal Elevator turns"
    assert "door ends where the plan shows" in pieces["elevator-card", "Personal Elevator"]
    assert "Every floor" in pieces["elevator-tile", "Personal Elevator"]
    pdf, entries = Pdf(next(Path("out").glob("*.pdf"))), manifest("out", next(Path("out").glob("manifest*")).name)
    guards = [pdf.text_in(entry) for entry in entries if entry["name"] == "Level 2 guard"]
    assert sorted(guards) == ["2A", "2A CARD", "2B", "2B CARD"]


@pytest.mark.parametrize(("paper", "space"), [("a4", 25), ("letter", 32)])
def test_no_seam_cuts_a_word_of_a_mats_legend(cli, paper, space):
    flags = "--set=building=remix", "--set=mat=yes", f"--set=space={space}", f"--paper={paper}", "--only=mats:Floor 1"
    assert cli("kit", "ebbwall", "--seed=42", *flags, "-o", "out").status == 0
    pdf = Pdf(next(Path("out").glob("*.pdf")))
    sheets = [pdf.text_in(entry) for entry in manifest("out", next(Path("out").glob("manifest*")).name)]
    for words in ("Mandatory post", "Hallway post, facing", "Surveillance bead", "Outside: no entry", "North"):
        assert any(words in sheet for sheet in sheets), words
