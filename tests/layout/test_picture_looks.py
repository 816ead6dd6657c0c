"""A picture's focal point, shape and tint, and how the default card shows it."""

import random

import pytest
from PIL import Image, ImageDraw

from tests.packs.builders import encoded, face, halves, pack, printed, svg
from tests.support import write

RED, LIME, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def drawn(cli, *elements, files, flags=(), theme=None):
    """A face of 50 mm, as a function from millimetres to a colour."""
    pdf, (entry,) = printed(cli, pack(*elements, files=files, size="50mm", theme=theme), *flags)
    picture = face(pdf, entry, dpi=254)
    return lambda x, y: picture.getpixel((x * 10, y * 10))


@pytest.mark.parametrize(("focus", "seam"), [("50% 50%", 25), (["40%", "0%"], 35), ("0% 0%", 50), ("right", 0)])
def test_the_focal_point_comes_as_near_to_the_middle_as_it_can(cli, focus, seam):
    at = drawn(cli, {"image": {"file": "a.png", "fit": "fill", "focus": focus}}, files={"a.png": encoded(halves())})
    assert [at(x, 25) for x in range(1, 50, 3) if abs(x - seam) > 1] == [
        RED if x < seam else BLUE for x in range(1, 50, 3) if abs(x - seam) > 1
    ]


@pytest.mark.parametrize(
    ("clip", "inside", "outside"),
    [
        ("circle", (9, 9), (6, 6)),
        ("hex", (14, 5), (5, 10)),
        ("diamond", (14, 14), (11, 11)),
        ("shield", (2, 8), (5, 45)),
        ("heart", (12, 3), (25, 3)),
        ("star", (25, 5), (25, 47)),
        ("arch", (2, 48), (4, 4)),
        ("M100 100 H104 L100 108 Z", (20, 25), (30, 25)),
        ("M0 0 C0 4 4 4 4 0Z", (25, 48), (5, 45)),
    ],
)
def test_a_clip_fills_the_box(cli, clip, inside, outside):
    files = {"a.svg": svg('<rect width="100" height="100" fill="red"/>')}
    at = drawn(cli, {"image": {"file": "a.svg", "clip": clip}}, files=files)
    assert (at(*inside), at(*outside)) == (RED, WHITE)


@pytest.mark.parametrize(
    "wrong", [{"clip": "hart"}, {"clip": "M0 0 H5"}, {"focus": "120% 0%"}, {"focus": "3 4"}, {"turn": 45}]
)
def test_wrong_values_are_errors(cli, wrong):
    run = cli("check", pack({"image": {"file": "a.svg", **wrong}}, files={"a.svg": svg("")}), "--json")
    assert run.status == 1 and run.json["problems"][0]["field"].removeprefix("image.") in wrong


def test_the_frame_follows_the_picture_and_not_its_box(cli):
    image = {"file": "a.png", "stroke": "#00ff00", "stroke_width": 2}
    at = drawn(cli, {"image": image}, files={"a.png": encoded(halves())})
    assert [at(10, y) for y in (5, 12.5, 20, 37.5, 45)] == [WHITE, LIME, RED, LIME, WHITE]


def ring(ground, ink, kind="png"):
    picture = Image.new("RGBA", (400, 400), ground)
    ImageDraw.Draw(picture).ellipse((40, 40, 360, 360), outline=ink, width=80)
    return encoded(picture if kind == "png" else picture.convert("RGB"), kind)


def on_disc():
    picture = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(picture).ellipse((0, 0, 399, 399), "black")
    ImageDraw.Draw(picture).ellipse((44, 44, 356, 356), outline="white", width=72)
    return encoded(picture)


RING = '<circle cx="50" cy="50" r="30" fill="none" stroke="{}" stroke-width="20"/>'
ICONS = {
    "on-black.svg": svg('<path d="M0 0h100v100H0z"/>' + RING.format("#fff")),
    "on-nothing.svg": svg('<path d="M0 0h100v100H0z" fill-opacity="0"/>' + RING.format("#fff")),
    "on-round-square.svg": svg('<rect width="100" height="100" rx="15"/><g>' + RING.format("#fff") + "</g>"),
    "on-disc.svg": svg('<circle cx="50" cy="50" r="50"/>' + RING.format("#fff")),
    "on-badge.svg": svg('<path d="M0 0H100V80L50 100L0 80Z" fill="#224"/>' + RING.format("#fff")),
    "on-disc.png": on_disc(),
    "black.svg": svg(RING.format("currentColor")),
    "on-white.svg": svg('<rect width="100" height="100" fill="white"/>' + RING.format("#123")),
    "black.png": ring((0, 0, 0, 0), "black"),
    "white.png": ring((0, 0, 0, 0), "white"),
    "on-black.png": ring("black", "white"),
    "on-white.jpg": ring("white", "black", "jpeg"),
}


def is_near(color, wanted):
    return max(abs(a - b) for a, b in zip(color, wanted, strict=True)) < 12


@pytest.mark.parametrize("file", ICONS)
def test_a_tinted_icon_keeps_only_its_shape(cli, file):
    elements = (
        {"rect": {"fill": "#0000ff"}},
        {"image": {"file": file, "tint": "#00ff00", "x": 5, "y": 5, "size": 10}},
        {"icon": {"name": "ring", "color": "white", "x": 25, "y": 5, "size": 10}},
        {"text": {"text": ":ring:", "color": "#ffff00", "size": 30, "x": 5, "y": 25}},
    )
    how = {"files": {file: ICONS[file]}, "theme": {"icons": {"ring": {"icon": file, "tint": True}}}}
    at = drawn(cli, *elements, **how)
    for left, color in ((5, LIME), (25, WHITE)):
        assert is_near(at(left + 2, 10), color) and is_near(at(left + 5, 10), BLUE) and is_near(at(left + 1, 6), BLUE)
    across = [at(x / 4, 31.5) for x in range(16, 80)]
    assert sum(is_near(color, (255, 255, 0)) for color in across) in range(14, 21)
    low = drawn(cli, *elements, **how, flags=("--ink", "low"))
    for left in (5, 25):
        assert min(low(left + 2, 10)) < 60 and low(left + 5, 10) == low(left + 1, 6) == WHITE
    assert sum(max(low(x / 4, 31.5)) < 80 for x in range(16, 80)) in range(14, 21)


def test_white_within_a_dark_icon_stays_a_gap_and_a_large_one_fades_in_low_ink(cli):
    files = {"a.svg": svg('<circle cx="50" cy="50" r="50"/><circle cx="50" cy="50" r="20" fill="white"/>')}
    image = {"image": {"file": "a.svg", "tint": "#ff0000"}}
    at, low = drawn(cli, image, files=files), drawn(cli, image, files=files, flags=("--ink", "low"))
    assert (at(5, 25), at(25, 25)) == (RED, WHITE) and 150 < low(5, 25)[1] < 220


def test_only_files_are_tinted(cli):
    source = pack({"icon": "a"}, theme={"icons": {"a": {"icon": "sword", "tint": True}}})
    assert cli("check", source, "--json").codes == ["bad-value"]


def cornered(size):
    """Blue, with a red square in each corner."""
    picture = Image.new("RGB", size, "blue")
    side = min(size) // 5
    for x in (0, size[0] - side):
        for y in (0, size[1] - side):
            picture.paste("red", (x, y, x + side, y + side))
    return encoded(picture)


def extent(picture, color):
    mask = Image.new("1", picture.size)
    mask.putdata([is_near(tuple(pixel), color) for pixel in zip(*[iter(picture.tobytes())] * 3, strict=True)])
    return mask.getbbox()


@pytest.mark.parametrize("size", [(600, 900), (700, 700), (1200, 500)])
def test_the_default_card_shows_a_whole_picture(cli, size):
    write({"t.csv": "name,text,image\nFox,Hides.,a.png\n", "a.png": cornered(size)})
    pdf, (entry,) = printed(cli, "t.csv")
    card = face(pdf, entry, dpi=100)
    left, top, right, bottom = extent(card, RED)
    assert (right - left) / (bottom - top) == pytest.approx(size[0] / size[1], rel=0.04)
    assert max(right - left, bottom - top) > 38 * 100 / 25.4
    pdf, (entry,) = printed(cli, "t.csv", "--set", "art=crop")
    assert extent(face(pdf, entry), BLUE)[::2] == pytest.approx((0, 125), abs=1)


@pytest.mark.parametrize("size", ["poker", "mini-us", "tarot landscape"])
def test_full_art_is_legible_on_any_picture(cli, size):
    noise = Image.frombytes("RGB", (40, 40), random.Random(1).randbytes(4800)).resize((1300, 1300), 0)
    pictures = {"black": Image.new("RGB", noise.size), "white": Image.new("RGB", noise.size, "white"), "noise": noise}
    write({f"p/{name}.png": encoded(picture) for name, picture in pictures.items()})
    texts = ["Go.", "", "Draw a card, then discard a card. " * 6, "No picture."]
    rows = [f'Card {i},"{texts[i]}",Kind {i % 2},{i},{name},{i}' for i, name in enumerate([*pictures, ""])]
    write({"p/t.csv": "\n".join(["name,text,type,cost,image,speed", *rows])})
    write(
        {
            "p/pack.yaml": {
                "components": {"c": {"table": "t.csv", "size": size, "front": "builtin:common/card-full-art"}}
            }
        }
    )
    for source in (["p"], ["p/t.csv", "--set", "art=full", "--set", f"size={size}"]):
        for ink in ("color", "low"):
            run = cli("check", *source, "--strict", "--ink", ink)
            assert run.status == 0, run.err
    pdf, entries = printed(cli, "p")
    card = face(pdf, entries[0])
    assert {card.getpixel(spot) for spot in ((2, 2), (card.width - 3, card.height - 3))} == {(0, 0, 0)}
    assert set(pdf.text_in(entries[0]).split()) == {"Card", "0", "Kind", "Go."}


@pytest.mark.parametrize("source", [["p"], ["t.csv", "--set", "art=crop"], ["t.csv", "--set", "art=full"]])
def test_a_focus_column_steers_the_default_cards_crop(cli, source):
    table = "name,text,image,focus\nA,Go.,a.png,left\nB,Go.,a.png,90% 50%\nC,Go.,a.png,\n"
    files = {"t.csv": table, "a.png": encoded(halves((2400, 400)))}
    front = {"extends": "builtin:common/card", "let": {"crop_picture": True}}
    write(files)
    write({**files, "pack.yaml": {"components": {"c": {"table": "t.csv", "front": front}}}}, "p")
    pdf, entries = printed(cli, *source)
    sides = [[face(pdf, entry).getpixel((x, 60)) for x in (20, 105)] for entry in entries]
    assert sides == [[RED, RED], [BLUE, BLUE], [RED, BLUE]]
    assert set(pdf.text_in(entries[0]).split()) == {"A", "Go."}


def test_a_games_own_focus_is_printed(cli):
    write({"t.csv": "name,text,image,focus\nA,Go.,a.png,Fire\n", "a.png": encoded(halves())})
    pdf, (entry,) = printed(cli, "t.csv", "--set", "art=crop")
    assert "Fire" in pdf.text_in(entry)


@pytest.mark.parametrize("flags", [(), ("--set", "art=crop"), ("--set", "art=full"), ("--ink", "low")])
def test_white_art_shows_on_the_default_card(cli, flags):
    write({name: ICONS[name] for name in ("white.png", "on-nothing.svg")})
    write({"t.csv": "name,text,image\nA,Go.,white.png\nB,Go.,on-nothing.svg\n"})
    pdf, entries = printed(cli, "t.csv", *flags)
    for entry in entries:
        card = face(pdf, entry).convert("L")
        down = [card.getpixel((62, y)) for y in range(38, 100)]
        assert sum(grey < 215 for grey in down) > 15 and sum(grey > 250 for grey in down) > 5


def test_a_cut_out_keeps_clear_of_its_frame_and_a_whole_picture_fills_it(cli):
    files = {"disc.svg": svg('<circle cx="50" cy="50" r="50" fill="red"/>'), "all.png": ring("red", "red")}
    for file, rim in (("disc.svg", WHITE), ("all.png", RED)):
        at = drawn(cli, {"image": {"file": file, "mount": "#0000ff", "stroke": "black"}}, files=files)
        assert (at(2, 25), at(6, 25)) == (rim, RED)
