"""Playing cards, as the numbers 0 to 51: races handle millions of them."""

import re
from typing import TypedDict

from generator.core.node import Node
from generator.core.problems import quote

RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
SUITS = "SHCD"
SYMBOLS = "♠♥♣♦"
"""Black and red by turns, so that cards 26 apart move alike."""
DECK = 52
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
PRINTED = DECK
"""Added to a card that is printed on the paper rival's sheet, and is no part of the deck."""
EVERY_CARD = range(PRINTED + DECK)
KINDS = DECK // 2
"""How many cards differ in rank or colour, which is all that a move depends on."""

_NAME = re.compile(r"(10|[2-9ATJQK]) ?([SHCD])")
_LETTERS = str.maketrans(SYMBOLS, SUITS, "\ufe0f")


def rank(card: int) -> int:
    return card % 13 + 1


def suit(card: int) -> int:
    """An index into SUITS."""
    return card // 13 % 4


def is_red(card: int) -> bool:
    return suit(card) % 2 == 1


ACES = frozenset(card for card in EVERY_CARD if rank(card) == ACE)
JACKS = frozenset(card for card in EVERY_CARD if rank(card) == JACK)
QUEENS = frozenset(card for card in EVERY_CARD if rank(card) == QUEEN)


def bid_value(card: int, face_bid: int) -> int:
    return rank(card) if ACE < rank(card) < JACK else face_bid


def card_name(card: int) -> str:
    return RANKS[rank(card) - 1] + SUITS[suit(card)]


class CardCorner(TypedDict):
    rank: str
    suit: str


def corner(card: int) -> CardCorner:
    return {"rank": RANKS[rank(card) - 1], "suit": SYMBOLS[suit(card)]}


def read_card(node: Node) -> int | None:
    text = node.text()
    if match := _NAME.fullmatch(text.strip().upper().translate(_LETTERS)):
        return SUITS.index(match[2]) * 13 + RANKS.index(match[1].replace("T", "10"))
    if text:
        hint = (
            "Write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, C, D), such as KH; several go in a list, [KH, 10S]."
        )
        node.error("unknown-card", f"{quote(text)} is not a playing card.", hint)
    return None
