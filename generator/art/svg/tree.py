"""A drawing's elements, each with the style that the file gives it."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct, field


class Declaration(NamedTuple):
    """The value of one property, and the line that it is written on."""

    value: str
    line: int | None


class SvgElement(Struct, eq=False):
    tag: str
    """Empty for an element of another namespace, such as an editor's notes."""
    line: int | None
    parent: "SvgElement | None"
    attributes: dict[str, str] = field(default_factory=dict)
    """Those that are not style."""
    declared: dict[str, Declaration] = field(default_factory=dict)
    children: list["SvgElement"] = field(default_factory=list)
    text: str = ""
    tail: str = ""
    """The text that follows it in its parent."""

    @property
    def href(self) -> str:
        return self.attributes.get("href", "").strip()

    def walk(self) -> Iterator["SvgElement"]:
        yield self
        for child in self.children:
            yield from child.walk()
