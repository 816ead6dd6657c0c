"""Deal many buildings, and print the figures that the docs quote: python -m tests.games.ebbwall.survey N [EDITION]"""

import json
import statistics
import sys
import time
from itertools import pairwise, product

from generator.build.sources.project import open_project
from generator.build.sources.setups import get_setup, setup_document
from generator.core.node import Node
from generator.core.problems import Problems
from generator.games.ebbwall.model import Floor
from generator.games.ebbwall.plan_reading import read_plan
from generator.games.ebbwall.stealth import separate_routes

STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
CATALOG = open_project("builtin:ebbwall", None, Problems()).game.catalog


def square(name):
    return ord(name[0]) - ord("A"), int(name[1:]) - 1


def squares(area):
    (left, top), (right, bottom) = map(square, area.split("-"))
    return list(product(range(left, right + 1), range(top, bottom + 1)))


def step(at, side, count=1):
    return at[0] + count * STEPS[side][0], at[1] + count * STEPS[side][1]


class Plan:
    """A setup file's plan, measured without the engine's own geometry."""

    def __init__(self, written):
        self.written = written
        closed = {at for area in written["closed"] for at in squares(area)}
        self.zones = {at: "" for at in product(range(written["width"]), range(written["height"])) if at not in closed}
        self.doors = set()
        for room in sorted(written["rooms"], key=lambda room: room["name"] == "Personal Elevator"):
            self.zones |= dict.fromkeys(squares(room["at"]), room["name"])
            for name, side in map(str.split, room["doors"]):
                self.doors.add(frozenset((square(name), step(square(name), side))))
        self.hallway = {at for at, zone in self.zones.items() if not zone}

    def has_two_routes(self):
        """The engine offers them, and every step is retraced here."""
        plan = read_plan(Node(self.written, Problems()), Floor(1, [], 0, 0, []), CATALOG, lists_are_sound=False)
        routes = separate_routes(plan, "Entrance", "Stairwell")
        if routes is None:
            return False
        for route in routes:
            assert (self.zones[route[0]], self.zones[route[-1]]) == ("Entrance", "Stairwell")
            for here, there in pairwise(route):
                assert there in [step(here, side) for side in STEPS]
                assert self.zones[here] == self.zones[there] or frozenset((here, there)) in self.doors
        for one, other in product(routes[0][1:-1], routes[1][1:-1]):
            if self.zones[one] == self.zones[other]:
                assert one in self.hallway and max(abs(one[0] - other[0]), abs(one[1] - other[1])) > 2
        return True

    def share_with_second_doors(self):
        walls = {room["name"]: set() for room in self.written["rooms"]}
        for door in self.doors:
            for here, there in (tuple(door), tuple(door)[::-1]):
                if self.zones[here] and self.zones[there] != "Personal Elevator":
                    walls[self.zones[here]].add((there[0] - here[0], there[1] - here[1]))
        return statistics.mean(len(sides) > 1 for sides in walls.values())

    def has_cover(self):
        spots = set(map(square, self.written["hiding"])) & self.hallway
        covered = spots | {step(spot, side) for spot in spots for side in STEPS}
        lines = [{step(at, side, count) for count in range(6)} for at in self.hallway for side in STEPS]
        return all(line & covered for line in lines if line <= self.hallway)

    def has_posts(self):
        posts = [(square(post["at"]), post["facing"]) for post in self.written.get("hallway_posts", [])]
        return len(posts) >= 2 and all({at, step(at, facing)} <= self.hallway for at, facing in posts)


def buildings(count, edition=2):
    """Each seed's floors, the problems that `check` finds in them, and the seconds that dealing took."""
    project = open_project("builtin:ebbwall", {"edition": edition}, Problems())
    for seed in range(count):
        start = time.process_time()
        setup = get_setup(project, "setup", seed)
        seconds, problems = time.process_time() - start, Problems()
        document = setup_document(project, setup)
        assert project.game.read(Node(document, problems), setup) == setup.content
        yield document["floors"], list(problems), seconds


def carried_over(dealt):
    upper = [floor for floors in dealt for floor in floors[1:]]
    return sum(len(floor["changes"]["keep"]) for floor in upper) / sum(len(floor["rooms"]) for floor in upper)


def main(count, edition=2):
    dealt, problems, seconds = zip(*buildings(count, edition), strict=True)
    plans = [Plan(floor["plan"]) for floors in dealt for floor in floors]
    doors = [plan.share_with_second_doors() for plan in plans]
    print(f"Buildings with no problem: {problems.count([])} of {count}")
    print(f"Different plans: {len({json.dumps(plan.written['rooms']) for plan in plans})} of {len(plans)}")
    print(f"With two or more hallway posts: {sum(plan.has_posts() for plan in plans)}")
    print(f"With two separate routes: {sum(plan.has_two_routes() for plan in plans)}")
    print(f"With second doors in a third of the rooms: {sum(share >= 1 / 3 for share in doors)}")
    print(f"Rooms with second doors: {statistics.mean(doors):.1%}")
    print(f"With cover on every long hallway: {sum(plan.has_cover() for plan in plans)}")
    print(f"Squares of hallway and bay on a floor: {statistics.mean(len(plan.hallway) for plan in plans):.0f}")
    print(f"Rooms kept from the floor below: {carried_over(dealt):.1%}")
    print(f"Seconds to deal: median {statistics.median(seconds):.2f}, slowest {max(seconds):.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
