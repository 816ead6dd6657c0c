"""A lone table has no pack.yaml, and its options are controls. Hints name those, and offer each choice as a button."""

import re
from urllib.parse import urlencode

from generator.core.words import title_of
from generator.studio.reports import ProblemView
from generator.studio.wording import reworded

_PHRASES = {
    "Add it under theme.icons.": "For icons of your own, use Keep as a pack.",
    ": theme.fonts.fallback, or --set font=FILE": " under Font",
    "To print every column: --set omit=none.": "To print one, give it a role under Columns.",
    "To print one language alone: --language CODE.": "To print one language alone, choose it under Language.",
    "Printed as any column:": "These columns are translations:",
    "For another: sheet=KEY.": "Choose another under List.",
    "set the option header=no": "untick First row is headers",
}
_PATTERNS = {
    r"Leave some out, as with .*, or choose a larger size\..*": "Leave some out, or choose a larger Size.",
    r"Or end this warning with --set .*": "Or leave the column out, which ends this warning.",
    r"leave the column out with --set .*": "leave the column out.",
    r"Give them with --set labels=(.*)=…,…": r"Give them under Labels, as \1=…",
    r"Name the one that you mean, with sheet=.*": "Choose the one that you mean under List.",
    r"Choose one with sheet=.*, or put": "Choose one under List, or put",
    r"Choose it with the option copies=.*, or rename": "Make it Copies under Columns, or rename",
    r"The option copies=.* ends this warning\.": "If it is right as it is, say so.",
}
_CHOICE = re.compile(
    r"""(?<!\w)'[^']*'(?!\w)  # The user's own words, which stay as they are.
    | (?<!--set\ )(?:\b(?P<verb>[Ss]et\ ))?(?:\b[Tt]he\ option\ )?
      \b(?P<option>header|block|breaks|expand|copies|encoding)=(?P<value>'[^']*'|[^\s,;]*[^\s,;.])""",
    re.VERBOSE,
)
_LEFT_OUT = re.compile(r"""(?:warning|column out) with --set (['"]?)omit=(?P<column>.*)\1$""")
_TOO_MANY_LINES = re.compile("^Leave some out, as with")
_NO_HEADER = ("set.header", "no")


def for_table(problems: list[ProblemView]) -> list[ProblemView]:
    """With `fixes`: as a query, the choices that its hint suggests, of which one is to be taken."""
    fixes = [_fixes(str(problem["hint"])) for problem in problems]
    lacks_header = any(_NO_HEADER in each for each in fixes)
    shown = []
    for problem, own in zip(problems, fixes, strict=True):
        hint = in_table_words(str(problem["hint"]))
        if lacks_header and problem["code"] == "duplicate-column":
            hint, own = "The first row looks like a card, not like headers. If it isn't, rename one.", [_NO_HEADER]
        if problem["code"] == "unknown-icon":
            own = [("set.markup", "no")]
        shown.append(problem | {"hint": hint, "fixes": urlencode(own)})
    return shown


def in_table_words(text: str) -> str:
    text = reworded(text, _PHRASES)
    for pattern, own_words in _PATTERNS.items():
        text = re.sub(pattern, own_words, text)
    return _CHOICE.sub(_as_control, text)


def _as_control(found: re.Match[str]) -> str:
    if not found["option"]:
        return found[0]
    value, label = found["value"].strip("'"), title_of(found["option"])
    return f"{found['verb']}{label} to “{value}”" if found["verb"] else f"“{value}” under {label}"


def _fixes(hint: str) -> list[tuple[str, str]]:
    if _TOO_MANY_LINES.search(hint):
        return [("lines", "none")]
    if found := _LEFT_OUT.search(hint):
        return [("set.omit", found["column"])]
    choices = [found for found in _CHOICE.finditer(hint) if found["option"]]
    return list(dict.fromkeys((f"set.{found['option']}", found["value"].strip("'")) for found in choices))
