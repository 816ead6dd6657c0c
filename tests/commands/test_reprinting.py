"""What --since, --where and --only tell a designer, and --since with every kind of paper and part."""

import itertools
import json
import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image

import generator
from generator.build.pieces.clues import clues_for
from tests.commands.test_since import ROWS, SERIAL, WORDS, build, pack, printed, taken_out
from tests.support import Pdf, write

GAPS = "name,type,cost,qty\nRain,Event,,3\nWolf,Beast,2,1\nHare,Beast,1,2\nMist,Fog,,1\nYeti,Beast,3,0\n"
COINS = {"table": [{"name": "Coin", "qty": 2}], "size": "30mm"}


def with_gaps(**coins):
    front = {"elements": [{"text": {"text": "{{ name }}", "x": 5, "y": 5}}]}
    parts = {"cards": {"table": "t.csv", "front": front}, "coins": {**COINS, "front": front, **coins}}
    return write({"t.csv": GAPS, "pack.yaml": {"components": parts}}, "p")


@pytest.mark.parametrize(
    ("form", "sides", "names"),
    [
        ("{} or {}", ("type == 'Event'", "cost > 1"), "Rain Wolf"),
        ("{} or {}", ("name == 'Coin'", "cost > 1"), "Wolf Coin"),
        ("not ({} and {})", ("type == 'Fog'", "cost > 1"), "Rain Wolf Hare"),
        ("not ({} or {})", ("type == 'Event'", "cost > 1"), "Hare"),
        ("{} or not {}", ("(type == 'Fog')", "(type == 'Fog')"), "Rain Wolf Hare Mist"),
        ("{} and {}", ("cost is defined", "cost < 2"), "Hare"),
    ],
)
def test_the_order_of_a_test_never_matters(form, sides, names):
    with_gaps()
    for order in itertools.permutations(sides):
        assert list(printed(build(where=form.format(*order)))) == names.split()


def test_where_counts_what_it_matched_and_tells_of_a_name_that_no_row_has():
    with_gaps()
    text = build(where="cost > 1 or type == 'Event'").text
    assert "matches 4 of 9 pieces. Left out for an empty cell or a missing column: 2 rows." in text
    [problem] = build(where="type == 'Event' or cots > 1").problems
    assert "'cots'" in problem.message and "'cost'" in problem.hint


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--only", "cards:yeti"], "has 0 copies"),
        (["--only", "cards:@6"], "has 0 copies"),
        (["--only", "wolf"], "--only cards:Wolf"),
        (["--only", "cards:Wolf", "--where", "type == 'Event'"], "--only leaves 1 row, and none matches"),
    ],
)
def test_only_says_why_it_found_nothing(cli, arguments, said):
    run = cli("kit", with_gaps(), *arguments)
    assert run.status and said in run.err


def test_an_export_tells_of_a_named_part_that_is_dropped_and_of_each_kind():
    with_gaps(export="bag")
    some = generator.export("p", to="tts", only=["coins", "cards"], where="type == 'Event'")
    assert "--only names coins, of which --where leaves nothing" in some.text
    both = generator.export("p", to="tts", where="type == 'Event' or type is not defined", kind={"cards": "board"})
    assert "Cards: 3 pieces, as locked boards" in both.text and "Coins: 2 pieces, as tiles in a bag" in both.text


def test_namesakes_are_told_apart_in_every_round_and_on_the_cover():
    rows = [("Trap", "Lose a turn.", 1), ("Trap", "Lose a *coin*.", 2), ("Trap", "Go back.", 1), ("Key", "Open.", 1)]
    front = [{"text": {"text": "{{ name }}", "x": 5, "y": 5}}, {"text": {"text": "{{ text }}", "x": 5, "y": 20}}]
    pack(rows, front)
    build()
    pack([rows[0], ("Trap", "Lose all.", 2), rows[2]], front)
    first = build("manifest")
    assert '2 x Trap, with "Lose a coin." (changed)' in first.text and "1 x Key (removed)" in first.text
    cover = " ".join(Pdf(first.files[0]).text(1).split())
    assert all(words in cover for words in ("Take out", "with “Lose a coin.”", "changed", "Key", "removed"))
    pack([rows[0], ("Trap", "Lose all.", 2), ("Key", "Shut.", 1)], front)
    second = build("manifest-changes-1", printing={"language": "fr"})
    assert [each["words"] for each in second.data["since"]["take_out"]] == ["Go back."]
    assert "À retirer" in Pdf(second.files[0]).text(1)


def test_a_piece_that_shows_no_name_is_found_by_its_picture():
    front = [{"image": {"file": "{{ text }}.png"}}]
    pack([("A1", "red", 1), ("A2", "blue", 1)], front)
    for color in ("red", "blue"):
        Image.new("RGB", (750, 1050), color).save(f"p/{color}.png")
    build()
    pack([("A1", "red", 1)], front)
    assert 'A2, with "blue.png" (removed)' in build("manifest").text


def test_a_clue_takes_in_all_that_differs():
    faces = [("Gem", value, color) for value in "12" for color in ("Red", "Blue")]
    assert clues_for("Gem", faces) == ["1 / Red", "1 / Blue", "2 / Red", "2 / Blue"]
    start = "At the start of each of your turns, if you hold no other card of this kind, draw "
    assert clues_for("Gem", [(start + "one.",), (start + "two.",)])[1] == "…card of this kind, draw two."


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_long_list_runs_on_and_nothing_to_take_out_needs_no_cover(paper):
    pack([(f"Old{number}", "Gone.", 1) for number in range(60)] + ROWS)
    build()
    pack([*ROWS, ("Fig", "New.", 1)])
    result = build("manifest", printing={"paper": paper})
    assert not result.problems and all(f"Old{number}" in Pdf(result.files[0]).text() for number in range(60))
    assert build("manifest", stock="card").data["pages"] == 1
    pack([*ROWS, ("Fig", "New.", 2)])
    assert build("manifest-changes-1").data["pages"] == 1


@pytest.mark.parametrize(("stamp", "is_told"), [(SERIAL | {"stamp": True}, True), (SERIAL, False)])
def test_serial_numbers_that_may_repeat_are_told_of(stamp, is_told):
    front = [*WORDS, {"text": stamp}]
    pack(front=front)
    build()
    pack([*ROWS[:2], ("Plum", "Skip twice.", 1)], front)
    assert ("old serial numbers" in build("manifest").text) == is_told


def test_naming_the_language_that_a_table_is_in_reprints_only_edits():
    text = "Every participant simultaneously acknowledges uncharacteristically complicated responsibilities " * 2
    write({"t.csv": f"name,text\nLaw,{text}\nKey,Open.\n"})
    looks = []
    for printing, name in (({}, "manifest"), ({"language": "en"}, "manifest-en")):
        build(source="t.csv", printing=printing)
        looks.append(json.loads(Path(f"out/{name}.json").read_text())["pieces"][0]["fingerprint"])
    assert looks[0] != looks[1]
    write({"t.csv": f"name,text\nLaw,{text}\nKey,Shut.\n"})
    assert printed(build("manifest", "t.csv", printing={"language": "en"})) == {"Key": 1}
    assert printed(build("manifest-en", "t.csv")) == {"Key": 1}
    assert build("manifest-changes-1-en", "t.csv", printing={"language": "en"}).data["since"]["added"] == 0


def boxed_game(count=30, face="Hit", rule="Draw a card."):
    more = {
        "box": {"kind": "tuck-box", "for": "cards"},
        "die": {"kind": "die", "table": [{"name": face, "qty": 3}, {"name": "Miss", "qty": 3}], "size": "16mm"},
        "rules": {"markdown": "rules.md"},
    }
    pack([("Apple", "Draw.", count)], more=more, size="44mm x 63mm")
    write({"rules.md": f"# Rules\n\n## Play\n\n{rule}\n"}, "p")


@pytest.mark.parametrize(
    "printing",
    [{"paper": "a5"}, {"paper": "tabloid"}, {"paper": "200x250"}, {"cutter": "silhouette"}, {"booklet": True}],
    ids=str,
)
def test_since_serves_every_paper_and_part(printing):
    boxed_game()
    build(printing=printing)
    assert build("manifest").data["since"] == {"added": 0, "kept": 33, "take_out": []}
    assert build("manifest-changes-1", printing=printing).data["since"]["added"] == 0
    boxed_game(40, "Crit", "Draw two cards.")
    result = build("manifest", printing=printing)
    assert not result.problems and result.data["since"]["added"] == 13
    assert {(each["component"], each["reason"]) for each in result.data["since"]["take_out"]} == {
        (part, "changed") for part in ("box", "die", "rules")
    }
    assert "Draw two cards." in Pdf(result.files[0]).text()
    assert not taken_out(build("manifest-changes-1"))


def test_no_secret_piece_is_named_on_the_cover_or_in_the_terminal():
    def mystery(*names):
        clues = {"table": [{"name": name} for name in names], "secret": True, "front": "builtin:common/card"}
        return write({"pack.yaml": {"components": {"clues": clues}}}, "p")

    def told(result):
        return " ".join(f"{result.text} {Pdf(result.files[0]).text(1)}".split())

    mystery("Butler", "Cook", "Maid")
    build()
    mystery("Gardener", "Maid")
    some = build("manifest")
    assert "Add: 1 secret piece of Clues" in some.text and "2 secret pieces, which manifest-changes-1" in some.text
    assert "Secret: the manifest names these" in told(some)
    assert taken_out(some) == {("Butler", 1, "removed"), ("Cook", 1, "removed")}
    mystery("Vicar")
    every = build("manifest")
    assert "Take out of clues: 3 x Clues (removed)" in every.text and "manifest names" not in told(every)
    assert not re.search("Butler|Cook|Maid|Gardener|Vicar", told(some) + told(every))


def test_no_secret_shows_on_a_whole_kits_cover_or_box_or_in_its_bookmarks():
    parts = {
        "clues": {"table": [{"name": "Butler"}, {"name": "Cook"}], "secret": True, "front": "builtin:common/card"},
        "tools": {"table": [{"name": "Rope"}], "front": "builtin:common/card"},
        "box": {"kind": "tuck-box", "for": ["clues", "tools"]},
        "solution": {"markdown": "solution.md", "secret": True},
    }
    write({"pack.yaml": {"components": parts}, "solution.md": "## Poison\n\nIn the tea.\n\n## Greed\n\nA will."}, "p")
    file = build().files[0]
    assert "Rope" in Pdf(file).text(1)
    assert [Pdf(file).text().count(word) for word in ("Butler", "Cook", "Poison")] == [1, 1, 1]
    assert [each.get_title() for each in pypdfium2.PdfDocument(file).get_toc() if each.level] == []
