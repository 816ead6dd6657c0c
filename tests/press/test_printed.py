"""The faults that spoil home printing, each looked for in a real PDF."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import generator
from tests.support import Pdf, manifest, write

PAPERS = ["a4", "letter", "a3", "legal"]


def face(prefix, fill="#ffe9a8"):
    text = {"text": prefix + "{{ name }}", "x": 3, "right": 3, "align": "center", "valign": "middle"}
    return {"elements": [{"rect": {"fill": fill, "bleed": True}}, {"text": text}]}


def deck(count, letter="c", back=True, **more):
    rows = [{"name": f"{letter}{n}"} for n in range(1, count + 1)]
    return {"table": rows, "size": "poker", "front": face("F"), **({"back": face("B")} if back else {}), **more}


@pytest.fixture
def build(cli):
    def run(components, *flags):
        write({"game/pack.yaml": {"name": "Game", "components": components}})
        result = cli("kit", "game", "-o", "out", *flags)
        assert result.status == 0, result.err
        return Pdf("out/game.pdf"), manifest("out")

    return run


def dark_at(image, x, y, dpi):
    px, py = round(x / 25.4 * dpi), round(y / 25.4 * dpi)
    return image.crop((px - 1, py - 1, px + 2, py + 2)).convert("L").getextrema()[0] < 170


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("backs", ["duplex", "manual"])
def test_backs_lie_behind_their_fronts_on_a_part_filled_page(build, paper, flip, backs):
    pdf, entries = build({"deck": deck(20)}, "--paper", paper, "--flip", flip, "--backs", backs, "--offset=-1.5,2")
    fronts = [entry for entry in entries if entry["face"] == "front"]
    step = 1 if backs == "duplex" else len({entry["page"] for entry in fronts})
    for front in fronts:
        width, height = pdf.size(front["page"])
        mirrored = (
            {"x": width - front["x"] - front["width"]}
            if flip == "long"
            else {"y": height - front["y"] - front["height"]}
        )
        behind = front | mirrored | {"page": front["page"] + step}
        behind |= {"x": behind["x"] - 1.5, "y": behind["y"] + 2}
        assert (pdf.text_in(front), pdf.text_in(behind)) == ("F" + front["name"], "B" + front["name"])
        (back,) = [e for e in entries if e["piece"] == front["piece"] and e["face"] == "back"]
        assert (back["page"], back["x"], back["y"]) == pytest.approx(
            (behind["page"], behind["x"], behind["y"]), abs=0.05
        )


def test_fold_puts_both_faces_on_one_side(build):
    pdf, entries = build({"deck": deck(5)}, "--backs", "fold")
    assert len(pdf) == 3 and len(entries) == 10
    assert all(pdf.text_in(e) == e["face"][0].upper() + e["name"] for e in entries)
    assert "fold on the dashes" in pdf.text(2)


def test_a_deck_without_backs_keeps_later_pages_in_step(build):
    pdf, entries = build({"plain": deck(9, "p", back=False), "deck": deck(9)})
    assert all(entry["page"] % 2 == (entry["face"] == "front") for entry in entries)
    assert [pdf.is_blank(page) for page in range(1, len(pdf) + 1)] == [False, True, False, True, False, False]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_blank_page_follows_a_full_one(build, paper):
    pdf, _ = build({"deck": deck(18, back=False)}, "--paper", paper)
    assert [pdf.is_blank(page) for page in range(1, len(pdf) + 1)] == [False] * 3


@pytest.mark.parametrize("bleed", [0, 3])
def test_marks_serve_a_part_filled_page_on_both_sides_and_touch_no_piece(build, bleed):
    flags, dpi = ("--bleed", bleed, "--offset", "1,0.5"), 150
    bare, _ = build({"deck": deck(4)}, "--marks", "none", *flags)
    pdf, entries = build({"deck": deck(4)}, "--marks", "corners", *flags)
    for page in (3, 4):
        own, image = [e for e in entries if e["page"] == page], pdf.image(page, dpi)
        marks = ImageChops.difference(image, bare.image(page, dpi))
        left, top = (min(e[key] for e in own) - bleed for key in "xy")
        right, bottom = (max(e[key] + e[side] for e in own) + bleed for key, side in (("x", "width"), ("y", "height")))
        for e in own:
            assert all(dark_at(image, x, y, dpi) for x in (e["x"], e["x"] + e["width"]) for y in (top - 2, bottom + 2))
            assert all(dark_at(image, x, y, dpi) for y in (e["y"], e["y"] + e["height"]) for x in (left - 2, right + 2))
            grow = bleed - 0.3
            box = e["x"] - grow, e["y"] - grow, e["x"] + e["width"] + grow, e["y"] + e["height"] + grow
            assert marks.crop([round(v / 25.4 * dpi) for v in box]).getbbox() is None


@pytest.mark.parametrize("paper", PAPERS)
def test_the_footer_is_clear_of_pieces_and_inside_the_margin(build, paper):
    pdf, entries = build({"deck": deck(18)}, "--paper", paper)
    for page in (3, 4):
        width, height = pdf.size(page)
        assert re.search(rf"Game · Deck.* · page {page}", pdf.text(page)) and "50 mm" in pdf.text(page)
        assert all(re.fullmatch(r"[FB]c\d+", pdf.text_in(e)) for e in entries if e["page"] == page)
        for _, (left, top, right, bottom), size in pdf.characters(page):
            assert min(left, top, width - right, height - bottom) >= 6.3 and size >= 5.99


def test_the_scale_bar_is_50_mm(build):
    pdf, _ = build({"deck": deck(1, back=False)}, "--marks", "none")
    bar = pdf.image(2, 254).crop((1500, 2890, 2100, 2910)).convert("L").point(lambda v: 255 * (v < 160)).getbbox()
    assert bar[2] == pytest.approx((210 - 6.35) * 10 - 1500, abs=3)
    row = pdf.image(2, 254).convert("L").crop((1520, 2899, 2100, 2900)).point(lambda v: 255 * (v < 200)).getbbox()
    assert row[2] - row[0] == pytest.approx(500, abs=3)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_board_is_printed_whole_with_no_seam_through_a_space(build, paper):
    cell = {"text": {"text": "s{{ item }}e", "align": "center", "valign": "middle", "size": 30}}
    grid = {"grid": {"columns": 11, "rows": 9, "stroke": "ink", "elements": [cell]}}
    pdf, entries = build({"board": {"size": "473mm x 387mm", "front": {"elements": [grid]}}}, "--paper", paper)
    assert sum(e["width"] * e["height"] for e in entries) == pytest.approx(473 * 387)
    assert all(e[side] / 43 == pytest.approx(round(e[side] / 43)) for e in entries for side in ("width", "height"))
    assert sorted(int(n) for e in entries for n in re.findall(r"s(\d+)e", pdf.text_in(e))) == list(range(1, 100))
    assert "glue it under sheet" in pdf.text(2) and "how the sheets join" in pdf.text(1)
    assert len({e["part"] for e in entries}) == len(entries) > 1


def test_pieces_of_one_name_get_a_file_each(build):
    rows = [{"name": name, "n": n} for n, name in enumerate(["Twin", "Twin", "twin", "a/b", "a:b"])]
    front = {"elements": [{"text": {"text": "{{ n }}", "x": 9, "y": 9}}]}
    build(
        {"deck": {"table": rows, "front": front}},
        *["--format", "pdf", "--format", "png", "--format", "svg", "--dpi", "40"],
    )
    for kind in ("png", "svg"):
        files = list(Path("out", kind, "pieces", "deck").iterdir())
        assert len({file.name.lower() for file in files}) == len({file.read_bytes() for file in files}) == 5


def test_an_image_is_embedded_once(build):
    Image.effect_noise((400, 400), 60).save(picture := io.BytesIO(), "png")
    write({"game/art.png": picture.getvalue(), "game/copy.png": picture.getvalue()})
    front = {"elements": [{"image": {"file": "{{ 'art' if index is odd else 'copy' }}.png", "size": 30}}]}
    build({"deck": deck(30, back=False, front=front)})
    assert Path("out/game.pdf").read_bytes().count(b"/Subtype /Image") == 1


@pytest.mark.parametrize(("shape", "size"), [("round", "40mm"), ("hex", "40mm x 46.19mm")])
def test_shaped_pieces_bleed_beyond_their_own_outline(build, shape, size):
    pdf, entries = build({"deck": deck(3, size=size, shape=shape)}, "--bleed", "2mm")
    e, image = entries[0], pdf.image(3, 254)
    middle = (e["y"] + e["height"] / 2) * 10
    assert image.getpixel(((e["x"] - 1.2) * 10, middle)) == (255, 233, 168)
    assert image.getpixel((e["x"] * 10 + 5, e["y"] * 10 + 5)) == (255, 255, 255)


def test_a_piece_that_cannot_fit_is_told_what_would_work(cli):
    write({"game/pack.yaml": {"components": {"mat": deck(1, size="250mm x 300mm")}}})
    (problem,) = cli("kit", "game", "--json").json["problems"]
    assert (
        problem["code"] == "piece-too-large" and "--paper a3" in problem["hint"] and "--backs none" in problem["hint"]
    )
    assert not Path("output").exists()


def test_low_ink_turns_fills_to_outlines_and_light_text_dark(build):
    front = {
        "elements": [
            {"rect": {"x": 5, "y": 5, "size": 50, "fill": "navy"}},
            {"text": {"text": "HHH", "x": 9, "y": 9, "size": 40, "color": "white"}},
        ]
    }
    pdf, (e,) = build({"deck": deck(1, back=False, front=front)}, "--ink", "low")
    image = pdf.image(2, 150)
    assert dark_at(image, e["x"] + 5, e["y"] + 40, 150) and not dark_at(image, e["x"] + 30, e["y"] + 40, 150)
    assert any(dark_at(image, e["x"] + 10 + step / 2, e["y"] + 18, 150) for step in range(10))


def test_the_ink_may_be_spelled_colour(build):
    printed = {}
    for ink in ("color", "Colour", "low"):
        build({"deck": deck(1)}, "--ink", ink)
        printed[ink] = Path("out/game.pdf").read_bytes()
    assert printed["Colour"] == printed["color"] != printed["low"]


def test_a_footer_keeps_titles_with_commas_apart():
    token = {"size": "20mm x 20mm", "front": {"elements": [{"rect": {"fill": "gold"}}]}}
    components = {"red": {**token, "title": "Spies, Red"}, "blue": {**token, "title": "Spies, Blue"}}
    result = generator.kit(write({"pack.yaml": {"components": components}}, "game"), only=["red", "blue"])
    assert "Spies, Red; Spies, Blue" in Pdf(result.files[0]).text(1)
