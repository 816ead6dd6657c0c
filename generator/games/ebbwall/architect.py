"""Arranging rooms along a shell's hallways: a few greedy tries a floor, of which the tidiest is kept."""

from typing import NamedTuple

from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.model import ENTRANCE, GROUND, INSET, Placed, Plan, Room
from generator.games.ebbwall.proof import uncover
from generator.games.ebbwall.shell import Shell, deal_shell
from generator.rules.chance import Chance
from generator.rules.dealing import Rejected, deal_until_valid
from generator.rules.squares import SIDES, Area, Square, as_areas, turned

SHELLS = 120
_CORES = 3
_TRIES = 12
_HOPELESS = 5
"""Tries without a fit that comes near the limit, after which a floor is given up."""
_NEVER = 10**6
_TIDY = 24
"""The untidiness that the first shell may have. Each later one may have a little more."""
_TERRACES = ((6, 4), (5, 4), (4, 4), (3, 4), (4, 3))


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
    links: int = 0
    private: int = 0
    """Squares that no neighbour's door may open into."""

    def plus(self, site: Site) -> "Draft":
        private = self.private | (site.mask if site.room.required else 0)
        approaches, links = self.approaches | site.approach, self.links | site.links
        return Draft((*self.sites, site), self.taken | site.mask, approaches, links, private)


def design(floors: list[list[Room]], catalog: Catalog, chance: Chance) -> list[tuple[Plan, list[Square]]] | None:
    """For each floor, its bare plan and the squares that are neither room nor thoroughfare; or None if nothing fits."""
    needed = max(_squares_needed(rooms) for rooms in floors)

    def attempt(number: int) -> list[tuple[Plan, list[Square]]] | Rejected:
        shell = deal_shell(catalog, chance)
        if needed > shell.lots.bit_count():
            return Rejected("the shell is too small")
        architect = Architect(shell, catalog.with_role(INSET), chance)
        for _ in range(_CORES):
            if plans := architect.building(floors, _TIDY + 3 * number):
                return plans
        return Rejected("no arrangement is tidy enough")

    return deal_until_valid(attempt, SHELLS).found


def _squares_needed(rooms: list[Room]) -> int:
    return sum(room.width * room.depth for room in rooms if room.role != INSET)


def can_host(room: Room, inset: Room) -> bool:
    return not room.required and min(room.width, room.depth) >= inset.width + 2


class Architect:
    def __init__(self, shell: Shell, inset: Room, chance: Chance) -> None:
        self.shell, self.inset, self.chance = shell, inset, chance
        self._sites: dict[str, list[Site]] = {}

    def building(self, floors: list[list[Room]], limit: int) -> list[tuple[Plan, list[Square]]] | None:
        fixed = [room for room in floors[0] if room.required and room.role != INSET]
        core = self._fill(Draft(), sorted(self.chance.shuffled(fixed), key=lambda room: room.role == ENTRANCE), {}, {})
        roomy = [room for room in floors[0] if can_host(room, self.inset)]
        hosts = [site for room in roomy for site in self._open_sites(room, core)] if core else []
        corners = self._corners(self.chance.pick(hosts)) if hosts else []
        if not core or not corners:
            return None
        lobbies = [site for room in floors[0] if room.role == GROUND for site in self._open_sites(room, core)]
        if lobbies and not any(site.rim & self._by_entrance(core) for site in lobbies) and limit < 2 * _TIDY:
            return None
        shaft = self.chance.pick(corners)
        core = core._replace(private=core.private | self.shell.mask(shaft))
        drafts: list[Draft] = []
        for rooms in floors:
            below = {site.room.name: site.mask for site in drafts[-1].sites} if drafts else {}
            draft = self._floor(core, [room for room in rooms if not room.required], shaft, below, limit)
            if draft is None:
                return None
            drafts.append(draft)
        return [self._plan(drafts[i:], rooms, shaft) for i, rooms in enumerate(floors)]

    def _floor(self, core: Draft, rooms: list[Room], shaft: Area, below: dict[str, int], limit: int) -> Draft | None:
        sites = (site for room in rooms if can_host(room, self.inset) for site in self._open_sites(room, core))
        hosts = [site for site in sites if site.area.holds(shaft) and shaft in self._corners(site)]
        best, least = None, _NEVER
        # Most sites are ruled out by the core, and that needn't be found again on every try.
        pools = {room.name: self._open_sites(room, core) for room in rooms} if hosts else {}
        for attempt in range(_TRIES if hosts else 0):
            host = self.chance.pick(hosts)
            others = [room for room in rooms if room is not host.room]
            others.sort(key=lambda room: (room.role != GROUND, -room.width * room.depth - 8 * self.chance.random()))
            draft = self._fill(core.plus(host), others, below, pools)
            if draft and (untidiness := self._untidiness(draft)) < least:
                best, least = draft, untidiness
            if attempt >= _HOPELESS and least > limit + _TIDY // 2:
                break
        return best if least <= limit else None

    def _fill(
        self, start: Draft, rooms: list[Room], below: dict[str, int], pools: dict[str, list[Site]]
    ) -> Draft | None:
        """Each room goes where the most of its rim is against something, give or take."""
        draft, noise = start, self.chance.random
        for room in rooms:
            # The lifts, stairs and plumbing make one core, the Lobby is by the Entrance, and kept rooms like to stay.
            liked, pull = (draft.taken if room.required and room.role != ENTRANCE else 0), 4
            if room.role == GROUND:
                liked, pull = self._by_entrance(draft), 20
            sites, taken, was = self._open_sites(room, draft, pools.get(room.name)), draft.taken, below.get(room.name)
            if not sites:
                return None
            whim = 8 if room.role == ENTRANCE else 3
            scores = [
                s.flush
                + (s.rim & taken).bit_count()
                + (pull if s.rim & liked else 0)
                + 4 * (s.mask == was)
                + whim * noise()
                for s in sites
            ]
            draft = draft.plus(sites[scores.index(max(scores))])
        return draft

    def _by_entrance(self, draft: Draft) -> int:
        return sum(site.mask for site in draft.sites if site.room.role == ENTRANCE)

    def _untidiness(self, draft: Draft) -> int:
        """Ragged walls and slits; and worse, a corner that is walled in, or a Lobby away from the Entrance."""
        shell = self.shell
        free = shell.inside & ~draft.taken
        joined = shell.joined(free)
        if draft.links & free & ~joined:
            return _NEVER
        slits = joined & ~shell.wide(joined) & ~shell.hallways
        astray = sum(site.room.role == GROUND and not site.rim & self._by_entrance(draft) for site in draft.sites)
        return shell.corners(joined) // 2 + 3 * slits.bit_count() + _TIDY * (astray + (free != joined))

    def _open_sites(self, room: Room, draft: Draft, pool: list[Site] | None = None) -> list[Site]:
        if room.name not in self._sites:
            self._sites[room.name] = [site for facing in SIDES for site in self._survey(room, facing)]
        _, taken, approaches, _, private = draft
        blocked = taken | approaches
        return [
            s
            for s in pool or self._sites[room.name]
            if not (s.mask & blocked or s.approach & taken or s.links & private)
        ]

    def _corners(self, host: Site) -> list[Area]:
        """Where the inset could stand in a room, clear of its doors."""
        (x, y, width, height), side = host.area, self.inset.width
        areas = (Area(a, b, side, side) for a in (x, x + width - side) for b in (y, y + height - side))
        return [area for area in areas if not self.shell.mask(area) & host.doors]

    def _survey(self, room: Room, facing: str) -> list[Site]:
        shell, model, sites = self.shell, room.placed(Square(0, 0), facing), []
        if not shell.bounds.holds(model.area):
            return []
        fronts = [door.beyond for door in model.doors if door.side == facing]
        sides = [door.beyond for door in model.doors if door.side != facing]
        body, doors = shell.mask(model.area), shell.bits(door.square for door in model.doors)
        back, front, links = turned(facing, 2), shell.bits(fronts), shell.bits(sides)
        # A shallow room stands against the outer wall, and leaves a recess before its door.
        served = shell.hallways | shell.shifted(shell.hallways, back) & shell.inside
        for offset in shell.offsets((model.area.squares(), shell.lots), (fronts, served), (sides, shell.inside)):
            mask, (y, x) = body << offset, divmod(offset, shell.stride)
            behind = shell.shifted(mask, back) & ~mask
            slit = behind & shell.lots and not shell.shifted(behind, back) & shell.inside
            if slit or (room.role == ENTRANCE and behind & shell.inside):
                continue
            rim, approach = shell.grown(mask) & ~mask, front << offset & ~shell.hallways
            area, flush = Area(x, y, *model.area[2:]), (rim & ~shell.lots).bit_count()
            sites.append(Site(room, area, facing, mask, rim, approach, doors << offset, links << offset, flush))
        return sites

    def _terraces(self, drafts: list[Draft]) -> int:
        """Corners of the grid that neither this floor nor any above it uses. The building steps back from them."""
        shell, (_, _, width, height) = self.shell, self.shell.bounds
        used, terraces = shell.hallways | ~shell.inside, 0
        for draft in drafts:
            used |= draft.taken | draft.approaches | draft.links
        for east, south in ((0, 0), (0, 1), (1, 0), (1, 1)):
            masks = (shell.mask(Area(east * (width - w), south * (height - h), w, h)) for w, h in _TERRACES)
            for mask in masks:
                rests = (shell.joined(shell.inside & ~draft.taken) & ~mask & ~terraces for draft in drafts)
                # It must not cut off a bay, into which a door may open.
                if not mask & used and all(shell.joined(rest) == rest for rest in rests):
                    terraces |= mask
                    break
        return terraces

    def _plan(self, drafts: list[Draft], rooms: list[Room], shaft: Area) -> tuple[Plan, list[Square]]:
        """`drafts` are this floor's and those above it."""
        draft = drafts[0]
        shell, placed = self.shell, {site.room.name: site.placed() for site in draft.sites}
        host = next(site.area for site in draft.sites if site.area.holds(shaft))
        turns = [self.inset.placed(shaft.corner, facing) for facing in self.chance.shuffled(SIDES)]
        placed[self.inset.name] = max(turns, key=lambda turn: all(host.has(door.beyond) for door in turn.doors))
        joined = shell.joined(shell.inside & ~draft.taken & ~self._terraces(drafts))
        closed = as_areas(shell.squares(~(joined | draft.taken)))
        plan = Plan(shell.bounds, closed, uncover([placed[room.name] for room in rooms]))
        return plan, shell.squares(joined & ~shell.hallways)
