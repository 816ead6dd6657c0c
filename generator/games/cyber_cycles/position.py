"""A race in progress, as a situation file gives it: the track, the hands, and where each cycle stands."""

from collections import Counter
from dataclasses import dataclass
from typing import TypedDict

from generator.core.node import Node
from generator.core.problems import quote
from generator.core.words import count_of, key_of
from generator.games.cyber_cycles.cards import card_name, read_card
from generator.games.cyber_cycles.course import Track
from generator.games.cyber_cycles.rules import Rules
from generator.games.cyber_cycles.tracks import read_track

LONGEST_TRACK = 1000
_MOST_TEAMS = 8


class TeamJson(TypedDict):
    name: str
    at: list[int]
    hand: list[str]
    kings_used: list[int]


@dataclass(eq=False)
class Entrant:
    name: str
    at: dict[int, int]
    """The space of each cycle, by its number."""
    hand: list[int]
    kings_used: set[int]

    def to_json(self) -> TeamJson:
        hand = [card_name(card) for card in self.hand]
        return {"name": self.name, "at": list(self.at.values()), "hand": hand, "kings_used": sorted(self.kings_used)}


def read_any_track(node: Node, rules: Rules) -> Track:
    """A situation's track needn't be a full set of tiles."""
    track = read_track(node, rules)
    if node.given and not 1 <= len(track) <= LONGEST_TRACK:
        node.error("track-length", f"The track has {count_of(len(track), 'space')}.", f"Give 1 to {LONGEST_TRACK:,}.")
    return track


def read_space(node: Node, track: Track, last: int) -> int:
    at = node.integer(low=0, high=last if track else None)
    if 0 < at <= len(track) and track[at - 1] == "obstacle":
        hint = "The first entry of the track is space 1, and the Start Zone is 0."
        node.error("bad-value", f"Space {at} is an Obstacle, where no cycle can stand.", hint)
    return at


def read_cards(items: list[Node], rules: Rules, seen: Counter[int]) -> list[int]:
    """`seen` counts the cards of every hand so far."""
    cards = []
    for item in items:
        card = read_card(item)
        if card is None:
            continue
        cards.append(card)
        seen[card] += 1
        if seen[card] == rules.decks + 1:
            message = f"There are more of {card_name(card)} than {count_of(rules.decks, 'deck')} can give."
            item.warn("too-many-cards", message, "Is one of them a slip for another card?")
    return cards


def read_teams(node: Node, track: Track, rules: Rules) -> list[Entrant]:
    items = node.items(required=True)
    if node.given and not 2 <= len(items) <= _MOST_TEAMS:
        message = f"The race has {count_of(len(items), 'team')}."
        node.error("out-of-range", message, f"List 2 to {_MOST_TEAMS}, each with its 'name', 'at' and 'hand'.")
        return []
    teams: list[Entrant] = []
    seen: Counter[int] = Counter()
    for item in items:
        team = _read_team(item, track, rules, seen)
        if team.name and any(key_of(team.name) == key_of(other.name) for other in teams):
            item["name"].error("bad-value", f"Two teams are called {quote(team.name)}.", "Rename one of them.")
        teams.append(team)
    return teams


def _read_team(node: Node, track: Track, rules: Rules, seen: Counter[int]) -> Entrant:
    node.only("name", "at", "hand", "kings_used")
    finish = len(track) + 1
    spaces = [read_space(item, track, finish) for item in node["at"].items(required=True)]
    if node["at"].given and len(spaces) != rules.cycles:
        message = f"A team has {count_of(rules.cycles, 'cycle')}, and this gives {count_of(len(spaces), 'space')}."
        node["at"].error("bad-value", message, f"Give one for each: 0 is the Start Zone, and {finish} is home.")
    kings = {item.integer(low=1, high=rules.cycles) for item in node["kings_used"].items()}
    return Entrant(
        node["name"].text(), dict(enumerate(spaces, 1)), read_cards(node["hand"].items(), rules, seen), kings
    )
