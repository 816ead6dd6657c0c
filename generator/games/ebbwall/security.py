"""Abilities, patrols and units."""

import re
from dataclasses import dataclass

from generator.core.node import Node
from generator.core.problems import closest, quote
from generator.core.words import key_of, listing
from generator.games.protocol import Data

CORRUPT, OILHOUND, OMNISCIENT = "corrupt", "oilhound", "omniscient"
SMART_PACE, WEAKEST_BOT, PACE, CLOSEST_BOT = "smart-pace", "weakest-bot", "pace", "closest-bot"
STATS = ("movement", "awareness", "peripheral")
MOST = 99
_BUILT_IN = {"abilities": (CORRUPT, OILHOUND, OMNISCIENT), "patrols": (SMART_PACE, WEAKEST_BOT, PACE, CLOSEST_BOT)}


@dataclass(frozen=True)
class Trait:
    """An ability or a patrol. Those that the engine doesn't know by `id` are text alone."""

    id: str
    name: str
    numbered: bool
    row: Node


@dataclass(frozen=True)
class Unit:
    movement: int
    awareness: int
    peripheral: int
    patrol: str
    abilities: dict[str, int | None]

    @property
    def effective_peripheral(self) -> int:
        """Peripheral awareness, with Omniscient worked in."""
        return self.awareness if OMNISCIENT in self.abilities else self.peripheral


class Security:
    def __init__(self, data: Data) -> None:
        self.abilities = _traits(data, "abilities")
        self.patrols = _traits(data, "patrols")
        self.oilhound_factor = data.values["oilhound_factor"].integer(low=1, high=9)
        self.least_network = data.values["least_network"].integer(low=0, high=MOST)
        if CORRUPT in self.abilities and not self.abilities[CORRUPT].numbered:
            node = self.abilities[CORRUPT].row["numbered"]
            node.error("unsupported-rule", "Corrupt can't work without a number.", "Set 'numbered' back to yes.")

    def chase_movement(self, unit: Unit) -> int:
        """Movement when pursuing or investigating."""
        return unit.movement * (self.oilhound_factor if OILHOUND in unit.abilities else 1)

    def read_unit(self, node: Node, *, any_patrol: bool = False) -> Unit:
        """With `any_patrol`, a name unlike those that we know is taken for one of the base game's."""
        errors = node.problems.errors
        movement, awareness, peripheral = (node[key].integer(low=0, high=MOST) for key in STATS)
        if peripheral > awareness and node.problems.errors == errors:
            message = f"Peripheral awareness {peripheral} is more than awareness {awareness}."
            node["peripheral"].error("impossible-stats", message, "Are the two swapped?")
        patrol = self._read_patrol(node["patrol"], any_patrol)
        abilities: dict[str, int | None] = {}
        for item in node["abilities"].items():
            self._read_ability(item, abilities)
        return Unit(movement, awareness, peripheral, patrol, abilities)

    def _read_patrol(self, node: Node, any_patrol: bool) -> str:
        known = [name for trait in self.patrols.values() for name in (trait.id, trait.name)]
        if any_patrol and (name := node.text()) and not closest(name, known, 0.7):
            message = f"{quote(name)} is taken for a patrol of the base game, whose rule we don't know."
            node.warn("unknown-patrol", message, f"Those known are {listing(t.name for t in self.patrols.values())}.")
            return key_of(name).replace("_", "-")
        trait = _find(node, self.patrols, "unknown-patrol", "patrol")
        return trait.id if trait else ""

    def _read_ability(self, item: Node, abilities: dict[str, int | None]) -> None:
        text = item.text()
        if not text:
            return
        name, number = (Node(part, item.problems, item.place) for part in self._name_and_number(text))
        trait = _find(name, self.abilities, "unknown-ability", "ability")
        if trait is None:
            return
        if trait.id in abilities:
            item.error("duplicate-ability", f"This unit has {trait.name} twice.", "Remove one of them.")
        elif trait.numbered and not number.given:
            item.error("missing-number", f"{trait.name} needs its number.", f"Write it like '{trait.name} 2'.")
        elif number.given and not trait.numbered:
            item.error("bad-value", f"{trait.name} takes no number.", f"Write just '{trait.name}'.")
        abilities[trait.id] = number.integer(low=1, high=MOST) if number.given and trait.numbered else None

    def _name_and_number(self, text: str) -> tuple[str, str | None]:
        # A name may itself end in a number.
        for trait in self.abilities.values():
            if key_of(text) in (key_of(trait.id), key_of(trait.name)):
                return text, None
        if match := re.fullmatch(r"(\D{1,80}?)\s*(-?[0-9][0-9.]*)", text.strip()):
            return match[1], match[2]
        return text, None


def _find(node: Node, traits: dict[str, Trait], code: str, what: str) -> Trait | None:
    """By its id or its name."""
    if isinstance(node.value, str):
        for trait in traits.values():
            if key_of(trait.id) == key_of(node.value):
                return trait
    names = {trait.name: trait for trait in traits.values()}
    return names.get(node.choice(names, code=code, what=what))


def _traits(data: Data, table: str) -> dict[str, Trait]:
    traits: dict[str, Trait] = {}
    for row in data.rows(table):
        name = row["name"].text()
        key = key_of(row["id"].text(name)).replace("_", "-")
        if key in traits:
            row["name"].error("duplicate-value", f"{quote(key)} is in this table twice.", "Rename one of them.")
        traits[key] = Trait(key, name, row["numbered"].flag(), row)
    for key in _BUILT_IN[table]:
        if key not in traits and table in data.tables:
            message = f"The rules need the row with the id {quote(key)}."
            data.tables[table].error("unsupported-rule", message, "Put it back. Its name and text are yours to change.")
    return traits
