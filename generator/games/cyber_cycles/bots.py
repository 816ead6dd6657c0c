"""Two players for simulated races. Styled tracks are found by the sensible one: changing it needs a new edition."""

from collections.abc import Sequence

from generator.games.cyber_cycles.cards import EVERY_CARD, JACK, KINDS, KING, QUEEN, rank
from generator.games.cyber_cycles.course import Course, Move
from generator.games.cyber_cycles.distances import face_values
from generator.games.cyber_cycles.rules import Rules
from generator.games.cyber_cycles.scoring_bot import ScoringBot
from generator.games.cyber_cycles.teams import Bot, Cycle, RaceView, Team, furthest, still_out


class RandomBot(Bot):
    """Moves whenever it can, and makes every other choice evenly at random."""

    def trades_ace(self, race: RaceView) -> bool:
        return race.chance.random() < 0.5

    def bid(self, race: RaceView, team: Team) -> int:
        return race.chance.pick(team.hand)

    def move(self, race: RaceView, team: Team, cycle: int, cards: Sequence[int]) -> Move | None:
        moves = self.course.moves(team.at[cycle], cards, team.king_used[cycle])
        return race.chance.pick(moves) if moves else None

    def plays_queen(self, race: RaceView, at: int, to: int) -> bool:
        return race.chance.random() < 0.5

    def jack_victim(self, race: RaceView, beside: list[Cycle]) -> Cycle | None:
        return race.chance.pick([*beside, None])

    def burn_victim(self, race: RaceView, rivals: list[Team]) -> Cycle:
        return race.chance.pick(still_out(rivals, self.course.finish))

    def mate_to_push(self, race: RaceView, mates: list[Cycle]) -> Cycle | None:
        return race.chance.pick([*mates, None])

    def rival_to_rob(self, race: RaceView, rivals: list[Team]) -> Team:
        return race.chance.pick(rivals)

    def discard(self, race: RaceView, team: Team) -> int:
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


class SensibleBot(ScoringBot):
    """Plays the card that does best for its cost, counting distance, the landing and the way off again.

    It bids its worst card, always trades an Ace, and attacks the rival that is furthest ahead.
    """

    def __init__(self, course: Course) -> None:
        self._worth = [_card_worth(course.rules, card) for card in EVERY_CARD]
        longest = [max(face_values(course.rules, card)) for card in range(KINDS)]
        self._spaces = [_space_worth(course, at, longest) for at in range(course.finish)]
        self._spaces.append(SPACE * course.finish + _FINISHING)
        costs = [worth * _CARD_COST // 100 for worth in self._worth]
        super().__init__(course, self._spaces, costs, _KING_SPENT)

    def trades_ace(self, race: RaceView) -> bool:
        return self.course.rules.ace_trade > 0

    def bid(self, race: RaceView, team: Team) -> int:
        return self.discard(race, team)

    def plays_queen(self, race: RaceView, at: int, to: int) -> bool:
        return self._spaces[to] - self._spaces[at] >= _HALTING * (len(race.racing) - 1)

    def jack_victim(self, race: RaceView, beside: list[Cycle]) -> Cycle | None:
        victim, most = None, -1
        for team, number in beside:
            if (progress := sum(team.at)) > most:
                victim, most = (team, number), progress
        return victim

    def burn_victim(self, race: RaceView, rivals: list[Team]) -> Cycle:
        return furthest(still_out(_furthest_teams(rivals), self.course.finish))

    def mate_to_push(self, race: RaceView, mates: list[Cycle]) -> Cycle | None:
        return furthest(mates)

    def rival_to_rob(self, race: RaceView, rivals: list[Team]) -> Team:
        with_cards = [rival for rival in rivals if rival.hand]
        return _furthest_teams(with_cards or rivals)[0]

    def discard(self, race: RaceView, team: Team) -> int:
        worth, worst = self._worth, team.hand[0]
        for card in team.hand:
            if worth[card] < worth[worst]:
                worst = card
        return worst


def _card_worth(rules: Rules, card: int) -> int:
    worth = SPACE * max(face_values(rules, card))
    if rank(card) in (JACK, QUEEN):
        worth += _POWER
    elif rank(card) == KING:
        worth += SPACE * rules.king_move // 4
    return worth


def _space_worth(course: Course, at: int, longest: list[int]) -> int:
    """`longest` is by card: how far it goes on a clear road."""
    gain, row = 0, course.rows[at]
    for card, stops in enumerate(row):
        best = at
        for to, via in stops:
            if to > best and via != "king":
                best = to
        if best < course.finish:
            gain += best - at - longest[card]
    way_off = SPACE * gain * _EXIT_SHARE // (100 * len(row))
    return SPACE * at + _LANDING.get(course.terrain[at], 0) + way_off


def _furthest_teams(teams: list[Team]) -> list[Team]:
    """Those whose cycles have come furthest in all."""
    ahead, most = [], -1
    for team in teams:
        progress = sum(team.at)
        if progress > most:
            ahead, most = [team], progress
        elif progress == most:
            ahead.append(team)
    return ahead
