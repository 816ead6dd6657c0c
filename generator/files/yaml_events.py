"""What PyYAML's parser finds in a text, one value at a time."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct, msgpack

from generator.files.cache import cached_bytes

_VERSION = 1


class Event(Struct, frozen=True, array_like=True):
    """Lines and columns count from 0. A sequence or a mapping lasts until its `end`."""

    kind: Literal["scalar", "alias", "sequence", "mapping", "end"]
    line: int = 0
    column: int = 0
    anchor: str | None = None
    tag: str | None = None
    text: str = ""
    is_plain: bool = True
    """A scalar without quotes."""
    end_line: int = 0
    end_column: int = 0


class Mark(NamedTuple):
    line: int
    column: int


class BadSyntax(Exception):
    def __init__(self, reason: str, marks: list[Mark]) -> None:
        self.reason, self.marks = reason, marks


def events_in(text: str) -> Iterator[Event]:
    import yaml

    try:
        for event in yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            start, end = event.start_mark, event.end_mark
            assert start and end
            if type(event) is yaml.ScalarEvent:
                written = event.anchor, event.tag, event.value, not event.style
                yield Event("scalar", start.line, start.column, *written, end.line, end.column)
            elif type(event) is yaml.MappingStartEvent:
                yield Event("mapping", start.line, start.column, event.anchor, event.tag)
            elif type(event) is yaml.SequenceStartEvent:
                yield Event("sequence", start.line, start.column, event.anchor, event.tag)
            elif type(event) is yaml.AliasEvent:
                yield Event("alias", start.line, start.column, event.anchor)
            elif isinstance(event, yaml.CollectionEndEvent):
                yield Event("end")
    except yaml.YAMLError as error:
        marks = [mark for name in ("problem_mark", "context_mark") if (mark := getattr(error, name, None))]
        reason = getattr(error, "problem", None) or getattr(error, "reason", "it has a stray character")
        raise BadSyntax(str(reason), [Mark(mark.line, mark.column) for mark in marks]) from None


def cached_events_in(text: str) -> Iterator[Event]:
    """For a text that every build reads. A bare table then prints without loading PyYAML."""
    packed = cached_bytes("yaml", [_VERSION, text], lambda: msgpack.encode(list(events_in(text))))
    yield from msgpack.decode(packed, type=list[Event])
