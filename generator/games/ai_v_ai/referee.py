"""One round, played die by die and explained."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, NotRequired, TypedDict

from generator.core.words import count_of
from generator.games.ai_v_ai.enemy import EnemyOrder, dice_text, orders, pair_up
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
    OVERCLOCK,
    OVERWATCH,
    SIDES,
    YOU,
    Names,
    ProgramEntry,
    Rules,
)
from generator.games.ai_v_ai.scoring import Score, score


class StateJson(TypedDict):
    humans: dict[str, int]
    jams: dict[str, bool]


class StepJson(StateJson):
    """One thing that happened, and the state that it left."""

    side: str
    action: str
    dice: list[int]
    text: str
    kills: NotRequired[int]


class State(NamedTuple):
    """What lasts from round to round."""

    you: int
    enemy: int
    you_jammed: bool = False
    enemy_jammed: bool = False

    @property
    def winner(self) -> str | None:
        if not self.enemy:
            return SIDES[YOU]
        if not self.you:
            return SIDES[ENEMY]
        return None

    @property
    def jams(self) -> tuple[bool, bool]:
        return self.you_jammed, self.enemy_jammed

    def without_jams(self) -> "State":
        return State(self.you, self.enemy)

    def to_json(self) -> StateJson:
        return {
            "humans": {"you": self.you, "enemy": self.enemy},
            "jams": {"you": self.you_jammed, "enemy": self.enemy_jammed},
        }


class Round:
    """`throw` is asked for each roll in turn, with the number of dice.

    `holds` are the chances of an Overwatch shot, counted from 1, at which you hold your fire.
    """

    def __init__(
        self,
        rules: Rules,
        names: Names,
        start: State,
        throw: Callable[[int], Sequence[int]],
        holds: Collection[int] = (),
    ) -> None:
        self.holds, self.chances = holds, 0
        self.rules, self.names, self.throw = rules, names, throw
        self.humans = [start.you, start.enemy]
        self.jams = list(start.jams)
        self.boosts = [Boosts(), Boosts()]
        self.negated = False
        self.watches: list[str] = []
        self.used_up: tuple[list[ProgramEntry], list[ProgramEntry]] = [], []
        """Each side's Overwatch entries that have shot, and its Boosts that are gone."""
        self.steps: list[StepJson] = []

    @property
    def state(self) -> State:
        return State(self.humans[YOU], self.humans[ENEMY], self.jams[YOU], self.jams[ENEMY])

    def play(self, program: Program, rolled: Sequence[int]) -> State:
        dice = pair_up(self.rules, rolled)
        turn = orders(self.rules, dice)
        self.boosts = list(opening_boosts(program, turn))
        self.watches = actions_in(program, OVERWATCH)
        self.negated = not any(side.interference for side in self.boosts)
        paired = "" if dice == tuple(rolled) else f", which pairs up as {dice_text(dice)}"
        self._note(ENEMY, "program", f"The Enemy rolls {dice_text(rolled)}{paired}.", rolled)
        for action in actions_in(program, BOOST):
            self._note(YOU, action, f"Your {self.names[action]} {self._boost_status(action)}.")
        for order in turn:
            if all(self.humans):
                self._enemy_acts(order)
        for action in actions_in(program, ATTACK):
            if all(self.humans):
                self._attack(YOU, action)
        return self.state

    def _boost_status(self, action: str) -> str:
        if action == INTERFERENCE and self.negated:
            return "does nothing this round, since both sides have it"
        return "is ready from the start of the round"

    def _enemy_acts(self, order: EnemyOrder) -> None:
        action, names = order.action, self.names
        if order.is_boost:
            self._note(ENEMY, action, f"The Enemy takes {names[action]}, which {self._boost_status(action)}.")
        elif order.unpaid:
            self._note(ENEMY, FIRE, f"Nothing is left to pay for this {names[BURST]}, so it is a {names[FIRE]}.")
        elif action == MOVE_OR_FIRE:
            action = MOVE if self.humans[ENEMY] < self.rules.humans else FIRE
            left = count_of(self.humans[ENEMY], "human")
            self._note(ENEMY, action, f"The Enemy has {left}, so its {order.face} is a {names[action]}.")
        if action in self.watches:
            self._overwatch(action)
        if not order.is_boost and all(self.humans):
            self._attack(ENEMY, action)

    def _overwatch(self, action: str) -> None:
        self.chances += 1
        lead = f"You watch for {self.names[action]}"
        if self.chances in self.holds:
            self._note(YOU, "hold", f"{lead}, but hold your fire. The entry may shoot later in this round.")
            return
        self.watches.remove(action)
        self.used_up[YOU].append(ProgramEntry(OVERWATCH, action))
        self._shoot(YOU, OVERWATCH, f"{lead}, and shoot first. The shot")

    def _attack(self, side: int, action: str) -> None:
        whose = "Your" if side == YOU else "The Enemy’s"
        lead = f"{whose} {self.names[action]}"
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
        may_pass = own.interference > 0 and rules.passes_jams(side) and not self.jams[other]
        convert = theirs.interference > 0 and not rules.passes_jams(other)
        result = score(rules, dice, own.learn, may_pass=may_pass, convert=convert)
        kills = result.kills(jammed)
        self.humans[other] = max(self.humans[other] - kills, 0)
        self.jams[side] = False
        if result.passed:
            self.jams[other] = True
        if not rules.hard:
            self.boosts[side] = own.after_own_roll(result)
            self.boosts[other] = theirs.after_other_roll(result)
            spent = {LEARN: result.learned, INTERFERENCE: int(result.passed), OVERCLOCK: int(action == BURST)}
            self.used_up[side].extend(ProgramEntry(BOOST, boost) for boost in Counter(spent).elements())
            if result.converted:
                self.used_up[other].append(ProgramEntry(BOOST, INTERFERENCE))
        sentences = [f"{lead} rolls {dice_text(dice)}.", *self._reasons(side, result, jammed)]
        self._note(side, action, " ".join(sentences), dice)
        self.steps[-1]["kills"] = kills

    def _reasons(self, side: int, result: Score, jammed: bool) -> list[str]:
        rules, names = self.rules, self.names
        spent = "." if rules.hard else " and is used up."
        said = []
        for _ in range(result.learned):
            said.append(f"{names[LEARN]} turns a {rules.learn_from} into a {rules.learn_to}{spent}")
        if result.converted:
            said.append(f"The Enemy’s {names[INTERFERENCE]} turns your {result.converted} into a 1{spent}")
        if result.passed:
            victim = "the Enemy" if side == YOU else "you"
            said.append(f"{names[INTERFERENCE]} passes a 1 to {victim} as a jam{spent}")
        if jammed:
            said.append("The jam counts as a 1, and is gone.")
        kills = result.kills(jammed)
        outcome = count_of(kills, "kill") if kills else "no kills"
        if cancelled := result.cancelled(jammed):
            outcome = f"{count_of(result.hits, 'hit')}, with {cancelled} cancelled, so {outcome}"
        said.append(f"That is {outcome}.")
        return said

    def _note(self, side: int, action: str, text: str, dice: Sequence[int] = ()) -> None:
        state = self.state.to_json()
        self.steps.append(
            {
                "side": SIDES[side],
                "action": action,
                "dice": list(dice),
                "text": text,
                "humans": state["humans"],
                "jams": state["jams"],
            }
        )
