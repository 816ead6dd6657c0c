"""What layouts see of the abilities, patrols and units."""

from typing import Literal, TypedDict

from generator.core.node import Node
from generator.core.options import OptionValue
from generator.games.ebbwall.security import CORRUPT, OILHOUND, OMNISCIENT, Security, Trait, Unit
from generator.games.protocol import Record


class TraitRow(TypedDict):
    text: str
    brief: str
    ruling: str
    id: str
    kind: str
    name: str
    number: int | Literal["N"]
    icon: str
    source: str


class UnitCard(TypedDict):
    name: str
    source: str
    icon: str
    picture: str
    copies: int
    level: int
    durability: int
    movement: int
    awareness: int
    peripheral: int
    chase: int | Literal[""]
    reach: int | Literal[""]
    corrupt: int
    patrol: TraitRow
    abilities: list[TraitRow]


def security_facts(security: Security, units: list[tuple[Node, Unit]], blanks: OptionValue) -> Record:
    traits = [_trait_row(trait, "ability") for trait in security.abilities.values()]
    traits += [_trait_row(trait, "patrol") for trait in security.patrols.values()]
    return {
        "traits": [trait for trait in traits if trait["source"] != "base"],
        "unit_cards": [_unit_card(security, row, unit) for row, unit in units],
        "blanks": [{"name": "Blank unit", "copies": blanks}],
    }


def _trait_row(trait: Trait, kind: str, number: int | None = None) -> TraitRow:
    row = trait.row
    return {
        "text": row["text"].text(""),
        "brief": row["brief"].text(""),
        "ruling": row["ruling"].text(""),
        "id": trait.id,
        "kind": kind,
        "name": f"{trait.name} {number or 'N'}" if trait.numbered else trait.name,
        "number": number or "N",
        "icon": row["icon"].text("sparkles"),
        "source": row["source"].text("house"),
    }


def _unit_card(security: Security, row: Node, unit: Unit) -> UnitCard:
    return {
        "name": row["name"].text(),
        "source": row["source"].text("house"),
        "icon": row["icon"].text("guard"),
        "picture": row["picture"].text(""),
        "copies": row["copies"].integer(1),
        "level": row["level"].integer(),
        "durability": row["durability"].integer(),
        "movement": unit.movement,
        "awareness": unit.awareness,
        "peripheral": unit.peripheral,
        "chase": security.chase_movement(unit) if OILHOUND in unit.abilities else "",
        "reach": unit.effective_peripheral if OMNISCIENT in unit.abilities else "",
        "corrupt": unit.abilities.get(CORRUPT) or 0,
        "patrol": _trait_row(security.patrols[unit.patrol], "patrol"),
        "abilities": [_trait_row(security.abilities[key], "ability", number) for key, number in unit.abilities.items()],
    }
