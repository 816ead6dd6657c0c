"""Plain containers that remember where in a file each value stood."""

from typing import NamedTuple, Self

from generator.core.problems import NOWHERE, Place


class Map(dict[str, object]):
    __slots__ = ("place", "places")

    def __init__(self, place: Place = NOWHERE) -> None:
        self.place = place
        self.places: dict[str, Place] = {}

    def place_of(self, key: str) -> Place:
        return self.places.get(key, self.place)

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)


class Seq(list[object]):
    __slots__ = ("place", "places")

    def __init__(self, place: Place = NOWHERE) -> None:
        self.place = place
        self.places: list[Place] = []

    def place_of(self, index: int) -> Place:
        return self.places[index] if index < len(self.places) else self.place


class Header(NamedTuple):
    column: int | None
    """From 1. YAML and JSON have no columns."""
    written: str


class Emphasized(NamedTuple):
    """A stretch of a workbook's cell, and the tags of markup that say how it looks there."""

    text: str
    tags: tuple[str, ...]


Emphasis = tuple[Emphasized, ...]


class Row(dict[str, object]):
    """A row of a table. Its cells' places are worked out on demand, since tables can be long."""

    __slots__ = ("emphasis", "file", "headers", "line", "written")
    file: str
    line: int | None
    headers: dict[str, Header]
    written: dict[str, Place]
    """Set in YAML and JSON, where each cell has a line of its own."""
    emphasis: dict[str, Emphasis]
    """Set in a workbook's rows that have any. It is by the cell's text, which stays when a column is renamed."""

    @classmethod
    def nowhere(cls) -> Self:
        row = cls()
        row.file, row.line, row.headers = "", None, {}
        return row

    def take_place_of(self, other: "Row") -> None:
        self.file, self.line, self.headers = other.file, other.line, other.headers
        self.written, self.emphasis = getattr(other, "written", {}), getattr(other, "emphasis", {})

    def copied(self) -> "Row":
        row = Row(self)
        row.take_place_of(self)
        return row

    def place_of(self, key: str | None = None) -> Place:
        if key and key in getattr(self, "written", ()):
            return self.written[key]._replace(field=self.headers[key].written)
        column, header = self.headers.get(key or "", (None, key))
        return Place(self.file, self.line, column, header)

    def __reduce__(self) -> tuple[object, ...]:
        return dict, (dict(self),)


class Integer(int):
    """A number that prints as it was typed, such as 007."""

    text: str

    @classmethod
    def typed(cls, value: int, text: str) -> Self:
        number = cls(value)
        number.text = text
        return number

    def __str__(self) -> str:
        return self.text


class Decimal(float):
    """A number that prints as it was typed, such as 1,50."""

    text: str

    @classmethod
    def typed(cls, value: float, text: str) -> Self:
        number = cls(value)
        number.text = text
        return number

    def __str__(self) -> str:
        return self.text
