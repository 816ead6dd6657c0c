"""Our reading of path data and of Lucide's files, with fontTools and zipfile as second opinions."""

import random
import zipfile
from importlib.resources import files

import pytest
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import SVGPath
from fontTools.svgLib.path import parse_path as their_parse

from generator.art.lucide import lucide_outline, packed_icons
from generator.core.pathdata import parse_path
from generator.core.problems import BadValue

TAKEN = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2}


class Pen(BasePen):
    def __init__(self):
        super().__init__()
        self.segments = []

    def _moveTo(self, point):
        self.segments.append(("M", point))

    def _lineTo(self, point):
        self.segments.append(("L", point))

    def _curveToOne(self, one, two, end):
        self.segments.append(("C", (*one, *two, *end)))

    def _closePath(self):
        self.segments.append(("Z", ()))


def are_alike(outline, pen):
    def trimmed(segments):
        """A closing line may be too short to count for one, but not for the other."""
        kinds = [kind for kind, _ in segments]
        return [each for each, after in zip(segments, [*kinds[1:], ""], strict=True) if (each[0], after) != ("L", "Z")]

    ours, theirs = trimmed(outline.segments), trimmed(pen.segments)
    return [kind for kind, _ in ours] == [kind for kind, _ in theirs] and all(
        abs(one - other) < 1e-3
        for (_, own), (_, their) in zip(ours, theirs, strict=True)
        for one, other in zip(own, their, strict=True)
    )


def random_path(chance):
    def numbers(count):
        return " ".join(f"{chance.uniform(-50, 50):.2f}" for _ in range(count))

    parts = [f"M{numbers(2)}"]
    for kind in chance.choices("MLHVCSQTAAZ", k=8):
        if kind == "A":
            written = f"{numbers(3)} {chance.randint(0, 1)}{chance.randint(0, 1)} {numbers(2)}"
        else:
            written = numbers(TAKEN.get(kind, 0) * chance.randint(1, 2))
        parts.append(chance.choice((kind, kind.lower())) + written.replace(" -", "-"))
    return "".join(parts)


def test_any_path_reads_as_in_fonttools():
    chance = random.Random(1)
    for data in (random_path(chance) for _ in range(500)):
        their_parse(data, pen := Pen())
        assert are_alike(parse_path(data), pen), data


def test_every_icon_reads_as_in_fonttools():
    with zipfile.ZipFile(files("lucide") / "lucide.zip") as archive:
        assert [f"{name}.svg" for name in packed_icons()] == archive.namelist()
        for name in packed_icons():
            SVGPath.fromstring(archive.read(f"{name}.svg")).draw(pen := Pen())
            assert are_alike(lucide_outline(name), pen), name


@pytest.mark.parametrize(
    ("data", "end"),
    [("M0 0L05 007", (5, 7)), ("M0 0l1.5.5", (1.5, 0.5)), ("M0 0L5.e1 1E1", (50, 10)), ("M0 0A0 1 0 0 0 3 4", (3, 4))],
)
def test_numbers_are_read_as_svg_has_them(data, end):
    assert parse_path(data).segments == (("M", (0, 0)), ("L", end))


@pytest.mark.parametrize(
    "data", ["L1 1", "M1", "M0 0L", "M0 0Z1 1", "M0 0A1 1 0 2 0 1 1", "M0 0A1 1 0 0 0 1", "M0 0L1e999 0", "M0 0L1e6 0"]
)
def test_what_is_no_path_is_refused(data):
    with pytest.raises(BadValue, match="is not path data"):
        parse_path(data)
