"""Proving what a plan of edition 2 promises, once it is known to be sound."""

from generator.core.node import Node
from generator.core.words import count_of
from generator.games.ebbwall.catalog import FEWEST_POSTS, Catalog
from generator.games.ebbwall.model import ENTRANCE, FloorPlan
from generator.games.ebbwall.stealth import (
    bare_stretches,
    rooms_with_second_doors,
    second_doors_needed,
    separate_routes,
)


def prove_stealth(plan: FloorPlan, number: int, node: Node, catalog: Catalog) -> None:
    """Without posts nothing patrols, so that is an error. A plan that fails the rest is only dull."""
    if len(plan.hallway_posts) < FEWEST_POSTS:
        message = f"Floor {number} has {count_of(len(plan.hallway_posts), 'hallway post')}, and needs {FEWEST_POSTS}."
        node["hallway_posts"].error("too-few-posts", message, "Write each like {at: C5, facing: east}.")
    if not plan.marks["surveillance"]:
        message = f"Floor {number} has no surveillance marks."
        node["surveillance"].warn("no-surveillance", message, "List their squares under 'surveillance'.")
    entrance = catalog.with_role(ENTRANCE).name
    if catalog.stairs and not separate_routes(plan, entrance, catalog.stairs):
        message = f"Floor {number}: no two separate routes were found from the {entrance} to the {catalog.stairs}."
        hint = "Give both rooms a second door, and join those by other rooms or another hallway."
        node["rooms"].warn("one-route", message, hint)
    found, needed = len(rooms_with_second_doors(plan)), second_doors_needed(plan)
    if found < needed:
        message = f"Floor {number} has {count_of(found, 'room')} with doors in two walls; a third would be {needed}."
        node["rooms"].warn("few-second-doors", message, "Add to some rooms' 'doors'.")
    if stretches := bare_stretches(plan, catalog.long_hallway):
        first, *_, last = stretches[0]
        message = f"Floor {number}, {first}-{last}: this hallway has no cover."
        node["hiding"].warn("no-cover", message, "Add one of these squares to 'hiding', or one beside them.")
