"""Tables as designers keep them: in their own words and shapes, and with other tools' habits."""

import json
from datetime import date
from pathlib import Path

import pytest

from generator.core import limits
from generator.core.problems import InputError, Place, Problems
from generator.packs.bare_table import read_bare_table
from tests.packs.builders import cells, ods, ods_cell, ods_row, pack, printed, problems_of, unzipped, xlsx, zipped
from tests.support import write

ROWS = "2,Sweet,Heal two.,Apple,3,Crisp as frost.\n1,Sour,Draw a card.,Lime,1,It bites back.\n"


def bare(content, **options):
    """The header of each role, and the problems."""
    problems = Problems()
    found = read_bare_table(write({"t.csv": content}) / "t.csv", "t.csv", options, problems)
    roles = {name: found.source.headers[key].written for name, key in found.deck.origins.items()}
    return roles, [(problem.code, problem.field) for problem in problems]


def refusal(name, content, **how):
    with pytest.raises(InputError) as raised:
        cells(name, content, **how)
    (problem,) = raised.value.problems
    return problem


@pytest.mark.parametrize(
    "headers",
    [
        "# of Copies,Card Type,Rules Text,Card Name,Mana Cost,Flavour Text",
        "No. of cards,cardType,cardText,cardName,cost,flavorText",
        "Anzahl im Stapel,Kartentyp,Wirkung,Kartenname,Kosten,Spruch",
        "Nombre de cartes,Catégorie,Effet,Nom de la carte,Coût,Texte d'ambiance",
        "Cantidad,Tipo,Efecto,Nombre,Coste,Ambientación",
        "Quantità,Tipo,Effetto,Nome della carta,Costo,Citazione",
        "Aantal,Soort,Omschrijving,Naam,Kosten,Citaat",
        "Ilość,Rodzaj,Opis,Nazwa,Koszt,Cytat",
        "Количество,Тип,Эффект,Название,Стоимость,Цитата",
        "枚数,種類,効果,カード名,コスト,フレーバーテキスト",
    ],
)
def test_headers_are_known_in_other_words(headers):
    roles, problems = bare(f"{headers}\n{ROWS}")
    assert [roles[name] for name in ("copies", "type", "text", "name", "cost", "flavor")] == headers.split(",")
    assert problems == []


@pytest.mark.parametrize(
    ("header", "numbers", "is_badge"),
    [
        ("Nr", "714", False),
        ("Card number", "714", False),
        ("Pos", "123", False),
        ("Number", "123", False),
        ("Might", "714", True),
        ("Number", "711", True),
        ("Cost", "123", True),
    ],
)
def test_a_running_number_is_no_cost(header, numbers, is_badge):
    rows = "".join(f"{number},{name}\n" for number, name in zip(numbers, ("Imp", "Elf", "Orc"), strict=True))
    assert ("cost" in bare(f"{header},name\n{rows}")[0]) == is_badge


@pytest.mark.parametrize(
    ("columns", "row", "reported"),
    [
        ("Amount", "2", ["Amount"]),
        ("Copies for 4", "2", ["Copies for 4"]),
        ("Anzahl", "2-3", ["Anzahl"]),
        ("Anzahl", "5000", ["Anzahl"]),
        ("Anzahl,Exemplare", "2,3", ["Anzahl", "Exemplare"]),
        ("qty,Anzahl", "1,3", ["Anzahl"]),
        ("Word count", "2", []),
        ("x,y", "2,3", []),
    ],
)
def test_a_likely_column_of_copies_that_is_not_used_is_reported(columns, row, reported):
    content = f"name,{columns}\nImp,{row}\nElf,{row}\n"
    roles, problems = bare(content)
    assert problems == [("copies-column", header) for header in reported]
    assert not set(reported) & {roles.get("copies"), roles.get("cost")}
    assert bare(content, copies="none")[1] == []


def test_a_pack_prints_as_it_did_and_is_told_of_its_copies(cli):
    pack({"rect": {}}, table="t.csv", files={"t.csv": "name,Anzahl\nImp,3\n"})
    assert problems_of(cli("check", "p", "--json")) == [("copies-column", "p/t.csv", 1, "Anzahl")]
    assert len(printed(cli, "p")[1]) == 1


@pytest.mark.parametrize("art", ["whole", "full"])
def test_subtitle_and_flavour_print_without_labels_and_working_columns_not_at_all(cli, art):
    write({"t.csv": "Name,Name length,Quote,Text,Subtitle,Status\nImp,3,Small but sharp.,Steal.,Pest,draft\n"})
    pdf, entries = printed(cli, "t.csv", "--set", f"art={art}", "--set", "omit=status")
    assert pdf.text_in(entries[0]) == "Imp Pest Steal. Small but sharp."


def test_omit_none_prints_the_working_columns():
    assert "Name length" in bare("Name,Name length\nImp,3\n", omit="none")[0].values()


def test_quotations_alone_are_the_text():
    assert bare("Quote\nAll that glitters is gold.\nLook before you sleep.\n")[0] == {"text": "Quote"}


PIECES = [{"name": "Imp", "text": "Go."}, {"name": "Elf", "text": "Run."}]


@pytest.mark.parametrize(
    "document",
    [
        {"name": ["Imp", "Elf"], "text": ["Go.", "Run."]},
        {"name": {"0": "Imp", "1": "Elf"}, "text": {"0": "Go.", "1": "Run."}},
        {"Imp": {"text": "Go."}, "Elf": {"text": "Run."}},
        {"Imp": "Go.", "Elf": "Run."},
        {"version": 2, "cards": {"Imp": {"text": "Go."}, "Elf": {"text": "Run."}}},
        {"cards": {"name": ["Imp", "Elf"], "text": ["Go.", "Run."]}},
    ],
)
def test_a_table_by_column_or_by_name(document):
    assert cells("t.json", json.dumps(document)) == (PIECES, [])


def test_keys_are_ids_beside_names_and_may_be_words_of_setups(cli):
    rows = cells("t.yaml", "seed: {name: Seed}\nrooms: {name: Rooms}\n")[0]
    assert rows == [{"id": "seed", "name": "Seed"}, {"id": "rooms", "name": "Rooms"}]
    assert cli("check", "t.yaml", "--json").json == {"ok": True, "problems": []}


def test_columns_of_two_lengths_are_refused():
    problem = refusal("t.yaml", "name: [Imp, Elf]\ntext: [Go]\n")
    assert (problem.line, problem.message) == (2, "'text' has 1 cell, but 'name' has 2.")


STACKED = "deck,name,text\nRole,Spy,Look.\nRole,Cook,Stir.\ndeck,threat,harm,answer\nThreat,Worm,Wait,Patch\n"


def test_a_second_table_gets_one_message_and_can_be_printed():
    problem = refusal("t.csv", STACKED)
    assert (problem.code, problem.line) == ("ambiguous-table", 4)
    assert "'threat'" in problem.message and "block=all" in problem.hint
    assert cells("t.csv", STACKED, block="2") == (
        [{"deck": "Threat", "threat": "Worm", "harm": "Wait", "answer": "Patch"}],
        [],
    )
    assert cells("t.csv", STACKED, block="all")[0][1:] == [
        {"deck": "Role", "name": "Cook", "text": "Stir.", "answer": ""},
        {"deck": "Threat", "name": "Worm", "text": "Wait", "answer": "Patch"},
    ]
    assert "holds 2 tables" in refusal("t.csv", STACKED, block="3").message


def test_stacked_tables_that_fit_one_another_still_build():
    book = xlsx(s=[["name", "cost"], ["Imp", 1], [], ["Events"], ["title", "effect"], ["Rain", "Wait."]])
    rows, problems = cells("t.xlsx", book)
    assert (len(rows), [(p.severity, p.code, p.line) for p in problems]) == (4, [("warning", "table-header", 5)])
    assert [(p.code, p.line) for p in cells("t.xlsx", book, block="none")[1]] == [("heading-row", 4)]
    assert [row["name"] for row in cells("t.xlsx", book, block="all")[0]] == ["Imp", "Rain"]


def test_a_piece_with_a_header_among_its_words_starts_no_table():
    assert cells("t.csv", "name,type,text\nImp,Foe,Go\nPower,Effect,Run\n\nElf,Ally,Rest\nOrc,Foe,Hit\n")[1] == []


TYPED = "name,text,file\nImp,Look.\\nKeep.,art\\night.png\nElf,Day%n%nNight,C:\\new\nOrc,Not {{ Name }}.,\n"


def test_other_tools_marks_are_reported_with_their_options_and_then_honoured(cli):
    write({"t.csv": TYPED})
    found = cli("check", "t.csv", "--json", "--set", "omit=file").json["problems"]
    assert [(p["code"], p["line"]) for p in found] == [("foreign-markup", line) for line in (2, 3, 4)]
    assert ["breaks=yes" in p["hint"] for p in found] == [True, True, False] and "expand=yes" in found[2]["hint"]
    rows, problems = cells("t.csv", TYPED, breaks="yes", expand=True)
    assert ([row["text"] for row in rows], problems) == (["Look.\nKeep.", "Day\n\nNight", "Not Orc."], [])
    assert [row["file"] for row in rows] == ["art\\night.png", "C:\\new", ""]
    assert bare(TYPED, breaks="no", expand=False, omit="file")[1] == []


def test_a_mark_of_ones_own_and_foreign_tags():
    content = "text\n" + "Thanks,, you helped.\n" * 3 + "<span size='small'>Credits</span>\n"
    assert bare(content)[1] == [("foreign-markup", "text")] * 2
    assert cells("t.csv", content, breaks=",,")[0][0] == {"text": "Thanks\nyou helped."}


@pytest.mark.parametrize(
    ("text", "keys", "codes"), [("text", {}, 1), ("text | expand", {}, 0), ("text", {"expand": True}, 0)]
)
def test_a_pack_is_told_of_braces_that_nothing_fills(cli, text, keys, codes):
    element = {"text": {"text": "{{ " + text + " }}", "padding": 5}}
    pack(element, table="t.csv", files={"t.csv": "name,text\nOrc,Not {{ name }}.\n"}, **keys)
    assert cli("check", "p", "--json").codes == ["foreign-markup"] * codes


def test_filling_in_names_has_a_limit():
    content = f"name,text\n{'x' * 10_000},{'{{name}}' * 100}\n"
    assert Place.of(refusal("t.csv", content, expand=True))[1:] == (2, 2, "text")


def test_a_strict_workbook_reads_like_any_other():
    def strict(xml):
        for part in (b"spreadsheetml", b"officeDocument"):
            xml = xml.replace(b"schemas.openxmlformats.org/%s/2006" % part, b"purl.oclc.org/ooxml/%s" % part)
        return xml

    book = xlsx(
        lambda book: setattr(book, "iso_dates", True), s=[["name", "date"], ["Imp", (date(2024, 3, 9), "d mmm yy")]]
    )
    parts = {name: strict(xml) for name, xml in unzipped(book).items()}
    assert b'"d"' in parts["xl/worksheets/sheet1.xml"]
    assert cells("t.xlsx", zipped(parts)) == ([{"name": "Imp", "date": "9 Mar 24"}], [])


@pytest.mark.parametrize(
    "content",
    [
        b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
        zipped({"content.xml": b"\x8f\x01", "META-INF/manifest.xml": "<manifest:encryption-data/>"}),
    ],
    ids=["xlsx", "ods"],
)
def test_a_locked_workbook_is_called_locked(content):
    assert refusal("t.ods", content).message == "The workbook is locked with a password."


def test_a_workbooks_problem_names_its_sheet(cli):
    rows = [["name", "text"], ["Imp", ":nosuchicon:"]]
    components = {name: {"table": f"b.xlsx#{name}", "front": "builtin:common/card"} for name in ("One", "Two")}
    write(
        {
            "b.xlsx": xlsx(One=[*rows, ["Elf", "#REF!"]], Two=[*rows[:1], ["Orc"], ["Elf", "#REF!"]]),
            "pack.yaml": {"components": components},
        },
        "p",
    )
    run = cli("check", "p", "--json")
    assert [(p["file"], p["sheet"], p["line"]) for p in run.json["problems"]] == [
        ("p/b.xlsx", "One", 3),
        ("p/b.xlsx", "Two", 3),
        ("p/b.xlsx", "One", 2),
    ]
    assert "p/b.xlsx#Two:3:2 (text)" in run.err


def test_a_line_that_is_not_the_spreadsheets_row_is_given_with_it():
    (problem,) = cells("t.csv", 'name,text\nImp,"One\nTwo\nThree"\nElf,#REF!\n')[1]
    assert str(problem).startswith("t.csv:5:2 (text, row 3 in a spreadsheet)")


@pytest.mark.parametrize("code", ["d.m", "m/d", "d-mmm", "mmm-yy", "dd/mm/yyyy", "mm-dd-yy", 'm"月"d"日"'])
def test_a_fraction_that_became_a_date_is_noticed_in_any_format(code):
    problems = cells("t.xlsx", xlsx(s=[["name", "power"], ["Imp", (date(2024, 1, 2), code)], ["Elf", "0/1"]]))[1]
    assert [(p.code, p.line, p.field) for p in problems] == [("ambiguous-number", 2, "power")]


def test_it_is_noticed_in_ods_and_in_an_export():
    book = ods(ods_row("name", "power"), ods_row("Imp", ods_cell("01/02/24", 'office:date-value="2024-01-02"')))
    for name, content in {"t.ods": book, "t.csv": "name,power\nImp,2-Jan\n"}.items():
        assert [(p.code, p.line) for p in cells(name, content)[1]] == [("ambiguous-number", 2)]


def test_dates_that_are_meant_pass():
    rows = [[(day, "d mmm yyyy"), (day, "d-mmm")] for day in (date(1969, 7, 20), date(1912, 4, 1))]
    assert cells("t.xlsx", xlsx(s=[["name", "Start date"], *rows]))[1] == []


@pytest.mark.parametrize("name", ["t.csv", "t.xlsx", "t.ods", "t.yaml"])
def test_a_limit_names_the_row_that_passes_it(monkeypatch, name):
    monkeypatch.setattr(limits, "PIECES", 3)
    names = ["name", *"ABCDEF"]
    forms = {
        "t.csv": "\n".join(names),
        "t.xlsx": xlsx(s=[[each] for each in names]),
        "t.ods": ods(ods_row("name"), ods_row("A", attributes='table:number-rows-repeated="9"')),
        "t.yaml": "cards:\n" + "".join(f"- {each}\n" for each in names[1:]),
    }
    problem = refusal(name, forms[name])
    assert (problem.code, problem.line) == ("limit", 5)


def test_the_limit_of_columns_names_its_row_and_column(monkeypatch):
    monkeypatch.setattr(limits, "COLUMNS", 2)
    assert Place.of(refusal("t.xlsx", xlsx(s=[["name", "text"], ["A", "b"], ["C", "d", "e"]])))[1:3] == (3, 3)
    assert refusal("t.yaml", "- {a: 1}\n- {b: 1}\n- {c: 1}\n- {d: 1}\n").line == 3


def test_the_limit_of_pieces_names_its_row(cli, monkeypatch):
    monkeypatch.setattr(limits, "PIECES", 5)
    write({"t.csv": "name,qty\nA,3\nB,3\nC,3\n"})
    assert problems_of(cli("check", "t.csv", "--json")) == [("limit", "t.csv", 3, None)]


def test_whole_numbers_of_copies_may_have_a_point():
    assert bare("name,Anzahl\nImp,2.0\n") == ({"name": "name", "copies": "Anzahl"}, [])


def test_only_takes_the_row_of_a_message_and_says_what_a_count_means(cli):
    write({"t.csv": "name,text\n\nImp,Go.\nElf,:nosuchicon:\nOrc,Hit.\nBat,Fly.\n"})
    assert cli("check", "t.csv", "--json").json["problems"][0]["line"] == 4
    run = cli("kit", "t.csv", "--only", "cards:@4", "--only", "cards:#4", "--json").json
    assert [entry["name"] for entry in json.loads(Path(run["files"][-1]).read_bytes())["pieces"]] == ["Elf", "Bat"]
    assert "cards:#4 counts pieces: it is 'Bat', at t.csv:6." in " ".join(run["notes"])
    assert "third piece" in cli("kit", "t.csv", "--only", "cards:@2").err


def test_a_known_header_over_cells_that_cannot_fit_its_role_gets_another():
    assert bare(f"Card,Bezeichnung\nImp,{'Takes a card. ' * 9}\n")[0] == {"name": "Card", "text": "Bezeichnung"}


def test_a_bare_workbooks_sheet_is_known_by_headers_in_any_language():
    book = xlsx(Infos=[["Version", "Stand"], ["2", "Mai"]], Deck=[["Nom", "Effet"], ["Lutin", "Vole."]])
    assert cells("t.xlsx", book, in_any_words=True)[0] == [{"nom": "Lutin", "effet": "Vole."}]
