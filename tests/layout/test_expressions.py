import pytest

from tests.layout.printed import face, pack, places, problems
from tests.support import Pdf

TABLE = "Name,Hit Points,cost (gold),code,note\nOak,7,2,007,"
RESULTS = {
    "name ~ '!'": "Oak!",
    "NAME": "Oak",
    "hit_points * 2 + 1": "15",
    "row['cost (gold)']": "2",
    "code": "007",
    "code + 1": "8",
    "[7 / 2, 7 // 2, 7 % 2, 2 ** 3, 6 / 2, 0.1 + 0.2]": "3.5, 3, 1, 8, 3, 0.3",
    "hit_points < 10": "true",
    "hit_points == 7 and not note": "true",
    "1 < hit_points < 5": "false",
    "'tall' if hit_points > 5 else 'low'": "tall",
    "note or 'none'": "none",
    "['a' in name, 7 in [hit_points], 'x' not in name]": "true, true, true",
    "[rarity is defined, name is defined, hit_points is odd]": "false, true, true",
    "name[0] ~ name[-2:]": "Oak",
    "{'Oak': 'tree'}[name]": "tree",
    "[range(1, 4), max(1, 9), ceil(1.2), floor(1.8), sqrt(16), sin(90), cos(90)]": "1, 2, 3, 9, 2, 1, 4, 1, 0",
    "[index, ink, pack.name, box.width > 100]": "1, color, Trees, true",
    "values.rule | expand": "Draw 5.",
    "values.rule": "Draw {{ values.hand }}.",
    "options.level + 1": "3",
    "['10', 'X', '9'] | sort": "9, 10, X",
    "[2.5 | round, -2.5 | round, 0.125 | fixed(2), 2.675 | round(2), 0.285 | percent]": "3, -3, 0.13, 2.68, 29%",
    "[1250 | round(-2), (-0.001) | fixed(1)]": "1300, 0.0",
    "[{'n': 'a', 'c': 1}, {'n': 'b', 'c': '5'}] | where('c', '>', 3) | map('n')": "b",
    "[{'n': 'a', 'c': ['x']}, {'n': 'b', 'c': []}] | where('c', 'has', 'x') | map('n')": "a",
    "[{'u': {'n': 'a'} }, {'u': {'n': 'b'} }] | count('u.n', 'not in', ['a'])": "1",
    "[[] | any, [] | all, [1, 0] | any, [1, 0] | all]": "false, true, true, false",
    "['no' == false, 'yes' == true, 'no' | flag]": "true, true, false",
    "['0,125' * 8, '1,5' * 2, '1234,567' | int]": "1, 3, 1234",
    "'}} \"'": '}} "',
}


def test_expressions_print_their_results():
    top = {
        "name": "Trees",
        "values": {"hand": 5, "rule": "Draw {{ values.hand }}."},
        "options": {"level": {"type": "integer", "default": 2}},
    }
    layout = {"flow": [{"text": "@ {{ " + expression + " }}"} for expression in RESULTS]}
    printed = face(layout, TABLE, top=top, size="page").text.split("@")[1:]
    assert dict(zip(RESULTS, map(str.strip, printed), strict=True)) == RESULTS


def fault(expression, table=TABLE):
    (found,) = problems(f'elements:\n  - text: {{padding: 5, text: "{{{{ {expression} }}}}"}}', table)
    return found


def test_a_misspelled_column_is_reported_once_at_the_layout():
    found = fault("hit_pionts", TABLE + "\nElm,1,1,1,")
    assert places([found]) == [("error", "unknown-column", "p/card.yaml", 2, "text.text")]
    assert found.hint == "Did you mean 'hit_points'?"


def test_a_cell_that_is_no_number_is_reported_at_the_cell():
    found = fault("hit_points + 1", TABLE + "\nElm,many,1,1,")
    assert places([found]) == [("error", "wrong-type", "p/t.csv", 3, "Hit Points")]


@pytest.mark.parametrize(
    ("expression", "code"),
    [
        ("1 +", "bad-expression"),
        ("hit points", "bad-expression"),
        ("name | uper", "bad-expression"),
        ("name | upper(1)", "bad-expression"),
        ("[row] | where('name', '==', 'Oak', 1)", "bad-expression"),
        ("[row] | where('name', 'Oak', 'Elm')", "bad-expression"),
        ("name | expand(1)", "bad-expression"),
        ("3 is odd(1)", "bad-expression"),
        ("name | default(1, 2)", "bad-expression"),
        ("2.5 | round(0.5)", "bad-expression"),
        ("name.upper()", "bad-expression"),
        ("1 / 0", "bad-expression"),
        ("name.__class__", "bad-value"),
        ("pack.nmae", "unknown-column"),
        ("[1][5]", "bad-value"),
        ("pack", "bad-value"),
        ("9 ** 99", "limit"),
        ("range(10 ** 9)", "limit"),
        ("'x' | times(9999) | times(9999)", "limit"),
    ],
)
def test_a_bad_expression_is_an_error(expression, code):
    found = fault(expression)
    assert (found.severity, found.code, bool(found.line), bool(found.hint)) == ("error", code, True, True)


PRICES = 'name,price,flying\nHut,200,\nCastle,"1,500",no\nWall,3,no'


@pytest.mark.parametrize(
    "expression",
    ["price / 2", "price > 5", "price == 1500", "[price] | sum", "[price, 1] | sort", "price | int", "-price"],
)
def test_a_number_that_could_be_thousands_is_an_error_at_its_cell(expression):
    assert places([fault(f"name ~ ({expression})", PRICES)]) == [("error", "ambiguous-number", "p/t.csv", 3, "price")]


def test_with_a_point_it_is_read_as_decimals_and_reported_unless_the_column_says_so():
    table = "name,price\nCastle,1.500"
    assert places([fault("price / 2", table)]) == [("warning", "ambiguous-number", "p/t.csv", 2, "price")]
    layout = {"elements": [{"text": {"padding": 5, "text": "{{ price }} {{ price / 2 }}"}}]}
    assert not problems(layout, table, columns={"price": {"type": "number"}})


@pytest.mark.parametrize(
    "test", ["flying", "not flying", "flying and name", "flying or name", "1 if flying else 0", "[row] | any('flying')"]
)
def test_no_as_a_test_is_reported_once_with_the_way_to_make_it_a_flag(test):
    layout = {"elements": [{"text": {"if": test, "padding": 5, "text": "FLYING"}}]}
    (found,) = problems(layout, PRICES)
    assert (found.severity, found.code) == ("warning", "text-as-test") and "type: flag" in found.hint
    assert not problems(layout, PRICES, columns={"flying": {"type": "flag"}})


@pytest.mark.parametrize("test", ["flying | flag", "flying != ''", "(flying or '-') == 'no'"])
def test_a_test_that_says_what_it_means_is_not(test):
    assert not problems({"elements": [{"text": {"if": test, "padding": 5, "text": "FLYING"}}]}, PRICES)


def test_a_let_that_replaces_an_inherited_one_may_use_those_before_it():
    base = {"let": {"a": "x", "b": "{{ a }}!", "c": "C"}, "elements": [{"text": {"padding": 5, "text": "{{ b }}"}}]}
    layout = {"extends": "base.yaml", "let": {"one": "{{ name }}{{ c }}", "two": "{{ one }}2", "a": "{{ two }}"}}
    assert face(layout, TABLE, files={"base.yaml": base}).text == "OakC2!"


def test_icons_in_text_ignore_case_and_one_that_is_none_is_reported():
    top = {"theme": {"icons": {"coin": "coins", "VP": "Shield", "c2": "circle"}}}
    layout = {"elements": [{"text": {"padding": 5, "text": "{{ text }}"}}]}
    assert face(layout, "name,text\nA,Gain :Coin: :vp: :FLAME: a:b:c", top=top).text == "Gain a:b:c"
    found = problems(layout, "name,text\nA,Pay :c5:\nB,Ratio:Big: 10:30:00", top=top)
    assert places(found) == [("warning", "unknown-icon", "p/t.csv", 2, "text")]


def test_an_option_may_be_called_edition(cli):
    layout = {"elements": [{"text": {"padding": 5, "text": "{{ options.edition }} {{ edition }}"}}]}
    source = pack(layout, top={"options": {"edition": {"choices": ["basic", "deluxe"], "default": "basic"}}})
    assert cli("kit", source, "--set", "edition=deluxe", "-o", "out").status == 0
    assert "deluxe 1" in Pdf("out/p.pdf").text(2)
