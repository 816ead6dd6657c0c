"""A Markdown file, as read."""

from typing import NamedTuple, TypeAlias

from msgspec import Struct, field

from generator.core.scene import Origin


class Value(NamedTuple):
    """An expression, without its braces."""

    source: str
    origin: Origin


class PageOf(NamedTuple):
    """It follows a link to a heading, and prints as that heading's page."""

    anchor: str
    origin: Origin


class Words(NamedTuple):
    """The texts among its parts are in the markup of `text/markup.py`."""

    parts: tuple[str | Value | PageOf, ...]
    origin: Origin


class Picture(NamedTuple):
    source: Words
    """Its parts are not markup."""
    caption: Words
    width: str = ""


class Paragraph(NamedTuple):
    words: Words


class Heading(NamedTuple):
    words: Words
    level: int
    """2 for the sections, however they were written, since 1 is the title's."""
    anchors: tuple[str, ...]
    """The first is its alone."""


class PictureRow(NamedTuple):
    pictures: tuple[Picture, ...]


class Entry(NamedTuple):
    marker: str
    blocks: tuple["Block", ...]
    origin: Origin


class List(NamedTuple):
    entries: tuple[Entry, ...]
    is_note: bool = False


class Quote(NamedTuple):
    blocks: tuple["Block", ...]
    origin: Origin


class Code(NamedTuple):
    text: str
    origin: Origin


class TableCell(NamedTuple):
    words: Words
    pictures: tuple[Picture, ...]
    align: str


class TableBlock(NamedTuple):
    rows: tuple[tuple[TableCell, ...], ...]
    """The first is its header."""


class Mark(NamedTuple):
    kind: str
    """'rule', 'break' or 'contents'."""
    origin: Origin


Block: TypeAlias = Paragraph | Heading | PictureRow | List | Quote | Code | TableBlock | Mark


class Document(Struct):
    origin: Origin
    blocks: list[Block] = field(default_factory=list)
    about: dict[str, Words] = field(default_factory=dict)
    """Its title, subtitle, author, version and date, where it has them."""
    anchors: tuple[str, ...] = ()
    """Those of its title."""
    contents: bool | None = None
    """Whether it has a contents list, if it says."""
