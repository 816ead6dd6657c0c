"""Two players for simulated races. Styled tracks are found by the sensible one: changing it needs a new edition."""

from collections.abc import Sequence

from generator.games.cyber_cycles.cards import EVERY_CARD, JACK, KINDS, KING, QUEEN, rank
from generator.games.cyber_cycles.course import Course, Move
from generator.games.cyber_cycles.race import Bot, Cycle, Race, Team, furthest, space_of


class RandomBot(Bot):
    """Moves whenever it can, and makes every other choice evenly at random."""

    def trades_ace(self, race: Race) -> bool:
        return race.chance.random() < 0.5

    def bid(self, race: Race, team: Team) -> int:
        return race.chance.pick(team.hand)

    def move(self, race: Race, team: Team, cycle: int, cards: Sequence[int], forced: bool) -> Move | None:
        moves = self.course.moves(team.at[cycle], cards, team.king_used[cycle])
        return race.chance.pick(moves) if moves else None

    def plays_queen(self, race: Race, at: int, to: int) -> bool:
        return race.chance.random() < 0.5

    def jack_victim(self, race: Race, beside: list[Cycle]) -> Cycle | None:
        return race.chance.pick([*beside, None])

    def burn_victim(self, race: Race, rivals: list[Cycle]) -> Cycle:
        return race.chance.pick(rivals)

    def mate_to_push(self, race: Race, mates: list[Cycle]) -> Cycle | None:
        return race.chance.pick([*mates, None])

    def rival_to_rob(self, race: Race, rivals: list[Team]) -> Team:
        return race.chance.pick(rivals)

    def discard(self, race: Race, team: Team) -> int:
        return race.chance.pick(team.hand)


# Worth is counted in whole tenths of a space, so that every platform agrees on every choice.
SPACE = 10
_LANDING = {"speed": 30, "narrow": -15, "steal": 40, "burn": 15, "team": 50, "free": 30, "slick": 30}
_FINISHING = 40
_POWER = 5
"""What a Jack or a Queen is worth beyond its move."""
_KING_SPENT = 20
_HALTING = 20
"""What a Queen must cost her victim, for each rival still racing."""
_CARD_COST = 20
"""Per cent of a card's usual worth that counts against spending it."""
_EXIT_SHARE = 120
"""Per cent of what the next move from a space will gain or lose that counts for stopping there."""
_ILLEGAL = -(10**6)
_NO_MOVE: Move = (0, 0, "card")


def _team_then_own_progress(cycle: Cycle) -> tuple[int, int]:
    team, _ = cycle
    return sum(team.at), space_of(cycle)


class SensibleBot(Bot):
    """Plays the card that does best for its cost, counting distance, the landing and the way off again.

    It bids its worst card, always trades an Ace, and attacks the rival that is furthest ahead.
    """

    def __init__(self, course: Course) -> None:
        super().__init__(course)
        self._worth = [self._card_worth(card) for card in EVERY_CARD]
        self._costs = [worth * _CARD_COST // 100 for worth in self._worth]
        self._spaces = [self._space_worth(at) for at in range(course.finish)]
        self._spaces.append(SPACE * course.finish + _FINISHING)
        self._choices = {
            king_used: [self._best_moves(at, king_used) for at in range(course.finish)] for king_used in (False, True)
        }

    def _card_worth(self, card: int) -> int:
        worth = SPACE * max(self.course.face_values(card))
        if rank(card) in (JACK, QUEEN):
            worth += _POWER
        elif rank(card) == KING:
            worth += SPACE * self.course.rules.king_move // 4
        return worth

    def _space_worth(self, at: int) -> int:
        gain = 0
        for card, stops in enumerate(self.course.table[at][:KINDS]):
            best = max((to for to, via in stops if via != "king"), default=at)
            if best < self.course.finish:
                gain += best - at - max(self.course.face_values(card))
        way_off = SPACE * gain * _EXIT_SHARE // (100 * KINDS)
        return SPACE * at + _LANDING.get(self.course.terrain[at], 0) + way_off

    def _best_moves(self, at: int, king_used: bool) -> tuple[list[int], list[Move]]:
        """By card, the score of its best move from here, and that move."""
        scores, moves = [_ILLEGAL] * KINDS, [_NO_MOVE] * KINDS
        for card, stops in enumerate(self.course.table[at][:KINDS]):
            for to, via in stops:
                score = self._spaces[to] - self._costs[card]
                if via == "king":
                    if king_used:
                        continue
                    score -= _KING_SPENT
                if score > scores[card]:
                    scores[card], moves[card] = score, (card, to, via)
        # The other half of the deck moves alike.
        return scores + scores, moves + [(card + KINDS, to, via) for card, to, via in moves]

    def trades_ace(self, race: Race) -> bool:
        return race.rules.ace_trade > 0

    def bid(self, race: Race, team: Team) -> int:
        return self.discard(race, team)

    def move(self, race: Race, team: Team, cycle: int, cards: Sequence[int], forced: bool) -> Move | None:
        scores, moves = self._choices[team.king_used[cycle]][team.at[cycle]]
        best, move = _ILLEGAL, None
        for card in cards:
            if scores[card] > best:
                best, move = scores[card], moves[card]
        return move

    def plays_queen(self, race: Race, at: int, to: int) -> bool:
        return self._spaces[to] - self._spaces[at] >= _HALTING * (len(race.racing) - 1)

    def jack_victim(self, race: Race, beside: list[Cycle]) -> Cycle | None:
        return self.burn_victim(race, beside)

    def burn_victim(self, race: Race, rivals: list[Cycle]) -> Cycle:
        return max(rivals, key=_team_then_own_progress)

    def mate_to_push(self, race: Race, mates: list[Cycle]) -> Cycle | None:
        return furthest(mates)

    def rival_to_rob(self, race: Race, rivals: list[Team]) -> Team:
        return max(rivals, key=lambda rival: (bool(rival.hand), sum(rival.at)))

    def discard(self, race: Race, team: Team) -> int:
        return min(team.hand, key=self._worth.__getitem__)
