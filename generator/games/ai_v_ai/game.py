"""AI v AI's side of the game protocol."""

from collections.abc import Iterator

from generator.core.node import Node
from generator.core.problems import Place, Problems
from generator.games.ai_v_ai import odds, situations
from generator.games.ai_v_ai.enemy import Dice, Turn, dice_text, every_roll, pair_up, read_dice, read_turn, roll_turn
from generator.games.ai_v_ai.example import Example
from generator.games.ai_v_ai.facts import game_facts
from generator.games.ai_v_ai.programs import Program, legal_part, read_program
from generator.games.ai_v_ai.rows import roll_row
from generator.games.ai_v_ai.rules import read_rules
from generator.games.protocol import ENVELOPE, Answer, Data, GameWithPins, OptionValues, Record, Services, Setup, Terms
from generator.rules.pins import Kept, PinGroup, Pinnable, kept_by_place


class AiVAi(GameWithPins[list[Turn]]):
    """A setup is the Enemy's turns, rolled in advance."""

    setup_keys = ("turns",)
    situation_keys = situations.KEYS

    def __init__(self, data: Data, services: Services) -> None:
        super().__init__(data, services)
        self.rules, self.names = read_rules(data)
        self._most_turns = data.pack["options"]["turns"]["max"].integer(low=0, high=10_000)
        example = data.values["example"].only("program", "enemy", "seed")
        self._example = Example(
            program=legal_part(self.rules, example["program"]),
            enemy_roll=read_dice(example["enemy"]) or (),
            seed=example["seed"].text(),
        )

    def is_random(self, options: OptionValues) -> bool:
        return bool(options["turns"])

    def pinnable(self, setup: Setup[list[Turn]], kept: Kept) -> list[PinGroup]:
        parts = []
        for number, turn in enumerate(setup.content, 1):
            steps = self._steps_in_words(setup, turn)
            parts.append(
                Pinnable(f"turn.{number}", _pin_value(turn.rolled), f"Turn {number}", dice_text(turn.dice), steps)
            )
        return [PinGroup("The Enemy's turns", parts, is_secret=True)] if parts else []

    def deal_around(self, terms: Terms, kept: Kept) -> list[Turn]:
        self._fixed_program(terms)
        chance = terms.chance("turns")
        rolls = [roll_turn(chance) for _ in range(int(terms.options["turns"]))]
        by_value = {_pin_value(roll): roll for roll in every_roll()} if kept else {}
        for place, value in kept_by_place(kept, "turn", len(rolls)).items():
            rolls[place] = by_value.get(value, rolls[place])
        return [Turn(roll, pair_up(self.rules, roll)) for roll in rolls]

    def read(self, document: Node, terms: Terms) -> list[Turn]:
        self._fixed_program(terms)
        node = document.only(*ENVELOPE, *self.setup_keys)["turns"]
        turns = [read_turn(self.rules, turn) for turn in node.items(required=True)]
        wanted = terms.options["turns"]
        if len(turns) > self._most_turns:
            node.error("limit", f"There are more than {self._most_turns} turns.", "Split them between two files.")
        elif node.value == [] and wanted:
            node.error("missing-value", "There are no turns.", "List some, or set the option turns to 0.")
        elif turns and len(turns) != wanted and document["options"]["turns"].given:
            message = f"The option turns is {wanted}, but the file lists {len(turns)}."
            node.warn("wrong-total", message, "The listed turns are used. Correct the option, or leave it out.")
        return turns

    def implied_options(self, content: list[Turn]) -> OptionValues:
        return {"turns": len(content)}

    def to_json(self, content: list[Turn]) -> Record:
        return {"turns": [{"rolled": list(turn.rolled), "dice": list(turn.dice)} for turn in content]}

    def describe(self, setup: Setup[list[Turn]]) -> Iterator[str]:
        for number, turn in enumerate(setup.content, 1):
            line = f"{number:3}  {dice_text(turn.dice)}  {self._steps_in_words(setup, turn)}"
            if turn.dice != turn.rolled:
                line += f"  (rolled {dice_text(turn.rolled)})"
            yield line

    def facts(self, setup: Setup[list[Turn]]) -> Record:
        rules = self.rules.with_options(setup.options)
        return game_facts(rules, self.names, setup.content, self._example, odds.solve(rules, self.services))

    def resolve(self, situation: Node, terms: Terms) -> Answer:
        return situations.resolve(self.rules.with_options(terms.options), self.names, situation, terms.seed or "")

    def analyze(self, setup: Setup[list[Turn]]) -> Answer:
        from generator.games.ai_v_ai.analysis import analyze

        rules = self.rules.with_options(setup.options)
        return analyze(rules, self.names, setup.options, self._fixed_program(setup), self.services)

    def _steps_in_words(self, terms: Terms, turn: Turn) -> str:
        row = roll_row(self.rules.with_options(terms.options), self.names, turn.rolled)
        return ", ".join(step["name"] for step in row["steps"])

    def _fixed_program(self, terms: Terms) -> Program | None:
        """The option `program`. An illegal one stops the command."""
        node = Node(terms.options.get("program"), Problems(), Place(field="program"))
        program = read_program(self.rules.with_options(terms.options), node) if node.given else None
        node.problems.stop_on_errors()
        return program


def _pin_value(roll: Dice) -> str:
    return "".join(map(str, roll))
