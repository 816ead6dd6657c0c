"""The cover describes the kit as built."""

import pytest

import generator
from tests.support import Pdf, write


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
