"""A first piece is never taken for the headers without a word."""

import pytest

from tests.packs.builders import cells, problems_of
from tests.support import write


@pytest.mark.parametrize(
    "content",
    [
        "Imp,Monster\nOgre,Monster\nElf,Hero\n",
        "Imp,Effect\nOgre,Effect\nElf,Hero\n",
        "Imp,3\nOgre,4\n",
        "Imp,Takes a card.\nOgre,Hits hard.\n",
    ],
    ids=["recurring", "recurring known word", "number", "sentence"],
)
def test_a_first_row_that_is_like_data_is_reported_in_any_table(content):
    assert [(p.severity, p.code, p.line) for p in cells("t.csv", content)[1]] == [("warning", "table-header", 1)]


@pytest.mark.parametrize("content", ["Apple\nPear\nFig\n", "Imp,Takes cards\nOgre,Hits hard\nElf,Shoots\n"])
def test_a_bare_table_needs_some_sign_that_it_has_headers(cli, content):
    write({"t.csv": content})
    assert problems_of(cli("check", "t.csv", "--json")) == [("table-header", "t.csv", 1, None)]
    for answer in ("yes", "no"):
        assert cli("check", "t.csv", "--json", "--set", f"header={answer}").codes == []


@pytest.mark.parametrize(
    "content",
    [
        "Titre\nPomme\nPoire\n",
        "Beast,Might\nImp,3\nOgre,4\n",
        "beast,home\nImp,Cave\nOgre,Hill\n",
        "Beast,Does\nImp,Takes a card.\nOgre,Hits hard.\n",
        "name,type\nname,Word\nImp,type\n",
    ],
)
def test_real_headers_raise_no_warning(cli, content):
    write({"t.csv": content})
    assert cli("check", "t.csv", "--json").codes == []
