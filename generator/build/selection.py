"""From --only and --where to the pieces that they choose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from generator.build.designs import Design, Fields, NodeWatcher, called, row_scope
from generator.build.kit import Chosen, Kit
from generator.core.node import Node
from generator.core.problems import BadValue, UsageError, did_you_mean, quote, refuse
from generator.core.words import file_tag, key_of
from generator.expressions.templates import Expression, compile_bare, without_braces
from generator.expressions.values import Unknown, truth
from generator.expressions.watching import watched_by
from generator.packs.model import Component


@dataclass(frozen=True)
class Selection:
    only: Sequence[str] = ()
    where: str | None = None

    @classmethod
    def of(cls, only: Sequence[str], where: str | None) -> "Selection":
        """From a command's arguments, where one name may stand for a list of them."""
        return cls([only] if isinstance(only, str) else only, where)

    @property
    def is_whole(self) -> bool:
        return not self.only and self.where is None

    @property
    def tag(self) -> str:
        """What sets the files of a part apart from those of the whole kit."""
        words = []
        if self.only:
            words += ["only", file_tag("-".join(self.only).replace(":", "-"))]
        if self.where is not None:
            words += ["where", file_tag(self.where)]
        return "-".join(words)

    def choose(self, kit: Kit) -> list[Chosen]:
        chosen = [each for part in self.only for each in _select(kit, part)] if self.only else kit.printed_by("kit")
        return _matching(kit, chosen, self.where) if self.where is not None and chosen else chosen


def named_part(kit: Kit, name: str) -> Component:
    """Whether or not these options print it."""
    for component in kit.pack.components.values():
        if key_of(component.name) == key_of(name):
            return component
    kit.problems.stop_on_errors()
    raise UsageError(f"There is no part {quote(name)}. {did_you_mean(name, kit.pack.components)}")


def _select(whole: Kit, part: str) -> list[Chosen]:
    """'snacks' is a component; 'snacks:Apple' one copy of each piece of that name.

    'snacks:#3' is one of the table's third piece, and 'snacks:@5' one of that which messages place at line 5.
    """
    name, _, piece = part.partition(":")
    available = {key_of(c.name): c for c in whole.designs.components() if c.commands != ("analyze",)}
    if key_of(name) not in available:
        whole.problems.stop_on_errors()
        if name in whole.pack.components and whole.essentials:
            others = ", ".join(component.name for component in available.values())
            raise UsageError(f"{quote(name)} is not among the essentials ({others}). Leave out --essentials.")
        if name in whole.pack.components:
            needs = whole.pack.components[name].condition.value or "pnpkit analyze"
            raise UsageError(f"{quote(name)} is not part of the kit with these options (--set). It needs: {needs}")
        raise UsageError(f"There is no part {quote(name)}. {did_you_mean(name, (c.name for c in available.values()))}")
    designs = whole.designs.of(available[key_of(name)])
    if not piece:
        return whole.choose(designs)
    found = called(designs, piece)
    if not found:
        found = [d for d in designs if key_of(piece) in (key_of(d.name), key_of(d.original_name))]
    if not found and re.fullmatch(r"[#@]\d+", piece):
        found = _on_line(designs, name, piece)
    elif piece.startswith("#") and found and found[0].name != piece:
        _say_which_row(whole, part, found[0])
    if not found:
        raise UsageError(f"{quote(name)} has no piece {quote(piece)}. {did_you_mean(piece, (d.name for d in designs))}")
    return [Chosen(whole, design, (1,)) for design in found]


def _on_line(designs: list[Design], name: str, piece: str) -> list[Design]:
    found = [design for design in designs if design.component.table and piece == f"@{design.place.line}"]
    if not found:
        hint = "#3 is a table's third piece, and @5 the one on its row or line 5, as in messages."
        raise UsageError(f"{quote(name)} prints no piece {quote(piece)}. {hint}")
    return found


def _say_which_row(whole: Kit, part: str, design: Design) -> None:
    """A spreadsheet counts its headers and empty rows too, so the user may have meant another."""
    if design.component.table and design.place.line:
        note = f"{part} counts pieces: it is {quote(design.name)}, at {design.place}."
        whole.pack.notes.append(f"{note} To go by the numbers in messages, write @ for #.")


def _matching(kit: Kit, chosen: list[Chosen], where: str) -> list[Chosen]:
    """A row that lacks a column which the test reads doesn't match. If they all do, the test is at fault."""
    test, kept = _compiled(where), []
    unknown: Unknown | None = None
    is_understood = False
    for each in chosen:
        design = each.design
        node = Node(where, kit.problems, design.place)
        try:
            with watched_by(NodeWatcher(node, kit.faces.tools.budget)):
                if truth(test.evaluate(row_scope(kit.scope, _as_written(kit, design), design.index))):
                    kept.append(each)
            is_understood = True
        except Unknown as fault:
            if unknown is None or fault.hint.startswith("Did you"):
                unknown = fault
        except BadValue as fault:
            is_understood = True
            if not fault.message.startswith("An empty cell"):
                node.error(fault.code, f"--where: {fault.message}", fault.hint)
    if not kept:
        kit.problems.stop_on_errors()
        if unknown and not is_understood:
            raise UsageError(f"--where: {unknown.message} {unknown.hint}")
        hint = "Check its spelling: text is compared with its capitals, unless you write NAME | lower."
        refuse("nothing-to-print", f"No row matches {quote(where, 200)}.", hint)
    return kept


def _compiled(where: str) -> Expression:
    example = """Write a test such as "type == 'Spell' and cost > 2"."""
    if not where.strip() or without_braces(where) is None:
        raise UsageError(f"--where is one expression. {example}")
    try:
        return compile_bare(where.strip())
    except BadValue as fault:
        has_lone_equals = re.search(r"(?<![=!<>])=(?!=)", where)
        raise UsageError(f"--where: {fault.message} {example if has_lone_equals else fault.hint}") from None


def _as_written(kit: Kit, design: Design) -> Fields:
    """A bare table's columns have been renamed for their roles."""
    table = kit.pack.as_written
    return table.rows[design.index - 1] if table else design.row
