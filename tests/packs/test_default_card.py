"""builtin:common/card, as bare tables and packs print with it."""

import pytest

from generator.files.bundled import BUNDLED
from tests.packs.builders import face, printed, problems_of
from tests.support import write

CARD = "builtin:common/card"
SENTENCE = "Draw a card, and then discard one. "


def cards(cli, content, *flags):
    """For each card: its letters, as (letter, millimetres from its left, from its top, size in points)."""
    write({"t.csv": content})
    return letters(*printed(cli, "t.csv", *flags))


def pack_cards(cli, rows, front=CARD):
    write({"p/pack.yaml": {"components": {"c": {"table": rows, "front": front}}}})
    return printed(cli, "p")


def letters(pdf, entries):
    found = []
    for entry in entries:
        everywhere = [(c, box[0] - entry["x"], box[3] - entry["y"], s) for c, box, s in pdf.characters(entry["page"])]
        found.append([one for one in everywhere if 0 < one[1] < entry["width"] and 0 < one[2] < entry["height"]])
    return found


def first(card, letter):
    """Its x, y and size."""
    return next(one[1:] for one in card if one[0] == letter)


def test_the_layouts_have_no_long_lines():
    for name in ("card", "card-back"):
        lines = (BUNDLED / f"templates/common/{name}.yaml").read_text("utf-8").splitlines()
        assert max(map(len, lines)) <= 120


def test_a_deck_has_one_type_size_and_one_picture_height_but_a_wordy_card_gives_up_its_picture(cli):
    rows = [f'A,Zeal,"{SENTENCE * (3 + index % 3)}"' for index in range(11)] + [f'A,Zeal,"{SENTENCE * 16}"']
    *usual, wordy = cards(cli, "name,type,text\n" + "\n".join(rows))
    assert len({(round(first(card, "Z")[1], 1), first(card, "D")[2]) for card in usual}) == 1
    assert first(usual[0], "Z")[1] > 40 and first(wordy, "Z")[1] < 23
    assert first(wordy, "D")[2] >= 8


def test_the_deck_is_fitted_by_the_widths_of_its_letters_and_not_their_number(cli):
    narrow, wide = (cards(cli, f"name,type,text\nA,Zeal,D {word * 30}")[0] for word in ("illil ", "WMWMW "))
    assert first(narrow, "D")[2] > first(wide, "D")[2]
    assert first(narrow, "Z")[1] > first(wide, "Z")[1]


def test_a_wordy_card_with_lines_shrinks_from_the_large_type_of_its_deck(cli):
    rows = ["A,Go.,Cave"] * 11 + [f'A,"{SENTENCE * 22}",Cave']
    *usual, wordy = cards(cli, "name,text,home\n" + "\n".join(rows))
    assert first(usual[0], "G")[2] > 11 and len(wordy) > 600


@pytest.mark.parametrize(("size", "lines"), [("poker", 2), ("30mm x 90mm", 4)])
def test_narrow_columns_share_a_line_where_they_fit(cli, size, lines):
    content = "name,Walking,Xeroxing,Yelling,Zooming\nA,100,200,300,400\n"
    (card,) = cards(cli, content, "--set", "number=none", "--set", f"size={size}")
    assert len({round(first(card, letter)[1]) for letter in "WXYZ"}) == lines


def test_an_empty_cell_keeps_its_half_of_the_line(cli):
    full, gappy = cards(cli, "name,Wit,Xp,Yen,Zap\nA,1,2,3,4\nB,,2,3,4\n", "--set", "number=none")
    assert first(gappy, "X") == pytest.approx(first(full, "X"), abs=0.01)


def test_a_fault_in_a_labelled_line_is_reported_at_its_own_cell(cli):
    write({"t.csv": "name,text,home,motto\nA,Go.,\ue000,A far longer cell than that\n"})
    assert problems_of(cli("check", "t.csv", "--json")) == [("missing-glyph", "t.csv", 2, "home")]


def test_cells_that_read_as_no_raise_no_doubt(cli):
    write({"t.csv": "name,type,cost,text,flies\nNo,None,0,no,0\n"})
    assert cli("check", "t.csv", "--json").codes == []


def test_a_packs_faults_are_reported_at_its_cells(cli):
    write({"p/t.csv": f"Name,Text,Image\nA,{'word ' * 900},\nB,Go.,lost.png\n"})
    write({"p/pack.yaml": {"components": {"c": {"table": "t.csv", "front": CARD}}}})
    assert sorted(problems_of(cli("check", "p", "--json"))) == [
        ("missing-image", "p/t.csv", 3, "Image"),
        ("text-overflow", "p/t.csv", 2, "Text"),
    ]


def test_a_card_with_no_text_is_filled_by_its_picture(cli):
    pdf, entries = pack_cards(
        cli, [{"name": "A", "type": "Zeal", "cost": 2}, {"name": "B", "type": "Zeal", "text": "Go"}]
    )
    wordless, worded = letters(pdf, entries)
    assert first(wordless, "Z")[1] > 80 and first(worded, "Z")[1] < 52
    assert [face(pdf, entry).getpixel((6, 140)) == (255, 255, 255) for entry in entries] == [False, True]


@pytest.mark.parametrize(
    "front",
    [
        {"extends": CARD, "elements": [{"text": {"id": "text", "text": "{{ size }}"}}]},
        {
            "extends": CARD,
            "elements": [{"text": {"text": "{{ size }}", "x": "{{ side }}", "y": "{{ band + art + 16 }}"}}],
        },
        {"elements": [{"use": {"layout": CARD}}, {"text": {"text": "{{ size }}", "x": 9, "y": 60}}]},
    ],
    ids=["changed", "added", "used"],
)
def test_a_layout_that_draws_on_the_card_finds_the_text_box_free_and_its_columns_unhidden(cli, front):
    (card,) = letters(*pack_cards(cli, [{"name": "A", "type": "Zeal", "size": "XL"}], front))
    assert first(card, "Z")[1] < 52 < first(card, "X")[1]


def test_each_id_can_still_be_changed(cli):
    colors = {"band": "#000080", "art": "#ffff00", "foot": "#008000"}
    elements = [{"group" if name == "art" else "rect": {"id": name, "fill": fill}} for name, fill in colors.items()]
    elements += [{"text": {"id": name, "text": name}} for name in ("title", "badge", "type", "text")]
    pdf, entries = pack_cards(cli, [{"name": "A", "type": "B", "cost": 1}], {"extends": CARD, "elements": elements})
    assert pdf.text_in(entries[0]).split() == ["title", "badge", "type", "text"]
    image = face(pdf, entries[0])
    assert [image.getpixel((4, y)) for y in (4, 60, 173)] == [(0, 0, 128), (255, 255, 0), (0, 128, 0)]
