"""The places where rooms could stand in a shell, and those that a floor has taken so far."""

from typing import NamedTuple

from generator.games.ebbwall.model import ENTRANCE, PlacedRoom, Room
from generator.games.ebbwall.shell import Shell
from generator.rules.squares import SIDES, Area, Square, turned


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


class Sites:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._by_room: dict[str, list[Site]] = {}

    def open_to(self, room: Room, draft: Draft, pool: list[Site] | None = None) -> list[Site]:
        if room.name not in self._by_room:
            self._by_room[room.name] = [site for facing in SIDES for site in self._all_sites(room, facing)]
        taken, private = draft.taken, draft.private
        blocked = taken | draft.approaches
        sites = pool or self._by_room[room.name]
        return [site for site in sites if not (site.mask & blocked or site.approach & taken or site.links & private)]

    def corners(self, host: Site, inset: Room) -> list[Area]:
        """Where the inset could stand in a room, clear of its doors."""
        x, y, width, height = host.area
        side = inset.width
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
