"""From a table to a deck, with no set-up."""

from collections import Counter
from pathlib import Path

import pytest
from PIL import Image, ImageStat

from generator.core.colors import contrast, parse_color
from generator.packs.emblems import COLORS, emblems
from tests.packs.builders import encoded, face, printed, problems_of, xlsx
from tests.support import Pdf, write

SNACKS = "name,type,cost,text,Best With,qty\nApple,Sweet,0,Heal **2**.,Tea,2\n"
SNACKS += "Cheese,Savoury,2,Draw a card.,,\nMud,,1,No.,,0\n"
PLAIN = "name,type,cost,text\nApple,Sweet,1,Heal 2.\nCheese,Savoury,10,Draw a card.\n"


def deck(cli, content, *settings, flags=()):
    write({"t.csv": content})
    pdf, entries = printed(cli, "t.csv", *flags, *(part for setting in settings for part in ("--set", setting)))
    return pdf, entries, [pdf.text_in(entry) for entry in entries]


def test_every_column_prints_and_the_choices_are_told(cli):
    _, entries, texts = deck(cli, SNACKS)
    assert [(e["component"], e["name"], e["face"]) for e in entries] == [
        ("cards", name, "front") for name in ("Apple", "Apple", "Cheese")
    ]
    assert Counter(texts[0].split()) == Counter(["Apple", "Sweet", "0", "cost", "Heal", "2.", "Best", "With", "Tea"])
    assert "Best With" not in texts[2]
    run = cli("kit", "t.csv", "--only", "cards")
    for told in ("title='name'", "text='text'", "type='type'", "number='cost'", "copies='qty'", "lines: 'Best With'"):
        assert told in run.out + run.err


def test_columns_with_unknown_headers_are_known_by_their_cells(cli):
    rows = "".join(f"{i},{i % 3},{'AB'[i % 2]},Thing {i},This does something to somebody.\n" for i in range(6))
    write({"t.csv": "id,might,house,called,does\n" + rows})
    run = cli("kit", "t.csv", "--only", "cards")
    assert "title='called', text='does', type='house', number='might'" in run.out + run.err


def test_a_workbook_prints_the_same_bytes_as_its_csv(cli, tmp_path):
    write({"t.csv": PLAIN, "t.xlsx": xlsx(s=[line.split(",") for line in PLAIN.splitlines()])})
    assert [cli("kit", f"t.{kind}", "-o", kind).status for kind in ("csv", "xlsx")] == [0, 0]
    assert (tmp_path / "csv/t.pdf").read_bytes() == (tmp_path / "xlsx/t.pdf").read_bytes()


def test_options_override_the_choices(cli):
    _, entries, texts = deck(cli, SNACKS, "title=TYPE", "copies=cost", "size=50mm x 70mm", "markup=no")
    assert [entry["name"] for entry in entries[:2]] == ["Savoury", "Savoury"]
    assert sorted((entries[0]["width"], entries[0]["height"])) == [50, 70]
    assert "name Cheese" in texts[0]
    _, entries, texts = deck(cli, SNACKS, "copies=3", "markup=no")
    assert len(entries) == 9 and "Heal **2**." in texts[0]


def test_a_table_without_headers(cli):
    _, entries, texts = deck(cli, "Heal two.,Apple\nDraw a card.,Cheese\n", "header=no", "title=B", "text=1")
    assert ([entry["name"] for entry in entries], texts[0]) == (["Apple", "Cheese"], "Apple Heal two.")


@pytest.mark.parametrize(
    ("back", "words"), [("yes", ["T", "T"]), ("Snack", ["Snack"] * 2), ("type", ["Sweet", "Savoury"])]
)
def test_backs_come_when_asked_for(cli, back, words):
    _, entries, texts = deck(cli, PLAIN, f"back={back}")
    backs = sorted((e["piece"], text) for e, text in zip(entries, texts, strict=True) if e["face"] == "back")
    assert [text for _, text in backs] == words


def test_awkward_headers_and_cells_stay_text(cli):
    typed = ["{{ 7*7 }}", "<script>", "a < b", "2*3*4", "C:\\new", "10:30:00"]
    texts = deck(cli, "name,row,box,1st (cm),{{ x }},true\n" + ",".join(typed) + "\n", "text=none")[2]
    assert all(words in texts[0] for words in (*typed, "1st (cm)", "{{ x }}"))


@pytest.mark.parametrize(("name", "title"), [("my_cre\u0300me-deck", "My crème deck"), ("卡牌", "Cards")])
def test_the_deck_is_named_after_its_file_if_that_can_be_set(cli, name, title):
    write({f"{name}.csv": PLAIN})
    assert cli("kit", f"{name}.csv", "-o", "out").status == 0
    assert title in Pdf(next(Path("out").glob("*.pdf"))).text(1)


def test_a_long_web_address_breaks_across_lines(cli):
    address = "https://example.org/" + "/".join(["some-long-folder"] * 5)
    assert address in deck(cli, f"name,text,source\nA,Go.,{address}\n")[2][0].replace(" ", "")


@pytest.mark.parametrize("size", ["poker", "mini-us", "tarot", "square", "poker landscape", "30mm", "148mm x 210mm"])
@pytest.mark.parametrize("ink", ["color", "low"])
def test_any_size_passes_the_strict_check(cli, size, ink):
    write({"t.csv": PLAIN if size == "30mm" else SNACKS})
    run = cli("check", "t.csv", "--strict", "--ink", ink, "--set", f"size={size}", "--set", "back=yes")
    assert run.status == 0, run.err


def test_types_differ_in_colour_and_low_ink_is_light(cli):
    pdf, entries, _ = deck(cli, PLAIN)
    assert len({face(pdf, entry).getpixel((20, 4)) for entry in entries} - {(255, 255, 255)}) == 2
    pdf, entries, _ = deck(cli, PLAIN, flags=("--ink", "low"))
    assert ImageStat.Stat(face(pdf, entries[0]).convert("L")).mean[0] > 255 * 0.96


def test_emblems_are_distinct_and_legible():
    marks = emblems(["fire", "red", *(f"kind {i}" for i in range(40))])
    assert (marks["fire"][0], marks["red"][1], len(set(marks.values()))) == ("flame", COLORS["red"], 42)
    assert min(contrast(color, parse_color(f"{color} 7%", {})) for color in COLORS.values()) >= 4.5


@pytest.mark.parametrize("field", ["Name", "Type", "Text", "Flavour"])
@pytest.mark.parametrize("long", ["word " * 900, "W" * 90], ids=["text", "word"])
def test_an_overflow_is_reported_at_its_cell(cli, field, long):
    good = {"Name": "Apple", "Type": "Sweet", "Text": "Heal 2.", "Flavour": "Crisp"}
    write({"t.csv": "\n".join(",".join(row) for row in (good, good.values(), (good | {field: long}).values()))})
    run = cli("check", "t.csv", "--json")
    assert {found for found in problems_of(run) if found[0] == "text-overflow"} == {
        ("text-overflow", "t.csv", 3, field)
    }


def test_a_yaml_cell_is_reported_at_its_own_line(cli):
    write({"t.yaml": "- name: A\n  tags: [x, y]\n  effect: Knight ♞\n"})
    assert problems_of(cli("check", "t.yaml", "--json")) == [("missing-glyph", "t.yaml", 3, "effect")]


@pytest.mark.parametrize(
    ("content", "flags", "code"),
    [
        ("name,qyt\nA,2\n", (), "copies-column"),
        ("name,qty,count\nA,2,3\n", (), "ambiguous-table"),
        ("name,qty\nA,two\n", (), "wrong-type"),
        ("name,qty\nA,-1\n", (), "out-of-range"),
        ("name,qty\nA,0\n", (), "empty-table"),
        ("name,qty\n", (), "empty-table"),
        ("name\nA\n", ("--set", "title=nmae"), "unknown-column"),
    ],
)
def test_mistakes_are_named(cli, content, flags, code):
    write({"t.csv": content})
    run = cli("check", "t.csv", "--json", "--strict", *flags)
    assert (run.status, run.codes) == (1, [code])


def test_a_column_of_picture_files_takes_the_place_of_the_emblem(cli):
    write({"a.png": encoded(Image.new("RGB", (800, 600), "lime"))})
    pdf, entries, _ = deck(cli, "name,text,art\nA,Go.,a.png\nB,Stop.,\n")
    assert [face(pdf, entry).getpixel((10, 55)) == (0, 255, 0) for entry in entries] == [True, False]
    write({"t.csv": "name,art\nA,a.png\nB,b.png\n"})
    assert problems_of(cli("check", "t.csv", "--json")) == [("missing-image", "t.csv", 3, "art")]


@pytest.mark.parametrize("size", ["poker", "mini-us", "tarot landscape"])
def test_packs_can_use_the_same_look(cli, size):
    component = {"table": "t.csv", "size": size, "front": "builtin:common/card", "back": "builtin:common/card-back"}
    write({"p/t.csv": PLAIN, "p/pack.yaml": {"components": {"c": component | {"hidden": True}}}})
    assert [cli("check", "p", "--strict", "--ink", ink).status for ink in ("color", "low")] == [0, 0]
    pdf, entries = printed(cli, "p")
    assert set(pdf.text_in(entries[0]).split()) == {"Apple", "1", "Sweet", "Heal", "2."}


def test_pictures_that_are_all_missing_get_a_warning(cli):
    write({"t.csv": "name,text,image\nA,Go.,art/a.png\n"})
    assert problems_of(cli("check", "t.csv", "--json")) == [("missing-image", "t.csv", 1, "image")]
