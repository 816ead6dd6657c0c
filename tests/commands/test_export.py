import csv
import json
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from generator.exports.tabletop_simulator_objects import UNIT, sheet_grid
from tests.support import write

RED, BLUE, WHITE = (200, 0, 0), (0, 0, 200), (255, 255, 255)


def filled(color, **more):
    return {"elements": [{"rect": {"fill": color, **more}}]}


def pack(**components):
    return write({"pack.yaml": {"name": "Trial", "components": components}}, "trial")


def opened(url):
    return Image.open(url.removeprefix("file://"))


def table(cli, source, *flags):
    run = cli("export", source, "--to", "tts", "-o", "out", *flags)
    assert run.status == 0, run.err
    return json.loads(Path("out/tts/trial.json").read_text("utf-8"))["ObjectStates"]


def slot_color(sheet, entry, slot):
    """A corner pixel, so that a gap or a bleed would show."""
    (width, spare), (height, rest) = divmod(sheet.width, entry["NumWidth"]), divmod(sheet.height, entry["NumHeight"])
    assert (spare, rest, sheet.mode) == (0, 0, "RGB") and max(sheet.size) <= 4096
    row, column = divmod(slot, entry["NumWidth"])
    return "#{:02x}{:02x}{:02x}".format(*sheet.getpixel((column * width, (row + 1) * height - 1)))


def test_every_card_of_a_long_deck_has_its_own_face_and_back(cli):
    rows = [{"name": f"C{n}", "a": f"#{n:02x}2040", "b": f"#40{n:02x}20", "copies": 1 + n % 3} for n in range(73)]
    cards = {"table": rows, "size": "mini-us", "front": filled("{{ a }}"), "back": filled("{{ b }}")}
    (deck,) = table(cli, pack(cards=cards))
    assert deck["Name"] == "DeckCustom" and len(deck["CustomDeck"]) == 2
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    sheets = {url: opened(url) for entry in deck["CustomDeck"].values() for url in (entry["FaceURL"], entry["BackURL"])}
    seen = Counter()
    for card in deck["ContainedObjects"]:
        key, slot = divmod(card["CardID"], 100)
        entry = deck["CustomDeck"][str(key)]
        assert card["Name"] == "Card" and entry["UniqueBack"] and entry["BackIsHidden"]
        seen[card["Nickname"], *(slot_color(sheets[entry[url]], entry, slot) for url in ("FaceURL", "BackURL"))] += 1
    assert seen == {(row["name"], row["a"], row["b"]): row["copies"] for row in rows}


@pytest.mark.parametrize("size", [(63.5, 88.9), (88.9, 63.5), (70, 120), (41, 63), (150, 150)])
def test_any_number_of_cards_fits_the_limits_of_a_sheet(size):
    for count in range(1, 71):
        columns, rows, width, height = sheet_grid(count, *size)
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and columns * rows >= count
        assert max(columns * width, rows * height) <= 4096
        assert width / height == pytest.approx(size[0] / size[1], rel=0.005)


def test_cards_tokens_and_a_board_lie_apart_at_true_relative_size(cli):
    red, blue = filled("#c80000"), filled("#0000c8")
    source = pack(
        deck={"copies": 3, "front": red, "back": blue},
        lone={"size": "tarot", "front": blue},
        coin={"size": "20mm", "shape": "round", "copies": 2, "front": red, "back": blue},
        field={"size": "34.64mm x 40mm", "shape": "hex", "front": blue},
        secret={"size": "30mm", "hidden": True, "copies": 4, "front": red, "back": blue},
        board={"size": "400mm x 200mm", "front": red},
    )
    states = table(cli, source)
    named = {state["Nickname"]: state for state in states}
    kinds = {"DeckCustom": 1, "CardCustom": 1, "Custom_Tile": 4, "Bag": 1}
    assert Counter(state["Name"] for state in states) == kinds
    assert len({state["GUID"] for state in states}) == len(states)
    assert [named[n]["CustomImage"]["CustomTile"]["Type"] for n in ("Board", "Field", "Coin")] == [0, 1, 2]
    assert opened(named["Coin"]["CustomImage"]["ImageSecondaryURL"]).getpixel((99, 99)) == BLUE
    assert [tile["Nickname"] for tile in named["Secret"]["ContainedObjects"]] == [""] * 4
    (shared,), (plain,) = (named[name]["CustomDeck"].values() for name in ("Deck", "Lone"))
    assert not shared["UniqueBack"] and opened(shared["BackURL"]).getpixel((0, 0)) == BLUE
    assert opened(plain["BackURL"]).size == opened(plain["FaceURL"]).size
    assert named["Deck"]["CustomDeck"].keys() != named["Lone"]["CustomDeck"].keys()

    sizes = {"Deck": (63.5, 88.9), "Lone": (70, 120), "Coin": (20, 20), "Field": (40, 40), "Board": (400, 200)}
    at = {name: named[name]["Transform"] for name in sizes}
    assert [at[name]["scaleZ"] for name in ("Deck", "Lone")] == pytest.approx([1, 120 / 88.9], rel=1e-4)
    for name in ("Coin", "Field", "Board"):
        assert (at[name]["scaleX"] * 2 * UNIT, at[name]["scaleZ"] * 2 * UNIT) == pytest.approx(sizes[name], rel=1e-3)
    for a, b in combinations(sizes, 2):
        apart = (abs(at[a][axis] - at[b][axis]) * UNIT for axis in ("posX", "posZ"))
        assert any(gap > (one + other) / 2 for gap, one, other in zip(apart, sizes[a], sizes[b], strict=True))


def test_base_url_names_the_files_and_a_changed_picture_gets_a_new_address(cli):
    urls = []
    for color in ("red", "blue"):
        source = pack(jeton_é={"size": "20mm", "front": filled(color)})
        (tile,) = table(cli, source, "--base-url", "https://example.org/game")
        urls.append(tile["CustomImage"]["ImageURL"])
    (picture,) = Path("out/tts").glob("*.png")
    assert urls[0] != urls[1] == "https://example.org/game/" + picture.name.replace("é", "%C3%A9")


def order(cli, source, to):
    run = cli("export", source, "--to", to, "-o", "out", "--json")
    assert run.status == 0, run.err
    with Path("out", to, "quantities.csv").open(encoding="utf-8-sig") as file:
        return run, list(csv.DictReader(file))


@pytest.mark.parametrize(("to", "size", "bleed"), [("tgc", (825, 1125), 37.5), ("mpc", (822, 1122), 36)])
@pytest.mark.parametrize("asks_for_bleed", [True, False])
def test_a_face_has_the_printers_size_and_bleed(cli, to, size, bleed, asks_for_bleed):
    front = filled("#c80000", height=25.4, bleed=asks_for_bleed)
    front["elements"].append({"rect": {"x": 25.4, "y": 50.8, "size": 25.4, "fill": "#0000c8"}})
    _, (row,) = order(cli, pack(cards={"front": front}), to)
    image = Image.open(Path("out", to, row["front"]))
    assert (image.size, image.mode) == (size, "RGB") and image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert {color for _, color in image.crop((0, 0, size[0], int(bleed) + 299)).getcolors()} == {RED}
    assert image.getpixel((0, int(bleed) + 302)) == image.getpixel((size[0] - 1, size[1] - 1)) == WHITE
    square = image.getchannel("R").point(lambda red: 255 * (red < 100)).getbbox()
    assert square == pytest.approx([bleed + edge for edge in (300, 600, 600, 900)], abs=1)


def test_bleed_is_the_art_itself_where_the_layout_has_some(cli):
    beyond = {"elements": [{"rect": {"x": -10, "width": 9, "fill": "#0000c8"}}, {"rect": {"fill": "#c80000"}}]}
    _, (row,) = order(cli, pack(cards={"front": beyond}), "mpc")
    assert Image.open(Path("out/mpc", row["front"])).getpixel((5, 500)) == BLUE


def test_slanting_lines_that_bleed_grow_no_spurs(cli):
    line = {"line": {"x1": -10, "y1": 10, "x2": 20, "y2": 40, "stroke": "#0000c8", "stroke_width": 0.5}}
    _, (row,) = order(cli, pack(cards={"front": {"elements": [line]}}), "mpc")
    edge = Image.open(Path("out/mpc", row["front"])).crop((0, 0, 1, 1122))
    _, top, _, bottom = edge.getchannel("R").point(lambda red: 255 - red).getbbox()
    assert bottom - top < 12


def test_quantities_backs_and_parts_without_a_size(cli):
    rows = [{"name": "Twin", "qty": 3, "tint": "red"}, {"name": "Twin", "qty": 1, "tint": "blue"}]
    top = filled("#c80000", height=10)
    source = pack(
        same={"table": rows, "front": top, "back": top, "size": "poker landscape"},
        own={"table": rows, "front": top, "back": filled("{{ tint }}"), "size": "tarot"},
        coin={"size": "20mm", "shape": "round", "front": top},
    )
    run, listed = order(cli, source, "tgc")
    assert (run.codes, run.json["skipped"]) == (["no-printer-size"], ["coin"])
    assert [(row["product"], row["quantity"]) for row in listed[::2]] == [("Poker Deck", "3"), ("Tarot Deck", "3")]
    assert [len({row[face] for row in listed}) for face in ("front", "back")] == [4, 3]
    files = {path.relative_to("out/tgc").as_posix() for path in Path("out/tgc").rglob("*.png")}
    assert files == {row[face] for row in listed for face in ("front", "back")}
    front, back = (Image.open(Path("out/tgc", listed[0][face])) for face in ("front", "back"))
    # Stood up, the two top edges must still lie behind each other.
    assert (front.size, front.getpixel((750, 500)), back.getpixel((75, 500))) == ((825, 1125), RED, RED)


def test_nothing_is_written_for_a_faulty_pack_or_one_with_no_cards(cli):
    run = cli("export", pack(coin={"size": "20mm", "front": filled("red")}), "--to", "mpc", "--json")
    assert (run.status, run.codes) == (1, ["no-printer-size", "nothing-to-print"])
    overflowing = {"elements": [{"text": {"x": 5, "y": 5, "height": 5, "text": "word " * 99}}]}
    run = cli("export", pack(cards={"front": overflowing}), "--to", "tts", "--json")
    assert run.status == 1 and "text-overflow" in run.codes
    assert not Path("output").exists()


@pytest.mark.parametrize(
    "flags", [(), ("--to", "tgc", "--base-url", "https://example.org"), ("--to", "tts", "--base-url", "pictures")]
)
def test_wrong_usage(cli, flags):
    assert cli("export", pack(cards={"front": filled("red")}), *flags).status == 2


def test_the_game_crafter_has_small_round_and_hexagonal_cards(cli):
    top = filled("#c80000", height=30)
    sizes = {"a": "2 x 3.5in", "b": "1.75 x 3.5in", "c": "2.5in", "round": "3.5in", "hex": "3.25 x 3.75in"}
    parts = {name: {"size": size, "front": top} for name, size in sizes.items()}
    for shape in ("round", "hex"):
        parts[shape]["shape"] = shape
    run, listed = order(cli, pack(**parts), "tgc")
    images = [Image.open(Path("out/tgc", row["front"])) for row in listed]
    assert [image.size for image in images] == [(675, 1125), (600, 1125), (825, 825), (1125, 1125), (1200, 1050)]
    assert (run.codes, listed[3]["product"], images[4].getpixel((1000, 525))) == ([], "Circle Deck", RED)


def test_landscape_cards_are_stood_up_and_marked_sideways(cli):
    cards = {"size": "poker landscape", "copies": 2, "front": filled("#c80000", height=10)}
    cli("export", pack(cards=cards), "--to", "tts", "-o", "out")
    (deck,) = json.loads(next(Path("out/tts").glob("*.json")).read_text())["ObjectStates"]
    assert all(each["SidewaysCard"] for each in (deck, *deck["ContainedObjects"]))
    (sheet,) = deck["CustomDeck"].values()
    face = opened(sheet["FaceURL"])
    assert (face.size, face.getpixel((700, 500)), deck["Transform"]["scaleZ"]) == ((750, 1050), RED, 1)
