"""Arranging rooms along a shell's hallways: a few greedy tries a floor, of which the tidiest is kept."""

from itertools import product
from typing import NamedTuple

from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.editions import Edition
from generator.games.ebbwall.model import ENTRANCE, GROUND, INSET, FloorPlan, PlacedRoom, Room, without_covered_hiding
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


# What draws a room to a site, against one point for each square of its rim that touches something.
_PULL_OF_THE_ENTRANCE = 20
_PULL_OF_THE_FLOOR_BELOW = 4
_FAR_ENOUGH = 18
_NOISE = 3
_ENTRANCE_NOISE = 8


class BareFloor(NamedTuple):
    plan: FloorPlan
    bays: list[Square]
    """The squares that are neither room nor thoroughfare."""


class Site(NamedTuple):
    """A place where a room could stand. Its sets of squares are a Shell's bits."""

    room: Room
    area: Area
    facing: str
    mask: int
    rim: int
    """Squares just outside its walls."""
    approach: int
    """Squares between its front doors and the hallway, which must stay open."""
    doors: int
    links: int
    """Squares beyond its other doors."""
    flush: int
    """How much of its rim is hallway or outer wall."""

    def placed(self) -> PlacedRoom:
        return self.room.placed(self.area.corner, self.facing)


class Draft(NamedTuple):
    """The rooms that have been placed so far on one floor."""

    sites: tuple[Site, ...] = ()
    taken: int = 0
    approaches: int = 0
    links: int = 0
    private: int = 0
    """Squares that no neighbour's door may open into."""

    def plus(self, site: Site) -> "Draft":
        return Draft(
            sites=(*self.sites, site),
            taken=self.taken | site.mask,
            approaches=self.approaches | site.approach,
            links=self.links | site.links,
            private=self.private | site.mask if site.room.required else self.private,
        )


def arrange_rooms(
    floors: list[list[Room]], catalog: Catalog, edition: Edition, chance: Chance
) -> list[BareFloor] | None:
    """None if nothing fits."""
    needed = max(_squares_needed(rooms) for rooms in floors)

    def attempt(number: int) -> list[BareFloor] | Rejected:
        shell = deal_shell(catalog, edition.patterns, chance)
        if needed > shell.lots.bit_count():
            return Rejected("the shell is too small")
        arranger = _Arranger(shell, catalog, edition, chance)
        for _ in range(_CORES):
            if plans := arranger.building(floors, _TIDY + 3 * number):
                return plans
        return Rejected("no arrangement is tidy enough")

    return deal_until_valid(attempt, SHELLS).found


def _squares_needed(rooms: list[Room]) -> int:
    return sum(room.width * room.depth for room in rooms if room.role != INSET)


def can_host(room: Room, inset: Room) -> bool:
    return not room.required and min(room.width, room.depth) >= inset.width + 2


class _Arranger:
    def __init__(self, shell: Shell, catalog: Catalog, edition: Edition, chance: Chance) -> None:
        self.shell, self.edition, self.chance = shell, edition, chance
        self.inset, self.stairs = catalog.with_role(INSET), catalog.stairs
        self._sites: dict[str, list[Site]] = {}

    def building(self, floors: list[list[Room]], limit: int) -> list[BareFloor] | None:
        """A try at every floor, around one core of the rooms that all share. None if it is untidier than `limit`."""
        fixed = self.chance.shuffled(room for room in floors[0] if room.required and room.role != INSET)
        fixed.sort(key=lambda room: room.role == ENTRANCE)
        core = self._fill(Draft(), fixed, {}, {})
        if core is None:
            return None
        hosts = self._host_sites(floors[0], core)
        if not hosts:
            return None
        corners = self._corners(self.chance.pick(hosts))
        if not corners:
            return None
        lobbies = [site for room in floors[0] if room.role == GROUND for site in self._open_sites(room, core)]
        lobby_astray = lobbies and not any(site.rim & self._entrance(core) for site in lobbies)
        if lobby_astray and limit < 2 * _TIDY:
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
        """The tidiest of a few tries. `below` has the rooms of the floor below, by name."""
        hosts = [
            site for site in self._host_sites(rooms, core) if site.area.holds(shaft) and shaft in self._corners(site)
        ]
        if not hosts:
            return None
        best, least = None, _NEVER
        # Most sites are ruled out by the core, and that needn't be found again on every try.
        pools = {room.name: self._open_sites(room, core) for room in rooms}
        for attempt in range(_TRIES):
            host = self.chance.pick(hosts)
            others = [room for room in rooms if room is not host.room]
            others.sort(key=self._placing_order)
            draft = self._fill(core.plus(host), others, below, pools)
            if draft and (untidiness := self._untidiness(draft)) < least:
                best, least = draft, untidiness
            if attempt >= _HOPELESS and least > limit + _TIDY // 2:
                break
        return best if least <= limit else None

    def _host_sites(self, rooms: list[Room], core: Draft) -> list[Site]:
        return [site for room in rooms if can_host(room, self.inset) for site in self._open_sites(room, core)]

    def _placing_order(self, room: Room) -> tuple[bool, float]:
        """The Lobby first, and then the largest, give or take."""
        size = room.width * room.depth + 8 * self.chance.random()
        return room.role != GROUND, -size

    def _fill(
        self, start: Draft, rooms: list[Room], below: dict[str, int], pools: dict[str, list[Site]]
    ) -> Draft | None:
        """Each room goes where the most of its rim is against something, give or take."""
        draft = start
        for room in rooms:
            sites = self._open_sites(room, draft, pools.get(room.name))
            if not sites:
                return None
            draft = draft.plus(self._best_site(room, sites, draft, below.get(room.name)))
        return draft

    def _best_site(self, room: Room, sites: list[Site], draft: Draft, mask_below: int | None) -> Site:
        """The Lobby is by the Entrance, and kept rooms like to stay. The edition says where the core's rooms go."""
        liked, pull = 0, 0
        if room.role == GROUND:
            liked, pull = self._entrance(draft), _PULL_OF_THE_ENTRANCE
        elif room.required and room.role != ENTRANCE:
            liked, pull = draft.taken, self.edition.pull_of_the_core
        noise = _ENTRANCE_NOISE if room.role == ENTRANCE else _NOISE
        taken, random = draft.taken, self.chance.random
        stairs = None
        if room.role == ENTRANCE:
            stairs = next((site.area.corner for site in draft.sites if site.room.name == self.stairs), None)
        scores = []
        for site in sites:
            score = site.flush + (site.rim & taken).bit_count()
            if site.rim & liked:
                score += pull
            if site.mask == mask_below:
                score += _PULL_OF_THE_FLOOR_BELOW
            if stairs:
                score += self.edition.push_from_the_stairs * min(site.area.corner.distance(stairs), _FAR_ENOUGH)
            scores.append(score + noise * random())
        return sites[scores.index(max(scores))]

    def _entrance(self, draft: Draft) -> int:
        return sum(site.mask for site in draft.sites if site.room.role == ENTRANCE)

    def _untidiness(self, draft: Draft) -> int:
        """Ragged walls and slits; and worse, a corner that is walled in, or a Lobby away from the Entrance."""
        shell = self.shell
        free = shell.inside & ~draft.taken
        joined = shell.joined(free)
        if draft.links & free & ~joined:
            return _NEVER
        slits = joined & ~shell.wide(joined) & ~shell.hallways
        entrance = self._entrance(draft)
        blunders = sum(site.room.role == GROUND and not site.rim & entrance for site in draft.sites)
        if free != joined:
            blunders += 1
        return shell.corners(joined) // 2 + 3 * slits.bit_count() + _TIDY * blunders

    def _open_sites(self, room: Room, draft: Draft, pool: list[Site] | None = None) -> list[Site]:
        if room.name not in self._sites:
            self._sites[room.name] = [site for facing in SIDES for site in self._all_sites(room, facing)]
        taken, private = draft.taken, draft.private
        blocked = taken | draft.approaches
        sites = pool or self._sites[room.name]
        return [site for site in sites if not (site.mask & blocked or site.approach & taken or site.links & private)]

    def _corners(self, host: Site) -> list[Area]:
        """Where the inset could stand in a room, clear of its doors."""
        x, y, width, height = host.area
        side = self.inset.width
        areas = [Area(left, top, side, side) for left in (x, x + width - side) for top in (y, y + height - side)]
        return [area for area in areas if not self.shell.mask(area) & host.doors]

    def _all_sites(self, room: Room, facing: str) -> list[Site]:
        """Every place in the empty shell. The room is laid at A1, and its bits are shifted from there."""
        shell = self.shell
        model = room.placed(Square(0, 0), facing)
        if not shell.bounds.holds(model.area):
            return []
        fronts = [door.beyond for door in model.doors if door.side == facing]
        sides = [door.beyond for door in model.doors if door.side != facing]
        body = shell.mask(model.area)
        doors = shell.bits(door.square for door in model.doors)
        front, links = shell.bits(fronts), shell.bits(sides)
        back = turned(facing, 2)
        # A shallow room stands against the outer wall, and leaves a recess before its door.
        served = shell.hallways | (shell.shifted(shell.hallways, back) & shell.inside)
        sites = []
        for offset in shell.offsets((model.area.squares(), shell.lots), (fronts, served), (sides, shell.inside)):
            mask = body << offset
            behind = shell.shifted(mask, back) & ~mask
            slit = behind & shell.lots and not shell.shifted(behind, back) & shell.inside
            if slit or (room.role == ENTRANCE and behind & shell.inside):
                continue
            y, x = divmod(offset, shell.stride)
            rim = shell.grown(mask) & ~mask
            site = Site(
                room=room,
                area=Area(x, y, model.area.width, model.area.height),
                facing=facing,
                mask=mask,
                rim=rim,
                approach=(front << offset) & ~shell.hallways,
                doors=doors << offset,
                links=links << offset,
                flush=(rim & ~shell.lots).bit_count(),
            )
            sites.append(site)
        return sites

    def _terraces(self, drafts: list[Draft]) -> int:
        """Corners of the grid that neither this floor nor any above it uses. The building steps back from them."""
        shell = self.shell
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

    def _plan(self, drafts: list[Draft], rooms: list[Room], shaft: Area) -> BareFloor:
        """`drafts` are this floor's and those above it."""
        draft = drafts[0]
        shell = self.shell
        placed = {site.room.name: site.placed() for site in draft.sites}
        host = next(site.area for site in draft.sites if site.area.holds(shaft))
        turns = [self.inset.placed(shaft.corner, facing) for facing in self.chance.shuffled(SIDES)]
        placed[self.inset.name] = max(turns, key=lambda turn: all(host.has(door.beyond) for door in turn.doors))
        joined = shell.joined(shell.inside & ~draft.taken & ~self._terraces(drafts))
        closed = as_areas(shell.squares(~(joined | draft.taken)))
        plan = FloorPlan(shell.bounds, closed, without_covered_hiding([placed[room.name] for room in rooms]))
        return BareFloor(plan, shell.squares(joined & ~shell.hallways))
