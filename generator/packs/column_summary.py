"""Telling what became of a bare table's columns."""

from collections.abc import Mapping

from generator.core.problems import Problem, quote
from generator.core.shell import command_line
from generator.core.words import key_of, listing
from generator.packs.column_roles import ROLES
from generator.tables.model import Table
from generator.tables.patterns import shared_starts

_FEWEST_TO_CROWD = 3


def notes_on_columns(table: Table, roles: Mapping[str, str], others: list[str]) -> list[str]:
    notes = [f"Columns: {_chosen(table, roles)}. To choose others: --set title=COLUMN, and so on."]
    if others:
        notes.append(f"As labelled lines: {_headers(table, others)}. To leave some out: --set omit=COLUMN,COLUMN.")
    return table.notes + notes


def too_many_lines(table: Table, roles: Mapping[str, str], others: list[str], omit: str) -> Problem | None:
    """The error for cards that these columns overfill. A build that fails prints no notes, so it says it all."""
    if len(others) < _FEWEST_TO_CROWD:
        return None
    message = (
        f"{len(others)} columns print as labelled lines, and a card has no room for them: {_headers(table, others)}."
    )
    already = [] if key_of(omit) in ("", "none") else [omit]
    example = command_line("--set", "omit=" + ",".join(already + (shared_starts(others) or others[-2:])))
    hint = f"Leave some out, as with {example}, or choose a larger size. The rest are {_chosen(table, roles)}."
    return Problem("error", "text-overflow", message, hint, *table.place_of())


def _chosen(table: Table, roles: Mapping[str, str]) -> str:
    order = (*ROLES, "picture", "focus", "back", "copies")
    return ", ".join(f"{role}={_headers(table, [roles[role]])}" for role in order if role in roles) or "none chosen"


def _headers(table: Table, keys: list[str]) -> str:
    return listing(quote(table.headers[key].written) for key in keys)
