"""Problems and notes are written for a terminal. Here they come to name the page's controls, and not flags."""

import re
from collections.abc import Callable, Mapping

from generator.core.problems import Problem, UsageError
from generator.core.words import title_of
from generator.studio.reports import ProblemView

_CONTROLS = {
    "paper": "Paper",
    "ink": "Ink",
    "backs": "Backs",
    "bleed": "Bleed",
    "marks": "Marks",
    "offset": "Offset",
    "setup": "Setup file",
    "language": "Language",
    "cutter": "Cutter",
    "booklet": "Booklet",
    "seed": "Seed",
    "essentials": "Essentials only",
    "only": "Parts",
    "set": "Options",
}
"""The label of the control that stands for each flag."""
_BUTTONS = {"duplex": "Two-sided", "manual": "Refeed", "low": "Low ink", "color": "Colour"}
"""Values whose buttons say something else."""
_PHRASES = {
    "Leave out --essentials": "Untick Essentials only",
    "leave out --booklet": "untick Booklet",
    "Add --set rival=yes": "Tick Rival",
    " (--set)": "",
    "With --language,": "With a Language chosen,",
    "with --only": "by ticking fewer Parts",
    "with --set picture=COLUMN": "under Columns",
    "Print them at home, with: pnpkit kit": "Print them at home, with Download PDF.",
    "Give them under 'words'.": "A pack gives them under 'words' in pack.yaml.",
    "Give it 'omit: []' to": "In pack.yaml, give it 'omit: []' to",
    "give --seed": "change the Seed",
}
_OF_UPLOADS = {
    "Put the file in the pack's folder": "Drop the file on this page",
    "aren't in the table's folder": "didn't come with the table",
    "Put the files there": "Drop them on this page",
}
_ONE_PART = re.compile(r"pnpkit kit SOURCE --only.*")
_SUBJECT = re.compile(r"--(?:set (?P<option>[^:]+)|(?P<flag>[a-z-]+)(?: [^\s:]+)?)(?:: |$)")
_NO_SUCH_OPTION = re.compile(r"(?:There is no|The) option '(?P<option>.*?)'(?:\.| is only for)")
_FLAG = re.compile(
    r"""(?<!\w)'[^']*'(?!\w)  # The user's own words, which stay as they are.
    | --set\ (?P<quote>['"])(?P<quoted_option>\w+)=(?P<quoted_value>.*?)(?P=quote)(?!\w)
    | --set\ (?P<option>\w+)=(?P<option_value>[\w|]+(?:[,.-]\w+)*)
    | --(?P<valued>paper|backs|ink|marks|bleed|cutter|language)\ (?P<value>\w+(?:\.\d\w*)?)
    | (?<![\w-])--(?P<flag>[a-z]+)(?![\w-])""",
    re.VERBOSE,
)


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
    if not shown["file"] and (unknown := _NO_SUCH_OPTION.match(str(shown["message"]))):
        shown["control"] = f"set.{unknown['option']}"
    if shown["code"] == "no-essentials":
        shown["control"] = "essentials"
    return shown | {key: in_page_words(str(shown[key] or "")) for key in ("message", "hint")}


def for_upload(text: str) -> str:
    """It is a copy, so a file that is put beside the original doesn't reach it."""
    return reworded(text, _OF_UPLOADS)


def reworded(text: str, phrases: Mapping[str, str]) -> str:
    for phrase, own_words in phrases.items():
        text = text.replace(phrase, own_words)
    return text


def in_page_words(text: str) -> str:
    text = reworded(text, _PHRASES)
    text = _ONE_PART.sub("click “only this” beside it under Parts, and download the PDF.", text)
    return _FLAG.sub(_as_control, text)


def _as_control(found: re.Match[str]) -> str:
    if option := found["option"] or found["quoted_option"]:
        if option == "omit":
            return "its list under Columns"
        return _choice(title_of(option), found["option_value"] or found["quoted_value"])
    if flag := found["valued"]:
        value = found["value"]
        return _choice(_CONTROLS[flag], _BUTTONS.get(value, value if value.isupper() else value.capitalize()))
    return _CONTROLS.get(found["flag"], found[0])


def _choice(label: str, value: str) -> str:
    """A value in capitals, such as COLUMN, only stands for one."""
    is_placeholder = re.search(r"\b(COLUMN|FILE|SIZE|LENGTH|CODE)\b", value)
    return f"the {label} field" if is_placeholder else f"“{value}” under {label}"


def _key_of(subject: re.Match[str]) -> str:
    if subject["option"]:
        return f"set.{subject['option']}"
    return "skip" if subject["flag"] == "only" else subject["flag"].replace("-", "_")
