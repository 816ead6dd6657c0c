"""Deal many buildings, prove each, and print the figures that the docs quote: python -m tests.games.ebbwall.survey N"""

import json
import statistics
import sys
import time

from generator.build.project import open_project
from generator.build.setups import get_setup, setup_document
from generator.core.node import Node
from generator.core.problems import Problems


def buildings(count):
    """Each seed's floors, the problems that `check` finds in them, and the seconds that dealing took."""
    project = open_project("builtin:ebbwall", None, Problems())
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


if __name__ == "__main__":
    dealt, problems, seconds = zip(*buildings(int(sys.argv[1])), strict=True)
    plans = {json.dumps(floor["plan"]["rooms"]) for floors in dealt for floor in floors}
    print(f"{problems.count([])} of {len(dealt)} valid, {len(plans)} different plans, {carried_over(dealt):.1%} kept")
    print(f"median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s")
