"""The checks on a pack's data."""

from tests.packs.builders import pack, printed, problems_of
from tests.support import write

LINE = {"x": 5, "y": 5, "width": 50}


def test_every_fault_is_found_in_one_run_at_its_cell(cli):
    columns = {
        "name": {"unique": True},
        "cost": {"type": "integer", "min": 0, "max": 9},
        "type": {"one_of": ["Sweet", "Savoury"]},
        "room": {"references": "rooms.name"},
    }
    component = {"table": "t.csv", "columns": columns, "total": 9, "front": {"elements": [{"rect": {}}]}}
    rows = "Apple,1,Sweet,Hall\napple,x,Sweet,Hall\nB,10,Swet,Hall\nC,1.5,Sweet,Hal\nD,,Sweet,\n"
    document = {"tables": {"rooms": {"table": ["Hall"]}}, "components": {"c": component}}
    write({"pack.yaml": document, "t.csv": "Name,Cost,Type,Room\n" + rows}, "p")
    run = cli("check", "p", "--json")
    assert sorted((line, field, code) for code, file, line, field in problems_of(run) if file == "p/t.csv") == [
        (3, "Cost", "wrong-type"),
        (3, "Name", "duplicate-value"),
        (4, "Cost", "out-of-range"),
        (4, "Type", "bad-choice"),
        (5, "Cost", "wrong-type"),
        (5, "Room", "broken-reference"),
        (6, "Cost", "missing-value"),
    ]
    assert run.status == 1 and "wrong-total" in run.codes
    assert {"Did you mean 'Sweet'?", "Did you mean 'Hall'?"} <= {problem["hint"] for problem in run.json["problems"]}


def test_misspelt_keys_and_columns_get_a_suggestion(cli):
    element = {"text": {**LINE, "text": "{{ nmae }}"}}
    pack(element, table="t.csv", columns={"cots": {"min": 0}}, hiden=True, files={"t.csv": "name,cost\nA,1\n"})
    assert {(p["code"], p["hint"]) for p in cli("check", "p", "--json").json["problems"]} == {
        ("unknown-key", "Did you mean 'hidden'?"),
        ("unknown-column", "Did you mean 'cost'?"),
        ("unknown-column", "Did you mean 'name'?"),
    }


def test_typed_cells_print_as_typed_and_count_as_numbers(cli):
    columns = {
        "id": {"type": "integer"},
        "kg": {"type": "number"},
        "kind": {"one_of": ["Sweet"]},
        "x": {"default": "-"},
    }
    element = {"text": {**LINE, "text": "{{ id }} {{ id + 1 }} {{ kg }} {{ kg * 2 }} {{ kind }} {{ x }}"}}
    pack(element, table="t.csv", columns=columns, files={"t.csv": "id;kg;kind;@count\n007;1,50;SWEET;2.0\n"})
    pdf, entries = printed(cli, "p")
    assert [pdf.text_in(entry) for entry in entries] == ["007 8 1,50 3 Sweet -"] * 2


def test_thousands_or_decimals_is_not_guessed(cli):
    pack({"rect": {}}, table="t.csv", columns={"kg": {"type": "number"}}, files={"t.csv": "name;kg\nA;1,500\n"})
    assert problems_of(cli("check", "p", "--json")) == [("ambiguous-number", "p/t.csv", 2, "kg")]


def test_a_reference_prints_as_its_target_is_spelled(cli):
    front = {"elements": [{"text": {**LINE, "text": "{{ room }}"}}]}
    component = {"table": [{"room": "great-HALL"}], "columns": {"room": {"references": "rooms.name"}}, "front": front}
    write({"pack.yaml": {"tables": {"rooms": {"table": ["Great Hall"]}}, "components": {"c": component}}}, "p")
    pdf, entries = printed(cli, "p")
    assert pdf.text_in(entries[0]) == "Great Hall"
