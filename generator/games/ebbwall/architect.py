"""Arranging rooms along a shell's hallways: a few greedy tries a floor, of which the tidiest is kept."""

from typing import NamedTuple

from generator.core.chance import Chance
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.grid import SIDES, Area, Square, as_areas, turned
from generator.games.ebbwall.model import ENTRANCE, GROUND, INSET, Placed, Plan, Room
from generator.games.ebbwall.proof import uncover
from generator.games.ebbwall.shell import Shell, deal_shell

SHELLS = 120
_CORES = 4
_TRIES = 14
_HOPELESS = 5
"""Tries without any fit, after which a floor is given up."""
_TIDY = 26
"""The untidiness that the first shell may have. Each later one may have a little more."""


class Site(NamedTuple):
    """A place where a room could stand."""

    room: Room
    area: Area
    facing: str
    mask: int
    rim: int
    approach: int
    """Squares between its front doors and the hallway, which must stay open."""
    doors: int
    links: int
    """Squares beyond its other doors."""
    flush: int
    """How much of its rim is hallway or outer wall."""

    def placed(self) -> Placed:
        return self.room.placed(self.area.corner, self.facing)


class Draft(NamedTuple):
    sites: tuple[Site, ...] = ()
    taken: int = 0
    approaches: int = 0
    private: int = 0
    """Squares that no neighbour's door may open into."""

    def plus(self, site: Site) -> "Draft":
        private = self.private | (site.mask if site.room.required else 0)
        return Draft((*self.sites, site), self.taken | site.mask, self.approaches | site.approach, private)


def design(floors: list[list[Room]], catalog: Catalog, chance: Chance) -> list[tuple[Plan, list[Square]]] | None:
    """For each floor, its bare plan and the squares that are neither room nor thoroughfare; or None if nothing fits."""
    for attempt in range(SHELLS):
        shell = deal_shell(catalog, chance)
        needed = max(sum(room.width * room.depth for room in rooms if room.role != INSET) for rooms in floors)
        if needed > shell.lots.bit_count():
            continue
        architect = Architect(shell, catalog.with_role(INSET), chance)
        for _ in range(_CORES):
            if plans := architect.building(floors, _TIDY + 2 * attempt):
                return plans
    return None


def can_host(room: Room, inset: Room) -> bool:
    return not room.required and min(room.width, room.depth) >= inset.width + 2


class Architect:
    def __init__(self, shell: Shell, inset: Room, chance: Chance) -> None:
        self.shell, self.inset, self.chance = shell, inset, chance
        self._sites: dict[str, list[Site]] = {}

    def building(self, floors: list[list[Room]], limit: int) -> list[tuple[Plan, list[Square]]] | None:
        fixed = [room for room in floors[0] if room.required and room.role != INSET]
        core = self._fill(Draft(), sorted(self.chance.shuffled(fixed), key=lambda room: room.role == ENTRANCE))
        hosts = [site for room in floors[0] for site in self._host_sites(room, core)] if core else []
        if not core or not hosts:
            return None
        shaft = self.chance.pick(self._corners(self.chance.pick(hosts)))
        core = core._replace(private=core.private | self.shell.mask(shaft))
        drafts = []
        for rooms in floors:
            draft = self._floor(core, [room for room in rooms if not room.required], shaft, limit)
            if draft is None:
                return None
            drafts.append(draft)
        return [self._plan(draft, rooms, shaft) for draft, rooms in zip(drafts, floors, strict=True)]

    def _floor(self, core: Draft, rooms: list[Room], shaft: Area, limit: int) -> Draft | None:
        hosts = [
            site
            for room in rooms
            for site in self._host_sites(room, core)
            if site.area.holds(shaft) and shaft in self._corners(site)
        ]
        drafts: list[Draft] = []
        for attempt in range(_TRIES if hosts else 0):
            host = self.chance.pick(hosts)
            others = [room for room in rooms if room is not host.room]
            others.sort(key=lambda room: -room.width * room.depth - 8 * self.chance.random())
            if draft := self._fill(core.plus(host), others):
                drafts.append(draft)
            elif attempt >= _HOPELESS and not drafts:
                break
        best = min(drafts, key=self._untidiness, default=None)
        return best if best and self._untidiness(best) <= limit else None

    def _fill(self, start: Draft, rooms: list[Room]) -> Draft | None:
        """Each room goes where the most of its rim is against something, give or take."""
        draft, noise = start, self.chance.random
        for room in rooms:
            # The lifts, stairs and plumbing make one core, and the Lobby is by the Entrance.
            liked = draft.taken if room.required and room.role != ENTRANCE else 0
            if room.role == GROUND:
                liked = sum(site.mask for site in draft.sites if site.room.role == ENTRANCE)
            sites = self._open_sites(room, draft)
            if not sites:
                return None
            scores = [
                s.flush + (s.rim & draft.taken).bit_count() + 4 * bool(s.rim & liked) + 3 * noise() for s in sites
            ]
            draft = draft.plus(sites[scores.index(max(scores))])
        return draft

    def _untidiness(self, draft: Draft) -> int:
        """Ragged walls, slits between rooms, and corners that are walled in."""
        free = self.shell.inside & ~draft.taken
        joined = self.shell.joined(free)
        if any(site.links & free & ~joined for site in draft.sites):
            return 10**6
        slits = joined & ~self.shell.wide(joined) & ~self.shell.hallways
        return self.shell.corners(joined) // 2 + 2 * slits.bit_count() + 3 * (free & ~joined).bit_count()

    def _open_sites(self, room: Room, draft: Draft) -> list[Site]:
        if room.name not in self._sites:
            self._sites[room.name] = [site for facing in SIDES for site in self._survey(room, facing)]
        _, taken, approaches, private = draft
        blocked = taken | approaches
        return [s for s in self._sites[room.name] if not (s.mask & blocked or s.approach & taken or s.links & private)]

    def _host_sites(self, room: Room, core: Draft) -> list[Site]:
        return [s for s in self._open_sites(room, core) if self._corners(s)] if can_host(room, self.inset) else []

    def _corners(self, host: Site) -> list[Area]:
        """Where the inset could stand in a room, clear of its doors."""
        (x, y, width, height), side = host.area, self.inset.width
        areas = (Area(a, b, side, side) for a in (x, x + width - side) for b in (y, y + height - side))
        return [area for area in areas if not self.shell.mask(area) & host.doors]

    def _survey(self, room: Room, facing: str) -> list[Site]:
        shell, model, sites = self.shell, room.placed(Square(0, 0), facing), []
        _, _, width, height = model.area
        if not shell.bounds.holds(model.area):
            return []
        body, back = shell.mask(model.area), turned(facing, 2)
        front = shell.bits(door.square for door in model.doors if door.side == facing)
        doors = shell.bits(door.square for door in model.doors)
        links = shell.bits(door.beyond for door in model.doors if door.side != facing)
        for y in range(shell.bounds.height - height + 1):
            for x in range(shell.bounds.width - width + 1):
                offset = y * shell.stride + x
                mask = body << offset
                if mask & ~shell.lots or links << offset & ~shell.inside:
                    continue
                # A shallow room stands against the outer wall, and leaves a recess before its door.
                approach = shell.shifted(front << offset, facing) & ~shell.hallways
                behind = shell.shifted(mask, back) & ~mask
                if approach & ~shell.inside or shell.shifted(approach, facing) & ~shell.hallways:
                    continue
                if room.role == ENTRANCE and behind & shell.inside:
                    continue
                rim = shell.grown(mask) & ~mask
                flush = (rim & ~shell.lots).bit_count()
                area = Area(x, y, width, height)
                sites.append(Site(room, area, facing, mask, rim, approach, doors << offset, links << offset, flush))
        return sites

    def _plan(self, draft: Draft, rooms: list[Room], shaft: Area) -> tuple[Plan, list[Square]]:
        shell, placed = self.shell, {site.room.name: site.placed() for site in draft.sites}
        host = next(site.area for site in draft.sites if site.area.holds(shaft))
        turns = [self.inset.placed(shaft.corner, facing) for facing in self.chance.shuffled(SIDES)]
        placed[self.inset.name] = max(turns, key=lambda turn: all(host.has(door.beyond) for door in turn.doors))
        joined = shell.joined(shell.inside & ~draft.taken)
        closed = as_areas(shell.squares(~(joined | draft.taken)))
        plan = Plan(shell.bounds, closed, uncover([placed[room.name] for room in rooms]))
        return plan, shell.squares(joined & ~shell.hallways)
