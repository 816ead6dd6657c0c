"""AI v AI's side of the game protocol."""

from collections.abc import Iterator

from generator.core.node import Node
from generator.core.problems import Place, Problems
from generator.games.ai_v_ai import odds, printed, situations
from generator.games.ai_v_ai.enemy import Turn, pair_up, read_dice, read_turn, roll_turn, spaced
from generator.games.ai_v_ai.programs import Program, read_program, trimmed
from generator.games.ai_v_ai.rules import BURST, OVERCLOCK, read_rules
from generator.games.protocol import ENVELOPE, Answer, Data, Game, OptionValues, Record, Services, Setup, Terms


class AiVAi(Game[list[Turn]]):
    """A setup is the Enemy's turns, rolled in advance."""

    setup_keys = ("turns",)
    situation_keys = situations.KEYS

    def __init__(self, data: Data, services: Services) -> None:
        super().__init__(data, services)
        self.rules, self.names = read_rules(data)
        self._most_turns = data.pack["options"]["turns"]["max"].integer(low=0, high=10_000)
        example = data.values["example"].only("program", "enemy", "seed")
        self._example = (
            trimmed(self.rules, example["program"]),
            read_dice(example["enemy"]) or (),
            example["seed"].text(),
        )

    def is_random(self, options: OptionValues) -> bool:
        return bool(options["turns"])

    def deal(self, terms: Terms) -> list[Turn]:
        self._fixed_program(terms)
        chance = terms.chance("turns")
        rolls = [roll_turn(chance) for _ in range(int(terms.options["turns"]))]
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
        rules = self.rules.under(setup.options)
        for number, turn in enumerate(setup.content, 1):
            row = printed.turn_row(rules, self.names, turn.rolled)
            rolled = f"  (rolled {spaced(row['rolled'])})" if row["changed"] else ""
            yield f"{number:3}  {spaced(row['dice'])}  {', '.join(step['name'] for step in row['steps'])}{rolled}"

    def facts(self, setup: Setup[list[Turn]]) -> Record:
        rules, names = self.rules.under(setup.options), self.names
        solution = odds.solve(rules, self.services)
        return {
            "names": names,
            "dice": rules.dice_for(BURST, rules.humans),
            "faces": list(rules.enemy),
            "overclock_face": rules.face_of(OVERCLOCK),
            "burst_face": rules.face_of(BURST),
            **printed.turn_facts(rules, names, setup.content),
            **printed.piece_facts(rules, names),
            "example": printed.example_facts(rules, names, *self._example),
            "sample": printed.sample_facts(rules),
            "win_chance": solution.chance,
            "card_chance": solution.jam_blind_chance,
            "strategy": printed.plans(solution)[0]["cells"],
            "kills": printed.kill_facts(rules),
        }

    def resolve(self, situation: Node, terms: Terms) -> Answer:
        return situations.resolve(self.rules.under(terms.options), self.names, situation, terms.seed or "")

    def analyze(self, setup: Setup[list[Turn]]) -> Answer:
        rules, program = self.rules.under(setup.options), self._fixed_program(setup)
        solution = odds.solve(rules, self.services, program)
        data = {
            "win_chance": solution.chance,
            "difficulty": setup.options["difficulty"],
            "enemy_interference": setup.options["enemy_interference"],
            "program": None if program is None else list(map(str, program)),
            "states": odds.state_rows(solution),
            "kills": odds.kill_rows(rules),
        }
        analysis = {"win_chance": solution.chance, "fixed": program is not None, "plans": printed.plans(solution)}
        return Answer(data, odds.report(rules, self.names, solution, program), {"analysis": analysis})

    def _fixed_program(self, terms: Terms) -> Program | None:
        """The option `program`. An illegal one stops the command."""
        node = Node(terms.options.get("program"), Problems(), Place(field="program"))
        program = read_program(self.rules.under(terms.options), node) if node.given else None
        node.problems.stop_on_errors()
        return program
