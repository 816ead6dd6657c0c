"""A parsed expression, as plain data."""

from collections.abc import Iterator

from msgspec import Struct


class Syntax(Struct, frozen=True, array_like=True, omit_defaults=True):
    kind: str
    name: str = ""
    """Of a variable, field, operator, filter, test or function."""
    parts: tuple["Syntax", ...] = ()
    """In the order in which they are written."""
    value: bool | int | float | str | None = None
    """Of a constant."""

    def with_all_parts(self) -> Iterator["Syntax"]:
        yield self
        for part in self.parts:
            yield from part.with_all_parts()
