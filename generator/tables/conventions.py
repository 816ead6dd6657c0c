"""What other card tools read in a cell: marks for a new line, and the names of other columns in braces."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from generator.core import limits
from generator.core.located import Emphasized, Row
from generator.core.picture_endings import PICTURE_ENDING
from generator.core.problems import Problems, did_you_mean, quote, refuse
from generator.core.words import count_of, key_of, show, to_flag
from generator.tables.model import Table

_BREAK = r"(?:\\r)?\\n|%n|\\13\\"
_ESCAPE = r"\\q|\\c(?![a-z])"
"""CardMaker's quotation mark and comma."""
_PATH = rf"\b[A-Za-z]:\\(?!n[^a-z])|(?i:{PICTURE_ENDING})\W?$|^[\w.-]*(\\[a-z]{{2}}[\w.-]*)+$"
"""A drive, a picture's ending, or small letters with no space among them."""
_OWN_BREAKS = (",,", ";;", "||")
"""Marks that a designer's own script may read. One is reported only if most of a column has it."""
_PLACEHOLDER = r"(?:\{\{|@\[)((?<=\{)[^{}\n]{1,80}(?=\})|(?<=\[)[^\[\]\n]{1,80}(?=\]))(?:\}\}|\])"
"""`{{ name }}`, or CardMaker's `@[name]`."""
_FOREIGN_TAG = r"(?is)<(span|font|div|p|big|tt|center|ul|ol|li|h[1-6])(\s[^<>]{0,200})?>"


def apply_breaks(table: Table, option: str) -> None:
    """`option` is yes for the usual marks, no, or a mark."""
    wanted = to_flag(option)
    if not option or wanted is False:
        return
    mark = re.compile(f"(?:{_BREAK if wanted else re.escape(option)}) *")
    for row, key, cell in _cells(table):
        if mark.search(cell) and not _is_path(cell):
            _rewrite(row, key, partial(mark.sub, "\n"))
        if wanted and "\\" in cell and not _is_path(cell):
            _rewrite(row, key, partial(re.sub, _ESCAPE, _unescaped))


def _unescaped(match: re.Match[str]) -> str:
    return '"' if match[0] == "\\q" else ","


def apply_placeholders(table: Table, problems: Problems) -> None:
    """`{{ name }}` becomes the row's cell. Nothing is worked out, and what is filled in is not read again."""
    room = limits.FILE_BYTES
    for row in table.rows:
        typed = {key: show(cell) for key, cell in row.items()}
        for key in [key for key, cell in row.items() if type(cell) is str and ("{{" in cell or "@[" in cell)]:
            names = re.findall(_PLACEHOLDER, typed[key])
            length = len(typed[key]) + sum(len(typed.get(key_of(name), "")) for name in names)
            room -= length
            if length > 2 * limits.TEXT_LENGTH or room < 0:
                message = "With its names filled in, this cell makes too much text."
                refuse("limit", message, "Name fewer or shorter cells.", row.place_of(key))
            for name in names:
                if key_of(name) not in typed:
                    message = f"{quote(name.strip())} is no column, so it prints as typed, with its brackets."
                    problems.warn("foreign-markup", message, did_you_mean(name.strip(), typed), row.place_of(key))
            _rewrite(row, key, partial(_filled, cells=typed))


def _filled(text: str, cells: dict[str, str]) -> str:
    return re.sub(_PLACEHOLDER, lambda match: cells.get(key_of(match[1]), match[0]), text)


def _rewrite(row: Row, key: str, change: Callable[[str], str]) -> None:
    """A workbook's bold words stay bold."""
    before = str(row[key])
    row[key] = after = change(before)
    if emphasis := getattr(row, "emphasis", {}).get(before):
        parts = tuple(Emphasized(change(part.text), part.tags) for part in emphasis)
        if "".join(part.text for part in parts) == after:
            row.emphasis = {**row.emphasis, after: parts}


def warn_of_breaks(table: Table, problems: Problems) -> None:
    def usual_marks(cell: str) -> list[str]:
        return [] if _is_path(cell) else re.findall(_BREAK, cell)

    def escapes(cell: str) -> list[str]:
        return [] if _is_path(cell) else re.findall(_ESCAPE, cell)

    hint = "If it stands for a new line, set the option breaks={}. If not, breaks=no ends this warning."
    suspects = _cells_with(table, "\\", "%n")
    _report(suspects, usual_marks, hint.format("yes"), problems)
    meant = "If \\q stands for a quotation mark and \\c for a comma, set the option breaks=yes. If not, set breaks=no."
    _report(suspects, escapes, meant, problems)
    doubled = _cells_with(table, *_OWN_BREAKS)
    for mark in _OWN_BREAKS if doubled else ():
        between_words = re.compile(rf"(?<=\w) ?({re.escape(mark)})(?= ?\w)")
        found = [(row, key, cell) for row, key, cell in doubled if between_words.search(cell)]
        if len(found) > max(2, len(table.rows) / 2):
            _report(found, between_words.findall, hint.format(f'"{mark}"'), problems)


def warn_of_placeholders(table: Table, problems: Problems) -> None:
    def naming_columns(cell: str) -> list[str]:
        return [match[0] for match in re.finditer(_PLACEHOLDER, cell) if key_of(match[1]) in table.headers]

    def naming_definitions(cell: str) -> list[str]:
        marks = [match for match in re.finditer(_PLACEHOLDER, cell) if match[0].startswith("@")]
        return [match[0] for match in marks if key_of(match[1]) not in table.headers]

    hint = "To print that column's cell in its place, set the option expand=yes. If not, expand=no ends this warning."
    suspects = _cells_with(table, "{{", "@[")
    _report(suspects, naming_columns, hint, problems)
    hint = "It names no column, so write what it stands for, such as a word or an :icon:. Or set the option expand=no."
    _report(suspects, naming_definitions, hint, problems)


def warn_of_foreign_tags(table: Table, problems: Problems) -> None:
    def closed_tags(cell: str) -> list[str]:
        return [match[0] for match in re.finditer(_FOREIGN_TAG, cell) if f"</{match[1]}>" in cell]

    hint = "It is another tool's markup. Here, write <b>, <i>, <u>, <s>, <small> or <color=red>."
    _report(_cells_with(table, "</"), closed_tags, hint, problems)


def _is_path(cell: str) -> bool:
    return "\\" in cell and re.search(_PATH, cell) is not None


def _cells(table: Table) -> Iterator[tuple[Row, str, str]]:
    return ((row, key, cell) for row in table.rows for key, cell in row.items() if type(cell) is str)


def _cells_with(table: Table, *marks: str) -> list[tuple[Row, str, str]]:
    whole = "\n".join([cell for row in table.rows for cell in row.values() if type(cell) is str])
    if not any(mark in whole for mark in marks):
        return []
    return [(row, key, cell) for row, key, cell in _cells(table) if any(mark in cell for mark in marks)]


def _report(
    cells: list[tuple[Row, str, str]], marks_in: Callable[[str], list[str]], hint: str, problems: Problems
) -> None:
    """Each mark once, at the first cell that has it."""
    found: dict[str, list[tuple[Row, str]]] = {}
    for row, key, cell in cells:
        for mark in dict.fromkeys(marks_in(cell)):
            found.setdefault(mark, []).append((row, key))
    for mark, ((row, key), *others) in found.items():
        more = f", here and in {count_of(len(others), 'more cell')}" if others else ""
        problems.warn("foreign-markup", f"{quote(mark)} prints as typed{more}.", hint, row.place_of(key))
