"""The player's programs: read, judged and listed."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, groupby, product
from typing import NamedTuple

from generator.core.node import Node
from generator.core.problems import did_you_mean, quote
from generator.core.words import count_of, key_of, listing
from generator.games.ai_v_ai.enemy import EnemyOrder
from generator.games.ai_v_ai.rules import (
    ATTACK,
    BOOST,
    BOXES,
    BURST,
    INTERFERENCE,
    LEARN,
    OVERCLOCK,
    Names,
    ProgramEntry,
    Rules,
)
from generator.games.ai_v_ai.scoring import Score

Program = tuple[ProgramEntry, ...]


class Boosts(NamedTuple):
    """One side's Boosts that can still change a die."""

    learn: int = 0
    interference: int = 0

    def after_own_roll(self, result: Score) -> "Boosts":
        """In the easy game, a Boost is used up when it changes a die."""
        interference = self.interference - 1 if result.passed else self.interference
        return Boosts(self.learn - result.learned, interference)

    def after_other_roll(self, result: Score) -> "Boosts":
        """The same, for a side whose Interference may have turned a die of the other's."""
        return Boosts(self.learn, self.interference - 1) if result.converted else self


def actions_in(program: Sequence[ProgramEntry], box: str) -> list[str]:
    return [entry.action for entry in program if entry.box == box]


def in_words(program: Program, names: Names) -> str:
    parts = []
    for box, entries in groupby(program, lambda entry: entry.box):
        actions = ", ".join(names[entry.action] for entry in entries)
        parts.append(f"{box.title()}: {actions}")
    return "; ".join(parts) or "nothing"


def opening_boosts(program: Program, orders: Sequence[EnemyOrder]) -> tuple[Boosts, Boosts]:
    """Yours and the Enemy's, after negation."""
    yours = actions_in(program, BOOST)
    its = [order.action for order in orders]
    if INTERFERENCE in yours and INTERFERENCE in its:
        return Boosts(yours.count(LEARN)), Boosts(its.count(LEARN))
    return Boosts(yours.count(LEARN), yours.count(INTERFERENCE)), Boosts(its.count(LEARN), its.count(INTERFERENCE))


def program_faults(rules: Rules, program: Sequence[ProgramEntry]) -> Iterator[tuple[str, str]]:
    """What is wrong with a program as a whole, each with a hint."""
    if len(program) > rules.action_points:
        points = count_of(rules.action_points, "Action Point")
        yield f"The program has {len(program)} entries, but you have {points}.", "Each entry costs one: drop some."
    bursts, overclocks = program.count(ProgramEntry(ATTACK, BURST)), program.count(ProgramEntry(BOOST, OVERCLOCK))
    if bursts and not overclocks:
        yield "A Burst needs an Overclock.", "Add boost:overclock, or write attack:fire."
    elif bursts > overclocks and not rules.hard:
        yield "In the easy game an Overclock pays for one Burst.", "Write attack:fire, or set difficulty=hard."


def every_program(rules: Rules) -> list[Program]:
    """Each legal program once, the shortest first. Only the order of Attacks matters."""
    attacks = [entry for entry in rules.entries if entry.box == ATTACK]
    others = [entry for entry in rules.entries if entry.box != ATTACK]
    programs: list[Program] = []
    for length in range(rules.action_points + 1):
        for count in range(length + 1):
            for first in combinations_with_replacement(others, count):
                programs += [(*first, *last) for last in product(attacks, repeat=length - count)]
    return [program for program in programs if not any(program_faults(rules, program))]


def read_program(rules: Rules, node: Node) -> Program:
    """A legal program: a list of box:action entries, or one text with commas."""
    program, complete = _read_entries(rules.entries, node)
    if complete:
        for message, hint in program_faults(rules, program):
            node.error("illegal-program", message, hint)
    return program


def legal_part(rules: Rules, node: Node) -> Program:
    """As much of a program as the rules allow, so that the worked round outlives a change to them."""
    program: Program = ()
    meaningful = [ProgramEntry(box, action) for box in BOXES for action in BOXES[box]]
    entries, _ = _read_entries(meaningful, node)
    for entry in entries:
        if entry in rules.entries and not any(program_faults(rules, (*program, entry))):
            program += (entry,)
    return program


def _read_entries(known: Sequence[ProgramEntry], node: Node) -> tuple[Program, bool]:
    """The good entries, and whether all were good."""
    items = node.items(required=True)
    if isinstance(node.value, str):
        items = [Node(part.strip(), node.problems, node.place) for part in node.value.split(",") if part.strip()]
        if not items and node.given:
            node.error("illegal-program", "The program has no entries.", "Write entries such as attack:fire.")
    program = tuple(entry for item in items if (entry := _read_entry(known, item)))
    return program, len(program) == len(items)


def _entry_text(node: Node) -> str:
    # With a space after its colon, YAML reads an entry as a mapping.
    if isinstance(node.value, dict) and len(node.value) == 1:
        box, action = node.entries().popitem()
        return f"{box}:{action.text()}"
    return node.text()


def _read_entry(known: Sequence[ProgramEntry], node: Node) -> ProgramEntry | None:
    text = _entry_text(node)
    if not text:
        return None
    box, _, action = text.partition(":")
    entry = ProgramEntry(key_of(box), key_of(action))
    if entry in known:
        return entry
    if entry.box in BOXES and (allowed := actions_in(known, entry.box)):
        message = f"{quote(action.strip())} can't go in the {entry.box} box."
        hint = f"It takes {listing(allowed, 'or')}."
    else:
        message = f"{quote(text)} is not an entry."
        hint = f"Write box:action. {did_you_mean(text, map(str, known))}"
    node.error("illegal-program", message, hint)
    return None
