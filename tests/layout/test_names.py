"""A name that stands for nothing is reported, even where no row draws it."""

import pytest

import generator
from tests.layout.printed import pack, places, problems

TABLE = "name,cost\nOak,1\nElm,2"
TOP = {"values": {"hand": {"size": 5}}, "options": {"level": {"type": "integer", "default": 1}}}
SHOWN = {"text": {"padding": 5, "text": "{{ name }}"}}


def never(element, **layout):
    return {"elements": [SHOWN, {"group": {"if": "cost > 9", "elements": [element]}}], **layout}


@pytest.mark.parametrize(
    ("element", "code", "hint"),
    [
        ({"text": "{{ nmae }}"}, "unknown-column", "'name'"),
        ({"text": "{{ row['cots'] }}"}, "unknown-column", "'cost'"),
        ({"text": "{{ values.hand.szie }}"}, "unknown-column", "'size'"),
        ({"rect": {"x": "{{ options.levle }}"}}, "unknown-column", "'level'"),
        ({"text": {"repeat": "tables.c", "text": "{{ item.cots }}"}}, "unknown-column", "'cost'"),
        ({"text": {"let": {"h": "{{ values.hand }}"}, "text": "{{ h.szie }}"}}, "unknown-column", "'size'"),
        (
            {"table": {"items": "{{ tables.c }}", "each": "a", "elements": [{"text": "{{ item }}"}]}},
            "unknown-column",
            "",
        ),
        ({"text": "{{ name | upper(1) }}"}, "bad-expression", ""),
        ({"icon": "flaem"}, "unknown-icon", "'flame'"),
        ({"image": "no.png"}, "missing-image", ""),
        ({"text": {"text": "a", "font": "slap"}}, "missing-font", "'slab'"),
        ({"piece": "d"}, "bad-value", "c"),
        ({"use": "nothing"}, "bad-value", ""),
        ({"use": {"layout": "no.yaml"}}, "missing-file", ""),
    ],
)
def test_behind_an_if_that_is_never_true(element, code, hint):
    (found,) = problems(never(element), TABLE, top=TOP)
    assert (found.severity, found.code, found.file) == ("warning", code, "p/card.yaml") and hint in found.hint


def test_in_a_branch_that_is_never_taken_and_in_a_part():
    layout = never({"use": {"part": "p", "with": {"a": "{{ cost }}"}}}, parts={"p": [{"text": "{{ a ~ b }}"}]})
    layout["elements"].append({"text": {"x": 5, "y": 20, "text": "{{ name if cost else nmae }}"}})
    assert [problem.message[-7:] for problem in problems(layout, TABLE)] == ["le 'b'.", "'nmae'."]


def test_in_a_component_that_these_options_leave_out():
    extra = {"if": "options.level > 1", "front": {"elements": [{"text": "{{ nmae }}"}]}}
    source = pack({"elements": [SHOWN]}, TABLE, top=TOP)
    document = (source / "pack.yaml").read_text().replace('"components": {', f'"components": {{"d": {extra},')
    (source / "pack.yaml").write_text(document)
    assert [problem.code for problem in generator.check(source).problems] == ["unknown-column"]


@pytest.mark.parametrize(
    "element",
    [
        {"text": "{{ rarity | default('common') }}"},
        {"text": "{{ rarity if rarity is defined }}"},
        {"group": {"if": "rarity is defined", "elements": [{"text": "{{ rarity.name }}"}]}},
        {"text": {"if": "'rarity' in row", "text": "{{ rarity }}"}},
        {"grid": {"columns": 2, "rows": 1, "elements": [{"text": "{{ [item, cell.row, loop.index, box.width] }}"}]}},
        {"use": {"part": "p", "with": "{{ row }}"}},
    ],
)
def test_a_name_that_may_be_missing_or_is_given_is_no_fault(element):
    parts = {"p": [{"text": "{{ given }}"}]} if "use" in element else {}
    assert not problems(never(element, parts=parts), TABLE)


def test_a_part_may_have_a_name_that_only_one_of_its_uses_gives():
    part = [{"text": {"if": "full", "x": 5, "y": 30, "text": "{{ extra }}"}}]
    uses = [{"use": {"part": "p", "with": given}} for given in ({"full": False}, {"full": True, "extra": "x"})]
    assert not problems({"parts": {"p": part}, "elements": uses}, TABLE)


def test_an_inherited_element_that_is_removed_may_lack_its_column():
    base = {"elements": [SHOWN, {"text": {"id": "flavor", "text": "{{ flavor }}"}}]}
    layout = {"extends": "base.yaml", "elements": [{"text": {"id": "flavor", "if": False}}]}
    assert not problems(layout, TABLE, files={"base.yaml": base})


def test_one_that_is_drawn_is_an_error_and_said_once():
    found = problems({"elements": [{"text": "{{ NMAE }}"}]}, TABLE)
    assert [place[:2] for place in places(found)] == [("error", "unknown-column")]


@pytest.mark.parametrize(
    ("element", "codes"),
    [
        ({"rect": {"if": "name == 'oak'"}}, ["unknown-value"]),
        ({"rect": {"if": "name in ['Oak', 'Elmm']"}}, ["unknown-value"]),
        ({"rect": {"if": "name == 'Yew' or cost == '3'"}}, []),
        ({"text": {"padding": 5, "text": "{Name}"}}, ["syntax"]),
        ({"text": {"padding": 5, "text": "{% if cost %}HP{% endif %}"}}, ["syntax"]),
        ({"text": {"padding": 5, "text": "Pay {W}"}}, []),
    ],
)
def test_a_near_miss_of_a_cell_and_the_syntax_of_other_tools(element, codes):
    assert [problem.code for problem in problems({"elements": [element]}, TABLE)] == codes
