"""The format codes of XLSX cells, such as `#,##0.00 "gold"`, in their parts."""

import re

_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_LONGEST = 255


def sections_of(code: str) -> list[list[str]]:
    """The tokens for positive numbers; then, if the code has them, those for negative ones and for zero."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def literal(token: str) -> str:
    """What a token that stands for no part of the value prints."""
    if token.startswith("[$"):
        # A currency sign and its locale, as in [$€-407].
        return token[2:-1].partition("-")[0]
    if token.startswith(("[", "_", "*")):
        # A colour, a condition, or padding.
        return ""
    if token.startswith('"'):
        return token[1:-1]
    return token.removeprefix("\\")
