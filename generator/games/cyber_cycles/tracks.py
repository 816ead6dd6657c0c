"""Dealing tracks, and proving those that were written by hand."""

from collections import Counter
from collections.abc import Mapping
from math import ceil

from generator.core.node import Node
from generator.core.words import count_of, key_of, listing
from generator.games.cyber_cycles.cards import DECK
from generator.games.cyber_cycles.course import Course, Track
from generator.games.cyber_cycles.rules import Rules
from generator.rules.chance import Chance
from generator.rules.dealing import deal_until_valid

SHUFFLES = 200
"""With the standard tiles, the first shuffle nearly always does."""


def shuffle_track(rules: Rules, length: int, chance: Chance, kept: Mapping[int, str] | None = None) -> Track | None:
    """Even among the tracks that have no dead end; None if the tiles gave none such. `kept` is by place, from 0."""
    placed = sorted((kept or {}).items())
    used = Counter(terrain for _, terrain in placed)

    def attempt(_: int) -> Track | None:
        tiles = _pick_tiles(rules, length, chance, used)
        if used - Counter(tiles):
            return None
        for _place, terrain in placed:
            tiles.remove(terrain)
        track = chance.shuffled(tiles)
        for place, terrain in placed:
            track.insert(place, terrain)
        return None if Course(track, rules).dead_ends() else track

    return deal_until_valid(attempt, SHUFFLES)


def _pick_tiles(rules: Rules, length: int, chance: Chance, used: Counter[str]) -> list[str]:
    """Each terrain's share, rounded down. The largest remainders round up, and chance settles ties among them."""
    total = sum(rules.tiles.values())
    # Sorted, so that the order of the table's rows can't change a seed's track.
    terrains = sorted(rules.tiles)
    tiles = [terrain for terrain in terrains for _ in range(rules.tiles[terrain] * length // total)]
    by_remainder = sorted(chance.shuffled(terrains), key=lambda terrain: -(rules.tiles[terrain] * length % total))
    # A terrain that is kept beyond its share must be among those that round up.
    beyond = used - Counter(tiles)
    by_remainder.sort(key=lambda terrain: terrain not in beyond)
    return tiles + by_remainder[: length - len(tiles)]


def read_track(node: Node, rules: Rules) -> Track:
    """Terrain ids. A terrain's printed name will do as well, and an unknown one is reported and left empty."""
    by_name = {key_of(name): terrain for terrain, name in rules.names.items()}
    by_name |= {terrain: terrain for terrain in rules.names}
    return [
        by_name.get(key_of(item.value)) or item.choice(rules.names, code="unknown-terrain", what="terrain")
        for item in node.items(required=True)
    ]


def check_track(node: Node, rules: Rules, length: int) -> Track:
    track = read_track(node, rules)
    if not node.given:
        return track
    if len(track) != length:
        verb = "Add" if len(track) < length else "Remove"
        hint = f"{verb} {abs(length - len(track))}, or give the length that you mean under 'options', as 'length'."
        node.error("track-length", f"The track has {count_of(len(track), 'space')}, not {length}.", hint)
    _check_counts(node, track, rules, length)
    course, items = Course(track, rules), node.items()
    for at in course.dead_ends():
        hint = "Swap it, or one of those Obstacles, with a tile from elsewhere."
        culprit = items[at - 1] if at else node
        culprit.error("track-dead-end", _dead_end_cause(course, at), hint)
    return track


def _check_counts(node: Node, track: Track, rules: Rules, length: int) -> None:
    counts = Counter(track)
    total = sum(rules.tiles.values())
    faults = []
    for terrain, tiles in rules.tiles.items():
        least = tiles * length // total
        most = ceil(tiles * length / total)
        # A misspelt tile has been reported, and may well be the one that is missing.
        if counts[terrain] > most or counts[terrain] + counts[""] < least:
            wanted = least if least == most else f"{least} or {most}"
            faults.append(f"{counts[terrain]} {rules.names[terrain]} (not {wanted})")
    if faults:
        hint = "Replace tiles of a terrain that has too many by those of one that has too few."
        node.error("track-tile-count", f"The track has {listing(faults)}.", hint)


def _dead_end_cause(course: Course, at: int) -> str:
    stops = sorted({to for card in range(DECK) for to in course.reach(at, card)})
    where = f"Space {at} ({course.rules.names[course.terrain[at]]})" if at else "The Start Zone"
    return f"{where} is a dead end: every card that may leave it stops on an Obstacle, at {listing(stops, 'or')}."
