"""The rows that layouts draw."""

from dataclasses import replace
from itertools import pairwise

from generator.core.node import Node
from generator.core.options import OptionValue
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.model import CHIPS, INSET, Floor, Plan, changes
from generator.games.ebbwall.plan_rows import plan_row, tile_row
from generator.games.ebbwall.reading import ranges_of
from generator.games.ebbwall.security import CORRUPT, OILHOUND, OMNISCIENT, Security, Trait, Unit
from generator.games.protocol import Json
from generator.rules.squares import Square


def source_of(floor: Floor, official: list[Floor]) -> str:
    """What a floor holds decides its mark, never what its file claims."""
    return "official" if replace(floor, plan=None) in official else "house"


class Building:
    def __init__(self, floors: list[Floor], catalog: Catalog, official: list[Floor]) -> None:
        self.floors, self.catalog, self.official = floors, catalog, official
        self.inset = catalog.with_role(INSET)

    def facts(self) -> Json:
        rows = [self._floor(floor) for floor in self.floors]
        rooms = [self._room_card(name) for name in self.catalog.rooms]
        blank = {"name": "Blank grid", "number": 0, "plan": plan_row(Plan(self.catalog.bounds, [], []))}
        return {
            "source": self._source(*self.floors),
            "floor_sheets": rows,
            "changeovers": [self._changeover(a, b) for a, b in pairwise(self.floors) if b.number == a.number + 1],
            "all_rooms": rooms,
            # The inset has a card of its own, with its rule.
            "room_cards": [room for room in rooms if room["role"] != INSET],
            "tokens": self._tokens(),
            "mats": [row for row in rows if row["plan"]] or [blank],
            "tiles": self._tiles(),
            "elevator": [tile_row(self.inset.placed(Square(0, 0), "south")) | {"icon": self.inset.icon}],
        }

    def _source(self, *floors: Floor) -> str:
        return "official" if all(source_of(floor, self.official) == "official" for floor in floors) else "house"

    def _room(self, name: str) -> Json:
        return {"name": name, "icon": self.catalog.rooms[name].icon}

    def _floor(self, floor: Floor) -> Json:
        plan, kept = floor.plan, (changes(floor, self.floors) or {}).get("keep", [])
        placed = {p.room.name: p for p in plan.rooms} if plan else {}
        posts = {plan.zones[square]: str(square) for square in plan.marks["posts"]} if plan else {}
        host = plan.host_of(placed[self.inset.name]) if plan else None
        return {
            "name": f"Floor {floor.number}",
            "number": floor.number,
            "source": self._source(floor),
            "rooms": [
                self._room(name)
                | {"kept": name in kept, "guard": name in floor.guards, "at": str(placed[name].area) if plan else ""}
                for name in floor.rooms
            ],
            "terminals": floor.terminals,
            "caches": floor.caches,
            "guards": [self._room(name) | {"level": floor.number, "at": posts.get(name, "")} for name in floor.guards],
            "host": host.room.name if host else "",
            "plan": plan_row(plan) if plan else "",
        }

    def _changeover(self, old: Floor, new: Floor) -> Json:
        before, after = ({p.room.name: p for p in f.plan.rooms} if f.plan else {} for f in (old, new))

        def room(name: str, gone: bool) -> Json:
            later = [f.number for f in self.floors if gone and f.number > new.number and name in f.rooms]
            was, now = before.get(name), after.get(name)
            return self._room(name) | {
                "returns": later[0] if later else 0,
                "at": str(now.area) if now else "",
                "moves": bool(was and now and was.area != now.area),
                "turns": bool(was and now and was.area == now.area and was.facing != now.facing),
            }

        counts = old.counts(), new.counts()
        lists = changes(new, self.floors) or {}
        return {
            "name": f"Floor {old.number} to {new.number}",
            "old": old.number,
            "new": new.number,
            "source": self._source(old, new),
            **{key: [room(name, key == "remove") for name in names] for key, names in lists.items()},
            **{key: {"old": counts[0][key], "new": counts[1][key]} for key in CHIPS},
            "guards": new.guards,
        }

    def _room_card(self, name: str) -> Json:
        visits = [{"number": f.number, "present": name in f.rooms, "guard": name in f.guards} for f in self.floors]
        return self._room(name) | {"role": self.catalog.rooms[name].role, "floors": visits}

    def _tokens(self) -> list[Json]:
        most = {key: high for key, (_, high) in ranges_of([*self.floors, *self.official]).items()}
        chips = [{"name": key[:-1].title(), "kind": key[:-1], "level": 0, "copies": most[key]} for key in CHIPS]
        guards = [
            {"name": f"Level {floor.number} guard", "kind": "guard", "level": floor.number, "copies": most["guards"]}
            for floor in self.floors
        ]
        return chips + guards

    def _tiles(self) -> list[Json]:
        """A house tile for each room in use, and a tile of its own for each room that a plan has reshaped."""
        house: set[str] = set()
        own = []
        for floor in self.floors:
            house.update(() if floor.plan else floor.rooms)
            for placed in floor.plan.rooms if floor.plan else ():
                usual = placed.room.placed(placed.area.corner, placed.facing)
                if (placed.area, set(placed.doors)) == (usual.area, set(usual.doors)) and {*placed.hiding} <= {
                    *usual.hiding
                }:
                    house.add(placed.room.name)
                else:
                    own.append(tile_row(placed, f", floor {floor.number}"))
        rooms = [room for name, room in self.catalog.rooms.items() if name in house and room.role != INSET]
        return [tile_row(room.placed(Square(0, 0), "south")) for room in rooms] + own


def _trait(trait: Trait, kind: str, number: int | None = None) -> Json:
    texts = {key: trait.row[key].text("") for key in ("text", "brief", "ruling")}
    return texts | {
        "id": trait.id,
        "kind": kind,
        "name": f"{trait.name} {number or 'N'}" if trait.numbered else trait.name,
        "number": number or "N",
        "icon": trait.row["icon"].text("sparkles"),
        "source": trait.row["source"].text("house"),
    }


def security_facts(security: Security, units: list[tuple[Node, Unit]], blanks: OptionValue) -> Json:
    traits = [_trait(trait, "ability") for trait in security.abilities.values()]
    traits += [_trait(trait, "patrol") for trait in security.patrols.values()]
    cards = [
        {
            "name": row["name"].text(),
            "source": row["source"].text("house"),
            "icon": row["icon"].text("guard"),
            "copies": row["copies"].integer(1),
            "level": row["level"].integer(),
            "durability": row["durability"].integer(),
            "movement": unit.movement,
            "awareness": unit.awareness,
            "peripheral": unit.peripheral,
            "chase": security.chase(unit) if OILHOUND in unit.abilities else "",
            "reach": unit.reach if OMNISCIENT in unit.abilities else "",
            "corrupt": unit.abilities.get(CORRUPT) or 0,
            "patrol": _trait(security.patrols[unit.patrol], "patrol"),
            "abilities": [_trait(security.abilities[key], "ability", n) for key, n in unit.abilities.items()],
        }
        for row, unit in units
    ]
    return {
        "traits": [trait for trait in traits if trait["source"] != "base"],
        "unit_cards": cards,
        "blanks": [{"name": "Blank unit", "copies": blanks}],
    }
