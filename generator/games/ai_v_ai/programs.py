"""The player's programs: read, judged and listed."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from generator.core.node import Node
from generator.core.problems import did_you_mean, quote
from generator.core.words import count_of, key_of, listing
from generator.games.ai_v_ai.enemy import Order
from generator.games.ai_v_ai.rules import ATTACK, BOOST, BOXES, BURST, INTERFERENCE, LEARN, OVERCLOCK, Entry, Rules

Program = tuple[Entry, ...]


class Boosts(NamedTuple):
    """One side's Boosts that can still change a die."""

    learn: int = 0
    interference: int = 0


def actions_in(program: Sequence[Entry], box: str) -> list[str]:
    return [entry.action for entry in program if entry.box == box]


def opening_boosts(program: Program, orders: Sequence[Order]) -> tuple[Boosts, Boosts]:
    """Yours and the Enemy's, after negation."""
    yours, its = actions_in(program, BOOST), [order.action for order in orders]
    negated = INTERFERENCE in yours and INTERFERENCE in its
    you, enemy = (Boosts(side.count(LEARN), 0 if negated else side.count(INTERFERENCE)) for side in (yours, its))
    return you, enemy


def faults(rules: Rules, program: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    """What is wrong with a program as a whole, each with a hint."""
    if len(program) > rules.action_points:
        points = count_of(rules.action_points, "Action Point")
        yield f"The program has {len(program)} entries, but you have {points}.", "Each entry costs one: drop some."
    bursts, overclocks = program.count(Entry(ATTACK, BURST)), program.count(Entry(BOOST, OVERCLOCK))
    if bursts and not overclocks:
        yield "A Burst needs an Overclock.", "Add boost:overclock, or write attack:fire."
    elif bursts > overclocks and not rules.hard:
        yield "In the easy game an Overclock pays for one Burst.", "Write attack:fire, or set difficulty=hard."


def every_program(rules: Rules) -> list[Program]:
    """Each legal program once, the shortest first. Only the order of Attacks matters."""
    attacks = [entry for entry in rules.entries if entry.box == ATTACK]
    others = [entry for entry in rules.entries if entry.box != ATTACK]
    programs = (
        (*first, *last)
        for length in range(rules.action_points + 1)
        for count in range(length + 1)
        for first in combinations_with_replacement(others, count)
        for last in product(attacks, repeat=length - count)
    )
    return [program for program in programs if not any(faults(rules, program))]


def read_program(rules: Rules, node: Node) -> Program:
    """A legal program: a list of box:action entries, or one text with commas."""
    program, complete = _read_entries(rules.entries, node)
    for message, hint in faults(rules, program) if complete else ():
        node.error("illegal-program", message, hint)
    return program


def trimmed(rules: Rules, node: Node) -> Program:
    """As much of a program as the rules allow, so that the worked round outlives a change to them."""
    program: Program = ()
    for entry in _read_entries([Entry(box, action) for box in BOXES for action in BOXES[box]], node)[0]:
        if entry in rules.entries and not any(faults(rules, (*program, entry))):
            program += (entry,)
    return program


def _read_entries(known: Sequence[Entry], node: Node) -> tuple[Program, bool]:
    """The good entries, and whether all were good."""
    items = node.items(required=True)
    if isinstance(node.value, str):
        items = [Node(part.strip(), node.problems, node.place) for part in node.value.split(",") if part.strip()]
        if not items and node.given:
            node.error("illegal-program", "The program has no entries.", "Write entries such as attack:fire.")
    program = tuple(entry for item in items if (entry := _read_entry(known, item)))
    return program, len(program) == len(items)


def _read_entry(known: Sequence[Entry], node: Node) -> Entry | None:
    # With a space after its colon, YAML reads an entry as a mapping.
    pairs = node.entries() if isinstance(node.value, dict) else {}
    text = next(f"{key}:{value.text()}" for key, value in pairs.items()) if len(pairs) == 1 else node.text()
    if not text:
        return None
    box, _, action = text.partition(":")
    entry = Entry(key_of(box), key_of(action))
    if entry in known:
        return entry
    if entry.box in BOXES and (allowed := actions_in(known, entry.box)):
        message, hint = (
            f"{quote(action.strip())} can't go in the {entry.box} box.",
            f"It takes {listing(allowed, 'or')}.",
        )
    else:
        message = f"{quote(text)} is not an entry."
        hint = f"Write box:action. {did_you_mean(text, map(str, known))}"
    node.error("illegal-program", message, hint)
    return None
