"""From --only and --where to the pieces that they choose."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NoReturn

from msgspec import Struct

from generator.build.kit import Chosen, Kit
from generator.build.pieces.designs import Design, Fields, NodeWatcher, called, row_scope
from generator.core.located import Row
from generator.core.node import Node
from generator.core.problems import BadValue, UsageError, did_you_mean, quote, refuse
from generator.core.shell import command_line
from generator.core.translated import original
from generator.core.words import count_of, file_tag, key_of, listing, show
from generator.expressions.templates import without_braces
from generator.expressions.watching import watched_by
from generator.packs.model import Component
from generator.tables.columns import name_column

if TYPE_CHECKING:
    from generator.expressions.row_tests import RowTest


class Selection(Struct, frozen=True):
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
        return _matching(kit, chosen, self.where, bool(self.only)) if self.where is not None and chosen else chosen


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
        raise UsageError(f"There is no part {quote(name)}. {_meant(whole, part, list(available.values()))}")
    component = available[key_of(name)]
    designs = whole.designs.of(component)
    if not piece:
        return whole.choose(designs)
    found = called(designs, piece)
    if not found:
        found = _named(designs, piece)
    if not found:
        _refuse_if_no_copies(whole, component, piece)
    if not found and re.fullmatch(r"[#@]\d+", piece):
        found = _on_line(designs, name, piece)
    elif piece.startswith("#") and found and found[0].name != piece:
        _say_which_row(whole, part, found[0])
    if not found:
        raise UsageError(f"{quote(name)} has no piece {quote(piece)}. {did_you_mean(piece, (d.name for d in designs))}")
    return [Chosen(whole, design, (1,)) for design in found]


def _named(designs: list[Design], piece: str) -> list[Design]:
    return [design for design in designs if key_of(piece) in (key_of(design.name), key_of(design.original_name))]


def _meant(whole: Kit, part: str, components: list[Component]) -> str:
    """It may be a piece, named without its part."""
    for component in components:
        if found := _named(whole.designs.of(component), part):
            return f"For the piece of that name, write {command_line('--only', f'{component.name}:{found[0].name}')}"
    hint = did_you_mean(part.partition(":")[0], (component.name for component in components))
    return hint if ":" in part else f"{hint} For one piece, write PART:NAME."


def _refuse_if_no_copies(whole: Kit, component: Component, piece: str) -> None:
    """For a row that is in the table, but has no design."""
    whole.problems.stop_on_errors()
    for index, row in enumerate(whole.designs.known_rows(component), 1):
        cell = row.get(component.name_column or name_column(row))
        is_named = key_of(piece) in (key_of(show(cell)), key_of(show(original(cell))))
        line = row.place_of().line if isinstance(row, Row) else None
        is_meant = (is_named and key_of(piece) and piece[0] not in "#@") or piece in (f"#{index}", f"@{line}")
        if is_meant and all(design.index != index for design in whole.designs.of(component)):
            raise UsageError(f"{quote(piece)} has 0 copies, so it isn't printed. Give it a copy in its table.")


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


def _matching(kit: Kit, chosen: list[Chosen], where: str, is_narrowed: bool) -> list[Chosen]:
    """A row doesn't match if the answer hangs on an empty cell, or on a column that it lacks."""
    from generator.expressions.row_tests import is_gap

    test, kept, undecided = _compiled(where), [], 0
    for each in chosen:
        design = each.design
        node = Node(where, kit.problems, design.place)
        with watched_by(NodeWatcher(node, kit.faces.tools.budget)):
            answer = test.answer(row_scope(kit.scope, _as_written(kit, design), design.index))
        if answer is True:
            kept.append(each)
        elif isinstance(answer, BadValue) and is_gap(answer):
            undecided += 1
        elif isinstance(answer, BadValue):
            node.error(answer.code, f"--where: {answer.message}", answer.hint)
    if not kept:
        kit.problems.stop_on_errors()
        _refuse_no_match(test, where, len(chosen) if is_narrowed else 0)
    for fault in test.unknown:
        kit.problems.warn(fault.code, f"--where: {fault.message}", fault.hint)
    kit.pack.notes += _notes_on_matches(chosen, kept, undecided, is_narrowed)
    return kept


def _refuse_no_match(test: "RowTest", where: str, narrowed_to: int) -> NoReturn:
    for fault in test.unknown:
        among = " Only the rows that --only names were tested." if narrowed_to else ""
        raise UsageError(f"--where: {fault.message} {fault.hint}{among}")
    if narrowed_to:
        message = f"--only leaves {count_of(narrowed_to, 'row')}, and none matches {quote(where, 200)}."
        refuse("nothing-to-print", message, "A piece must pass both. Leave out --only, or join two tests with 'or'.")
    hint = "Check its spelling: text is compared with its capitals, unless you write NAME | lower."
    refuse("nothing-to-print", f"No row matches {quote(where, 200)}.", hint)


def _notes_on_matches(chosen: list[Chosen], kept: list[Chosen], undecided: int, is_narrowed: bool) -> list[str]:
    matched, tested = (sum(len(each.copies) for each in pieces) for pieces in (kept, chosen))
    notes = [f"--where matches {matched:,} of {count_of(tested, 'piece')}."]
    if undecided:
        notes[0] += f" Left out for an empty cell or a missing column: {count_of(undecided, 'row')}."
    left = {each.design.component.name for each in kept}
    lost = dict.fromkeys(each.design.component.name for each in chosen if each.design.component.name not in left)
    if lost and is_narrowed:
        notes.append(
            f"--only names {listing(lost)}, of which --where leaves nothing. "
            "To keep rows that lack a column, add: or COLUMN is not defined"
        )
    return notes


def _compiled(where: str) -> "RowTest":
    # Jinja2 is slow to import, and most builds do without it.
    from generator.expressions.row_tests import RowTest

    example = """Write a test such as "type == 'Spell' and cost > 2"."""
    source = without_braces(where)
    if not where.strip() or source is None:
        raise UsageError(f"--where is one expression. {example}")
    try:
        return RowTest(source.strip())
    except BadValue as fault:
        has_lone_equals = re.search(r"(?<![=!<>])=(?!=)", where)
        raise UsageError(f"--where: {fault.message} {example if has_lone_equals else fault.hint}") from None


def _as_written(kit: Kit, design: Design) -> Fields:
    """A bare table's columns have been renamed for their roles."""
    table = kit.pack.as_written
    return table.rows[design.index - 1] if table else design.row
