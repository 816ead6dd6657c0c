"""A situation file: one round to referee."""

from generator.core.node import Node
from generator.core.plaintext import typed_seed
from generator.core.words import count_of
from generator.games.ai_v_ai.enemy import Dice, pair_up, read_dice, roll_turn
from generator.games.ai_v_ai.programs import in_words, read_program
from generator.games.ai_v_ai.referee import Round, State, StepJson
from generator.games.ai_v_ai.rules import FACES, SIDES, Names, Rules
from generator.games.protocol import ENVELOPE, Answer
from generator.rules.chance import Chance
from generator.rules.dice import roll

KEYS = ("humans", "jams", "program", "enemy", "rolls", "hold")
_VICTORIES = {"you": "You have won.", "enemy": "The Enemy has won."}


class RollSource:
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


def resolve(rules: Rules, names: Names, situation: Node, seed: str) -> Answer:
    errors = situation.problems.errors
    situation.only(*ENVELOPE, *KEYS)["kind"].choice(("round",), "round", what="kind")
    start = _read_state(rules, situation)
    program = read_program(rules, situation["program"])
    enemy = situation["enemy"]
    rolled = read_dice(enemy) if enemy.given else roll_turn(Chance(seed, "enemy"))
    given = _rolls(situation["rolls"])
    holds = {item.integer(low=1): item for item in situation["hold"].items()}
    if rolled is None or situation.problems.errors > errors:
        return Answer({}, [])
    source = RollSource(seed, given)
    played = Round(rules, names, start, source, holds)
    end = played.play(program, rolled)
    used = len(source.thrown)
    if len(given) > used and situation.problems.errors == errors:
        message = f"The round is over after {count_of(used, 'roll')}, but {len(given)} are given."
        given[used].warn("unused-rolls", message, "List the rolls in the order of play: the Enemy's come first.")
    for chance, item in holds.items():
        if chance > played.chances:
            message = f"Your Overwatch has {count_of(played.chances, 'chance')} to shoot in this round, not {chance}."
            item.warn("unused-hold", message, "Count from 1 the Enemy actions that set it off.")
    seeded = used > len(given) or not enemy.given
    data = {
        **end.to_json(),
        "winner": end.winner,
        "program": [str(entry) for entry in program],
        "enemy": list(pair_up(rules, rolled)),
        "rolls": [list(dice) for dice in source.thrown],
        "seed": seed if seeded else None,
        "steps": played.steps,
    }
    lines = [f"{_in_words(start)} Your program is {in_words(program, names)}."]
    lines += [_step_line(number, step) for number, step in enumerate(played.steps, 1)]
    lines.append(_VICTORIES[end.winner] if end.winner else _in_words(end))
    if seeded:
        lines.append(f"Dice that were not given come from the seed {typed_seed(seed)}.")
    return Answer(data, lines)


def _read_state(rules: Rules, situation: Node) -> State:
    humans = situation["humans"].only(*SIDES)
    jams = situation["jams"].only(*SIDES)
    return State(
        you=humans["you"].integer(rules.humans, low=1, high=rules.humans),
        enemy=humans["enemy"].integer(rules.humans, low=1, high=rules.humans),
        you_jammed=jams["you"].flag(),
        enemy_jammed=jams["enemy"].flag(),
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


def _step_line(number: int, step: StepJson) -> str:
    humans = step["humans"]
    return f"{number:2}. [{humans['you']} v {humans['enemy']}] {step['text']}"


def _in_words(state: State) -> str:
    you = f"{state.you} (jammed)" if state.you_jammed else state.you
    enemy = f"{state.enemy} (jammed)" if state.enemy_jammed else state.enemy
    return f"Live humans: you {you}, the Enemy {enemy}."
