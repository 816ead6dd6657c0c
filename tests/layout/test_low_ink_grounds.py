"""In low ink, a cut-out picture is given a ground only if it would be lost without one."""

import io

import pytest
from PIL import Image, ImageDraw

from tests.layout.printed import faces

SKIN, BROWN, WHITE = "#f8dcc0", "#8a5a30", "#ffffff"
DARK = {"rect": {"fill": "#a8501c", "bleed": True}}
WINDOW = {"x": 5, "y": 15, "width": 50, "height": 30}


def png(body, eye):
    picture = Image.new("RGBA", (600, 600))
    ImageDraw.Draw(picture).ellipse((180, 180, 420, 420), body)
    ImageDraw.Draw(picture).ellipse((260, 260, 340, 340), eye)
    picture.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def svg(body, eye):
    circles = f'<circle cx="30" cy="30" r="12" fill="{body}"/><circle cx="30" cy="30" r="4" fill="{eye}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60">{circles}</svg>'


def grounds(under, files):
    picture = {"image": {"file": "{{ art }}", "fit": "fill", **WINDOW}}
    table = "name,art\n" + "\n".join(f"{name},{name}" for name in files)
    printed = faces({"elements": [*under, picture]}, table, files=files, printing={"ink": "low"})
    return [each.color(10, 30) for each in printed]


@pytest.mark.parametrize(("make", "ending", "pale"), [(png, "png", SKIN), (svg, "svg", "#d09060")])
def test_only_a_picture_with_a_white_outline_gets_one(make, ending, pale):
    looks = [(BROWN, BROWN), (pale, BROWN), (BROWN, WHITE), (WHITE, BROWN)]
    *alike, backed = grounds([DARK], {f"{at}.{ending}": make(*look) for at, look in enumerate(looks)})
    assert len(set(alike)) == 1
    assert min(backed) < min(alike[0]) - 20


def test_what_is_cropped_away_takes_no_ground_from_beyond_its_window():
    window = {"rect": {"fill": "#fff8f0", **WINDOW}}
    dark, light = grounds([DARK, window], {"a.png": png(BROWN, BROWN), "b.png": png(WHITE, BROWN)})
    assert dark == light
