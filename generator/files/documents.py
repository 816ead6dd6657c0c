"""YAML and JSON, read from the parser's events.

That gives every value its line, keeps `NO` and `010` as typed, and lets size and depth be limited while reading.
"""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec import Struct

from generator.core import limits
from generator.core.located import Decimal, Map, Seq
from generator.core.node import Node
from generator.core.patterns import pattern
from generator.core.problems import Place, Problems, quote, refuse
from generator.files.bundled import is_bundled
from generator.files.reading import decode, read_bytes
from generator.files.yaml_events import BadSyntax, Event, Mark, cached_events_in, events_in

_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_INTEGER = pattern(r"0|-?[1-9][0-9]{0,14}")
_DECIMAL = pattern(r"-?(0|[1-9][0-9]{0,14})\.[0-9]+")
_BARE_COLOR = pattern(r"(:|^\s*-|,|\[)\s+#([0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b")
_COLOR_IN_BRACKETS = pattern(r"[:,\[]\s+#[0-9a-fA-F]{3,6}\b.*[}\]]")
_SURROGATES = pattern(r"(?<!\\)((?:\\\\)*)(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)
_STRUCTURE = pattern(r"""(?m)^[ \xa0-]*+(["']?[\w@ -]{1,80}["']?:[ \xa0]+)?""")
_PLAIN_TAG = pattern(r"tag:yaml.org,2002:(str|int|float|bool|null|map|seq)")
_QUOTE_COLOR = 'In YAML a # starts a comment. Put the colour in quotes: "#e8a090".'


def read_document(path: Path, name: str, problems: Problems, encoding: str | None = None) -> Node:
    text = decode(read_bytes(path, name), name, problems, encoding)
    if text.count("\n") > limits.CELLS:
        refuse("limit", f"The file has more than {limits.CELLS:,} lines.", "Delete empty lines.", Place(name))
    if path.suffix.lower() == ".json":
        # JSON is YAML, but for tabs, comment lines and characters escaped as surrogate pairs.
        text = _SURROGATES.sub(lambda match: match[1] + json.loads(f'"{match[2]}"'), text)
        text = re.sub(r"(?m)^[ \t]*//.*|^\t+", "", text)
    return parse_document(text, name, problems, cached_events_in if is_bundled(path) else events_in)


def parse_document(
    text: str, name: str, problems: Problems, parse: Callable[[str], Iterator[Event]] = events_in
) -> Node:
    if "\xa0" in text:
        # Web pages and word processors turn indents, and the space after a key, into no-break spaces.
        text = _STRUCTURE.sub(lambda match: match[0].replace("\xa0", " "), text)
    return Node(_Reader(text, parse(text), name, problems).read(), problems, Place(name, 1))


class _Anchored(Struct, frozen=True):
    """What an alias repeats, and how much that adds to the file."""

    value: object
    size: int
    depth: int


class _Reader:
    def __init__(self, text: str, events: Iterator[Event], name: str, problems: Problems) -> None:
        self.name, self.problems = name, problems
        self.lines = text.split("\n")
        self.events = events
        self.anchors: dict[str, _Anchored] = {}
        self.count = 0
        self.deepest = 0

    def read(self) -> object:
        document: object = None
        try:
            for event in self.events:
                place = self._place(event)
                value = self._value(event, 0, place)
                if value is None:
                    continue
                if document is not None:
                    hint = "Remove the '---' line, or split the file."
                    refuse("syntax", "A second document starts here.", hint, place)
                document = value
        except BadSyntax as error:
            self._bad_syntax(error)
        return document

    def _value(self, event: Event, depth: int, place: Place) -> object:
        if event.kind == "scalar" and not (event.anchor or event.tag):
            self._grow(1, depth, place)
            return self._scalar(event, place)
        if event.kind == "alias":
            return self._alias(str(event.anchor), depth, place)
        count_before, deepest_outside = self.count, self.deepest
        self.deepest = depth
        self._grow(1, depth, place)
        if event.tag and not _PLAIN_TAG.fullmatch(event.tag):
            hint = "Tags are not used. Put quotes around text that starts with !."
            refuse("syntax", f"{quote(event.tag)} is a YAML tag.", hint, place)
        if event.kind == "scalar":
            value = self._scalar(event, place)
        elif event.kind == "sequence":
            value = self._sequence(place, depth)
        else:
            value = self._mapping(place, depth)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(value, self.count - count_before, self.deepest - depth)
        self.deepest = max(self.deepest, deepest_outside)
        return value

    def _alias(self, anchor: str, depth: int, place: Place) -> object:
        if anchor not in self.anchors:
            hint = "Put quotes around text that starts with *."
            refuse("syntax", f"{quote('*' + anchor)} refers to no anchor.", hint, place)
        anchored = self.anchors[anchor]
        self._grow(anchored.size, depth + anchored.depth, place)
        return anchored.value

    def _grow(self, size: int, depth: int, place: Place) -> None:
        self.count += size
        if depth > self.deepest:
            self.deepest = depth
        if depth > limits.YAML_DEPTH:
            refuse("limit", f"The file nests deeper than {limits.YAML_DEPTH} levels.", "Flatten it.", place)
        if self.count > limits.YAML_VALUES:
            message = (
                f"The file holds more than {limits.YAML_VALUES:,} keys and values, counting those repeated by aliases."
            )
            refuse("limit", message, "Use fewer aliases, or keep long tables as CSV.", place)

    def _scalar(self, event: Event, place: Place) -> object:
        """Only what prints back as it was typed becomes a number."""
        text = event.text
        if not event.is_plain or (event.tag or "").endswith("str"):
            return text
        rest = self._rest_of_line(event)
        if "#" in rest and not text and _BARE_COLOR.match(":" + rest):
            self.problems.error("syntax", "This colour is read as a comment.", _QUOTE_COLOR, place)
        elif text and re.match(r" #\d", rest):
            message = f"{quote(rest.strip())} is read as a comment, and won't print."
            self.problems.warn("syntax", message, "Put the whole text in quotes.", place)
        if text in _WORDS:
            return _WORDS[text]
        if _INTEGER.fullmatch(text):
            return int(text)
        return Decimal.typed(float(text), text) if _DECIMAL.fullmatch(text) else text

    def _rest_of_line(self, event: Event) -> str:
        if event.end_line >= len(self.lines):
            return ""
        return self.lines[event.end_line][event.end_column : event.end_column + 200]

    def _sequence(self, place: Place, depth: int) -> Seq:
        items = Seq(place)
        while (event := next(self.events)).kind != "end":
            items.places.append(self._place(event))
            items.append(self._value(event, depth + 1, items.places[-1]))
        return items

    def _mapping(self, place: Place, depth: int) -> Map:
        entries = Map(place)
        merged: list[object] = []
        while (event := next(self.events)).kind != "end":
            at = self._place(event)
            if event.kind != "scalar":
                refuse("syntax", "A key must be plain text.", 'Put expressions in quotes: "{{ name }}".', at)
            self.count += 1
            key, event_after = event.text, next(self.events)
            value = self._value(event_after, depth + 1, self._place(event_after))
            if key == "<<" and event.is_plain:
                merged += value if isinstance(value, list) else [value]
                continue
            if key in entries:
                message = f"{quote(key)} is given twice, first on line {entries.places[key].line}."
                self.problems.error("duplicate-key", message, "Keep one of them.", at._replace(field=key))
            entries[key], entries.places[key] = value, at
        for other in merged:
            if not isinstance(other, Map):
                refuse("syntax", "'<<' can only merge keys.", "Give it the alias of a mapping.", place)
            for key in [key for key in other if key not in entries]:
                entries[key], entries.places[key] = other[key], other.places[key]
        return entries

    def _place(self, at: Event | Mark) -> Place:
        return Place(self.name, at.line + 1, at.column + 1)

    def _bad_syntax(self, error: BadSyntax) -> None:
        near = [self.lines[mark.line] for mark in error.marks if mark.line < len(self.lines)]
        place = self._place(error.marks[0]) if error.marks else Place(self.name)
        if any(_BARE_COLOR.search(line) for line in near):
            hint = _QUOTE_COLOR
        elif place.line and _COLOR_IN_BRACKETS.search(["", *self.lines, ""][place.line - 1]):
            # The comment has swallowed the closing bracket, which is missed only on the next line.
            hint, place = _QUOTE_COLOR, Place(self.name, place.line - 1)
        elif any("\t" in line for line in near):
            hint = "Indent with spaces, not tabs."
        else:
            hint = "Check the indentation, commas and brackets here. Put quotes around text with : # { or *."
        if "depth" in error.reason:
            self._grow(0, limits.YAML_DEPTH + 1, place)
        refuse("syntax", f"The file can't be read: {error.reason}.", hint, place)
