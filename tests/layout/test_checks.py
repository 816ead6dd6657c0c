"""What would go wrong on paper is found first, with its place."""

import io
from pathlib import Path

import pytest
from PIL import Image

from tests.layout.printed import RED, faces, near, pack, places, problems
from tests.support import Pdf, manifest, write

SNACKS = {
    "pack.yaml": """\
format: 1
name: Dungeon Snacks
components:
  snacks:
    table: snacks.csv        # or "book.xlsx#Sheet", or rows written here
    size: poker              # or "40mm x 40mm"; `shape:` rect, round or hex
    front: card.yaml
    back: back.yaml
    hidden: true             # no back may tell its front; or a group name, shared by several components
    stock: card
    total: 10
    columns:                 # columns not named here are allowed
      name: {unique: true}
      cost: {type: integer, min: 0, max: 9}
      type: {one_of: [Sweet, Savoury]}
""",
    "card.yaml": """\
elements:
  - rect: {x: 0, y: 0, width: 100%, height: 16mm, fill: "#e8a090", bleed: true}
  - text: {x: 5mm, y: 5mm, width: 53.5mm, height: 8mm, text: "{{ name }}", size: 12pt, min_size: 8pt, align: center}
  - text: {x: 5mm, y: 22mm, width: 53.5mm, height: 60mm, text: "{{ text }}", size: 9pt}
""",
    "back.yaml": """\
elements:
  - text: {x: 5mm, y: 40mm, width: 53.5mm, height: 10mm, text: Snack, size: 14pt, align: center}
""",
    "snacks.csv": "name,type,cost,text,qty\nApple,Sweet,1,Heal **2**.,6\nCheese,Savoury,2,Draw a card.,4\n",
}
LONG = "Draw a card. " * 80


def snacks(*changes):
    files = dict(SNACKS)
    for name, old, new in changes:
        assert old in files[name]
        files[name] = files[name].replace(old, new)
    return write(files, "snacks")


def test_the_snacks_pack_prints_as_written(cli):
    assert cli("check", snacks(), "--strict", "--json").json == {"ok": True, "problems": []}
    assert cli("kit", "snacks").status == 0
    pdf, entries = Pdf("output/snacks/snacks.pdf"), manifest("output/snacks")
    expected = ["Apple Heal 2."] * 6 + ["Cheese Draw a card."] * 4 + ["Snack"] * 10
    assert sorted(pdf.text_in(entry) for entry in entries) == expected
    assert {(entry["width"], entry["height"]) for entry in entries} == {(63.5, 88.9)}


FAULTS = [
    ("snacks.csv", "Draw a card.", LONG, "error text-overflow snacks.csv:3 text", "60.0 mm high"),
    ("snacks.csv", "Cheese", "W" * 30, "error text-overflow snacks.csv:3 name", "at 8 pt"),
    ("snacks.csv", "Heal", "Heal ♞", "error missing-glyph snacks.csv:2 text", "U+265E BLACK CHESS KNIGHT"),
    ("back.yaml", "Snack", "ᚠ", "error missing-glyph back.yaml:2 text", "'ᚠ'"),
    ("back.yaml", "Snack", '"{{ type }}"', "error marked-back snacks.csv:3 None", "'Cheese'"),
    ("back.yaml", "x: 5mm", "x: 50mm", "error text-overflow back.yaml:2 text", "off the edge"),
    ("card.yaml", "{{ text }}", "{{ txet }}", "error unknown-column card.yaml:4 text.text", "'txet'"),
    ("card.yaml", "x: 5mm, y: 22mm", "x: 2mm, y: 22mm", "warning near-cut card.yaml:4 text.text", "3 mm"),
    ("card.yaml", "size: 9pt", "size: 5pt", "warning tiny-text card.yaml:4 text.text", "5 pt"),
    ("card.yaml", "#e8a090", "#404040", "warning low-contrast card.yaml:3 text.text", "#404040"),
    (
        "back.yaml",
        "center}",
        "center}\n  - text: {text: Over, x: 27, y: 41}",
        "warning text-overlap back.yaml:3 text",
        "'Snack'",
    ),
    (
        "pack.yaml",
        "format: 1",
        "theme: {colors: {hot: '#c0392b', mild: '#5b7a1e'}}",
        "warning color-blind pack.yaml:1 theme.colors.mild",
        "'hot'",
    ),
]


@pytest.mark.parametrize(("file", "old", "new", "where", "words"), FAULTS, ids=[fault[3] for fault in FAULTS])
def test_a_fault_is_reported_once_with_its_place(cli, file, old, new, where, words):
    run = cli("check", snacks((file, old, new)), "--json")
    (found,) = run.json["problems"]
    assert "{severity} {code} {file}:{line} {field}".format(**found).replace("snacks/", "") == where
    assert words in found["message"] and found["hint"]
    assert run.status == where.startswith("error")


def test_all_faults_come_in_one_run(cli):
    changes = [FAULTS[i][:3] for i in (0, 2, 4, 9)] + [("snacks.csv", "Sweet,1", "Sweet,12")]
    run = cli("check", snacks(*changes), "--json")
    assert sorted(run.codes) == ["low-contrast", "marked-back", "missing-glyph", "out-of-range", "text-overflow"]


def test_a_warning_prints_but_fails_a_strict_check(cli):
    snacks(("card.yaml", "size: 9pt", "size: 5pt"))
    built = cli("kit", "snacks")
    assert (built.status, cli("check", "snacks", "--strict").status) == (0, 1)
    assert "[tiny-text]" in built.err


def test_an_error_leaves_earlier_output_and_a_draft_replaces_it(cli):
    cli("kit", snacks())
    pdf = Path("output/snacks/snacks.pdf")
    before = pdf.read_bytes()
    assert cli("kit", snacks(FAULTS[0][:3])).status == 1
    assert pdf.read_bytes() == before
    assert "[text-overflow]" in cli("kit", "snacks", "--draft").err
    assert Pdf(pdf).text().count("Draw a card.") > 100


def test_a_draft_frames_the_faulty_box_alone_in_red():
    layout = "elements: [text: {text: '{{ text }}', x: 10, y: 10, width: 40, height: 5}]"
    good, bad = faces(layout, "text\nFits\n" + "word " * 12, draft=True)
    assert bad.codes == ["text-overflow"] and bad.text.count("word") == 12
    shift = bad.entry["x"] - good.entry["x"], bad.entry["y"] - good.entry["y"]
    assert bad.extent(RED) == near(10, 10, 50, 15)
    assert good.extent(RED)[:2] == near(10 + shift[0], 10 + shift[1])


def png(side):
    Image.new("RGB", (side, side), "teal").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_pictures_are_judged_at_their_cells_and_their_printed_size():
    layout = "elements: [image: {file: '{{ art }}', size: 1in}]"
    table = "name,art\nA,sharp.png\nB,soft.png\nC,shrap.png\nD,"
    found = problems(layout, table, files={"sharp.png": png(200), "soft.png": png(190)})
    found = sorted(found, key=lambda problem: problem.line)
    assert places(found) == [
        ("warning", "low-resolution", "p/t.csv", 3, "art"),
        ("error", "missing-image", "p/t.csv", 4, "art"),
    ]
    assert "190 dpi" in found[0].message and found[1].hint == "Did you mean 'sharp.png'?"


@pytest.mark.parametrize(("shape", "codes"), [("rect", []), ("round", ["near-cut"]), ("hex", ["near-cut"])])
def test_the_cut_follows_a_tokens_shape(shape, codes):
    found = problems("elements: [text: {text: HHHH, x: 4, y: 6.5}]", size="30mm", shape=shape)
    assert [problem.code for problem in found] == codes


def test_contrast_is_judged_against_what_lies_on_top():
    layout = "elements: [rect: {fill: black}, ellipse: {size: %d, fill: white}, text: {text: A, x: 20, y: 20}]"
    assert problems(layout % 40) == ()
    assert [problem.code for problem in problems(layout % 22)] == ["low-contrast"]


@pytest.mark.parametrize(
    ("other", "codes"),
    [
        ({}, []),
        ({"size": "61mm"}, ["marked-back"]),
        ({"back": None}, ["marked-back"]),
        ({"size": "61mm", "hidden": "own"}, []),
    ],
)
def test_components_hidden_together_need_the_same_back(cli, other, codes):
    one = {"size": "60mm", "front": "card.yaml", "back": "card.yaml", "hidden": "deck"}
    folder = pack("elements: [text: {text: A, padding: 5}]", top={"components": {"a": one, "b": one | other}})
    assert cli("check", folder, "--json").codes == codes


def test_a_cell_that_its_column_refuses_is_not_blamed_again_by_the_layout():
    layout = "elements: [rect: {fill: '{{ type }} 20%'}, ellipse: {fill: '{{ type }}'}]"
    found = problems(layout, "name,type\nA,Rde", columns={"type": {"one_of": ["red", "blue"]}})
    assert places(found) == [("error", "bad-choice", "p/t.csv", 2, "type")]


def test_a_shape_drawn_over_the_end_of_a_long_name_is_reported_at_its_cell():
    layout = "elements: [text: {text: '{{ name }}', x: 5, y: 8}, ellipse: {right: 4, y: 4, size: 12, fill: gold}]"
    found = problems(layout, "name,qty\nShort,1\nThe Much Longer Name of a Card,1")
    assert places(found) == [("warning", "text-overlap", "p/t.csv", 3, "name")]
    assert problems(layout.replace("gold", "gold, opacity: 0.3"), "name\nThe Much Longer Name of a Card") == ()


def test_text_that_a_group_clips_is_an_error():
    layout = """
        elements:
          - text: {text: Beside, x: 30, y: 30}
          - group: {x: 5, y: 5, size: 15, clip: true, elements:
              [rect: {size: 50, fill: gold}, text: {text: "{{ name }}", width: 50}]}
    """
    found = problems(layout, "name,qty\nShort,1\nA Much Longer Name,1")
    assert places(found) == [("error", "text-overflow", "p/t.csv", 3, "name")]
