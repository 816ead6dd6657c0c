"""The game's numbers, read from a pack."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.core.node import Node
from generator.core.problems import did_you_mean, quote
from generator.core.words import count_of
from generator.games.cyber_cycles.cards import read_card
from generator.games.protocol import Data

TIMING = {
    "clear": "never",
    **dict.fromkeys(("red", "black", "face", "odd", "even", "jump", "tactical", "slowdown", "nexus"), "leaving"),
    **dict.fromkeys(("obstacle", "speed", "narrow", "steal", "burn", "team", "free", "slick"), "landing"),
    "blocking": "entering",
    "key": "standing",
}
"""The terrains that the engine can play, and when each acts."""
_WITH_AMOUNT = ("jump", "speed", "narrow", "tactical", "steal", "burn", "team", "free", "slowdown", "key")
_DECK_HAND = 4
"""The most cards that one of the rival's has room to show."""
_RANGES = {
    "cycles": (1, 6),
    "decks": (1, 8),
    "draw": (1, 20),
    "keep": (0, 20),
    "moves": (1, 6),
    "ace_trade": (0, 10),
    "ace_move": (1, 20),
    "face_bid": (0, 20),
    "king_move": (1, 40),
    "jack_knock": (0, 40),
    "first_place_points": (1, 100),
    "round_limit": (1, 200),
}


class Strength(NamedTuple):
    name: str
    cards: int
    """How many cards of a hand it may use."""
    aim: int
    """The per cent of races that it should win."""


class RivalCard(NamedTuple):
    bid: int
    turns: tuple[tuple[int, ...], ...]
    """Its hands: one on a card that is shuffled, and one for each cycle on a card that serves a whole round."""
    turbo: int = 0
    """The extra moves that it gives."""


class RivalDeck(NamedTuple):
    """Numbered cards, from weak to strong. A race uses a run of `in_play` of them, shuffled."""

    cards: tuple[RivalCard, ...]
    in_play: int


class RivalStack(NamedTuple):
    """Cards that are dealt for the track and played in order, one a round, as packs copied from release 1 ask."""

    rounds: int
    lowest_cards: list[int]


class RivalRules(NamedTuple):
    cards: RivalDeck | RivalStack
    strengths: list[Strength]


@dataclass(frozen=True)
class Rules:
    """The numbers are those of values.yaml. The mappings go by terrain id."""

    cycles: int
    decks: int
    draw: int
    keep: int
    moves: int
    ace_trade: int
    ace_move: int
    face_bid: int
    king_move: int
    jack_knock: int
    first_place_points: int
    round_limit: int
    face_moves: tuple[int, ...]
    names: dict[str, str] = field(hash=False)
    tiles: dict[str, int] = field(hash=False)
    amounts: dict[str, int] = field(hash=False)
    rival: RivalRules = field(hash=False)

    def points(self, place: int) -> int:
        return max(self.first_place_points + 1 - place, 0)


def read_rules(data: Data) -> Rules:
    numbers = {key: data.values[key].integer(low=low, high=high) for key, (low, high) in _RANGES.items()}
    face_moves = {item.integer(low=1, high=20) for item in _short_list(data.values["face_moves"], 10)}
    names, tiles, amounts = {}, {}, {}
    for row in data.rows("terrains"):
        terrain = row["id"].text()
        if terrain not in TIMING:
            message = f"The engine can't play a terrain {quote(terrain)}."
            row["id"].error("unsupported-rule", message, f"Rename it in 'name' alone. {did_you_mean(terrain, TIMING)}")
            continue
        names[terrain], tiles[terrain] = row["name"].text(), row["tiles"].integer(low=0, high=100)
        amounts[terrain] = _amount(row, terrain)
        if row["when"].text() != TIMING[terrain]:
            message = f"The engine can't change when {names[terrain]} acts."
            row["when"].error("unsupported-rule", message, f"Put back '{TIMING[terrain]}'.")
    rival = _rival(data.values["rival"])
    moves = tuple(sorted(face_moves))
    return Rules(**numbers, face_moves=moves, names=names, tiles=tiles, amounts=amounts, rival=rival)


def _rival(node: Node) -> RivalRules:
    strengths = _short_list(node["strengths"], 3)
    if node["rounds"].given:
        node.only("rounds", "lowest_cards", "strengths")
        lowest = [item.integer(low=1, high=10) for item in _short_list(node["lowest_cards"], 20)]
        stack = RivalStack(node["rounds"].integer(low=1, high=200), lowest)
        return RivalRules(stack, [_stack_strength(item) for item in strengths])
    node.only("deck", "in_play", "strengths")
    cards = tuple(_rival_card(item) for item in _short_list(node["deck"], 64))
    deck = RivalDeck(cards, node["in_play"].integer(low=1, high=len(cards) or None))
    return RivalRules(deck, [_strength(item.only("name", "aim"), _DECK_HAND) for item in strengths])


def _rival_card(node: Node) -> RivalCard:
    node.only("bid", "hand", "turbo")
    hand = tuple(card for item in _short_list(node["hand"], _DECK_HAND) if (card := read_card(item)) is not None)
    # A bid is the card of that rank.
    return RivalCard(node["bid"].integer(low=1, high=10) - 1, (hand,), node["turbo"].integer(0, low=0, high=3))


def _stack_strength(node: Node) -> Strength:
    return _strength(node.only("name", "cards", "aim"), node["cards"].integer(low=1, high=5))


def _strength(node: Node, cards: int) -> Strength:
    return Strength(node["name"].text(), cards, node["aim"].integer(low=0, high=100))


def _short_list(node: Node, most: int) -> list[Node]:
    items = node.items(required=True)
    if node.given and not 1 <= len(items) <= most:
        node.error("out-of-range", f"This list has {count_of(len(items), 'entry', 'entries')}.", f"Give 1 to {most}.")
    return items


def _amount(row: Node, terrain: str) -> int:
    if terrain in _WITH_AMOUNT:
        return row["amount"].integer(low=1, high=20)
    if row["amount"].given:
        row["amount"].error("unsupported-rule", f"The rule of {quote(terrain)} has no amount.", "Leave it empty.")
    return 0
