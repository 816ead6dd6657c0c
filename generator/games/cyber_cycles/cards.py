"""Playing cards, as the numbers 0 to 51: races handle millions of them."""

import re

from generator.core.node import Node
from generator.core.problems import quote

RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
SUITS, SYMBOLS = "SHCD", "♠♥♣♦"
"""Black and red by turns, so that cards 26 apart move alike."""
DECK = 52
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
PRINTED = DECK
"""Added to a card that is printed on the paper rival's sheet, and is no part of the deck."""
ACES, JACKS, QUEENS = (frozenset(range(number - 1, PRINTED + DECK, 13)) for number in (ACE, JACK, QUEEN))

_NAME = re.compile(r"(10|[2-9ATJQK]) ?([SHCD])")
_LETTERS = str.maketrans(SYMBOLS, SUITS, "\ufe0f")


def rank(card: int) -> int:
    return card % 13 + 1


def is_red(card: int) -> bool:
    return card // 13 % 2 == 1


def bid_value(card: int, face_bid: int) -> int:
    return rank(card) if ACE < rank(card) < JACK else face_bid


def card_name(card: int) -> str:
    return RANKS[card % 13] + SUITS[card // 13 % 4]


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
