"""`resolve`: the legal moves of a hand, or the score of a finishing order. Whole moves are in `play.py`."""

from collections import Counter
from typing import TypedDict

from generator.core.node import Node
from generator.core.problems import quote
from generator.core.words import count_of, key_of, listing
from generator.games.cyber_cycles.cards import card_name
from generator.games.cyber_cycles.course import Course
from generator.games.cyber_cycles.play import resolve_play
from generator.games.cyber_cycles.position import read_any_track, read_cards, read_space
from generator.games.cyber_cycles.rules import Rules
from generator.games.cyber_cycles.scoring import standings
from generator.games.cyber_cycles.wording import destination, move_json, space_name, why_not
from generator.games.protocol import ENVELOPE, Answer

_NO_ANSWER = Answer({}, ())


class _TeamScore(TypedDict):
    team: str
    points: int
    places: list[int]


def resolve(situation: Node, rules: Rules) -> Answer:
    usual = "moves"
    if situation["order"].given:
        usual = "score"
    elif situation["play"].given or situation["teams"].given:
        usual = "play"
    kind = situation["kind"].choice(("moves", "play", "score"), usual, what="kind of situation")
    if kind == "play":
        return resolve_play(situation, rules)
    if kind == "score":
        return _resolve_score(situation, rules)
    return _resolve_moves(situation, rules)


def _resolve_moves(situation: Node, rules: Rules) -> Answer:
    situation.only(*ENVELOPE, "track", "at", "hand", "king_used")
    track = read_any_track(situation["track"], rules)
    at = read_space(situation["at"], track, len(track))
    hand = dict.fromkeys(read_cards(situation["hand"].items(required=True), rules, Counter()))
    king_used = situation["king_used"].flag()
    if situation.problems.errors:
        return _NO_ANSWER
    course = Course(track, rules)
    moves = course.moves(at, hand, king_used)
    lines = [f"From {space_name(course, at)}:"]
    for card in hand:
        stops = [destination(course, move) for move in course.moves(at, [card], king_used)]
        lines.append(f"  {card_name(card):>3}  {'; '.join(stops) or why_not(course, at, card)}")
    lines.append(f"{count_of(len(moves), 'legal move')}.")
    return Answer({"moves": [move_json(move) for move in moves]}, lines)


def _resolve_score(situation: Node, rules: Rules) -> Answer:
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
