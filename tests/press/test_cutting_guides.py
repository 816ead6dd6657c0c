"""What a person cuts along, and what the cover tells them of it."""

from pathlib import Path

import pytest

import generator
from generator.core.problems import UsageError
from tests.support import Pdf, manifest, write

BOOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1H4V5H8V8H1Z"/></svg>'


def filled(color="red"):
    return {"elements": [{"rect": {"fill": color, "bleed": True}}]}


def build(parts, **printing):
    write({"pack.yaml": {"components": parts}, "boot.svg": BOOT}, "game")
    generator.kit("game", printing=generator.Printing(**{"paper": "a4", "dpi": 30, **printing}), out="out")
    pdf = Pdf("out/game.pdf")
    return pdf, " ".join(pdf.text(1).split())


def pages_of(component):
    return {each["page"] for each in manifest("out") if (each["component"], each["face"]) == (component, "front")}


@pytest.mark.parametrize("color", ["#000000", "#8c8c8c", "#ffffff"])
@pytest.mark.parametrize("shape", ["boot.svg", "round"])
def test_within_bleed_the_line_shows_on_any_colour_and_keeps_off_the_piece(shape, color):
    pdf, _ = build({"bits": {"shape": shape, "size": 40, "front": filled(color)}}, bleed=3)
    (entry,) = manifest("out")
    image = pdf.image(entry["page"], 508).convert("L")
    x, y = entry["x"], entry["y"] + 20
    black, white, piece = (image.getpixel((int(20 * (x + step)), int(20 * y))) for step in (-0.15, -0.55, 0.15))
    assert (black, white, piece) == pytest.approx((0, 255, int(color[1:3], 16)), abs=8)


def test_the_cover_names_the_pages_with_marks_apart_from_those_with_lines():
    cards = {"front": filled(), "back": filled(), "copies": 6}
    boots = {"shape": "boot.svg", "size": 150, "front": filled(), "back": filled()}
    _, cover = build({"cards": cards, "boots": boots}, bleed=3)
    assert "pages 3-4 from the front, from mark to mark" in cover
    assert "pages 5-6 from the front, along the black and white line" in cover
    assert "without a line" not in cover


def test_a_sheet_with_both_kinds_says_both():
    _, cover = build({"cards": {"front": filled()}, "coins": {"shape": "round", "size": 20}}, bleed=3)
    assert "page 2, along the black and white line" in cover and "without a line from mark to mark" in cover


def test_a_silhouettes_sheets_are_one_range_and_its_folds_are_scored():
    cards = {"front": filled(), "back": filled(), "copies": 18}
    _, cover = build({"cards": cards, "box": {"kind": "tuck-box", "for": "cards"}}, cutter="silhouette")
    assert len(list(Path("out/cut").iterdir())) == 4
    assert "Cut 4 sheets (pages 3-10) on the Silhouette" in cover and "“folds”, to score" in cover
    assert "blunt knife" not in cover and "slits" not in cover


def test_a_cricuts_sheets_are_not_printed_twice():
    _, cover = build({"cards": {"front": filled(), "copies": 7}}, cutter="cricut")
    from_pdf, from_pictures = cover.split("Don’t print these from the PDF")
    assert "Card:" not in from_pdf and "Card: pages 2-3 (2 sheets)" in from_pictures
    assert "width in its name" in cover


def test_a_model_of_cutter_is_told_its_maker():
    with pytest.raises(UsageError, match=r"is a model of Silhouette\. Use silhouette"):
        build({"cards": {"front": filled()}}, cutter="Cameo 4")


def large(name, height):
    return {name: {"size": f"190mm x {height}mm", "front": filled()}}


def test_small_pieces_stay_together_where_parting_them_saves_nothing():
    # The coins could fill the strips below both mats, but the chips need a new sheet in any case.
    coins, chips = ({"size": size, "front": filled(), "copies": count} for size, count in ((30, 12), (29, 12)))
    mats = large("mat", 230) | large("map", 229)
    pdf, _ = build(mats | {"coins": coins, "chips": chips})
    assert len(pdf) == 4 and len(pages_of("coins")) == len(pages_of("chips")) == 1


def test_small_pieces_are_parted_to_save_a_sheet():
    pdf, _ = build(large("mat", 230) | large("map", 229) | {"coins": {"size": 30, "front": filled(), "copies": 12}})
    assert len(pdf) == 3 and len(pages_of("coins")) == 2


def test_a_machine_does_not_spread_a_set_over_every_sheet():
    cards = {"size": "150mm x 200mm", "front": filled(), "copies": 8}
    build({"cards": cards, "coins": {"size": 25, "front": filled(), "copies": 36}}, cutter="silhouette")
    assert len(pages_of("coins")) == 1
