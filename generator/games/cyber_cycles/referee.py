"""`resolve`: the legal moves of a hand, or the score of a finishing order."""

from typing import TypedDict

from generator.core.node import Node
from generator.core.problems import quote
from generator.core.words import count_of, key_of, listing
from generator.games.cyber_cycles.cards import card_name, read_card
from generator.games.cyber_cycles.course import Course, Move
from generator.games.cyber_cycles.rules import Rules
from generator.games.cyber_cycles.scoring import standings
from generator.games.cyber_cycles.tracks import read_track
from generator.games.protocol import ENVELOPE, Answer

LONGEST_TRACK = 1000
_NO_ANSWER = Answer({}, ())


class _TeamScore(TypedDict):
    team: str
    points: int
    places: list[int]


def resolve_moves(situation: Node, rules: Rules) -> Answer:
    situation.only(*ENVELOPE, "track", "at", "hand", "king_used")
    track = read_track(situation["track"], rules)
    if situation["track"].given and not 1 <= len(track) <= LONGEST_TRACK:
        message = f"The track has {count_of(len(track), 'space')}."
        situation["track"].error("track-length", message, f"Give 1 to {LONGEST_TRACK:,}.")
    at = situation["at"].integer(low=0, high=len(track) or None)
    hand = _read_hand(situation["hand"], rules)
    king_used = situation["king_used"].flag()
    if 0 < at <= len(track) and track[at - 1] == "obstacle":
        hint = "The first entry of the track is space 1, and the Start Zone is 0."
        situation["at"].error("bad-value", f"Space {at} is an Obstacle, where no cycle can stand.", hint)
    if situation.problems.errors:
        return _NO_ANSWER
    course = Course(track, rules)
    moves = course.moves(at, hand, king_used)
    lines = [f"From {_space(course, at)}:"]
    for card in hand:
        stops = [_stop(course, move) for move in course.moves(at, [card], king_used)]
        lines.append(f"  {card_name(card):>3}  {'; '.join(stops) or _why_not(course, at, card)}")
    lines.append(f"{count_of(len(moves), 'legal move')}.")
    return Answer({"moves": [{"card": card_name(card), "to": to, "via": via} for card, to, via in moves]}, lines)


def _read_hand(node: Node, rules: Rules) -> list[int]:
    """Each different card once, in the order given."""
    counts: dict[int, int] = {}
    for item in node.items(required=True):
        if (card := read_card(item)) is not None:
            counts[card] = counts.get(card, 0) + 1
            if counts[card] == rules.decks + 1:
                message = f"The hand has more of {card_name(card)} than {count_of(rules.decks, 'deck')} can give."
                item.warn("too-many-cards", message, "Is one of them a slip for another card?")
    return list(counts)


def _space(course: Course, at: int) -> str:
    if at == course.finish:
        return "the finish"
    return f"space {at} ({course.rules.names[course.terrain[at]]})" if at else "the Start Zone"


def _stop(course: Course, move: Move) -> str:
    _, to, via = move
    how = {"card": "", "king": f" as the King's {course.rules.king_move}", "nexus": " by the Nexus"}[via]
    return f"to {_space(course, to)}{how}"


def _why_not(course: Course, at: int, card: int) -> str:
    if not course.admits(at, card):
        return f"can't be played: {course.rules.names[course.terrain[at]]} doesn't let it leave"
    if stops := course.reach(at, course.face_values(card)):
        return f"can't be played: it would stop on an Obstacle, at {listing(stops, 'or')}"
    return "can't be played: nothing is left of it after slowing down"


def resolve_score(situation: Node, rules: Rules) -> Answer:
    situation.only(*ENVELOPE, "order")
    spellings: dict[str, str] = {}
    order: list[str] = []
    held: dict[str, list[int]] = {}
    if situation["order"].value == []:
        situation["order"].error("missing-value", "The order is empty.", "Name the team of each cycle, by place.")
    for place, item in enumerate(situation["order"].items(required=True), 1):
        team = spellings.setdefault(key_of(item.text()), item.text())
        order.append(team)
        held.setdefault(team, []).append(place)
        if team and len(held[team]) == rules.cycles + 1:
            message = f"{quote(team)} has more than {count_of(rules.cycles, 'cycle')}."
            item.error("too-many-cycles", message, "Name a team once for each of its cycles.")
    if situation.problems.errors:
        return _NO_ANSWER
    if short := [quote(team) for team, places in held.items() if len(places) < rules.cycles]:
        message = f"Fewer than {count_of(rules.cycles, 'cycle')} are placed for {listing(short[:8])}."
        hint = "Name teams alone, without cycle numbers. Cycles still out at the end place in track order."
        situation["order"].warn("missing-cycles", message, hint)
    teams: list[_TeamScore] = [
        {"team": team, "points": points, "places": held[team]} for team, points in standings(order, rules)
    ]
    lines = [_score_line(team, rules) for team in teams]
    winner = teams[0]["team"]
    tied = len(teams) > 1 and teams[0]["points"] == teams[1]["points"]
    lines.append(f"{winner} wins, by the better best place." if tied else f"{winner} wins.")
    return Answer({"winner": winner, "teams": teams}, lines)


def _score_line(score: _TeamScore, rules: Rules) -> str:
    terms = " + ".join(str(rules.points(place)) for place in score["places"])
    return f"{score['team']}: {terms} = {score['points']} (placed {listing(score['places'])})"
