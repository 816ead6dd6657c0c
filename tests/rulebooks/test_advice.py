"""When a book gets a contents list, and what the build says of its paper and its slips."""

import pytest

import generator
from tests.rulebooks.books import Book, pack

NAMES = ("Setup", "Turn", "End")
LINKS = "".join(f"- [{name}](#{name.lower()})\n" for name in NAMES)


def sections(count):
    return "\n\n\\pagebreak\n\n".join(f"## {name}\n\nPlay on." for name in NAMES[:count])


@pytest.mark.parametrize(
    ("text", "has_list"),
    [
        (sections(2), False),
        (sections(3), True),
        (f"## Overview\n\n{LINKS}\n{sections(3)}", False),
        (f"## Table of contents\n\n- Setup\n- Turn\n\n{sections(3)}", False),
        (f"## In the box\n\n- Cards\n- Dice\n- A [board](#setup)\n\n{sections(3)}", True),
        (f"[TOC]\n\n{sections(2)}", True),
    ],
)
def test_a_contents_list_is_added_only_where_it_is_wanted(text, has_list):
    assert ("Contents" in Book(pack(text)).text) == has_list


@pytest.mark.parametrize(
    ("size", "paper", "advice"),
    [("a5", "letter", "half-letter"), ("half-letter", "a4", "a5"), ("a5", "a4", None), ("a5", "a5", None)],
)
def test_pages_that_just_miss_sharing_a_sheet_are_told_a_size_that_does(size, paper, advice):
    book = Book(pack(sections(3), size=size), paper=paper)
    assert ("For two" in book.result.text) == bool(advice)
    if advice:
        assert f"'size: {advice}', or use --booklet" in book.result.text
        assert len(book.pdf) == 3 and len(Book(pack(sections(3), size=advice), paper=paper).pdf) == 2


def test_a_tag_that_is_used_throughout_is_one_warning():
    (problem,) = Book(pack("<div>One</div>\n\n<div>Two</div>\n\n<div>Three</div>")).result.problems
    assert problem.line == 1 and "also on lines 3 and 5" in problem.message


def test_a_dead_link_does_not_list_every_heading():
    (problem,) = Book(pack(f"See [this](#nowhere-at-all).\n\n{sections(3)}")).result.problems
    assert "turn" not in problem.hint and "Remove the link" in problem.hint


def test_a_missing_file_is_told_those_of_its_kind():
    with pytest.raises(generator.InputError, match=r"That folder has 'rules\.md'"):
        Book(pack("Play.", markdown="how-to-win.md"))
