"""The paper in the printer: one of the named sizes, or any width and height."""

import re
from functools import lru_cache

from generator.core.lengths import PAPERS, parse_size
from generator.core.problems import BadValue, did_you_mean, quote

SMALLEST, LONGEST = (100.0, 140.0), 1200.0
_MEASURE_IT = "Or measure it: 200x300mm, 8.5x13in."


def parse_paper(written: object) -> str:
    """Its name, as `paper_size` takes it. Paper is always fed upright, so the shorter side comes first."""
    name = str(written).strip().lower()
    if name in PAPERS:
        return name
    if not re.fullmatch(r"[\d.,]+\s*[a-z]{0,2}\s*[x×]\s*[\d.,]+\s*[a-z]{0,2}", name):
        raise BadValue(f"{quote(written)} is no paper.", f"{did_you_mean(name, PAPERS)} {_MEASURE_IT}", "bad-choice")
    try:
        width, height = sorted(round(side, 2) for side in parse_size(name))
    except BadValue:
        width = height = 0
    if width < SMALLEST[0] or not SMALLEST[1] <= height <= LONGEST:
        hint = "Paper may be from {:g} x {:g} mm up to {:g} mm a side.".format(*SMALLEST, LONGEST)
        raise BadValue(f"{quote(written)} is out of range.", f"{hint} For inches, write 11x17in.", "out-of-range")
    return next((known for known, size in PAPERS.items() if size == (width, height)), f"{width:g}x{height:g}mm")


def is_paper(name: str) -> bool:
    try:
        return parse_paper(name) == name
    except BadValue:
        return False


@lru_cache(maxsize=16)
def paper_size(name: str) -> tuple[float, float]:
    return PAPERS.get(name) or parse_size(name)


def paper_title(name: str) -> str:
    return name.title() if name in PAPERS else "{:g} × {:g} mm".format(*paper_size(name))
