"""A fault in a layout that comes with pnpkit is told at the user's row, which is what they can change."""

from dataclasses import replace

from generator.build.pieces.designs import Design
from generator.core.problems import Problem, Problems, quote
from generator.core.words import listing, show
from generator.files.bundled import is_builtin

_TOKEN = "builtin:common/token"
_TAKES_NO_ROOM = ("color", "colour", "qty", "quantity", "copies", "count", "id")
_CELLS_NAMED = 5


class DesignProblems(Problems):
    """Those of one face."""

    def __init__(self, design: Design, face: str, whole: Problems) -> None:
        super().__init__(whole=whole)
        self._design, self._has_overflowed = design, False
        self._layout = (design.component.front if face == "front" else design.component.back).value

    def add(self, problem: Problem) -> None:
        design, component = self._design, self._design.component
        own = component.node.place
        if not own.file or is_builtin(own.file) or component.is_standard:
            super().add(problem)
        elif problem.code == "text-overflow" and (is_builtin(problem.file) or self._layout == _TOKEN):
            # What is too much for a small face overflows box after box, and has one cure.
            if not self._has_overflowed:
                super().add(replace(self._at_row(problem), hint=_what_to_drop(design)))
            self._has_overflowed = True
        elif is_builtin(problem.file):
            # Most other faults would recur in every row, so the first row stands for them all.
            super().add(self.first_of((problem, component.name), self._at_row(problem)))
        else:
            super().add(problem)

    def _at_row(self, problem: Problem) -> Problem:
        design = self._design
        place = design.place if design.place.file else design.component.node.place
        piece = f", piece {design.index} ({quote(design.name)})" if design.row else ""
        layout = problem.file if is_builtin(problem.file) else self._layout
        message = f"In {quote(design.component.name)}{piece}, drawn by {layout}: {problem.message}"
        return Problem(problem.severity, problem.code, message, problem.hint, *place)


def _what_to_drop(design: Design) -> str:
    cells = {key: show(cell) for key, cell in design.row.items() if key not in _TAKES_NO_ROOM and show(cell)}
    longest = sorted(cells, key=lambda key: -len(cells[key]))[:_CELLS_NAMED]
    larger = "Give the component a larger size or a layout of its own"
    return (
        f"{larger}, or shorten or leave out its {listing(list(map(quote, longest)), 'or')}." if cells else f"{larger}."
    )
