"""Ebbwall's side of the game protocol."""

from collections.abc import Iterator

from generator.core.node import Node
from generator.core.words import count_of
from generator.games.ebbwall.building_text import building_lines
from generator.games.ebbwall.catalog import read_catalog
from generator.games.ebbwall.editions import EDITIONS
from generator.games.ebbwall.facts import BuildingFacts
from generator.games.ebbwall.floor_reading import FLOOR_KEYS, ranges_of, read_floors
from generator.games.ebbwall.model import Floor, FloorPlan
from generator.games.ebbwall.pinning import kept_floors, pin_group
from generator.games.ebbwall.plan_reading import read_plan
from generator.games.ebbwall.security import MOST, Security
from generator.games.ebbwall.security_facts import security_facts
from generator.games.ebbwall.setup_file import floor_to_json
from generator.games.protocol import ENVELOPE, Answer, Data, GameWithPins, OptionValues, Record, Services, Setup, Terms
from generator.rules.pins import Kept, PinGroup, refuse_pins

FLOORS = 3


class Ebbwall(GameWithPins[list[Floor]]):
    edition = max(EDITIONS)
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

    def pinnable(self, setup: Setup[list[Floor]], kept: Kept) -> list[PinGroup]:
        return [pin_group(setup.content, self.catalog)] if self.is_random(setup.options) else []

    def deal_around(self, terms: Terms, kept: Kept) -> list[Floor]:
        if not self.is_random(terms.options):
            return self.building
        from generator.games.ebbwall.remix import remix

        given = kept_floors(kept, self.catalog, FLOORS)
        floors = remix(terms.seed or "", self.catalog, self.building, EDITIONS[terms.edition], given, self.services)
        if floors is None and given:
            refuse_pins("No plan was found for the pinned floors with this seed.")
        if floors is None:
            hint = "Enlarge the grid or shrink the rooms, and keep some rooms 2 squares larger each way than the inset."
            if EDITIONS[terms.edition].for_stealth:
                hint += " Plans of edition 1 ask less: try --set edition=1."
            message = "No plan was found that fits these rooms on this grid."
            self.data.values["house"].error("unsupported-rule", message, hint)
        return floors or []

    def read(self, document: Node, terms: Terms) -> list[Floor]:
        node = document.only(*ENVELOPE, *self.setup_keys)["floors"]
        nodes = [item.only(*FLOOR_KEYS) for item in node.items(required=True)]
        if node.given and not nodes:
            node.error("missing-value", "The building has no floors.", "List at least one.")
        for_stealth = EDITIONS[terms.edition].for_stealth
        return read_floors(nodes, self.catalog, FLOORS, ranges_of(self.building), for_stealth=for_stealth)

    def notes(self, content: list[Floor]) -> list[str]:
        if any(floor.plan and not floor.plan.hallway_posts for floor in content):
            return ["A plan without 'hallway_posts' has nothing to patrol it. New buildings have them from edition 2."]
        return []

    def to_json(self, content: list[Floor]) -> Record:
        return {"floors": [floor_to_json(floor, content) for floor in content]}

    def describe(self, setup: Setup[list[Floor]]) -> Iterator[str]:
        return building_lines(setup.content, self.official)

    def facts(self, setup: Setup[list[Floor]]) -> Record:
        building = BuildingFacts(setup.content, self.catalog, self.official).all()
        return {**building, **security_facts(self.security, self.units, setup.options.get("blanks", 0))}

    def resolve(self, situation: Node, terms: Terms) -> Answer:
        from generator.games.ebbwall.referee import Referee
        from generator.games.ebbwall.situation import Situation

        plan = self._plan_of(situation, terms)
        situation.problems.stop_on_errors()
        return Referee(Situation(situation, self.security, plan)).answer()

    def _plan_of(self, situation: Node, terms: Terms) -> FloorPlan | None:
        """The one that a situation holds, or else that of its floor in the building that its seed deals."""
        number = situation["floor"].integer(1, low=1, high=FLOORS)
        if situation["plan"].given:
            return read_plan(situation["plan"], Floor(number, [], 0, 0, []), self.catalog, lists_are_sound=False)
        if not situation["floor"].given:
            return None
        # A guess at either would referee on another building than the one on the table.
        if not (situation["seed"].given and situation["edition"].given):
            message = "A floor needs its building's 'seed' and 'edition', or a 'plan'."
            situation["floor"].error("missing-value", message, "Copy both from the top of the floor's sheet.")
            return None
        floors = self.deal(Terms(situation["seed"].text(), {"building": "remix"}, terms.edition))
        return floors[number - 1].plan if floors else None
