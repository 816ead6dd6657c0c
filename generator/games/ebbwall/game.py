"""Ebbwall's side of the game protocol."""

from collections.abc import Iterator

from generator.core.node import Node
from generator.core.words import count_of, listing
from generator.games.ebbwall.catalog import read_catalog
from generator.games.ebbwall.model import Floor, Plan, changes, to_content
from generator.games.ebbwall.printed import Building, security_facts, source_of
from generator.games.ebbwall.reading import FLOOR_KEYS, ranges_of, read_floors
from generator.games.ebbwall.referee import Referee
from generator.games.ebbwall.remix import remix
from generator.games.ebbwall.security import MOST, Security
from generator.games.protocol import ENVELOPE, Answer, Data, Game, OptionValues, Record, Services, Setup, Terms
from generator.rules.text_tables import indented, side_by_side, square_map

FLOORS = 3


class Ebbwall(Game[list[Floor]]):
    setup_keys = ("floors",)
    situation_keys = ("unit", "bots")

    def __init__(self, data: Data, services: Services) -> None:
        super().__init__(data, services)
        self.values, self.catalog, self.security = data.values, read_catalog(data), Security(data)
        data.pack.problems.stop_on_errors()
        rows = data.rows("floors")
        if len(rows) != FLOORS and "floors" in data.tables:
            message = (
                f"The building has {count_of(len(rows), 'floor')}, but the sheets and cards are made for {FLOORS}."
            )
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
            self.values["house"].error(
                "unsupported-rule", "No plan was found that fits these rooms on this grid.", hint
            )
        return floors or []

    def read(self, document: Node, terms: Terms) -> list[Floor]:
        node = document.only(*ENVELOPE, *self.setup_keys)["floors"]
        nodes = [item.only(*FLOOR_KEYS) for item in node.items(required=True)]
        if node.given and not nodes:
            node.error("missing-value", "The building has no floors.", "List at least one.")
        return read_floors(nodes, self.catalog, FLOORS, ranges_of(self.building))

    def to_json(self, content: list[Floor]) -> Record:
        return to_content(content)

    def describe(self, setup: Setup[list[Floor]]) -> Iterator[str]:
        floors = setup.content
        for floor in floors:
            kept = (changes(floor, floors) or {}).get("keep", [])
            numbers = {name: n for n, name in enumerate(floor.rooms, 1)}
            chips = f"{count_of(floor.terminals, 'terminal')}, {count_of(floor.caches, 'cache')}"
            yield f"Floor {floor.number} ({source_of(floor, self.official)}): {chips}"
            yield f"  Level {floor.number} guards: {listing(floor.guards) or 'none'}"
            legend = [f"{n:>2} {name}{'*' * (name in kept)}" for name, n in numbers.items()]
            picture = _picture(floor.plan, numbers) if floor.plan else []
            yield from indented(side_by_side(picture, legend))
            yield ""
        symbols = "  T terminal  C cache  G guard post  h hiding spot  . hallway"
        yield "* was on the floor below" + symbols * any(floor.plan for floor in floors)

    def facts(self, setup: Setup[list[Floor]]) -> Record:
        building = Building(setup.content, self.catalog, self.official).facts()
        return building | security_facts(self.security, self.units, setup.options.get("blanks", 0))

    def resolve(self, situation: Node, terms: Terms) -> Answer:
        return Referee(situation, self.security).answer()


def _picture(plan: Plan, numbers: dict[str, int]) -> list[str]:
    signs = {square: str(numbers.get(zone, ".")) for square, zone in plan.zones.items()}
    signs |= dict.fromkeys(plan.hiding(), "h")
    for key, sign in (("terminals", "T"), ("caches", "C"), ("posts", "G")):
        signs |= dict.fromkeys(plan.marks[key], sign)
    return square_map(plan.bounds, signs, margin=2, cell=3)
