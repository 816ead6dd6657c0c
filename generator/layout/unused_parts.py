"""The check that the parts which a layout defines are drawn. One that was meant to replace another often isn't."""

import re
from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct

from generator.core.node import Node
from generator.core.problems import closest, quote
from generator.core.words import first_few, key_of, listing
from generator.expressions.templates import is_template

_MEASURED = re.compile(r"""height_of\s*\(\s*(?:['"]([^'"]*)['"]\s*,)?""")
_NAMED = 16
Lineage = list[Node]
"""The documents of one layout: those that it inherits from, and last its own."""


class _Use(Struct, frozen=True):
    part: str | None
    """None if an expression chooses it."""
    is_of_another_layout: bool = False


def warn_of_unused_parts(faces: Iterable[Lineage], every: Collection[Lineage]) -> None:
    """`faces` draw a face or the cover. A file that another layout extends may keep parts in store, and is let be.

    Layouts are read as written, since compiling drops the elements that this build's ink hides.
    """
    extended = [document for lineage in every for document in lineage[:-1]]
    borrowed = {use.part for lineage in every for use in _uses(lineage) if use.is_of_another_layout}
    for *bases, own in faces:
        used = borrowed | {use.part for use in _uses([*bases, own])}
        if None in used or own in extended:
            continue
        inherited = list(dict.fromkeys(name for base in reversed(bases) for name in base["parts"].entries()))
        for name, part in own["parts"].entries().items():
            if name not in used and name not in inherited:
                message = f"Nothing uses the part {quote(name)}, so it isn't drawn."
                part.warn("unused-part", message, _hint(name, inherited))


def _hint(name: str, inherited: list[str]) -> str:
    hint = f"Draw it with '- use: {name}', or remove it."
    if inherited:
        hint += f" The parts that this layout can replace: {listing(first_few(inherited, _NAMED))}."
    near = closest(name, inherited)
    return f"Did you mean {quote(near)}? {hint}" if near else hint


def _uses(lineage: Lineage) -> Iterator[_Use]:
    pending = [document.value for document in lineage]
    while pending:
        value = pending.pop()
        if isinstance(value, str):
            yield from (_Use(found[1]) for found in _MEASURED.finditer(value))
        elif isinstance(value, list):
            pending += value
        elif isinstance(value, dict):
            pending += value.values()
            keyed = {key_of(key): item for key, item in value.items()}
            for part in (keyed.get("use"), keyed.get("part")):
                if isinstance(part, str | int):
                    yield _Use(None if is_template(part) else str(part), "layout" in keyed)
