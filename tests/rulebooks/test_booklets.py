"""The PDF's sheets are printed, cut and folded as the cover says, using nothing but where each letter lies."""

import ctypes
import re
from typing import NamedTuple

import pypdfium2.raw as pdfium
import pytest

import generator
from tests.rulebooks.books import CARDS, Book, chapters, pack
from tests.support import MM, write


class Print(NamedTuple):
    """A page's number on a sheet, seen from the sheet's front: where it is, and which way its top points."""

    number: int
    x: float
    y: float
    up: tuple[int, int]


def prints(pdf, page, pattern):
    text, height = pdf.document[page - 1].get_textpage(), pdf.size(page)[1]
    letters = "".join(chr(pdfium.FPDFText_GetUnicode(text, index)) for index in range(text.count_chars()))
    for found in re.finditer(pattern, letters):
        left, bottom, *_ = text.get_charbox(found.start())
        pdfium.FPDFText_GetMatrix(text, found.start(), ctypes.byref(m := pdfium.FS_MATRIX()))
        length = abs(complex(m.a, m.b))
        yield Print(int(found[1]), left / MM, height - bottom / MM, (round(-m.b / length), round(-m.a / length)))


def turned_over(each, size, flip):
    if flip == "long":
        return each._replace(x=size[0] - each.x, up=(-each.up[0], each.up[1]))
    return each._replace(y=size[1] - each.y, up=(each.up[0], -each.up[1]))


def sheets(pdf, backs, flip, pattern):
    """Each sheet that has any of the book, as its front and its back."""
    sides = [list(prints(pdf, page, pattern)) for page in range(1, len(pdf) + 1)]
    if "In this kit" in pdf.text(1):
        sides[0] = []  # The cover has a picture of the first page.
    if backs == "duplex":
        pairs = zip(sides[::2], sides[1::2], strict=True)
    elif backs == "manual":
        used = [side for side in sides if side]
        pairs = zip(used[: len(used) // 2], used[len(used) // 2 :], strict=True)
    else:
        pairs = ((side, []) for side in sides)
    return [(front, [turned_over(each, pdf.size(1), flip) for each in back]) for front, back in pairs if front]


def read(pdf, backs, flip, pattern=r"Leaf(\d+)x", rows=1):
    """With two `rows`, each sheet is first cut across into two leaves."""
    (width, height), leaves = pdf.size(1), []
    printed = sheets(pdf, backs, flip, pattern)
    (up,) = {each.up for sides in printed for side in sides for each in side}

    def half(side, row, is_right):
        def lies_there(each):
            to_the_right = (each.x - width / 2) * -up[1] + (each.y - height / 2) * up[0]
            return (to_the_right > 0) == is_right and int(each.y // (height / rows)) == row

        return [each.number for each in side if lies_there(each)] or [None]

    for front, back in printed:
        for row in range(rows):
            leaves.append([half(side, row, is_right) for is_right in (False, True) for side in (front, back)])
    leaves = [leaf for leaf in leaves if leaf != [[None]] * 4]
    if backs in ("fold", "none"):
        order = [half for left, _, right, _ in leaves for half in (left, right)]
    else:
        # Folded with the fronts outside, the right halves are read going in, and the left halves coming out.
        order = [half for _, _, right, behind in leaves for half in (right, behind)]
        order += [half for left, behind, _, _ in reversed(leaves) for half in (behind, left)]
    numbers = [number for half in order for number in half]
    while numbers[-1] is None:
        numbers.pop()
    return numbers


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("backs", "step"),
    [("duplex", "Staple twice"), ("manual", "Staple twice"), ("fold", "open edges"), ("none", "open edges")],
)
@pytest.mark.parametrize(("size", "paper", "rows"), [("a5", "a4", 1), ("page", "letter", 1), ("a6", "a4", 2)])
def test_a_folded_booklet_reads_in_order(backs, step, flip, size, paper, rows):
    source = pack(chapters(10), size=size, cards={**CARDS, "back": CARDS["front"]})
    book = Book(source, only=(), booklet=True, backs=backs, flip=flip, paper=paper)
    assert read(book.pdf, backs, flip, rows=rows) == list(range(1, 11))
    assert step in book.pdf.text(1) and ("Cut along the marks" in book.pdf.text(1)) == (rows > 1)
    assert book.problems == []


@pytest.mark.parametrize(("game", "count", "flip"), [("cso", 6, "short"), ("cyber-cycles", 2, "long")])
def test_a_built_in_game_has_its_rules_bound(game, count, flip):
    book = Book(game, booklet=True, flip=flip)
    assert read(book.pdf, "duplex", flip, r"Rules, page (\d+) of") == list(range(1, count + 1))


@pytest.mark.parametrize("flip", ["long", "short"])
def test_loose_leaves_have_each_even_page_behind_the_odd_one(flip):
    source = pack(chapters(7), cards={**CARDS, "back": CARDS["front"]})
    pdf = Book(source, only=(), flip=flip).pdf
    pairs = []
    for front, back in sheets(pdf, "duplex", flip, r"Leaf(\d+)x"):
        for each in front:
            behind = [other.number for other in back if (other.y > 148.5, other.up) == (each.y > 148.5, each.up)]
            pairs.append([each.number, *behind])
    assert sorted(pairs) == [[1, 2], [3, 4], [5, 6], [7]]


def test_the_settings_file_asks_for_it_and_a_flag_or_a_component_declines(cli, monkeypatch):
    monkeypatch.setenv("PNPKIT_SETTINGS", str(write({"settings.yaml": "booklet: true"}) / "settings.yaml"))

    def sheets_of(source, *flags):
        return cli("kit", source, "--only", "rules", "--json", *flags).json["sheets"]

    source = pack(chapters(4), size="page")
    assert (sheets_of(source), sheets_of(source, "--no-booklet")) == (1, 4)
    assert sheets_of(pack(chapters(4), size="page", booklet=False)) == 4
    assert "Nothing here is bound" in cli("kit", source).out


def test_a_saved_booklet_leaves_an_export_as_it_is(monkeypatch):
    folder = pack("Play a card.", size="page")

    def pictures(out):
        return [file.name for file in generator.export(folder, to="tts", out=out).files if file.suffix == ".png"]

    usual = pictures("usual")
    monkeypatch.setenv("PNPKIT_SETTINGS", str(write({"settings.yaml": "booklet: true"}) / "settings.yaml"))
    assert usual and pictures("saved") == usual
