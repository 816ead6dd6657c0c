"""Problems and notes are written for a terminal. Here they come to name the page's controls, and not flags."""

import re
from collections.abc import Callable

from generator.core.problems import Problem, UsageError
from generator.studio.reports import ProblemView

_CONTROLS = {
    "paper": "Paper",
    "ink": "Ink",
    "backs": "Backs",
    "flip": "Sheets turn on their",
    "bleed": "Bleed",
    "marks": "Marks",
    "offset": "Offset",
    "language": "Language",
    "cutter": "Cutter",
    "booklet": "Booklet",
    "seed": "Seed",
    "essentials": "Essentials only",
    "only": "Parts",
    "set": "Options",
}
"""The label of the control that stands for each flag."""
_SUBJECT = re.compile(r"--(?:set (?P<option>[^:]+)|(?P<flag>[a-z-]+)(?: [^\s:]+)?)(?:: |$)")


def usage_problem(error: UsageError) -> Problem:
    return Problem("error", "bad-value", str(error), "")


def for_page(problem: ProblemView, tidy: Callable[[str], str] = str) -> ProblemView:
    """With `control`, the key of the address that it is about, if it is about one."""
    shown = {key: tidy(value) if isinstance(value, str) else value for key, value in problem.items()}
    for key in ("field", "message"):
        text = str(shown[key] or "")
        if subject := _SUBJECT.match(text):
            shown["control"] = _key_of(subject)
            shown[key] = text[subject.end() :] or None
    if shown["code"] == "no-essentials":
        shown["control"] = "essentials"
    return shown | {key: in_page_words(str(shown[key] or "")) for key in ("message", "hint")}


def in_page_words(text: str) -> str:
    return re.sub(r"--([a-z]+)", lambda flag: _CONTROLS.get(flag[1], flag[0]), text)


def _key_of(subject: re.Match[str]) -> str:
    if subject["option"]:
        return f"set.{subject['option']}"
    return "skip" if subject["flag"] == "only" else subject["flag"].replace("-", "_")
