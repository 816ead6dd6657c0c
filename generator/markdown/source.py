"""A Markdown file's text: its lines, and its `{{ values }}`, which are set aside while it is parsed."""

import re

from generator.core.problems import Place, Problems
from generator.core.scene import Origin
from generator.core.words import first_few, listing
from generator.markdown.model import Value

SLOT = re.compile("\ufdd0([0-9]+)\ufdd1")
"""Between characters that Unicode keeps for a program's own use."""
_VALUE = re.compile(r"""(?<!\\)\{\{((?:'[^'\n]{0,999}'|"[^"\n]{0,999}"|[^'"\n]){0,1100}?)\}\}(?!\})""")
_MOST_ON_A_LINE = 200
_LINES_NAMED = 8


class MarkdownText:
    """In `text` each value is a slot, so that its | parts no table's cells, and its * starts no emphasis."""

    def __init__(self, text: str, name: str, problems: Problems) -> None:
        self.name, self.problems = name, problems
        self.lines = re.sub("[\ufdd0\ufdd1]", "\ufffd", text).split("\n")
        self.values: list[Value] = []
        self._habits: dict[tuple[str, str], list[int]] = {}
        self.slotted_lines = [self.with_slots(line, number) for number, line in enumerate(self.lines, 1)]
        self.text = "\n".join(self.slotted_lines) + "\n"

    def with_slots(self, line: str, number: int) -> str:
        def slot(found: re.Match[str]) -> str:
            self.values.append(Value(found[1], self.origin(number)))
            return f"\ufdd0{len(self.values) - 1}\ufdd1"

        if line.count("{{") > _MOST_ON_A_LINE:
            message = f"This line has more than {_MOST_ON_A_LINE} values."
            self.problems.error("limit", message, "Split it.", self.place(number))
            return ""
        return _VALUE.sub(slot, line.replace("\ufdd0", "\ufffd"))

    def as_typed(self, text: str) -> str:
        return SLOT.sub(lambda found: "{{" + self.values[int(found[1])].source + "}}", text)

    def with_values(self, text: str) -> tuple[str | Value, ...]:
        parts = SLOT.split(text)
        return tuple(self.values[int(part)] if index % 2 else part for index, part in enumerate(parts) if part)

    def place(self, line: int) -> Place:
        return Place(self.name, line)

    def origin(self, line: int, count: int = 1) -> Origin:
        return Origin(self.place(line), lines=tuple(self.lines[line - 1 : line - 1 + count]))

    def warn(self, line: int, message: str, hint: str) -> None:
        self.problems.warn("markdown", message, hint, self.place(line))

    def error(self, line: int, message: str, hint: str) -> None:
        self.problems.error("markdown", message, hint, self.place(line))

    def note_habit(self, line: int, message: str, hint: str) -> None:
        """A fault that an author makes throughout gets one warning, from `warn_of_habits`."""
        self._habits.setdefault((message, hint), []).append(line)

    def warn_of_habits(self) -> None:
        for (message, hint), lines in self._habits.items():
            first, *others = sorted(set(lines))
            named = first_few(map(str, others), _LINES_NAMED)
            also = f" It is also on line{'s' if len(others) > 1 else ''} {listing(named)}." if others else ""
            self.warn(first, message + also, hint)
