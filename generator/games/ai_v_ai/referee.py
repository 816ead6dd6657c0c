"""One round, played die by die and explained."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from generator.core.words import count_of
from generator.games.ai_v_ai.dice import Score, score
from generator.games.ai_v_ai.enemy import Order, orders, pair_up, spaced
from generator.games.ai_v_ai.programs import Boosts, Program, actions_in, opening_boosts
from generator.games.ai_v_ai.rules import (
    ATTACK,
    BOOST,
    BURST,
    ENEMY,
    FIRE,
    INTERFERENCE,
    LEARN,
    MOVE,
    MOVE_OR_FIRE,
    OVERWATCH,
    SIDES,
    YOU,
    Rules,
)
from generator.games.protocol import Json


class State(NamedTuple):
    """What lasts from round to round."""

    you: int
    enemy: int
    you_jammed: bool = False
    enemy_jammed: bool = False

    @property
    def winner(self) -> str | None:
        return SIDES[YOU] if not self.enemy else SIDES[ENEMY] if not self.you else None

    def to_json(self) -> Json:
        return {"humans": dict(zip(SIDES, self[:2], strict=True)), "jams": dict(zip(SIDES, self[2:], strict=True))}


class Round:
    """`throw` is asked for each roll in turn, with the number of dice."""

    def __init__(
        self, rules: Rules, names: Mapping[str, str], start: State, throw: Callable[[int], Sequence[int]]
    ) -> None:
        self.rules, self.names, self.throw = rules, names, throw
        self.humans, self.jams = [start.you, start.enemy], [start.you_jammed, start.enemy_jammed]
        self.boosts = [Boosts(), Boosts()]
        self.negated = False
        self.watches: list[str] = []
        self.steps: list[Json] = []

    @property
    def state(self) -> State:
        return State(self.humans[YOU], self.humans[ENEMY], self.jams[YOU], self.jams[ENEMY])

    def play(self, program: Program, rolled: Sequence[int]) -> State:
        dice = pair_up(self.rules, rolled)
        turn = orders(self.rules, dice)
        self.boosts, self.watches = list(opening_boosts(program, turn)), actions_in(program, OVERWATCH)
        self.negated = not any(side.interference for side in self.boosts)
        paired = "" if dice == tuple(rolled) else f", which pairs up as {spaced(dice)}"
        self._note(ENEMY, "program", f"The Enemy rolls {spaced(rolled)}{paired}.", rolled)
        for action in actions_in(program, BOOST):
            self._note(YOU, action, f"Your {self.names[action]} {self._standing(action)}.")
        for order in turn:
            if all(self.humans):
                self._enemy_acts(order)
        for action in actions_in(program, ATTACK):
            if all(self.humans):
                self._attack(YOU, action)
        return self.state

    def _standing(self, action: str) -> str:
        negated = action == INTERFERENCE and self.negated
        return "is negated, since both sides have it" if negated else "holds from the start of the round"

    def _enemy_acts(self, order: Order) -> None:
        action, names = order.action, self.names
        if order.is_boost:
            self._note(ENEMY, action, f"The Enemy takes {names[action]}, which {self._standing(action)}.")
        elif order.unpaid:
            self._note(ENEMY, FIRE, f"Nothing is left to pay for this {names[BURST]}, so it is a {names[FIRE]}.")
        elif action == MOVE_OR_FIRE:
            action = MOVE if self.humans[ENEMY] < self.rules.humans else FIRE
            left = count_of(self.humans[ENEMY], "human")
            self._note(ENEMY, action, f"The Enemy has {left}, so its {order.face} is a {names[action]}.")
        if action in self.watches:
            self.watches.remove(action)
            self._shoot(YOU, OVERWATCH, f"Its {names[action]} sets off your Overwatch, which")
        if not order.is_boost and all(self.humans):
            self._attack(ENEMY, action)

    def _attack(self, side: int, action: str) -> None:
        lead = f"{('Your', 'The Enemy’s')[side]} {self.names[action]}"
        if action != MOVE:
            self._shoot(side, action, lead)
            return
        gained = min(self.rules.move_humans, self.rules.humans - self.humans[side])
        self.humans[side] += gained
        result = f"fetches {count_of(gained, 'human')}" if gained else "does nothing: no bot is empty"
        self._note(side, MOVE, f"{lead} {result}.")

    def _shoot(self, side: int, action: str, lead: str) -> None:
        rules, other = self.rules, 1 - side
        own, theirs, jammed = self.boosts[side], self.boosts[other], self.jams[side]
        dice = self.throw(rules.dice_for(action, self.humans[side]))
        may_pass = own.interference > 0 and not self.jams[other] and not (rules.convert and side == ENEMY)
        result = score(rules, dice, own.learn, may_pass, rules.convert and side == YOU and theirs.interference > 0)
        kills = result.kills(jammed)
        self.humans[other] = max(self.humans[other] - kills, 0)
        self.jams[side] = False
        self.jams[other] |= result.passed
        if not rules.hard:
            self.boosts[side] = Boosts(own.learn - result.learned, own.interference - result.passed)
            self.boosts[other] = Boosts(theirs.learn, theirs.interference - bool(result.converted))
        self._note(
            side, action, " ".join([f"{lead} rolls {spaced(dice)}.", *self._reasons(side, result, jammed)]), dice
        )
        self.steps[-1]["kills"] = kills

    def _reasons(self, side: int, result: Score, jammed: bool) -> list[str]:
        rules, names, said = self.rules, self.names, []
        spent = "." if rules.hard else " and is used up."
        said += [f"{names[LEARN]} turns a {rules.learn_from} into a {rules.learn_to}{spent}"] * result.learned
        if result.converted:
            said.append(f"The Enemy’s {names[INTERFERENCE]} turns your {result.converted} into a 1{spent}")
        if result.passed:
            said.append(f"{names[INTERFERENCE]} passes a 1 to {('the Enemy', 'you')[side]} as a jam{spent}")
        if jammed:
            said.append("The jam counts as a 1, and is gone.")
        cancelled = min(result.ones + jammed, result.hits)
        hits = f"{count_of(result.hits, 'hit')} less {cancelled} cancelled: " if cancelled else ""
        kills = result.kills(jammed)
        said.append(f"That is {hits}{count_of(kills, 'kill') if kills else 'no kills'}.")
        return said

    def _note(self, side: int, action: str, text: str, dice: Sequence[int] = ()) -> None:
        self.steps.append(
            {"side": SIDES[side], "action": action, "dice": list(dice), "text": text, **self.state.to_json()}
        )
