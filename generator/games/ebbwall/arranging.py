"""Arranging rooms along a shell's hallways: a few greedy tries a floor, of which the tidiest is kept."""

from generator.games.ebbwall.bare_floors import BareFloor, bare_floor
from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.editions import Edition
from generator.games.ebbwall.model import ENTRANCE, GROUND, INSET, Room
from generator.games.ebbwall.shell import Shell, deal_shell
from generator.games.ebbwall.sites import Draft, Site, Sites
from generator.rules.chance import Chance
from generator.rules.dealing import deal_until_valid
from generator.rules.squares import Area

SHELLS = 120
_CORES = 3
_TRIES = 12
_HOPELESS = 5
"""Tries without a fit that comes near the limit, after which a floor is given up."""
_NEVER = 10**6
_TIDY = 24
"""The untidiness that the first shell may have. Each later one may have a little more."""

# What draws a room to a site, against one point for each square of its rim that touches something.
_PULL_OF_THE_ENTRANCE = 20
_PULL_OF_THE_FLOOR_BELOW = 4
_FAR_ENOUGH = 18
_NOISE = 3
_ENTRANCE_NOISE = 8


def arrange_rooms(
    floors: list[list[Room]], catalog: Catalog, edition: Edition, chance: Chance
) -> list[BareFloor] | None:
    """None if nothing fits."""
    needed = max(_squares_needed(rooms) for rooms in floors)

    def attempt(number: int) -> list[BareFloor] | None:
        shell = deal_shell(catalog, edition.patterns, chance)
        if needed > shell.lots.bit_count():
            return None
        arranger = _Arranger(shell, catalog, edition, chance)
        for _ in range(_CORES):
            if plans := arranger.building(floors, _TIDY + 3 * number):
                return plans
        return None

    return deal_until_valid(attempt, SHELLS)


def _squares_needed(rooms: list[Room]) -> int:
    return sum(room.width * room.depth for room in rooms if room.role != INSET)


def can_host(room: Room, inset: Room) -> bool:
    return not room.required and min(room.width, room.depth) >= inset.width + 2


class _Arranger:
    def __init__(self, shell: Shell, catalog: Catalog, edition: Edition, chance: Chance) -> None:
        self.shell, self.edition, self.chance = shell, edition, chance
        self.inset, self.stairs = catalog.with_role(INSET), catalog.stairs
        self.sites = Sites(shell)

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
        corners = self.sites.corners(self.chance.pick(hosts), self.inset)
        if not corners:
            return None
        lobbies = [site for room in floors[0] if room.role == GROUND for site in self.sites.open_to(room, core)]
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
        return [bare_floor(self.shell, drafts[place:], rooms, shaft, self.chance) for place, rooms in enumerate(floors)]

    def _floor(self, core: Draft, rooms: list[Room], shaft: Area, below: dict[str, int], limit: int) -> Draft | None:
        """The tidiest of a few tries. `below` has the rooms of the floor below, by name."""
        hosts = [
            site
            for site in self._host_sites(rooms, core)
            if site.area.holds(shaft) and shaft in self.sites.corners(site, self.inset)
        ]
        if not hosts:
            return None
        best, least = None, _NEVER
        # Most sites are ruled out by the core, and that needn't be found again on every try.
        pools = {room.name: self.sites.open_to(room, core) for room in rooms}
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
        return [site for room in rooms if can_host(room, self.inset) for site in self.sites.open_to(room, core)]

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
            sites = self.sites.open_to(room, draft, pools.get(room.name))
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
