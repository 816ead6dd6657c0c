"""Folded things, read back from the files that a pack makes."""

import json
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

import generator
from generator.nets import simple, tuck_box
from generator.nets.model import Role
from tests.nets.folding import cross, dot, fold, fold_two, plus
from tests.support import Pdf, manifest, write

PLAIN = {"elements": [{"text": {"text": "{{ name }}", "x": 4, "y": 4, "right": 4, "size": 6}}]}
BOX, TABS = {"kind": "tuck-box", "for": "cards"}, {"kind": "divider", "for": "cards", "by": "type"}
HEROES = {"kind": "standee", "table": "heroes.csv", "size": "25mm x 40mm"}
DIE = {"kind": "die", "table": "faces.csv", "size": "16mm"}
SCREEN = {"kind": "screen", "size": "120mm x 60mm", "back": "builtin:folded/screen"}
CORNER = {"elements": [{"rect": {"fill": "white"}}, {"rect": {"width": "50%", "height": "50%", "fill": "#ff0000"}}]}


def pack(count=40, deck=None, title="Wildwood", **components):
    rows = f"Badger,Creature,{count - 6}\nFog,Spell,3\nLantern,Item,1\nBramble,spell,1\nGate,Place,1\n"
    cards = {"table": "cards.csv", "front": PLAIN, "back": "builtin:common/card-back"} | (deck or {})
    files = {
        "pack.yaml": {"name": title, "components": {"cards": cards, **components}},
        "cards.csv": "name,type,qty\n" + rows,
        "heroes.csv": "name,icon,copies\nFox,dog,2\nOld Owl,,1\n",
        "faces.csv": "face,copies\nHit,3\nMiss,2\n+2,1\n",
    }
    return write(files, "wood")


def build(only=(), since=None, **printing):
    result = generator.kit("wood", only=only, since=since, printing=generator.Printing(**printing), out="out")
    assert result.problems == ()
    listed = next(file for file in result.files if file.name.startswith("manifest"))
    return Pdf(result.files[0]), manifest("out", listed.name)


def size_of(entry):
    size = entry["width"], entry["height"]
    return size[::-1] if entry["rotation"] % 180 else size


def box_size(width, height, depth):
    return pytest.approx(
        tuck_box.in_one_piece(tuck_box.room_for(tuck_box.Block(width, height, depth))).box[2:], abs=0.01
    )


def as_cut(pdf, entry, dpi=100):
    """A piece's picture, as a function from its own millimetres to a colour."""
    box = entry["x"], entry["y"], entry["x"] + entry["width"], entry["y"] + entry["height"]
    piece = pdf.image(entry["page"], dpi).crop([round(mm * dpi / 25.4) for mm in box])
    upright = piece.rotate(entry["rotation"], expand=True)
    return lambda x, y: upright.getpixel((x * dpi / 25.4, y * dpi / 25.4))


def test_each_kind_prints_with_no_layout_and_the_cover_says_how_to_make_it():
    pack(box=BOX, tabs=TABS, heroes=HEROES, die=DIE)
    pdf, entries = build()
    words = {}
    for entry in entries:
        words.setdefault(entry["component"], []).append(pdf.text_in(entry))
    (box,), (die,) = words["box"], words["die"]
    assert box.count("Wildwood") >= 6 and "40 cards" in box and "Badger" in box and box.count("Glue") == 2
    assert [die.count(word) for word in ("Hit", "Miss", "+2", "Glue")] == [3, 2, 1, 7]
    assert sorted((each.count("Fox"), each.count("Glue")) for each in words["heroes"]) == [(0, 1), (3, 1), (3, 1)]
    assert [each["name"] for each in entries if each["component"] == "tabs"] == ["Creature", "Spell", "Item", "Place"]
    assert all(word in words["tabs"][1] for word in ("4 cards", "Fog", "Bramble"))
    for step in ("Dashed lines are folds", "Box: Cut the lid’s two slits", "Tabs: stand", "Heroes: fold", "Die: fold"):
        assert step in pdf.text(1)


@pytest.mark.parametrize(
    ("keys", "backs", "stack"),
    [
        ({}, "duplex", (63.5, 88.9, 40 * 0.32)),
        ({}, "fold", (63.5, 88.9, 40 * 0.64)),
        ({"thickness": "0.5mm"}, "fold", (63.5, 88.9, 20)),
        ({"sleeved": True}, "none", (67, 92.9, 40 * 0.57)),
        ({"sleeved": "TRUE"}, "none", (67, 92.9, 40 * 0.57)),
    ],
)
def test_a_box_is_sized_from_the_whole_deck(keys, backs, stack):
    pack(box=BOX | keys)
    _, entries = build(["box", "cards:Fog"], backs=backs)
    assert [size_of(each) for each in entries if each["component"] == "box"] == [box_size(*stack)]


def test_more_cards_bring_a_new_box_for_all_of_them():
    pack(box=BOX)
    build()
    pack(50, box=BOX)
    pdf, entries = build(since="out/manifest.json", backs="none")
    (box,) = [each for each in entries if each["component"] == "box"]
    assert len(entries) == 11 and size_of(box) == box_size(63.5, 88.9, 16) and "50 cards" in pdf.text_in(box)


def test_dividers_are_staggered_and_fit_the_cards_and_their_box():
    pack(box=BOX | {"sleeved": True}, tabs=TABS, low=BOX | {"dividers": False})
    pdf, entries = build(["box", "tabs", "low"])
    boxes = {each["component"]: size_of(each) for each in entries}
    assert boxes["box"] == box_size(67, 92.9 + 9, 44 * 0.57) and boxes["low"] == box_size(63.5, 88.9, 12.8)
    places = []
    for entry in (each for each in entries if each["component"] == "tabs"):
        color = as_cut(pdf, entry)
        assert size_of(entry) == (67, 101.9)
        places.append([color(x, 1) != (255, 255, 255) for x in (11, 33, 56)].index(True))
    assert places == [0, 1, 2, 0]
    assert len({each["page"] for each in build(["tabs"])[1]}) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_large_box_comes_in_two_pieces(paper):
    pack(250, box=BOX)
    pdf, entries = build(["box"], paper=paper, bleed="3mm")
    assert sorted(each["name"] for each in entries) == ["Box 1/2", "Box 2/2"] and "250 CARDS" in pdf.text()


def test_a_box_that_no_sheet_holds_says_what_to_do(cli):
    pack(450, box=BOX)
    run = cli("kit", "wood", "--only", "box", "--paper", "a4", "--json")
    assert set(run.codes) == {"piece-too-large"} and "--paper a3" in run.json["problems"][0]["hint"]
    assert cli("kit", "wood", "--only", "cards:Fog").status == 0


@pytest.mark.parametrize("thing", ["box", "large box", "standee", "die"])
def test_what_a_layout_draws_top_left_is_top_left_once_folded(thing):
    room = tuck_box.room_for(tuck_box.Block(63.5, 88.9, 80 if thing == "large box" else 12.8))
    box = BOX | {"front": CORNER, "back": CORNER, "panels": {"sides": CORNER, "ends": CORNER}}
    part, nets = {
        "box": (box, [tuck_box.in_one_piece(room)]),
        "large box": (box | {"thickness": 2}, tuck_box.in_two_pieces(room)),
        "standee": (HEROES | {"front": CORNER, "panels": {"base": CORNER}}, [simple.standee(25, 40, 20)]),
        "die": (DIE | {"front": CORNER}, [simple.die(16)]),
    }[thing]
    pack(thing=part)
    pdf, entries = build(["thing"], bleed="2mm")
    folded = fold_two(*nets) if len(nets) == 2 else fold(nets[0])
    for net, entry in zip(nets, sorted(entries, key=lambda each: each["name"]), strict=False):
        color = as_cut(pdf, entry)
        for panel in net.art:
            wall, (x, y, width, height) = folded[panel.name], panel.box
            points = [(x + width * across, y + height * down) for across in (0.25, 0.75) for down in (0.25, 0.75)]
            (red,) = [point for point in points if color(*point) == (255, 0, 0)]
            offset = plus(wall.at(*red), wall.at(x + width / 2, y + height / 2), -1)
            right = cross(wall.up, wall.facing)
            assert dot(offset, wall.up) > 0 > dot(offset, right), panel.name


def test_folds_are_dashed_and_cuts_are_solid():
    blank = {"elements": [{"rect": {"fill": "white"}}]}
    pack(die={"kind": "die", "size": "40mm", "front": blank})
    pdf, (entry,) = build(["die"])
    color, front = as_cut(pdf, entry, 300), simple.die(40).panels[0].box

    def inked(x, y):
        return [min(min(color(x + step / 5, y + dy / 10)) for dy in range(-3, 4)) < 235 for step in range(10, 150)]

    assert 0.2 < sum(inked(front.x, front.y)) / 140 < 0.8
    assert all(inked(front.right + 40, front.y))


@pytest.mark.parametrize(
    "printing",
    [
        {"ink": "low", "paper": "letter", "backs": "manual"},
        {"bleed": "3mm", "backs": "fold", "language": "de"},
        {"backs": "none", "formats": ["pdf", "svg", "png"], "dpi": 72},
    ],
)
def test_every_kind_prints_with_any_settings(printing):
    pack(8, box=BOX, tabs=TABS | {"back": "builtin:folded/divider"}, heroes=HEROES, die=DIE, screen=SCREEN)
    pdf, entries = build(**printing)
    backed = {each["component"] for each in entries if each["face"] == "back"}
    assert backed == (set() if printing["backs"] == "none" else {"cards", "tabs", "screen"})
    assert ("Kleben" if "language" in printing else "Glue") in pdf.text()
    if "formats" in printing:
        net = Image.open("out/png/pieces/die/001-die-front.png")
        assert net.getpixel((2, 2))[3] == 0 and net.getpixel((net.width // 2, net.height // 2))[3] == 255
        assert Path("out/svg/pieces/box/001-box-front.svg").read_text("utf-8").count("<path") > 20


def test_a_screen_too_large_to_lie_beside_its_back_takes_two_sheets():
    pack(7, screen=SCREEN | {"size": "260mm x 170mm"})
    pdf, entries = build(backs="fold", paper="a4")
    front, back = (each for each in entries if each["component"] == "screen")
    assert (back["face"], back["page"], back["y"]) == ("back", front["page"] + 1, front["y"])
    assert back["x"] + front["x"] + 170 == pytest.approx(210)
    assert f"(page {back['page']}) behind the sheet before it" in pdf.text(1)


def test_a_divider_s_back_has_its_tab_behind_the_front_s():
    pack(tabs=TABS | {"back": "builtin:folded/divider"})
    pdf, entries = build(["tabs:Creature"])
    tabs = [[as_cut(pdf, each)(x, 1) != (255, 255, 255) for x in (10, 53)] for each in entries]
    assert tabs == [[True, False], [False, True]]


@pytest.mark.parametrize("size", ["mini-us", "tarot", "poker landscape", "40mm x 20mm", "27mm x 38mm", "37mm"])
@pytest.mark.parametrize(("count", "title"), [(7, "Go"), (90, "The Long Road Home: A Game of Journeys")])
def test_the_shipped_layouts_suit_any_deck(size, count, title):
    pack(count, {"size": size, "back": None}, title, box=BOX, tabs=TABS)
    for ink in ("color", "low"):
        assert generator.check("wood", strict=True, printing=generator.Printing(ink=ink)).problems == ()


def test_a_secret_deck_s_box_and_dividers_give_no_card_away():
    pack(box=BOX | {"show": "back"}, tabs=TABS | {"show": "back"})
    assert not any(name in build(["box", "tabs"])[0].text() for name in ("Badger", "Fog", "Lantern"))


@pytest.mark.parametrize(
    ("element", "code"),
    [
        ({"text": "Too close", "x": 0.5, "y": 5}, "near-cut"),
        ({"text": "Notch", "y": 4, "align": "center", "size": 6}, "text-overflow"),
        ({"text": "Pale", "x": 5, "y": 20, "color": "#eeeeee"}, "low-contrast"),
        ({"text": "word " * 900, "x": 5, "y": 20, "right": 5, "bottom": 5}, "text-overflow"),
    ],
)
def test_each_panel_is_checked(cli, element, code):
    pack(box=BOX | {"back": {"elements": [{"text": element}]}})
    assert code in cli("check", "wood", "--json").codes


@pytest.mark.parametrize(
    ("part", "code", "words"),
    [
        (DIE | {"table": [{"name": "a", "qty": 5}]}, "wrong-total", "make 5 faces"),
        (DIE | {"copies": 3}, "wrong-total", "make 9 faces"),
        (DIE | {"size": "16mm x 20mm"}, "bad-value", "cube"),
        (DIE | {"size": "huge"}, "bad-value", "not a size"),
        (DIE | {"back": PLAIN}, "unknown-key", "for a die"),
        (BOX | {"for": "crads"}, "bad-value", "'cards'"),
        (BOX | {"for": "thing"}, "bad-value", "no deck"),
        ({"kind": "tuck-box"}, "missing-value", "for"),
        (BOX | {"size": "poker"}, "unknown-key", "follows from the deck"),
        (BOX | {"thickness": "3cm"}, "out-of-range", "30 mm"),
        (BOX | {"panels": {"lid": PLAIN}}, "unknown-key", "lid"),
        (BOX | {"kind": "tuckbox"}, "bad-choice", "tuck-box"),
        (TABS | {"by": "typ"}, "unknown-column", "'type'"),
        (TABS | {"tabs": 40}, "out-of-range", "at most 6"),
        (HEROES | {"base": "90mm"}, "out-of-range", "flat"),
        (SCREEN | {"wings": "60mm"}, "out-of-range", "no middle"),
        ({"front": CORNER, "for": "cards"}, "unknown-key", "kind: tuck-box or divider"),
    ],
)
def test_a_fault_has_its_place_and_a_hint(cli, part, code, words):
    pack(thing=part)
    run = cli("check", "wood", "--json")
    (problem,) = run.json["problems"]
    assert run.status == 1 and problem["code"] == code and problem["file"].endswith("pack.yaml") and problem["line"]
    assert words in f"{problem['message']} {problem['hint']}"


def test_tabletop_simulator_gets_figurines_and_dice_but_no_box():
    colors = ["#ff0000", "#00ff00", "#0000ff", "#ffff00", "#ff00ff", "#00ffff"]
    die = {"kind": "die", "table": [{"color": each} for each in colors], "count": 2}
    die["front"] = {"elements": [{"rect": {"fill": "{{ color }}"}}]}
    pack(8, box=BOX, tabs=TABS, heroes=HEROES | {"back": CORNER}, die=die)
    result = generator.export("wood", to="tts", out="out")
    assert [each["as"] for each in result.data["components"]] == ["cards", "standees", "dice"]
    assert result.data["notes"][-1].endswith("box, tabs")
    objects = {}
    for each in json.loads(Path("out/tts/wood.json").read_text("utf-8"))["ObjectStates"]:
        objects.setdefault(each["Name"], []).append(each.get("CustomImage"))
    assert {name: len(each) for name, each in objects.items()} == {
        "DeckCustom": 1,
        "Figurine_Custom": 3,
        "Custom_Dice": 2,
    }

    def picture(url):
        return Image.open(Path("out/tts", url.rpartition("/")[2]))

    back = picture(objects["Figurine_Custom"][0]["ImageSecondaryURL"])
    assert back.size == (295, 472) and back.getpixel((50, 50)) == (255, 0, 0)
    faces = picture(objects["Custom_Dice"][0]["ImageURL"])
    assert objects["Custom_Dice"][0]["CustomDice"] == {"Type": 1} and faces.size == (1024, 1024)
    middles = [(170, 853), (170, 512), (512, 853), (512, 512), (853, 512), (853, 853)]
    assert ["#{:02x}{:02x}{:02x}".format(*faces.getpixel(middle)) for middle in middles] == colors


def test_a_card_printer_gets_nothing_that_is_folded(cli):
    pack(7, box=BOX, tabs=TABS, heroes=HEROES | {"size": "63.5mm x 30mm", "base": "14.45mm"})
    data = cli("export", "wood", "--to", "tgc", "--json").json
    assert [each["component"] for each in data["components"]] == ["cards"] and data["skipped"] == ["heroes"]
    assert data["notes"][-1].endswith("box, tabs")
    assert cli("export", "wood", "--to", "tts", "--only", "box", "--json").codes == ["nothing-to-print"]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("count", [7, 25, 40, 54])
def test_the_words_on_a_box_s_flaps_keep_clear_of_the_cut(count, language):
    pack(count, box=BOX)
    generator.kit("wood", only=["box"], printing=generator.Printing(language=language), out="out")
    pdf, (entry,) = Pdf(next(Path("out").glob("*.pdf"))), manifest("out", next(Path("out").glob("manifest*")).name)
    assert entry["rotation"] == 0
    net = tuck_box.in_one_piece(tuck_box.room_for(tuck_box.Block(63.5, 88.9, count * tuck_box.CARD_THICKNESS)))
    letters = [box for _, box, _ in pdf.characters(entry["page"])]
    corners = [(box[x] - entry["x"], box[y] - entry["y"]) for box in letters for x in (0, 2) for y in (1, 3)]
    for flap in (panel for panel in net.panels if panel.role is not Role.ART and not panel.slit):
        left, top, right, bottom = flap.box.x, flap.box.y, flap.box.right, flap.box.bottom
        own = [(x, y) for x, y in corners if left < x < right and top < y < bottom]
        assert min(distance(point, *cut) for point in own for cut in pairwise(flap.ring)) > 1, flap.name


def distance(point, start, end):
    """From a point to a stretch of line."""
    spot, along = complex(*point) - complex(*start), complex(*end) - complex(*start)
    return abs(spot - along * min(max((spot / along).real, 0), 1))
