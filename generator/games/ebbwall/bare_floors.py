"""From the rooms as they were arranged to a plan with nothing in it yet."""

from itertools import product
from typing import NamedTuple

from generator.games.ebbwall.model import INSET, FloorPlan, Room, without_covered_hiding
from generator.games.ebbwall.shell import Shell
from generator.games.ebbwall.sites import Draft
from generator.rules.chance import Chance
from generator.rules.squares import SIDES, Area, Square, as_areas

_TERRACES = ((6, 4), (5, 4), (4, 4), (3, 4), (4, 3))


class BareFloor(NamedTuple):
    plan: FloorPlan
    bays: list[Square]
    """The squares that are neither room nor thoroughfare."""


def _terraces(shell: Shell, drafts: list[Draft]) -> int:
    """Corners of the grid that neither this floor nor any above it uses. The building steps back from them."""
    used = shell.hallways | ~shell.inside
    for draft in drafts:
        used |= draft.taken | draft.approaches | draft.links
    open_floors = [shell.joined(shell.inside & ~draft.taken) for draft in drafts]
    terraces = 0
    for east, south in product((False, True), repeat=2):
        for width, height in _TERRACES:
            x = shell.bounds.width - width if east else 0
            y = shell.bounds.height - height if south else 0
            mask = shell.mask(Area(x, y, width, height))
            rests = [open_floor & ~mask & ~terraces for open_floor in open_floors]
            # It must not cut off a bay, into which a door may open.
            if not mask & used and all(shell.joined(rest) == rest for rest in rests):
                terraces |= mask
                break
    return terraces


def bare_floor(shell: Shell, drafts: list[Draft], rooms: list[Room], shaft: Area, chance: Chance) -> BareFloor:
    """`drafts` are this floor's and those above it."""
    draft = drafts[0]
    inset = next(room for room in rooms if room.role == INSET)
    placed = {site.room.name: site.placed() for site in draft.sites}
    host = next(site.area for site in draft.sites if site.area.holds(shaft))
    turns = [inset.placed(shaft.corner, facing) for facing in chance.shuffled(SIDES)]
    placed[inset.name] = max(turns, key=lambda turn: all(host.has(door.beyond) for door in turn.doors))
    joined = shell.joined(shell.inside & ~draft.taken & ~_terraces(shell, drafts))
    closed = as_areas(shell.squares(~(joined | draft.taken)))
    plan = FloorPlan(shell.bounds, closed, without_covered_hiding([placed[room.name] for room in rooms]))
    return BareFloor(plan, shell.squares(joined & ~shell.hallways))
