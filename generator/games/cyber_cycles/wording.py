"""Moves in the referee's words and JSON."""

from typing import TypedDict

from generator.core.words import listing
from generator.games.cyber_cycles.cards import card_name
from generator.games.cyber_cycles.course import Course, Move
from generator.games.cyber_cycles.distances import Via, admits


class MoveJson(TypedDict):
    card: str
    to: int
    via: Via


def move_json(move: Move) -> MoveJson:
    card, to, via = move
    return {"card": card_name(card), "to": to, "via": via}


def space_name(course: Course, at: int) -> str:
    if at == course.finish:
        return "the finish"
    return f"space {at} ({course.rules.names[course.terrain[at]]})" if at else "the Start Zone"


def destination(course: Course, move: Move) -> str:
    _, to, via = move
    how = {"card": "", "king": f" as the King's {course.rules.king_move}", "nexus": " by the Nexus"}[via]
    return f"to {space_name(course, to)}{how}"


def why_not(course: Course, at: int, card: int) -> str:
    """Of a card that has no move."""
    if not admits(course.terrain[at], card):
        return f"can't be played: {course.rules.names[course.terrain[at]]} doesn't let it leave"
    if stops := course.reach(at, card):
        return f"can't be played: it would stop on an Obstacle, at {listing(stops, 'or')}"
    return "can't be played: nothing is left of it after slowing down"
