import pytest

from tests.layout.printed import face, places, problems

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
