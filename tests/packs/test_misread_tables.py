"""Tables that could print wrong in silence: each prints right, or says what is odd. Ordinary ones say nothing."""

import json
from pathlib import Path

import pytest

from generator.core.problems import InputError, Problems
from generator.packs.bare_table import read_bare_table
from tests.packs.builders import cells, printed, problems_of, xlsx
from tests.support import Pdf, manifest, write

GROUPS = {"red": [{"name": "Imp", "qty": 2}, {"name": "Orc"}], "blue": {"elf": {"name": "Elf", "qty": 3}}}


def bare(content, name="t.csv", **options):
    problems = Problems()
    return read_bare_table(write({name: content}) / name, name, options, problems), list(problems)


def names(found):
    return [row["name"] for row in found.deck.table.rows]


def codes(content, name="t.csv", **how):
    return [(problem.code, problem.line) for problem in cells(name, content, **how)[1]]


def test_groups_of_pieces_win_over_a_list_of_words_also_in_the_pack_made_of_them(cli):
    write({"t.json": json.dumps({"sets": ["base", "extra"], "cards": GROUPS})})
    run = cli("kit", "t.json", "-o", "out")
    assert "Read 'cards' of t.json, and not 'sets'" in run.out and not run.err
    assert [entry["name"] for entry in manifest("out")] == ["Imp", "Imp", "Orc", "Elf", "Elf", "Elf"]
    assert "blue" in Pdf("out/t.pdf").text(2)
    assert cli("new", "p", "--from", "t.json").status == cli("check", "p", "--strict").status == 0
    assert cli("kit", "p", "-o", "pack").status == 0 and len(manifest("pack")) == 6


@pytest.mark.parametrize(
    ("document", "sheet", "expected"),
    [
        ({"cards": GROUPS}, "", ["Imp", "Orc", "Elf"]),
        ({"cards": GROUPS}, "cards.blue", ["Elf"]),
        ({"cards": {"red": ["Imp"], "blue": ["Elf"], "green": []}}, "", ["Imp", "Elf"]),
        ({"data": {"version": 2, "cards": GROUPS["red"]}}, "", ["Imp", "Orc"]),
        ({"sets": ["base"], "cards": GROUPS["red"]}, "", ["Imp", "Orc"]),
        ({"sets": ["base"], "cards": GROUPS}, "sets", ["base"]),
        ({"words": ["Sun", "Moon"], "made": {"by": "me", "on": "Monday"}}, "", ["Sun", "Moon"]),
        ({"words": ["Sun", "Moon"], "inks": {"red": {"r": 9}, "blue": {"b": 9}}}, "", ["Sun", "Moon"]),
    ],
)
def test_which_list_is_read(cli, document, sheet, expected):
    found, problems = bare(json.dumps(document), "t.json", sheet=sheet)
    assert (names(found), problems) == (expected, [])
    assert any(note.startswith("Read ") for note in found.pack.notes) == (len(document) > 1 and not sheet)
    assert cli("check", "t.json", "--strict", "--set", f"sheet={sheet}").status == 0


def test_pieces_that_are_passed_over_are_reported():
    rows, (problem,) = cells("t.json", json.dumps({"sets": ["base"], "cards": GROUPS}))
    assert rows == [{"name": "base"}], "a pack keeps the list that it had"
    assert (problem.severity, problem.code) == ("warning", "ambiguous-table") and "'cards'" in problem.message
    with pytest.raises(InputError, match="'red' and 'green'"):
        bare(json.dumps({"red": GROUPS["red"], "green": GROUPS["red"]}), "t.json")


def test_copies_and_marks_as_cardmaker_writes_them():
    table = "Duplication,Title,Text\n,Imp,Say \\qboo\\q\\c @[Title].\n4,Elf,Gain @[Gem].\n"
    found, problems = bare(table)
    assert found.deck.origins["copies"] == "duplication" and "cost" not in found.deck.origins
    assert [problem.message.split("'")[1] for problem in problems] == ["\\q", "\\c", "@[Title]", "@[Gem]"]
    found, (problem,) = bare(table, breaks="yes", expand=True)
    assert found.deck.table.rows[0]["text"] == 'Say "boo", Imp.' and "Gem" in problem.message
    assert bare(table, breaks="no", expand=False)[1] == []


@pytest.mark.parametrize(("header", "count"), [("Cout", 0), ("Quality", 0), ("Counter", 0), ("Cuont", 1), ("Dupes", 1)])
def test_a_word_of_its_own_is_no_misspelt_count(header, count):
    _, problems = bare(f"name,{header}\nImp,2\nElf,0\n")
    assert [problem.code for problem in problems] == ["copies-column"] * count


STACKED = (
    "Deck,{0},Special ability\nHero,Ann,Runs far\nHero,Bo,Hits hard\n"
    "Deck,{1},Special ability\nFoe,Imp,Bites\nFoe,Orc,Roars\n"
)


@pytest.mark.parametrize("headers", [("Name of the hero", "Name of the foe"), ("Champion", "Monster")])
def test_joined_tables_keep_their_titles_and_their_headers(headers):
    found, problems = bare(STACKED.format(*headers), block="all")
    assert (names(found), problems) == (["Ann", "Bo", "Imp", "Orc"], [])
    assert bare(STACKED.format(*headers), block="1")[1] == []


def test_a_joined_table_with_no_titles_is_reported():
    _, problems = bare("name,text\nImp,Bite it.\nElf,Run off.\n\ncost,text\n1,Pay up.\n2,Pay more.\n", block="all")
    assert [(problem.code, problem.line) for problem in problems] == [("table-header", 6)]


def test_phrases_are_headers_and_every_block_is_offered():
    assert bare("Name of the hero,Special ability\nAnn of the hills,Runs far\nBo the bold,Hits hard\n")[1] == []
    _, (problem,) = bare(STACKED.format("Name", "Foe") + "Deck,Place,Special ability\nMap,Bog,Wet\n")
    assert "block=3" in problem.hint


def test_a_pack_made_from_a_table_reports_columns_that_it_does_not_print(cli):
    write({"t.csv": "name,text,force,status,To do\nImp,Bite it.,,draft,art\n"})
    assert cli("new", "p", "--from", "t.csv", "--set", "omit=status").status == 0
    assert cli("check", "p", "--strict").status == 0
    # The default card has a value called 'edge' of its own.
    write(
        {"t.csv": "name,text,force,status,To do,edge,flavor,name_fr,qty,spare\nImp,Bite it.,7,a,b,9,Ouch,Lutin,2,\n"},
        "p",
    )
    problems = cli("check", "p", "--json").json["problems"]
    assert [(each["code"], each["field"]) for each in problems] == [
        ("unprinted-column", key) for key in ("force", "edge", "flavor")
    ]
    force, _, flavor = (each["hint"].partition("'let': ")[2].partition(". Or")[0] for each in problems)
    card, pack = Path("p/card.yaml"), Path("p/pack.yaml")
    card.write_text(card.read_text().replace("let:\n", f"let:\n  {flavor}\n  labelled_lines:\n    {force}\n"))
    pack.write_text(pack.read_text().replace("omit: [", "omit: [ed*, "))
    assert cli("check", "p", "--strict").status == 0
    assert {"Ouch", "7"} <= set(printed(cli, "p")[0].text(2).split())


def test_other_packs_may_leave_columns_unprinted(cli):
    write(
        {"pack.yaml": {"components": {"c": {"table": [{"name": "Imp", "might": 3}], "front": "builtin:common/card"}}}}
    )
    assert cli("check", ".", "--strict").status == 0


FULL = "Imp,Bite it.,2\nElf,Run off.,1\nOrc,Roar.,3\nRat,Gnaw.,1\n"


@pytest.mark.parametrize(
    ("table", "line"),
    [
        (f"name,text,qty\nBeasts,,\n{FULL}", 2),
        (f"name,text,cost\n{FULL}\nBeasts\n{FULL}", 7),
        (f"name,text,cost\nFolk\n{FULL}\nBeasts\n{FULL}", 2),
        (f"name,text,cost\n{FULL}Beasts:,,\n{FULL}", 6),
        (f"name,text,cost\n{FULL}Joker,,\n{FULL}", None),
        (f"name,text,qty\n{FULL}Joker,,1\n{FULL}", None),
        (f"name,text,qty\n{FULL}\nJoker\n", None),
        (f"name,text,qty\nAce\nKing\nQueen\nJack\n{FULL}", None),
        ("name,qty\nImp,2\nElf,\nOrc,3\nRat,1\n", None),
        ("name\nImp\n\nElf\nOrc\nRat\n", None),
    ],
)
def test_a_heading_is_told_from_a_card_with_only_a_name(table, line):
    assert codes(table) == ([("heading-row", line)] if line else [])


def test_headings_in_a_workbook():
    rows = [["name", "text", "qty"], ["Beasts"], *(line.split(",") for line in FULL.split("\n"))]
    assert codes(xlsx(Cards=rows), "t.xlsx") == [("heading-row", 2)]


@pytest.mark.parametrize(
    ("row", "is_shifted"),
    [
        ("Rat,Beast\t1,Gnaw it.,grey", True),
        ("Rat,1,Gnaw it.,grey", True),
        ("Rat,Beast,Gnaw it.,grey", True),
        ("Rat,Beast,1,Gnaw it.", False),
        ("Rat,Beast,X,Gnaw it.", False),
        ("Rat,Beast,Free", False),
        ("Rat,Beast", False),
    ],
)
def test_a_short_row_is_reported_only_if_its_cells_have_moved(row, is_shifted):
    body = f"Imp,Fiend,2,Bite it.,red\nElf,Folk,1,Run off.,green\n{row}\nOrc,Folk,3,Roar at it.,brown\n"
    assert codes(f"name,type,cost,text,hair\n{body}") == [("short-row", 4)] * is_shifted
    assert codes(body, header=False) == [("short-row", 3)] * is_shifted


@pytest.mark.parametrize(
    ("header", "cell", "prints"),
    [
        ("cardcolor", "dark_red", False),
        ("Background colour", "#c0392b", False),
        ("cardPos", "slotA", False),
        ("Font size", "9", False),
        ("Text colour", "white", False),
        ("title_bold", "yes", False),
        ("Card colour", "red", True),
        ("Position", "Striker", True),
        ("Hand size", "5", True),
        ("Style", "Crane", True),
        ("Rules", "https://example.invalid/imp", True),
    ],
)
def test_styling_is_left_out_and_named(header, cell, prints):
    table = f"name,text,{header}\nImp,Bite it.,{cell}\n"
    found, problems = bare(table)
    assert (cell in found.deck.table.rows[0].values(), problems) == (prints, [])
    assert any(f"styling: '{header}'" in note for note in found.pack.notes) != prints
    assert cell in bare(table, omit="none")[0].deck.table.rows[0].values()


@pytest.mark.parametrize(("header", "file"), [("image-link", "17"), ("source", "imp.png?v=2")])
def test_pictures_on_the_web_are_reported_and_not_printed(header, file):
    table = f"name,{header}\nImp,https://example.invalid/{file}\n"
    found, (problem,) = bare(table)
    assert (problem.code, problem.field) == ("missing-image", header) and "https" not in str(found.deck.table.rows)
    assert bare(table, omit=header)[1] == []


def test_too_many_columns_are_one_error_whose_hint_works(cli):
    headers = ",".join(f"stat_{letter}" for letter in "abcdefghijklmnopqrstuvwxyz")
    words = ",".join(["rather a long value"] * 26)
    write({"t.csv": f"name,text,speed,{headers}\nImp,Bite it.,slow,{words}\nElf,Run off.,fast,{words}\n"})
    run = cli("kit", "t.csv", "--json")
    assert problems_of(run) == [("text-overflow", "t.csv", 1, None)]
    (problem,) = run.json["problems"]
    assert "27 columns" in problem["message"] and "omit=stat_*" in problem["hint"] and "title='name'" in problem["hint"]
    assert "fast" in printed(cli, "t.csv", "--set", "omit=stat_*")[0].text(2)
    assert problems_of(cli("check", "t.csv", "--set", "omit=none_*", "--json"))[0][0] == "unknown-column"
    assert cli("new", "p", "--from", "t.csv").status == 0
    assert sorted(problems_of(cli("check", "p", "--json"))) == [
        ("text-overflow", "p/t.csv", line, None) for line in (2, 3)
    ]


@pytest.mark.parametrize(
    ("address", "is_sheet"),
    [("https://example.invalid/t.csv", False), ("https://docs.google.com/spreadsheets/d/KEY/edit", True)],
)
def test_only_a_google_sheet_is_pointed_to_pull(cli, address, is_sheet):
    write({"pack.yaml": {"components": {"c": {"table": address, "front": "builtin:common/card"}}}}, "p")
    for run in (cli("kit", address), cli("new", "q", "--from", address), cli("kit", "p")):
        assert run.status == 1 and ("pnpkit pull" in run.err) == is_sheet


@pytest.mark.parametrize("art", ["whole", "full"])
def test_the_default_card_makes_room_for_a_stamp(cli, art):
    write({"t.csv": "name,text,speed,hair\nImp,Bite it.,slow,red\n"})
    assert cli("new", "p", "--from", "t.csv", "--set", f"art={art}").status == 0
    card = Path("p/card.yaml")
    stamp = "elements:\n  - text: {x: 5, right: 5, bottom: 5.5, size: 6, align: right, text: version 3, stamp: true}\n"
    card.write_text(card.read_text() + stamp)
    assert "text-overlap" in cli("check", "p").err
    card.write_text(card.read_text().replace("let:\n", "let:\n  foot_room: 5\n"))
    assert cli("check", "p", "--strict").status == 0
