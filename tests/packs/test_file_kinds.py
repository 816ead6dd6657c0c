"""`check` takes a file for what `kit` would."""

import pytest

from tests.support import write

ROWS = [{"name": "Red", "text": "Go"}, {"name": "Blue", "text": "Stop"}]


@pytest.mark.parametrize(
    "document",
    [
        *({key: ROWS} for key in ("teams", "track", "floors", "turns", "elements", "components")),
        {"game": "Traffic Lights", "cards": ROWS},
        [{"game": "cso", **row} for row in ROWS],
    ],
)
def test_a_table_is_checked_as_one_whatever_its_keys(cli, document):
    write({"t.json": document})
    run = cli("check", "t.json", "--strict")
    assert run.status == 0 and "title='name'" in run.out + run.err


@pytest.mark.parametrize(
    ("document", "code"),
    [
        ({"game": "cyber-cycle", "track": ["a"]}, "unknown-game"),
        ({"seed": 1, "track": ["a"]}, "missing-value"),
        ({"elements": [{"rect": {}}]}, "wrong-type"),
        ({"components": {"cards": {}}}, "wrong-type"),
    ],
)
def test_faulty_setups_and_parts_of_packs_are_not_taken_for_tables(cli, document, code):
    write({"t.json": document})
    assert cli("check", "t.json", "--json").codes == [code]
