"""A situation file: one round to referee."""

from collections.abc import Mapping

from generator.core.node import Node
from generator.core.plaintext import typed_seed
from generator.core.words import count_of
from generator.games.ai_v_ai.enemy import Dice, pair_up, read_dice, roll_turn
from generator.games.ai_v_ai.odds import in_words
from generator.games.ai_v_ai.programs import read_program
from generator.games.ai_v_ai.referee import Round, State
from generator.games.ai_v_ai.rules import FACES, SIDES, Rules
from generator.games.protocol import ENVELOPE, Answer
from generator.rules.chance import Chance
from generator.rules.dice import roll

KEYS = ("humans", "jams", "program", "enemy", "rolls")


class Thrower:
    """The given rolls, and then the seed's. Each has its own stream, so that giving one changes no other."""

    def __init__(self, seed: str, given: list[Node]) -> None:
        self.seed, self.given = seed, given
        self.thrown: list[Dice] = []
        self._trusted = True

    def __call__(self, count: int) -> Dice:
        number = len(self.thrown)
        dice = None
        if self._trusted and number < len(self.given):
            dice = read_dice(self.given[number], count)
            # After one wrong roll, nobody knows how many dice the next should have.
            self._trusted = dice is not None
        if not dice:
            dice = roll(FACES, count, Chance(self.seed, "roll", number))
        self.thrown.append(dice)
        return dice


def resolve(rules: Rules, names: Mapping[str, str], situation: Node, seed: str) -> Answer:
    errors = situation.problems.errors
    situation.only(*ENVELOPE, *KEYS)["kind"].choice(("round",), "round", what="kind")
    humans, jams = situation["humans"].only(*SIDES), situation["jams"].only(*SIDES)
    you, enemy = (humans[side].integer(rules.humans, low=1, high=rules.humans) for side in SIDES)
    start = State(you, enemy, *(jams[side].flag() for side in SIDES))
    program = read_program(rules, situation["program"])
    rolled = read_dice(situation["enemy"]) if situation["enemy"].given else roll_turn(Chance(seed, "enemy"))
    given = _rolls(situation["rolls"])
    if rolled is None or situation.problems.errors > errors:
        return Answer({}, [])
    thrower = Thrower(seed, given)
    played = Round(rules, names, start, thrower)
    end, used = played.play(program, rolled), len(thrower.thrown)
    if len(given) > used and situation.problems.errors == errors:
        message = f"The round is over after {count_of(used, 'roll')}, but {len(given)} are given."
        given[used].warn("unused-rolls", message, "List the rolls in the order of play: the Enemy's come first.")
    seeded = used > len(given) or not situation["enemy"].given
    data = end.to_json() | {
        "winner": end.winner,
        "program": list(map(str, program)),
        "enemy": list(pair_up(rules, rolled)),
        "rolls": list(map(list, thrower.thrown)),
        "seed": seed if seeded else None,
        "steps": played.steps,
    }
    lines = [f"{_counts(start)} Your program is {in_words(program, names)}."]
    for number, step in enumerate(played.steps, 1):
        lines.append(f"{number:2}. [{step['humans']['you']} v {step['humans']['enemy']}] {step['text']}")
    lines.append({"you": "You have won.", "enemy": "The Enemy has won.", None: _counts(end)}[end.winner])
    return Answer(
        data, lines + ([f"Dice that were not given come from the seed {typed_seed(seed)}."] if seeded else [])
    )


def _rolls(node: Node) -> list[Node]:
    """Faces are checked at once. How many dice a roll needs is known only when its turn comes."""
    rolls = node.items()
    if any(not isinstance(item.value, list) for item in rolls):
        node.error("wrong-type", "Each roll is a list of dice.", "Write [[1, 4, 5, 6, 2], [3, 3, 6]].")
        return []
    for item in rolls:
        read_dice(item, len(item.items()))
    return rolls


def _counts(state: State) -> str:
    you, enemy = (" (jammed)" if jammed else "" for jammed in (state.you_jammed, state.enemy_jammed))
    return f"Live humans: you {state.you}{you}, the Enemy {state.enemy}{enemy}."
