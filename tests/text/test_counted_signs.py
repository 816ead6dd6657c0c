"""A number keeps with the icon that it counts."""

import pytest

from tests.layout.printed import face


def lines(text, width, language="", **more):
    element = {"text": {"text": text, "x": 5, "y": 5, "width": width, "size": 10, **more}}
    printed = face({"elements": [element]}, top={"language": language} if language else {})
    assert printed.codes == []
    return printed.lines


@pytest.mark.parametrize("sign", [":flame:", "★", "🔥"])
def test_it_goes_to_the_next_line_with_its_sign(sign):
    assert lines("Now you pay 1 gold.", 23)[0] == "Nowyoupay1"
    assert lines(f"Now you pay 1 {sign}.", 23)[0] == "Nowyoupay"


@pytest.mark.parametrize("language", ["", "en"])
def test_they_are_parted_if_the_text_fits_no_other_way(language):
    assert lines("Now you pay 12 :flame: for a turn.", 25, language, lines=2) == ["Nowyoupay12", "foraturn."]
