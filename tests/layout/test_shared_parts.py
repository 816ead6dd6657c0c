"""The layouts that ship: the parts that any pack can use, and that all of them stay readable."""

import json
from pathlib import Path

import pytest

from generator.core.problems import NOWHERE, Problems
from generator.files.bundled import BUNDLED
from generator.files.folder import Folder
from generator.layout.inheritance import LayoutFiles, id_of
from tests.layout.printed import RED, face, faces, near

RELEASED = json.loads(Path(__file__).with_name("released_parts.json").read_text("utf-8"))
"""By layout, the names of its parts and, after a #, its ids."""
REPORT = """
extends: builtin:common/booklet
defaults: {subtitle: Report, text_size: 11}
flow:
  - use: {part: page_header, span: true, with: {title: Odds, kicker: Above, note: Beside}}
  - use: {part: key_figure, with: {label: Mean, value: 4.25, aside: 4 to 5, remark: Of all deals}}
  - use: {part: numbered_step, with: {number: 12, text: Draw a card.}}
  - use: {part: icon_point, with: {icon: flame, text: Burn one.}}
  - paragraph: {text: Called out, style: callout}
  - break: page
  - paragraph: {text: Small words, style: fine_print}
"""


@pytest.mark.parametrize("ink", ["color", "low"])
@pytest.mark.parametrize("name", ["Oak", "The very long name of a game " * 4])
def test_any_pack_gets_a_clean_booklet_with_a_masthead_on_every_page(ink, name):
    first, second = faces(REPORT, size="page", top={"name": name}, printing={"ink": ink})
    assert first.codes == []
    assert "Report, page 1 of 2" in first.text and "Report, page 2 of 2" in second.text and name[:12] in second.text
    assert all(
        words in first.text for words in ("ABOVE", "Beside", "4.25", "Of all deals", "Draw a card.", "Burn one.")
    )
    assert (first.size("Called out"), second.size("Small words")) == (11, 8)


def test_styles_and_the_motif_change_the_mastheads_look():
    layout = """
    extends: builtin:common/parts
    styles:
      page_header_title: {size: 12}
    parts:
      page_header_motif: [rect: {right: 0, width: 3, fill: red}]
    elements: [use: {part: page_header, with: {title: Oak}}]
    """
    printed = face(layout)
    assert printed.size("Oak") == 12 and printed.extent(RED) == near(57, 0, 60, 18)


def test_no_line_of_a_shipped_layout_or_pack_is_too_long_to_read():
    files = [file for folder in ("templates", "data") for file in sorted((BUNDLED / folder).rglob("*.yaml"))]
    too_long = [
        f"{file.relative_to(BUNDLED)}:{number}"
        for file in files
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1)
        if len(line) > 120
    ]
    assert len(files) > 50 and too_long == []


@pytest.mark.parametrize("name", RELEASED)
def test_a_layout_keeps_the_parts_and_ids_that_release_1_gave_it(name):
    files = LayoutFiles(Folder(Path(), ""), Problems())
    written = files.merged(files.document(files.locate(f"builtin:{name}", NOWHERE)))
    ids = {id_of(element) for element in written.elements}
    assert set(RELEASED[name].split()) <= {*written.parts, *(f"#{found}" for found in ids)}
