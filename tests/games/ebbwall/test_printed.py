from pathlib import Path

import pytest

from tests.support import Pdf, manifest, write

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
    assert (names.count("Terminal"), names.count("Cache"), names.count("Level 3 guard")) == (12, 8, 2)
    for words in ("OFFICIAL", "11 TERMINALS", "TRAINING ROOM *", "Level 2"):
        assert words in pieces["floors", "Floor 2"]
    changes = next(text for (component, _), text in pieces.items() if component == "changeovers")
    assert "floor 3: Records Room, Locker Room and Utility" in changes and "+3" in changes
    assert pieces["room-cards", "Break Room"].count("guard") == 2
    assert "8 to pursue" in pieces["unit-cards", "Repossessor"]
    for (component, _), text in pieces.items():
        if component in ("unit-cards", "elevator-tile"):
            assert "HOUSE" in text and "OFFICIAL" not in text


def test_a_changed_floor_is_never_called_official(cli):
    document = cli("setup", "ebbwall", "--set", "building=official", "--json").json
    document["floors"][1]["caches"] = 7
    write({"changed.json": document})
    cli("kit", "ebbwall", "--setup", "changed.json", "--only", "floors", "-o", "out")
    assert ["HOUSE" in text for text in printed("out").values()] == [False, True, False]


def test_a_hand_written_plan_prints_as_sheet_mat_and_tiles_at_size(cli, tower):
    write({"tower.json": tower})
    options = ("--set", "mat=yes", "--set", "tiles=yes", "--set", "space=20")
    run = cli("kit", "ebbwall", "--setup", "tower.json", *options, "-o", "out")
    assert run.status == 0 and "warning" not in run.err
    assert "Personal Elevator, in Training Room" in printed("out")["floors", "Floor 1"]
    sizes = {e["name"]: sorted((e["width"], e["height"])) for e in manifest("out") if e["component"] == "tiles"}
    assert sizes["Lobby"] == [80, 120] and sizes["Storage, floor 1"] == [80, 80] and len(sizes) == 10
    area = sum(e["width"] * e["height"] for e in manifest("out") if e["component"] == "mats")
    assert area == pytest.approx((20 * 20 + 20) * (10 * 20 + 30))


def test_a_new_building_prints_cleanly_in_low_ink_on_letter(cli):
    options = ("--set", "building=remix", "--paper", "letter", "--ink", "low")
    assert cli("check", "ebbwall", "--strict", "--seed", 4, *options, "--json").json["problems"] == []
