"""A folder of pictures with no pack.yaml is a deck."""

import csv
import os
from pathlib import Path

import pytest
from PIL import Image

from generator.core.problems import Problems
from generator.packs.finished.names import sort_out
from generator.studio.choices import Choices
from generator.studio.describing import describe
from generator.studio.preview import preview
from tests.packs.builders import encoded, face, halves, printed, problems_of
from tests.support import write

RED, LIME, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
POKER = (750, 1050)


def plain(size=POKER, color="red", **options):
    return encoded(Image.new("RGB", size, color), **options)


def bordered(size, border):
    """Blue within the cut, but for a lime line 1 mm wide just inside it. The bleed is red."""
    picture = Image.new("RGB", size, "red")
    for color, inset in (("lime", round(border)), ("blue", round(border) + 12)):
        picture.paste(color, (inset, inset, size[0] - inset, size[1] - inset))
    return encoded(picture)


def fronts(entries):
    return [entry for entry in entries if entry["face"] == "front"]


def middle(pdf, entry):
    picture = face(pdf, entry)
    return picture.getpixel((picture.width // 2, picture.height // 2))


def test_names_give_the_order_the_copies_and_the_backs(cli):
    names = ["Card 10", "card 2", "Ace x3", "Éclair", "Welcome back", "King-front", "Box3", "Gone x0"]
    write({f"{name}.png": plain() for name in names}, "deck")
    write({"BACK.jpg": plain(color="blue", kind="png"), "ace-back.png": plain(color="lime")}, "deck")
    write({"King_back.png": plain(color="lime")}, "deck")
    pdf, entries = printed(cli, "deck")
    order = ["Ace", "Ace", "Ace", "Box3", "card 2", "Card 10", "Éclair", "King", "Welcome back"]
    assert [entry["name"] for entry in fronts(entries)] == order
    assert {entry["component"] for entry in entries} == {"cards"}
    backs = {entry["name"]: middle(pdf, entry) for entry in entries if entry["face"] == "back"}
    assert backs == {name: LIME if name in ("Ace", "King") else BLUE for name in order}
    run = cli("check", "deck", "--strict")
    assert run.status == 0 and "Backs: their own for 2 fronts and 'BACK.jpg' for 5 fronts." in run.out


@pytest.mark.parametrize("name", [" Ace ", "{{ 1 + 1 }}", "Ace.v2"])
def test_any_name_will_do(cli, name):
    write({f"deck/{name}.png": plain()})
    pdf, (entry,) = printed(cli, "deck")
    assert (entry["name"], middle(pdf, entry)) == (name.strip(), RED)


@pytest.mark.parametrize(
    ("pixels", "dpi", "told"),
    [
        ((750, 1050), None, "poker (63.5 x 88.9 mm) with no bleed"),
        ((825, 1125), 72, "poker (63.5 x 88.9 mm) with 3.2 mm of bleed"),
        ((822, 1122), None, "poker (63.5 x 88.9 mm) with 3 mm of bleed"),
        ((816, 1110), None, "tcg (63 x 88 mm) with 3 mm of bleed"),
        ((744, 1039), None, "tcg (63 x 88 mm) with no bleed"),
        ((1650, 2250), None, "poker (63.5 x 88.9 mm) with 3.2 mm of bleed"),
        ((1000, 1400), None, "poker (63.5 x 88.9 mm) with no bleed, by their proportions"),
        ((1100, 1500), None, "poker (63.5 x 88.9 mm) with 3.2 mm of bleed, by their proportions"),
        ((750, 1125), None, "bridge (57.1 x 88.9 mm) with 3.2 mm of bleed"),
        ((900, 1500), None, "tarot (70 x 120 mm) with 3.2 mm of bleed"),
        ((900, 900), None, "square (70 x 70 mm) with 3.2 mm of bleed"),
        ((600, 825), None, "mini (44.4 x 63.5 mm) with 3.2 mm of bleed"),
        ((1125, 1725), None, "jumbo (88.9 x 139.7 mm) with 3.2 mm of bleed"),
        ((520, 803), None, "mini-euro (44 x 68 mm) with no bleed"),
        ((693, 1071), 400, "mini-euro (44 x 68 mm) with no bleed, by their size at 400 dpi"),
        ((591, 827), 300, "50 x 70 mm with no bleed, by the files' dpi"),
    ],
)
def test_usual_sizes_are_known(cli, pixels, dpi, told):
    write({"deck/a.png": plain(pixels, **({"dpi": (dpi, dpi)} if dpi else {}))})
    run = cli("check", "deck", "--strict")
    assert run.status == 0 and f"1 front: {told}" in run.out, run.out + run.err


@pytest.mark.parametrize(("pixels", "border"), [(POKER, 0), ((825, 1125), 37.5), ((1125, 825), 37.5)])
@pytest.mark.parametrize("bleed", ["0", "3mm"])
def test_the_cut_falls_where_the_picture_has_it(cli, pixels, border, bleed):
    write({"deck/a.png": bordered(pixels, border)})
    pdf, (entry,) = printed(cli, "deck", "--bleed", bleed, "--marks", "none")
    assert sorted((entry["width"], entry["height"])) == [63.5, 88.9]
    card = face(pdf, entry, dpi=254)
    across = [card.getpixel((x, card.height // 2)) for x in (3, 7, 14, card.width - 14, card.width - 4)]
    down = [card.getpixel((card.width // 2, y)) for y in (3, 7, 14, card.height - 14, card.height - 4)]
    assert across == down == [LIME, LIME, BLUE, BLUE, LIME]
    outside = pdf.image(entry["page"], 254).getpixel((entry["x"] * 10 - 15, entry["y"] * 10 + 300))
    assert outside == (WHITE if bleed == "0" else RED if border else LIME)


@pytest.mark.parametrize(
    ("pixels", "words"),
    [((825, 825), "could be small square"), ((1024, 1536), "could be 59.3 x 88.9 mm"), ((1000, 1200), "no usual card")],
)
def test_what_is_in_doubt_is_reported_until_it_is_set(cli, pixels, words):
    write({"deck/a.png": plain(pixels), "deck/b.png": plain(pixels)})
    (problem,) = cli("check", "deck", "--json").json["problems"]
    assert (problem["severity"], problem["code"], problem["file"]) == ("warning", "card-size", "deck/a.png")
    assert words in problem["message"]
    size = f"size=60 x {60 * pixels[1] / pixels[0]}"
    assert cli("check", "deck", "--strict", "--set", size, "--set", "bleed=no").status == 0


def test_options_override_every_choice(cli):
    write({"a x2.png": plain((825, 1125)), "reverse.png": plain((825, 1125), "blue")}, "deck")
    pdf, entries = printed(cli, "deck", "--set", "back=reverse", "--set", "copies=1", "--set", "size=tcg")
    assert [(entry["width"], middle(pdf, entry)) for entry in entries] == [(63, RED), (63, BLUE)]
    run = cli("check", "deck", "--set", "size=tarot", "--set", "bleed=no", "--json")
    assert run.codes == ["card-size"] and "20% of it is cut off" in run.json["problems"][0]["message"]
    for wrong in ("size=huge", "bleed=-1", "bleed=lots", "back=nothing", "copies=few", "title=a"):
        assert cli("check", "deck", "--set", wrong).status == 2, wrong


def test_sizes_may_be_mixed_and_landscape_cards_join_their_deck(cli):
    files = {"a.png": plain(), "b.png": plain((1000, 1400)), "c.png": encoded(halves((1050, 750)))}
    write({**files, "d.png": plain((803, 520))}, "deck")
    assert cli("export", "deck", "--to", "tts", "-o", "tts").status == 0
    pdf, entries = printed(cli, "deck")
    sizes = {entry["name"]: sorted((entry["width"], entry["height"])) for entry in entries}
    assert sizes == {"a": [63.5, 88.9], "b": [63.5, 88.9], "c": [63.5, 88.9], "d": [44, 68]}
    (entry,) = [entry for entry in entries if entry["name"] == "c"]
    turned = face(pdf, entry).rotate(entry["rotation"], expand=True)
    assert (turned.getpixel((10, 10)), turned.getpixel((10, turned.height - 10))) == (RED, BLUE)
    assert turned.getpixel((turned.width - 10, 10)) == RED


def test_drawings_and_photos_on_their_side(cli):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="44mm" height="68mm"><rect width="99" height="99"/></svg>'
    exif = Image.Exif()
    exif[0x0112] = 6
    write({"a.svg": drawing, "b.jpg": plain((1050, 750), kind="jpeg", exif=exif)}, "deck")
    pieces = preview("deck", Choices.read("")).data
    assert pieces["ok"]
    run = cli("check", "deck", "--strict")
    assert run.status == 0 and "mini-euro" in run.out and "poker" in run.out and "Turned" not in run.out


def test_stray_files_are_left_out_and_told(cli):
    strays = {
        "README.txt": "Print these.\nThanks.",
        "Thumbs.db": "",
        "._a.png": "x",
        "a.psd": "x",
        "old/b.png": plain(),
    }
    write({"a.png": plain(), "info.json": {"by": "me"}, "scan.tif": "x", **strays}, "deck")
    run = cli("check", "deck")
    assert "Left out: 'README.txt', 'a.psd', 'info.json' and 'old/'." in run.out and "1 front" in run.out
    assert problems_of(cli("check", "deck", "--json")) == [("bad-image", "deck/scan.tif", None, None)]


@pytest.mark.parametrize(
    ("files", "status", "code", "at"),
    [
        ({"back.png": plain(), "Back.jpg": plain(kind="jpeg")}, 1, "ambiguous-image", "back.png"),
        ({"a-back.png": plain(), "a_back.png": plain()}, 1, "ambiguous-image", "a_back.png"),
        ({"b-back.png": plain()}, 0, "ambiguous-image", "b-back.png"),
        ({"a.jpg": plain(kind="jpeg")}, 0, "ambiguous-image", "a.png"),
        ({"b.png": b"nothing"}, 1, "bad-image", "b.png"),
        ({"back.png": plain()[:200]}, 1, "bad-image", "back.png"),
        ({"back.png": plain((900, 900))}, 0, "card-size", "back.png"),
        ({"b x1001.png": plain()}, 1, "limit", "b x1001.png"),
    ],
)
def test_faults_are_reported_at_their_files(cli, files, status, code, at):
    write({"a.png": plain(), **files}, "deck")
    run = cli("check", "deck", "--json")
    assert (run.status, [problem[:2] for problem in problems_of(run)]) == (status, [(code, f"deck/{at}")])


@pytest.mark.parametrize(
    "table", [{"t.csv": "name\nA\n"}, {"t.txt": "name\timage\nA\ta.png\n"}, {"t.json": [{"image": "a"}]}]
)
def test_a_table_and_its_art_are_no_finished_cards(cli, table):
    write({"a.png": plain(), **table}, "deck")
    assert cli("check", "deck", "--json").codes == ["missing-file"]


def test_output_is_no_source_but_may_lie_among_the_cards(cli):
    write({"a.png": plain()}, "deck")
    for _ in range(2):
        run = cli("kit", "deck", "-o", "deck", "--json")
        assert (run.status, run.codes) == (0, [])
    assert cli("kit", "deck", "-o", "out", "--format", "png", "--dpi", "30").status == 0
    write({"out/shot.png": plain()})
    for folder in {path.parent for path in Path("out").rglob("*.png")}:
        assert cli("check", folder, "--json").codes == ["missing-file"], folder
    os.chdir("deck")
    assert cli("kit", ".").status == 0 and Path("output/deck/deck.pdf").exists()


def test_they_export_as_they_came(cli):
    write({"Ace x2.png": bordered((825, 1125), 37.5), "back.png": plain((825, 1125), "blue")}, "deck")
    assert cli("export", "deck", "--to", "tgc", "-o", "out").status == 0
    (listed,) = Path("out").rglob("quantities.csv")
    (row,) = csv.DictReader(listed.read_text("utf-8-sig").splitlines())
    assert (row["name"], row["quantity"], row["back"]) == ("Ace", "2", "cards/back.png")
    front = Image.open(listed.parent / row["front"]).convert("RGB")
    assert [front.getpixel((x, 500)) for x in (5, 34, 43, 55)] == [RED, RED, LIME, BLUE]


def test_the_studio_offers_their_options():
    write({"a.png": b"damaged"}, "deck")
    assert [option["name"] for option in describe("deck")["options"]] == ["size", "bleed", "back", "copies"]


@pytest.mark.parametrize(("pixels", "border"), [(POKER, 0), ((825, 1125), 37.5), ((1000, 1400), 0)])
def test_a_size_that_is_set_neither_invents_bleed_nor_loses_it(cli, pixels, border):
    write({"a.png": bordered(pixels, border), "back.png": bordered(pixels, border)}, "deck")
    pdf, entries = printed(cli, "deck", "--set", "size=mini-euro", "--marks", "none")
    for entry in entries:
        card = face(pdf, entry, dpi=254).rotate(entry["rotation"], expand=True)
        assert [card.getpixel((220, y)) for y in (3, 11, 669, 676)] == [LIME, BLUE, BLUE, LIME]


@pytest.mark.parametrize(("dpi", "codes"), [(96, ["card-size"]), (150, []), (300, [])])
def test_a_tiny_card_may_be_a_coarse_one(cli, dpi, codes):
    write({"deck/a.png": plain((375, 525), dpi=(dpi, dpi))})
    assert [code for code in cli("check", "deck", "--json").codes if code != "low-resolution"] == codes


@pytest.mark.parametrize(
    ("names", "cards", "doubted"),
    [
        ("Potion x 3|2x Queen|King[face,2]|Ace (x2)", "Queen|Queen|Ace|Ace|King|King|Potion|Potion|Potion", ""),
        ("02_front|back_02|King[face]|King[back]|Ace|Two", "02+|Ace|King+|Two", ""),
        ("Ace|Card Back Blue", "Ace+", ""),
        ("Fall|Fall Back", "Fall+", "Fall Back"),
        ("1|1_back|2|2_back|Fall|Fall Back", "1+|2+|Fall+", "Fall Back"),
        ("Fall|Fall Back-front", "Fall|Fall Back", ""),
        ("A|A back|B|B back", "A+|B+", ""),
        ("Stab|Back Stab|back_alley", "Back Stab|back_alley|Stab", "Back Stab"),
        ("Front Line|Front Line-back", "Front Line+", ""),
        ("Card Back Blue|Card Back Red", "Card Back Blue|Card Back Red", "Card Back Blue|Card Back Red"),
        ("Ace (3)|back2|Map 2 x 3", "Ace (3)|back2|Map 2 x 3", "Ace (3)|back2|Map 2 x 3"),
        ("Card (1)|Card (2)|2 x 4 Plank|Ace (3) x1", "2 x 4 Plank|Ace (3)|Card (1)|Card (2)", ""),
    ],
)
def test_plain_names_are_read_and_near_misses_are_told(names, cards, doubted):
    """A card with a back is marked +."""
    problems = Problems()
    found, shared = sort_out([f"{name}.png" for name in names.split("|")], "", problems)
    read = [card.name + "+" * bool(card.back or shared) for card in found for _ in range(card.copies)]
    assert "|".join(read) == cards
    assert "|".join(problem.file.removesuffix(".png") for problem in problems) == doubted
