"""Ebbwall's side of the game protocol."""

from collections.abc import Iterator

from generator.core.node import Node
from generator.core.words import count_of
from generator.games.ebbwall.building_text import building_lines
from generator.games.ebbwall.catalog import read_catalog
from generator.games.ebbwall.facts import BuildingFacts
from generator.games.ebbwall.floor_reading import FLOOR_KEYS, ranges_of, read_floors
from generator.games.ebbwall.model import Floor
from generator.games.ebbwall.referee import Referee
from generator.games.ebbwall.remix import remix
from generator.games.ebbwall.security import MOST, Security
from generator.games.ebbwall.security_facts import security_facts
from generator.games.ebbwall.setup_file import floor_to_json
from generator.games.protocol import ENVELOPE, Answer, Data, Game, OptionValues, Record, Services, Setup, Terms

FLOORS = 3


class Ebbwall(Game[list[Floor]]):
    setup_keys = ("floors",)
    situation_keys = ("unit", "bots")

    def __init__(self, data: Data, services: Services) -> None:
        super().__init__(data, services)
        self.catalog = read_catalog(data)
        self.security = Security(data)
        data.pack.problems.stop_on_errors()
        rows = data.rows("floors")
        if len(rows) != FLOORS and "floors" in data.tables:
            found = count_of(len(rows), "floor")
            message = f"The building has {found}, but the sheets and cards are made for {FLOORS}."
            data.tables["floors"].error("unsupported-rule", message, f"Give it {FLOORS} rows.")
        self.building = read_floors(rows[:FLOORS], self.catalog, FLOORS)
        marked = {row["number"].integer(0) for row in rows if row["source"].text("") == "official"}
        self.official = [floor for floor in self.building if floor.number in marked]
        self.units = [(row, self.security.read_unit(row)) for row in data.rows("units")]
        for row, _ in self.units:
            row["level"].integer(low=1, high=FLOORS)
            row["durability"].integer(low=1, high=MOST)

    def is_random(self, options: OptionValues) -> bool:
        return options.get("building") == "remix"

    def deal(self, terms: Terms) -> list[Floor]:
        if not self.is_random(terms.options):
            return self.building
        floors = remix(terms.seed or "", self.catalog, self.building)
        if floors is None:
            hint = "Enlarge the grid or shrink the rooms, and keep some rooms 2 squares larger each way than the inset."
            message = "No plan was found that fits these rooms on this grid."
            self.data.values["house"].error("unsupported-rule", message, hint)
        return floors or []

    def read(self, document: Node, terms: Terms) -> list[Floor]:
        node = document.only(*ENVELOPE, *self.setup_keys)["floors"]
        nodes = [item.only(*FLOOR_KEYS) for item in node.items(required=True)]
        if node.given and not nodes:
            node.error("missing-value", "The building has no floors.", "List at least one.")
        return read_floors(nodes, self.catalog, FLOORS, ranges_of(self.building))

    def to_json(self, content: list[Floor]) -> Record:
        return {"floors": [floor_to_json(floor, content) for floor in content]}

    def describe(self, setup: Setup[list[Floor]]) -> Iterator[str]:
        return building_lines(setup.content, self.official)

    def facts(self, setup: Setup[list[Floor]]) -> Record:
        building = BuildingFacts(setup.content, self.catalog, self.official).all()
        return {**building, **security_facts(self.security, self.units, setup.options.get("blanks", 0))}

    def resolve(self, situation: Node, terms: Terms) -> Answer:
        return Referee(situation, self.security).answer()
