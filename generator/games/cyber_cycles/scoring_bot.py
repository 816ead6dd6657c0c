"""A bot that scores every move of a track beforehand, and in a race only looks up the best of its hand."""

from collections.abc import Sequence

from generator.games.cyber_cycles.cards import EVERY_CARD
from generator.games.cyber_cycles.course import Course, Move, Stop, Stops
from generator.games.cyber_cycles.teams import Bot, RaceView, Team

_ILLEGAL = -(10**6)
_NOWHERE: Stop = (0, "card")


class ScoringBot(Bot):
    """A move scores the worth of the space where it stops, less what it costs. Of equals, the first card is played."""

    def __init__(self, course: Course, space_worth: Sequence[int], card_costs: Sequence[int], king_cost: int) -> None:
        super().__init__(course)
        self._space_worth, self._card_costs = space_worth, card_costs
        self._with_king = [self._best_stops(row, king_cost) for row in course.rows]
        self._without_king = [self._best_stops(row, None) for row in course.rows]

    def _best_stops(self, row: list[Stops], king_cost: int | None) -> tuple[list[int], list[Stop]]:
        """By card, the score of its best move from one space, and that move. With no cost, the King is used up."""
        scores, chosen = [], []
        for card, stops in enumerate(row):
            best, best_stop = _ILLEGAL, _NOWHERE
            for stop in stops:
                to, via = stop
                score = self._space_worth[to] - self._card_costs[card]
                if via == "king":
                    if king_cost is None:
                        continue
                    score -= king_cost
                if score > best:
                    best, best_stop = score, stop
            scores.append(best)
            chosen.append(best_stop)
        repeats = len(EVERY_CARD) // len(row)
        return scores * repeats, chosen * repeats

    def move(self, race: RaceView, team: Team, cycle: int, cards: Sequence[int]) -> Move | None:
        by_space = self._without_king if team.king_used[cycle] else self._with_king
        scores, stops = by_space[team.at[cycle]]
        best, best_card = _ILLEGAL, 0
        for card in cards:
            if scores[card] > best:
                best, best_card = scores[card], card
        if best == _ILLEGAL:
            return None
        to, via = stops[best_card]
        return best_card, to, via
