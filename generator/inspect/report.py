"""What is wrong with one face, each fault blamed on the cell or the element that it came from."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import NamedTuple

from msgspec import Struct, field

from generator.core.geometry import Box
from generator.core.located import Row
from generator.core.problems import BadValue, Place, Problem, Problems
from generator.core.scene import Item, Origin
from generator.expressions.values import Unknown

IF_MEANT = "If it is meant, add 'decoration: true'."


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


class Finding(NamedTuple):
    """A fault that has no place yet, so that it can serve every face on which it recurs."""

    code: str
    message: str
    hint: str
    origin: Origin
    is_error: bool = False
    is_the_layouts: bool = False
    """It would be so whatever the row, so no cell is blamed."""


Verdicts = dict[tuple[object, ...], list[Finding]]
"""By a mark and its neighbours."""


class Role(Enum):
    REPEATED = 0
    PICTURE = 1
    SHAPE = 2


class End(Enum):
    LEFT = 0
    RIGHT = 1
    TOP = 2
    BOTTOM = 3
    TIP = 4
    """The last point of a line."""


class Length(NamedTuple):
    """The end of a shape that moves with an expression, and the variables that it reads."""

    end: End
    origin: Origin


class Series(Struct, frozen=True, eq=False):
    """The marks that one element repeats, or the one picture or shape that it draws."""

    origin: Origin
    """With the variables that say how many there are, or else which it is and where."""
    role: Role = Role.REPEATED
    lengths: tuple[Length, ...] = ()

    def is_from(self, row: Mapping[str, object]) -> bool:
        return any(name in row for name in self.origin.names)


class Member(NamedTuple):
    """What an item is in its series."""

    series: Series
    continues: bool = False
    """It is part of the same mark as the item before it, as a picture's frame is."""


Repeated = tuple[list[Item], Member]
"""Items that an element drew in one turn of a loop, or its only one."""


class Overflowed(Exception):
    """Something doesn't fit, on a face that may yet be set another way."""


class FaceReport(Struct):
    problems: Problems
    row: Mapping[str, object]
    whole: Box
    muted: bool = False
    """This is a trial run, whose faults don't count."""
    stops_at_overflow: bool = False
    when_crowded: Problem | None = None
    count: int = 0
    """Of faults, muted ones too. What had one must not be reused for another row."""
    boxes: list[Box] = field(default_factory=list)
    """Where the errors are, for a draft to mark."""
    overflowed: set[Place] = field(default_factory=set)
    """Text that is too long for its box may also run off the face, which needn't be said as well."""
    repeated: list[Repeated] = field(default_factory=list)
    _series: dict[int, Member] = field(default_factory=dict)
    _indexed: int = 0

    def error(
        self, code: str, message: str, hint: str, origin: Origin, box: Box | None = None, about: str = ""
    ) -> None:
        self.count += 1
        if self.muted:
            return
        if code == "text-overflow" and self.stops_at_overflow:
            raise Overflowed
        self.boxes.append(box or self.whole)
        place = self.place_of(origin, about)
        if code == "text-overflow":
            self.overflowed.add(place)
        # A cell that is no colour, number or choice would else be blamed by every element that uses it.
        told = code in ("bad-value", "wrong-type") and place != origin.place and place in self.problems.faulty
        if not told:
            self.problems.error(code, message, hint, place)

    def crowded(self, message: str, origin: Origin, box: Box) -> None:
        """Many cells overflow together, so none of them is to blame."""
        self.count += 1
        if self.muted:
            return
        if self.stops_at_overflow:
            raise Overflowed
        self.boxes.append(box)
        self.overflowed.add(self.place_of(origin))
        place = self.row.place_of() if isinstance(self.row, Row) else origin.place
        hint = "Print fewer of them, or give them more room."
        self.problems.add(self.when_crowded or Problem("error", "text-overflow", message, hint, *place))

    def warn(self, code: str, message: str, hint: str, place: Place) -> None:
        self.count += 1
        if not self.muted:
            self.problems.warn(code, message, hint, place)

    def reject(self, fault: BadValue, origin: Origin, box: Box | None = None) -> None:
        origin = Origin(origin.place) if isinstance(fault, Unknown) else origin
        self.error(fault.code, fault.message, fault.hint, origin, box, fault.about)
        if fault.code == "limit":
            self.problems.stop_on_errors()

    def doubt(self, doubt: BadValue, origin: Origin) -> None:
        """A column whose every row raises one doubt has it reported once."""
        self.warn_once((doubt.code, doubt.message, origin.place), doubt, origin)

    def warn_once(self, key: object, doubt: BadValue, origin: Origin) -> None:
        self.count += 1
        if not self.muted:
            self.problems.warn_once(key, doubt, self.place_of(origin, doubt.about))

    def relay(self, problems: Iterable[Problem], origin: Origin, box: Box) -> None:
        """Report what went wrong with a file, at the cell that named it unless it has a place of its own."""
        self.count += 1
        if self.muted:
            return
        self.boxes.append(box)
        for problem in problems:
            place = Place.of(problem) if problem.file else self.place_of(origin)
            self.problems.add(Problem(problem.severity, problem.code, problem.message, problem.hint, *place))

    def series_by_item(self) -> dict[int, Member]:
        """By the id of each repeated item. A document's pages share one report, so this is worked out only once."""
        for items, member in self.repeated[self._indexed :]:
            for item in items:
                self._series.setdefault(id(item), member)
        self._indexed = len(self.repeated)
        return self._series

    def follows_from_overflow(self, origin: Origin, box: Box) -> bool:
        """What overflows its box, and what that pushes down or along, is not also at fault for leaving the piece."""
        if not self.overflowed:
            return False
        if self.place_of(origin) in self.overflowed:
            return True
        below = any(full.x - 0.1 <= box.x <= full.right and box.bottom > full.bottom for full in self.boxes)
        return below or any(full.y - 0.1 <= box.y <= full.bottom and box.right > full.right for full in self.boxes)

    def place_of(self, origin: Origin, containing: str = "") -> Place:
        """The cell that an element's content came from, or else the element."""
        row = self.row
        keys = [name for name in origin.names if name in row and containing in str(row[name])]
        if keys and isinstance(row, Row):
            return row.place_of(max(keys, key=lambda key: len(str(row[key]))))
        for below, line in enumerate(origin.lines if containing else ()):
            if containing in line:
                return origin.place._replace(line=(origin.place.line or 1) + below)
        return origin.place
