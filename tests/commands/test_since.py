"""--since, --where and numbered copies."""

import csv
import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

import generator
from tests.support import Pdf, manifest, small_game, write

ROWS = [("Apple", "Draw.", 3), ("Pear", "Discard.", 2), ("Plum", "Skip.", 1)]
WORDS = [{"text": {"text": "{{ name }} {{ text }}", "x": 5, "y": 5}}]
SERIAL = {"text": "{{ piece.number }}/{{ piece.count }} c{{ piece.copy }}", "x": 5, "y": 70}


def pack(rows=ROWS, front=WORDS, more=None, **keys):
    table = [dict(zip(("name", "text", "qty"), row, strict=True)) for row in rows]
    cards = {"table": table, "front": {"elements": front}, **keys}
    return write({"pack.yaml": {"components": {"cards": cards, **(more or {})}}}, "p")


def build(since=None, source="p", **arguments):
    printing = generator.Printing(**arguments.pop("printing", {}))
    return generator.kit(source, since=since and f"out/{since}.json", printing=printing, out="out", **arguments)


def entries(result):
    [file] = [file for file in result.files if file.name.startswith("manifest")]
    return [entry for entry in manifest(file.parent, file.name) if entry["face"] == "front"]


def printed(result):
    return dict(Counter(entry["name"] for entry in entries(result)))


def words(result):
    return [Pdf(result.files[0]).text_in(entry) for entry in entries(result)]


def taken_out(result):
    return {(each["name"], each["copies"], each["reason"]) for each in result.data["since"]["take_out"]}


def test_changes_are_printed_in_their_copies_and_each_manifest_serves_the_next():
    pack()
    build()
    pack([("Fig", "New.", 2), ("Pear", "Discard two.", 2), ("Apple", "Draw.", 4)])
    first = build("manifest")
    assert Counter(words(first)) == {"Fig New.": 2, "Pear Discard two.": 2, "Apple Draw.": 1}
    assert taken_out(first) == {("Pear", 2, "changed"), ("Plum", 1, "removed")}
    assert [file.name for file in first.files] == ["p-changes-1.pdf", "manifest-changes-1.json"]
    assert "Take out of cards: 2 x Pear (changed)" in first.text
    assert printed(build("manifest")) == printed(first)
    pack([("Apple", "Draw.", 1), ("Pear", "Discard.", 2), ("Fig", "New.", 2)])
    second = build("manifest-changes-1")
    assert printed(second) == {"Pear": 2}
    assert taken_out(second) == {("Pear", 2, "changed"), ("Apple", 3, "surplus")}
    third = build("manifest-changes-2")
    assert third.ok and third.data["since"] == {"added": 0, "kept": 5, "take_out": []}
    assert [file.name for file in third.files] == ["manifest-changes-3.json"]
    assert "Nothing has changed" in third.text and Path("out/p.pdf").exists()


def test_the_manifest_that_is_read_is_never_replaced():
    pack()
    build()
    Path("out/manifest.json").rename("out/manifest-changes-1.json")
    before = Path("out/manifest-changes-1.json").read_bytes()
    pack(ROWS[:2])
    assert taken_out(build("manifest-changes-1")) == {("Plum", 1, "removed")}
    assert Path("out/manifest-changes-1.json").read_bytes() == before


def test_a_name_counts_only_where_it_is_printed():
    nameless = [{"text": {"text": "{{ text }}", "x": 5, "y": 5}}]
    renamed = [("Quince", "Draw.", 3), *ROWS[1:]]
    for front, added, out in ((nameless, {}, set()), (WORDS, {"Quince": 3}, {("Apple", 3, "removed")})):
        pack(front=front)
        build()
        pack(renamed, front)
        result = build("manifest")
        assert (printed(result), taken_out(result)) == (added, out)


def test_moving_the_rows_of_a_bare_table_changes_nothing():
    rows = ["Ant,Alpha,Bite.", "Bee,Beta,Buzz.", "Cat,Gamma,Purr.", "Doe,Alpha,Leap."]
    write({"t.csv": "\n".join(["name,type,text", *rows])})
    build(source="t.csv")
    write({"t.csv": "\n".join(["name,type,text", *rows[1:][::-1], rows[0]])})
    assert build("manifest", "t.csv").data["since"] == {"added": 0, "kept": 4, "take_out": []}


def test_backs_and_pictures_count():
    def with_back(color):
        Image.new("RGB", (200, 200), color).save("p/Pear.png")
        pack(back={"elements": [{"image": {"if": "name == 'Pear'", "file": "Pear.png", "size": 20}}]})

    pack()
    with_back("red")
    build()
    with_back("blue")
    assert printed(build("manifest")) == {"Pear": 2}
    assert [entry["face"] for entry in manifest("out", "manifest-changes-1.json")].count("back") == 2
    assert printed(build("manifest", printing={"backs": "none"})) == {}
    assert printed(build("manifest-changes-1")) == {"Pear": 2}


@pytest.mark.parametrize(
    "change",
    [
        {"rect": {"fill": "blue", "size": 9}},
        {"rect": {"fill": "red", "size": 9.1}},
        {"rect": {"fill": "red", "size": 9, "opacity": 0.5}},
        {"rect": {"fill": "red", "size": 9, "rotate": 1}},
        {"rect": {"fill": "red", "size": 9, "stroke": "red"}},
        {"rect": {"fill": {"linear": ["red", "white"]}, "size": 9}},
    ],
)
def test_any_change_of_look_counts(change):
    pack(ROWS[2:], [{"rect": {"fill": "red", "size": 9}}])
    build()
    pack(ROWS[2:], [change])
    assert printed(build("manifest")) == {"Plum": 1}


def test_paper_and_bleed_change_nothing_but_ink_does():
    rules = {"rules": {"size": "page", "front": {"flow": [{"paragraph": "Play."}]}}}
    pack(front=[{"rect": {"fill": "pink", "bleed": True}}, *WORDS], more=rules)
    build(printing={"paper": "a4"})
    assert printed(build("manifest", printing={"paper": "letter", "bleed": 3})) == {}
    assert printed(build("manifest-changes-1", printing={"paper": "a4"})) == {}
    low = build("manifest", printing={"ink": "low"})
    assert printed(low) == {"Apple": 3, "Pear": 2, "Plum": 1} and "had ink color" in low.text


@pytest.mark.parametrize("ink", ["color", "low"])
def test_a_stamp_does_not_count(ink):
    pack(front=[*WORDS, {"text": {**SERIAL, "stamp": True}}])
    build(printing={"ink": ink})
    pack([("Fig", "New.", 1), *ROWS[:2], ("Plum", "Skip.", 2)], [*WORDS, {"text": {**SERIAL, "stamp": True}}])
    result = build("manifest", printing={"ink": ink})
    assert words(result) == ["Fig New. 1/8 c1", "Plum Skip. 8/8 c2"] and not taken_out(result)


def test_what_is_not_chosen_stays_due():
    pack()
    build()
    pack([("Apple", "Draw two.", 3), ("Pear", "Discard two.", 2)])
    part = build("manifest", where="name == 'Pear'")
    assert (printed(part), taken_out(part)) == ({"Pear": 2}, {("Pear", 2, "changed")})
    rest = build(part.files[1].stem)
    assert (printed(rest), taken_out(rest)) == ({"Apple": 3}, {("Apple", 3, "changed"), ("Plum", 1, "removed")})


def test_the_earlier_seed_is_the_default():
    small_game(card={"front": {"elements": [{"text": {"text": "{{ seed }}", "x": 5, "y": 5}}]}})
    build(source="game", seed="77")
    assert build("manifest", "game").data["seed"] == "77"
    assert printed(build("manifest", "game", seed="78")) == {"Card": 1}


def test_fingerprints_do_not_depend_on_the_process_or_its_cores():
    pack([(f"Card {number % 7}", "Draw.", 3) for number in range(130)], [*WORDS, {"text": SERIAL}])
    build()
    command = [sys.executable, "-m", "generator", "kit", "p", "-o", "other"]
    subprocess.run(command, check=True, env={**os.environ, "PYTHONHASHSEED": "5", "PNPKIT_WORKERS": "2"})
    assert manifest("other") == manifest("out")
    assert len({entry["fingerprint"] for entry in manifest("out")}) == 390


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ('{"format": 1, "pdf": "p.pdf", "pieces": []}', "bad-manifest", "earlier pnpkit"),
        ('{"format": 9, "pdf": "p.pdf", "pieces": []}', "newer-format", "format 9"),
        ('{"pdf": null, "pieces": [], "build": {"paper": 3}}', "bad-manifest", "'build'"),
        ("%PDF-1.4", "bad-manifest", "not a manifest"),
        (None, "missing-file", "old.json"),
    ],
)
def test_what_is_no_usable_manifest_is_refused(cli, text, code, said):
    write({"old.json": text} if text else {})
    run = cli("kit", pack(), "--since", "old.json", "--json")
    assert (run.status, run.codes) == (1, [code]) and said in run.err and not Path("output").exists()


def test_where_keeps_matching_rows_with_their_copies_and_numbers():
    pack(front=[{"text": SERIAL}], more={"board": {"front": {"elements": [{"rect": {}}]}}})
    assert words(build(where="qty < 3")) == ["4/6 c1", "5/6 c2", "6/6 c1"]


def test_where_reads_a_bare_tables_own_headers():
    write({"t.csv": "Title,Hit Points,Mana,Qty\nAnt,1,2,2\nBee,5,1,3\nCat,,1,1\n"})
    assert printed(build(source="t.csv", where="hit_points > 2 and mana == 1")) == {"Bee": 3}


@pytest.mark.parametrize(
    ("where", "status", "said"),
    [
        ("nmae == 'Pear'", 2, "Did you mean 'name'?"),
        ("name = 'Pear'", 2, "=="),
        ("", 2, "one expression"),
        ("name == 'Fig'", 1, "No row matches"),
        ("text > 2", 1, "'Draw.' is not a number"),
    ],
)
def test_a_faulty_where_says_why(cli, where, status, said):
    run = cli("kit", pack(), "--where", where)
    assert run.status == status and said in run.err


def test_copies_are_laid_out_once_unless_they_are_numbered():
    for text, count in (("{{ piece.count }}", 3), ("{{ piece.copy }}", 6)):
        pack(front=[{"text": {"text": text, "x": 5, "y": 5}}])
        files = build(printing={"formats": ["svg"]}).files
        assert len([file for file in files if file.parent.name == "cards"]) == count


def test_every_numbered_copy_is_checked():
    pack(front=[{"text": {"text": "{{ 'W' | times(99) if piece.number == 2 }}", "x": 5, "y": 5}}])
    assert [problem.code for problem in generator.check("p").problems] == ["text-overflow"]
    pack(back={"elements": [{"text": {"text": "{{ piece.copy }}", "x": 5, "y": 5}}]}, hidden=True)
    assert {problem.code for problem in generator.check("p").problems} == {"marked-back"}


def test_a_column_or_parameter_called_piece_wins():
    text = {"text": {"text": "{{ piece }}", "x": 5, "y": 5}}
    optional = {"text": {"text": "{{ piece | default('none') }}", "x": 5, "y": 5}}
    components = {
        "a": {"table": [{"piece": "Rook"}], "front": {"elements": [text]}},
        "b": {"front": {"defaults": {"piece": "Pawn"}, "elements": [text]}},
        "c": {"front": {"elements": [optional]}},
    }
    write({"pack.yaml": {"components": components}}, "p")
    assert words(build()) == ["Rook", "Pawn", "none"]


def ordered(result):
    with result.files[-1].open(encoding="utf-8-sig") as file:
        return [(row["name"], row["quantity"], row["front"]) for row in csv.DictReader(file)]


def test_an_export_takes_the_same_choices():
    pack(front=[{"rect": {"fill": "pink", "bleed": True}}, *WORDS])
    build()
    pack([("Apple", "Draw.", 5), *ROWS[1:]], [{"rect": {"fill": "pink", "bleed": True}}, *WORDS])
    more = generator.export("p", to="tgc", since="out/manifest.json", out="out")
    assert ordered(more) == [("Apple", "2", "cards/001-apple-front.png")]
    assert more.files[-1] == Path("out/tgc-changes-1/quantities.csv")
    again = generator.export("p", to="tts", since="out/manifest-tgc-changes-1.json", out="out")
    assert again.data["since"] == {"added": 0, "kept": 8, "take_out": []}
    assert ordered(generator.export("p", to="mpc", only="cards:Pear"))[0][:2] == ("Pear", "1")
    pack(front=[{"text": SERIAL}])
    numbered = ordered(generator.export("p", to="mpc", where="qty == 2"))
    assert numbered == [("Pear", "1", f"cards/002-pear-copy{copy}-front.png") for copy in (1, 2)]


def test_a_component_is_given_its_kind_of_object_or_left_out(cli):
    def objects(*flags):
        run = cli("export", "p", "--to", "tts", "--json", *flags)
        states = json.loads(Path(run.json["files"][-1]).read_text("utf-8"))["ObjectStates"]
        return sorted(state["Name"] + " locked" * state.get("Locked", False) for state in states)

    plain = {"front": {"elements": [{"rect": {}}]}, "size": "20mm"}
    pack(size="30mm", export="cards", more={"mat": {**plain, "export": "board"}, "aid": {**plain, "export": False}})
    assert objects() == ["Custom_Tile locked", "DeckCustom"]
    assert objects("--kind", "cards=bag", "--kind", "mat=none", "--kind", "aid=tiles") == ["Bag", "Custom_Tile"]
    assert objects("--only", "aid") == ["Custom_Tile"]
    assert "Did you mean 'cards'?" in cli("export", "p", "--to", "tts", "--kind", "cards=card").err
    pack(front=[{"rect": {}}], shape="round", size="60mm", export="cards")
    assert cli("check", "p", "--json").codes == ["bad-value"]


def test_ink_paper_and_language_default_to_the_earlier_ones(monkeypatch):
    pack(front=[{"rect": {"fill": "gold"}}, *WORDS])
    build(printing={"ink": "low", "paper": "letter", "language": "fr"})
    monkeypatch.setenv("PNPKIT_SETTINGS", str(Path(write({"settings.yaml": {"paper": "a3"}}), "settings.yaml")))
    pack([("Apple", "Draw two.", 3), *ROWS[1:]], front=[{"rect": {"fill": "gold"}}, *WORDS])
    result = build("manifest-fr")
    assert printed(result) == {"Apple": 3}
    assert "As in the earlier build: paper letter, ink low and language 'fr'." in result.text
    assert [result.data["printing"][key] for key in ("paper", "ink", "language")] == ["letter", "low", "fr"]


def test_a_flag_that_differs_is_told_what_to_type():
    pack(front=[{"rect": {"fill": "gold"}}, *WORDS])
    build(printing={"ink": "low"})
    result = build("manifest", printing={"ink": "color"})
    assert result.data["since"]["added"] == 6 and "To print as it did, give --ink low" in result.text
    assert "As in the earlier build" not in result.text


def test_the_sheet_of_changes_is_not_called_a_cover():
    pack()
    build()
    pack([("Apple", "Draw two.", 3)])
    sheet = Pdf(build("manifest").files[0]).text(1)
    assert sheet.count("Changes, round 1") == 2 and "Cover" not in sheet


@pytest.mark.parametrize("key", ["ink", "language"])
def test_a_manifest_cannot_bring_in_a_bad_setting(key):
    pack()
    build()
    document = json.loads(Path("out/manifest.json").read_text("utf-8"))
    document["build"][key] = "../x"
    Path("out/manifest.json").write_text(json.dumps(document), "utf-8")
    with pytest.raises(generator.InputError, match="bad-manifest"):
        build("manifest")
