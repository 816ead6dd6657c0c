"""The cover describes the kit as built."""

import re

import pytest

import generator
from tests.support import Pdf, manifest, write


def game(**about):
    options = {"players": {"type": "integer", "default": 4}, "dice": {"type": "flag", "default": False}}
    card = {"front": {"elements": [{"text": {"text": "Small print", "size": 6, "padding": 5}}]}, "size": "page"}
    return write({"pack.yaml": {"about": about, "options": options, "components": {"card": card}}}, "game")


def cover(pack, **options):
    return Pdf(generator.kit(pack, options=options).files[0]).text(1)


def test_it_gives_the_players_of_this_kit_and_the_time_as_an_estimate():
    text = cover(game(players="2 to 8 players", minutes="20-30"), players=3)
    assert "3 players 20 to 30 minutes (estimate)" in text
    assert "2 to 8" not in text


def test_its_words_follow_the_options():
    as_built = {
        "players": "{{ options.players }} racers",
        "minutes": "{{ 5 * options.players }}",
        "needs": ["A pencil", "{{ 'Two dice' if not options.dice }}"],
    }
    pack = game(minutes=99, needs=["Luck"], as_built=as_built)
    plain, with_dice = cover(pack), cover(pack, players=6, dice=True)
    assert "4 racers 20 minutes (estimate)" in plain
    assert "6 racers 30 minutes (estimate)" in with_dice
    assert "Two dice" in plain
    assert "Two dice" not in with_dice
    assert "Luck" not in plain


@pytest.mark.parametrize(
    "about",
    [
        {"minutes": "an hour"},
        {"minutes": "30-20"},
        {"minutes": 5, "time": "long"},
        {"as_built": {"minutes": "{{ 1 / 3 }}"}},
    ],
)
def test_a_playing_time_that_is_none_is_an_error(about):
    (problem,) = generator.check(game(**about)).problems
    assert (problem.code, problem.file) == ("bad-value", "game/pack.yaml")


def test_a_picture_of_a_piece_shows_its_words_however_small():
    assert "Small print" in cover(game())


def test_only_its_last_line_speaks_of_the_program():
    pack = game(credit="By Ann.")
    assert "By Ann. The pnpkit program made this kit. " in cover(pack)
    for_players, for_makers = cover(pack, dice=True).split("To make it again:")
    assert "made this kit from dice=yes." in for_makers
    assert "players" not in for_makers
    assert "dice" not in for_players


def test_it_explains_its_seed():
    seeded = Pdf(generator.kit("ai-v-ai", seed=77, options={"difficulty": "hard"}).files[0]).text(1)
    assert "from seed 77, edition 1 and difficulty=hard. The seed picks its random parts." in seeded


@pytest.mark.parametrize(("backs", "page"), [("none", 3), ("duplex", 5)])
def test_it_names_the_pages_with_the_ruler_and_the_pieces(backs, page):
    face = {"elements": [{"text": {"text": "Hello", "padding": 5}}]}
    components = {"rules": {"size": "page", "front": face}, "card": {"size": "poker", "front": face, "back": face}}
    pack = write({"pack.yaml": {"components": components}}, "game")
    pdf = Pdf(generator.kit(pack, printing=generator.Printing(backs=backs)).files[0])
    assert f"ruler at the edge of page {page} is 50 mm" in pdf.text(1)
    assert re.search(f"Cut out the pieces on pages? {page}", pdf.text(1))
    assert "50 mm" in pdf.text(page)
    assert "50 mm" not in pdf.text(page - 1)


@pytest.mark.parametrize("own_cover", [False, True])
@pytest.mark.parametrize(("count", "cover_pages"), [(26, 1), (90, 3)])
def test_it_lists_every_part_and_runs_on_if_it_must(count, cover_pages, own_cover):
    face = {"elements": [{"text": {"text": "Hi", "padding": 5}}]}
    pack = {"components": {f"kind{number}x": {"size": "20mm x 20mm", "front": face} for number in range(count)}}
    if own_cover:
        pack["cover"] = {"extends": "builtin:common/cover", "parts": {"picture": [{"rect": {"fill": "gold"}}]}}
    result = generator.kit(write({"pack.yaml": pack}, "game"), printing=generator.Printing(paper="a4"))
    assert result.problems == ()
    pdf = Pdf(result.files[0])
    text = " ".join(pdf.text(page + 1) for page in range(cover_pages))
    rows = re.findall(r"Kind(\d+)x 1 card (\d+)", text)
    assert rows == [(str(number), str(cover_pages + 1)) for number in range(count)]
    assert pdf.text(cover_pages + 1).count("Hi") == count


def test_it_maps_every_poster():
    board = {"size": "300mm x 200mm", "front": {"elements": [{"rect": {"fill": "gold"}}]}}
    pack = write({"pack.yaml": {"components": {f"land{number}": board for number in range(4)}}}, "game")
    assert cover(pack).count("how the sheets join") == 4


def test_a_rulebook_with_an_odd_last_sheet_stays_in_order():
    rules = "\n\n".join(f"# Chapter{number}\n\n" + "Play a card and draw one. " * 40 for number in range(1, 5))
    sheet = {"size": "page", "front": {"elements": [{"text": {"text": "Hello", "padding": 5}}]}}
    components = {"rules": {"markdown": "rules.md", "size": "a5"}, "sheet": sheet}
    components["card"] = {"size": "poker", "front": sheet["front"], "back": sheet["front"]}
    pack = write({"pack.yaml": {"components": components}, "rules.md": rules}, "game")
    pdf = Pdf(generator.kit(pack, printing=generator.Printing(paper="letter"), out="out").files[0])
    entries = sorted((each for each in manifest("out") if each["component"] == "rules"), key=lambda each: each["part"])
    first = entries[0]["page"]
    assert len(entries) in (3, 5)
    assert [each["page"] for each in entries] == list(range(first, first + len(entries)))
    assert f"Rules 1 paper {first}-{entries[-1]['page']} " in pdf.text(1)


@pytest.mark.parametrize(
    ("sizes", "paper"),
    [(["300x300mm"] * 4, "a4"), (["300x300mm"] * 40, "letter"), (["2000x250mm", "250x2000mm", "1500x1500mm"], "a4")],
)
def test_it_maps_any_number_of_posters_of_any_size(sizes, paper):
    front = {"elements": [{"rect": {"fill": "pink"}}]}
    boards = {f"board{at}": {"size": size, "front": front, "stock": "paper"} for at, size in enumerate(sizes)}
    pack = write({"pack.yaml": {"components": boards}}, "game")
    result = generator.kit(pack, printing=generator.Printing(paper=paper))
    assert result.problems == ()
    assert Pdf(result.files[0]).text().count("how the sheets join") == len(sizes)
