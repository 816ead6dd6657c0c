"""Slips that a newcomer makes in layouts, and what each is told."""

import re
from pathlib import Path

import pytest
import yaml
from PIL import Image

import generator
from tests.support import Pdf, manifest, write

ROOT = Path(__file__).parents[2]
ROWS = [{"Name": "Cod", "Cost": "2", "Rules Text": "Gain 1.", "Score": ""}]
BOX = "builtin:folded/box-front"
RED = [{"image": {"file": "red.png", "fit": "fill"}}]


def text(words, **keys):
    return {"text": {"text": words, "x": 5, "y": 5, **keys}}


def pack(front=None, more=None, files=None, **keys):
    cards = {"table": ROWS, "front": front or {"elements": [text("{{ name }}")]}}
    write({"pack.yaml": {"components": {"cards": cards, **(more or {})}, **keys}, **(files or {})}, "p")
    Image.new("RGB", (900, 900), "#ff0000").save("p/red.png")
    return "p"


def box(**panels):
    return pack(more={"box": {"kind": "tuck-box", "for": "cards", **panels}})


def problems(source):
    return list(generator.check(source).problems)


def only(source, code, severity):
    [problem] = problems(source)
    assert (problem.code, problem.severity) == (code, severity)
    return problem


@pytest.mark.parametrize("panel", ["front", "back"])
def test_a_box_takes_a_picture_as_the_cover_does(panel):
    source = box(**{panel: {"extends": f"builtin:folded/box-{panel}", "parts": {"picture": RED}}})
    result = generator.kit(source, only=["box"], out="out")
    assert not result.problems
    colors = Pdf(result.files[0]).image(1, 25.4).convert("RGB").getcolors(10**6)
    assert sum(count for count, (red, green, _) in colors if red > 240 and green < 20) > 2500


def test_a_mistyped_part_is_told_which_it_could_replace():
    source = pack(cover={"extends": "builtin:common/cover", "parts": {"pictrue": RED}})
    problem = only(source, "unused-part", "warning")
    assert "'pictrue'" in problem.message and problem.file.endswith("pack.yaml")
    assert problem.hint.startswith("Did you mean 'picture'?") and "banner" in problem.hint
    source = box(panels={"sides": {"extends": "builtin:folded/box-side", "parts": {"picture": RED}}})
    assert "'picture'" in only(source, "unused-part", "warning").message


@pytest.mark.parametrize(
    "element",
    [
        {"use": "mark"},
        {"use": {"part": "mark", "low": "only"}},
        {"use": {"part": "{{ 'ma' ~ 'rk' }}"}},
        {"rect": {"height": "{{ height_of('mark', 20, {}) }}"}},
    ],
)
def test_any_use_of_a_part_counts(element):
    assert not problems(pack({"parts": {"mark": [{"rect": {"height": 4}}]}, "elements": [element]}))


@pytest.mark.parametrize(
    "other", [{"extends": "card.yaml"}, {"elements": [{"use": {"layout": "card.yaml", "part": "mark"}}]}]
)
def test_a_part_that_another_layout_could_use_is_let_be(other):
    files = {"card.yaml": {"parts": {"mark": [{"rect": {"height": 4}}]}, "elements": [text("Hello")]}}
    only(pack("card.yaml", files=files), "unused-part", "warning")
    assert not problems(pack("card.yaml", {"others": {"front": other}}, files))


def test_an_amendment_of_another_kind_is_told_so():
    source = box(front={"extends": BOX, "elements": [{"image": {"id": "picture", "file": "red.png"}}]})
    problem = only(source, "other-kind", "error")
    assert problem.message == "The inherited element 'picture' is a use, and can't become an image."
    assert "'parts'" in problem.hint
    only(
        box(front={"extends": BOX, "elements": [{"ellipse": {"id": "head", "fill": "navy"}}]}), "other-kind", "warning"
    )
    assert not problems(box(front={"extends": BOX, "elements": [{"image": {"id": "picture", "if": False}}]}))


@pytest.mark.parametrize("file", sorted((ROOT / "templates/folded").glob("*.yaml")), ids=lambda file: file.stem)
def test_the_manual_lists_the_parts_and_ids_of_folded_layouts(file):
    if file.stem == "parts":
        return
    layout, manual = yaml.safe_load(file.read_text("utf-8")), (ROOT / "docs/shapes.md").read_text("utf-8")
    parts, ids = re.findall(rf"^\| [^|]*`{file.stem}`[^|]*\|([^|]*)\|([^|]*)\|$", manual, re.MULTILINE)[-1]
    assert set(re.findall(r"`(\w+)`", parts)) == set(layout.get("parts", ()))
    listed = {
        (name, kind.removesuffix("s"))
        for names, kind in re.findall(r"([^;]+)\((\w+)\)", ids)
        for name in re.findall(r"`(\w+)`", names)
    }
    assert listed == {(body["id"], kind) for each in layout["elements"] for kind, body in each.items() if "id" in body}


def test_the_standard_setup_sheet_can_be_extended():
    front = {"extends": "builtin:common/setup", "flow": [{"paragraph": "The youngest starts."}]}
    sheet = {"size": "page", "in": ["kit", "setup"], "front": front}
    source = pack(more={"sheet": sheet}, deal={"market": {"draw": 1, "from": "cards"}})
    result = generator.setup(source, seed=1, out="out")
    [printed] = [Pdf(file) for file in result.files if file.suffix == ".pdf"]
    assert not result.problems and len(printed) == 1
    assert "Market" in printed.text() and "The youngest starts." in printed.text()
    parts = {entry["component"] for entry in manifest(generator.kit(source, seed=1, out="kit").files[0].parent)}
    assert "sheet" in parts and "setup" not in parts


@pytest.mark.parametrize(
    ("element", "key"),
    [
        (text("rules_text"), "rules_text"),
        (text("rules_text", **{"if": "rules_text"}), "rules_text"),
        (text("Rules Text"), "rules_text"),
        (text("cost"), "cost"),
    ],
)
def test_a_column_without_braces_is_reported(element, key):
    assert f'"{{{{ {key} }}}}"' in only(pack({"elements": [element]}), "syntax", "warning").hint


@pytest.mark.parametrize(
    "elements",
    [[text("Cost"), text("{{ cost }}", y=20)], [text("Score")], [text("COST")], [text("{{ 'cost' }}")]],
)
def test_a_label_is_no_slip(elements):
    assert not problems(pack({"elements": elements}))


NAMED = {
    "tables": {"tiles": {"table": [{"name": "Bay"}]}},
    "deal": {"market": {"draw": 1, "from": "cards"}},
    "values": {"hand": 3},
    "options": {"players": {"type": "integer", "default": 2}},
}


@pytest.mark.parametrize("full", ["tables.tiles", "game.market", "values.hand", "options.players"])
def test_a_name_of_the_pack_is_hinted_in_full(full):
    name = full.partition(".")[2]
    for items in (name, full, f"{{{{ {name} }}}}"):
        grid = {"grid": {"items": items, "columns": 2, "elements": [{"rect": {}}]}}
        assert full in problems(pack({"elements": [grid]}, **NAMED))[0].hint
    rules = pack(more={"rules": {"markdown": "r.md"}}, files={"r.md": f"Take {{{{ {name} }}}}."}, **NAMED)
    assert only(rules, "unknown-column", "error").hint == f"Did you mean {full}?"


def test_markdown_is_not_offered_the_names_of_its_layout():
    rules = pack(more={"rules": {"markdown": "r.md"}}, files={"r.md": "Take {{ zzz }}."})
    offered = set(re.findall(r"\w+", only(rules, "unknown-column", "error").hint))
    assert "tables" in offered and not offered & {"em", "side", "top", "foot", "is_small", "text_size"}


@pytest.mark.parametrize("source", ["Rules Text", "name ~ Rules Text | upper", "max(1, Rules Text) if 'a b' else 2"])
def test_a_header_with_a_space_is_hinted_in_its_own_words(source):
    problem = only(pack({"elements": [text(f"{{{{ {source} }}}}")]}), "bad-expression", "error")
    assert problem.hint.endswith(": rules_text.")


@pytest.mark.parametrize(("typed", "meant"), [("waves", "waves-horizontal"), ("hart", "heart"), ("swrods", "swords")])
def test_an_icon_that_has_the_word_is_hinted(typed, meant):
    icon = {"icon": {"name": typed, "x": 9, "y": 9, "size": 9}}
    assert only(pack({"elements": [icon]}), "unknown-icon", "error").hint == f"Did you mean '{meant}'?"
    assert f":{meant}:" in only(pack({"elements": [text(f":{typed}:")]}), "unknown-icon", "warning").hint


def test_an_empty_number_is_told_from_zero():
    rows = [{"name": "A", "points": 0}, {"name": "B", "points": ""}]
    front = {"elements": [text("{{ name }} {{ points != '' }} {{ points is none }}")]}
    columns = {"points": {"type": "integer", "required": False}}
    source = pack(more={"more": {"table": rows, "columns": columns, "front": front}})
    printed = Pdf(generator.kit(source, only=["more"], out="out").files[0]).text()
    assert "A true false" in printed and "B false false" in printed


def card_with_id(name):
    front = {"extends": "builtin:common/card", "elements": [{"group": {"id": name, "elements": []}}]}
    return write({"pack.yaml": {"components": {"cards": {"table": [{"name": "Ace"}], "front": front}}}}, "p")


@pytest.mark.parametrize(("written", "meant"), [("titel", "title"), ("bande", "band"), ("Badge", "badge")])
def test_a_mistyped_id_is_told_which_it_could_change(written, meant):
    problem = only(card_with_id(written), "unknown-key", "warning")
    assert f"'{written}'" in problem.message and problem.hint.startswith(f"Did you mean '{meant}'?")


@pytest.mark.parametrize("written", ["title2", "subtitle", "frame"])
def test_an_id_that_is_plainly_new_adds_its_element(written):
    assert not problems(card_with_id(written))
