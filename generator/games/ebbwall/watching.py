"""Setting the watch on a plan: its hallway posts, and the cover that gets a bot past them."""

from generator.games.ebbwall.catalog import Catalog
from generator.games.ebbwall.model import ENTRANCE, FloorPlan, Post
from generator.games.ebbwall.stealth import Route, bare_stretches, covered_by
from generator.games.ebbwall.walking import Walk, line_ahead, walled_sides
from generator.rules.chance import Chance
from generator.rules.squares import SIDES, Square

_FROM_THE_ENTRANCE = 5
"""Steps to the nearest post."""
_SHORTEST_VIEW = 3
_FAR_APART = 8
"""Squares between two posts, beyond which further is no better."""
_ON_A_ROUTE = 6


def add_cover(plan: FloorPlan, catalog: Catalog, chance: Chance) -> None:
    """Each hiding spot goes where it covers the most bare hallway, and for choice in a corner."""
    doorsteps = {door.beyond for door in plan.doors()}
    stretches = bare_stretches(plan, catalog.long_hallway)
    through: dict[Square, list[int]] = {}
    for index, stretch in enumerate(stretches):
        for square in stretch:
            through.setdefault(square, []).append(index)
    covers = {}
    for square in plan.squares_of(""):
        covers[square] = {index for covered in covered_by(plan, square) for index in through.get(covered, ())}
    walls = {square: len(walled_sides(plan, square)) for square in covers}
    bare, spots = set(range(len(stretches))), []
    while bare:
        scores = {}
        for square, indexes in covers.items():
            if gain := len(indexes & bare):
                merit = gain + walls[square] + chance.random()
                scores[square] = (square not in doorsteps, merit)
        spots.append(max(scores, key=lambda square: scores[square]))
        bare -= covers[spots[-1]]
    # Later spots can make an earlier one needless.
    for spot in list(spots):
        if covers[spot] <= {index for other in spots if other != spot for index in covers[other]}:
            spots.remove(spot)
    plan.marks["hiding"] += spots


def add_posts(plan: FloorPlan, routes: tuple[Route, ...], catalog: Catalog, chance: Chance) -> bool:
    """They watch the routes in turn, and stand well apart. False if there is no room for them."""
    entrance = plan.squares_of(catalog.with_role(ENTRANCE).name)
    steps = Walk(plan, entrance).steps
    taken = {*plan.hiding(), *(door.beyond for door in plan.doors())}
    free = [square for square in plan.squares_of("") if square not in taken and steps[square] >= _FROM_THE_ENTRANCE]
    views = {Post(square, side): line_ahead(plan, square, side) for square in free for side in SIDES}
    views = {post: view for post, view in views.items() if len(view) >= _SHORTEST_VIEW}
    apart = dict.fromkeys(free, _FAR_APART)
    for number in range(catalog.hallway_posts):
        route = set(routes[number % len(routes)]) if routes else set()
        scores = {}
        for post, view in views.items():
            if apart[post.square] > 1:
                watches = 0 if route.isdisjoint(view) else _ON_A_ROUTE
                scores[post] = 2 * apart[post.square] + watches + len(view) / 4 + 3 * chance.random()
        if not scores:
            return False
        chosen = max(scores, key=lambda post: scores[post])
        plan.hallway_posts.append(chosen)
        apart = {square: min(apart[square], square.distance(chosen.square)) for square in free}
    return True
