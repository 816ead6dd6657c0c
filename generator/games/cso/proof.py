"""Proving that a start, or a pack, can be played."""

from collections import Counter
from collections.abc import Iterable, Mapping

from generator.core.node import Node
from generator.core.words import count_of, listing
from generator.games.cso.dealing import SITES
from generator.games.cso.model import CONVERTS, HEADQUARTERS, WORKS, Bill, Formula, PlacedPiece, Rules, Start, Survey
from generator.games.cso.production import lasting_supply, makeable
from generator.games.protocol import Data
from generator.rules.squares import Square


def prove_start(rules: Rules, start: Start, teams: Node, surveys: Node, formulas: Node) -> None:
    """Faults are reported on the nodes that each part came from."""
    errors = teams.problems.errors
    _check_symmetry(rules, start, teams)
    _check_placing(rules, start, teams)
    _check_twins(rules, start, surveys)
    if teams.problems.errors == errors:
        _check_payable(
            rules, (card.ore for card in start.surveys), start.formulas, dict.fromkeys(rules.pieces, formulas)
        )
    if teams.problems.errors == errors:
        _check_economy(rules, start, teams)


def prove_pack(rules: Rules, data: Data) -> None:
    """What must hold before any seed can be dealt."""
    tables, board = data.pack["tables"], rules.board
    if not board.bases(rules.apart, rules.within):
        message = f"No two opposite spaces with room for a base are {rules.apart} moves apart."
        hint = "Lower it, raise 'headquarters_within', or make the board larger."
        data.values["headquarters_apart"].error("too-close", message, hint)
    _check_enough_surveys(rules, len(rules.first_surveys) + len(rules.survey_pool), tables["surveys"])
    if len(rules.first_surveys) > len(SITES):
        message = f"At most {len(SITES)} pairs of surveys can lie on the board at the start."
        tables["surveys"].error("unsupported-rule", message, "Mark fewer cards as 'start'.")
    for building in CONVERTS:
        count = sum(formula.building == building for formula in rules.formula_pool)
        if count < rules.formulas_per_deck:
            message = f"A deck has {rules.formulas_per_deck} formulas, but the {building} has {count} to deal from."
            data.values["formulas_per_deck"].error("too-few-formulas", message, "Lower it, or add formulas.")
    costs = {row["id"].text(): row["cost"] for row in data.rows("pieces")}
    _check_payable(rules, (*rules.first_surveys, *rules.survey_pool), rules.formula_pool, costs)


def _check_payable(rules: Rules, cards: Iterable[Bill], decks: tuple[Formula, ...], blame: Mapping[str, Node]) -> None:
    flowing = makeable(rules, (key for ore in cards for key in ore), decks, WORKS)
    for key, piece in rules.pieces.items():
        if lacking := [resource for resource in piece.cost if resource not in flowing]:
            message = f"{piece.name} costs {listing(lacking)}, which no chain of surveys and formulas yields."
            blame[key].error("unpayable", message, "Add a formula or survey for it, or change the cost.")


def _check_symmetry(rules: Rules, start: Start, node: Node) -> None:
    for team, other in zip(rules.teams, reversed(list(rules.teams)), strict=True):
        turned = Counter(PlacedPiece(piece, rules.board.opposite(space)) for piece, space in start.pieces[other])
        for piece, space in Counter(start.pieces[team]) - turned:
            message = (
                f"{rules.teams[team]}'s {rules.pieces[piece].name} on {space.name} has no match for "
                f"{rules.teams[other]} on {rules.board.opposite(space).name}."
            )
            at = _within(node, team, "spaces", space.name)
            at.error("asymmetric", message, "Give both teams the same pieces, on opposite spaces.")
    one, two = start.stocks.values()
    if one != two:
        node.error("asymmetric", "The teams start with different stocks.", "Give both the same.")


def _check_placing(rules: Rules, start: Start, node: Node) -> None:
    """The teams mirror each other, so one is enough."""
    team, other = rules.teams
    own, at = start.pieces[team], _within(node, team, "spaces")
    counts = Counter(piece for piece, _ in own)
    if counts[HEADQUARTERS] != 1:
        message = f"A team starts with {counts[HEADQUARTERS]} Headquarters."
        at.error("nowhere-to-deploy", message, "Give each team exactly one: its units deploy there.")
    elif (apart := rules.board.apart(start.base(team))) < rules.apart:
        message = f"The Headquarters are {count_of(apart, 'move')} apart."
        at.error("too-close", message, f"Keep them at least {rules.apart} apart, or a rush can't be answered.")
    for key, count in counts.items():
        piece = rules.pieces[key]
        if count > piece.counters:
            message = f"A team starts with {count} {piece.plural}, but has counters for {piece.counters}."
            at.error("too-few-counters", message, "Start with fewer, or add counters to the pack.")
    theirs = {space for _, space in start.pieces[other]}
    for space in dict.fromkeys(space for _, space in own):
        buildings = [piece for piece, where in own if where == space and rules.pieces[piece].is_building]
        here = _within(at, space.name)
        if space in theirs:
            here.error("crowded-space", f"Both teams start on {space.name}.", "Keep them apart.")
        if len(buildings) > rules.buildings_per_space or buildings.count("extractor") > 1:
            hint = f"A space holds {count_of(rules.buildings_per_space, 'building')}, with one Extractor at most."
            here.error("crowded-space", f"{space.name} has too many buildings.", hint)


def _check_twins(rules: Rules, start: Start, node: Node) -> None:
    # A dealt start has no list of cards to point into.
    nodes = node.items() if isinstance(node.value, list) else [node] * len(start.surveys)
    pairs: dict[int, list[tuple[Survey, Node]]] = {}
    taken: set[Square] = set()
    for card, at in zip(start.surveys, nodes, strict=True):
        pairs.setdefault(card.pair, []).append((card, at))
        if card.space in taken:
            at.error("crowded-space", f"Two surveys lie on {card.space.name}.", "A space holds one.")
        if card.space:
            taken.add(card.space)
    for pair, cards in pairs.items():
        one, _ = cards[0]
        two, at = cards[-1]
        opposite = rules.board.opposite(one.space) if one.space else None
        if len(cards) != 2:
            at.error("missing-twin", f"Pair {pair} has {count_of(len(cards), 'card')}.", "A pair has exactly two.")
        elif one.ore != two.ore:
            at.error("missing-twin", f"The cards of pair {pair} show different Ore.", "Make them the same.")
        elif two.space != opposite:
            message = f"The cards of pair {pair} don't lie on opposite spaces."
            at.error("asymmetric", message, "Lay them opposite each other, or leave both in the deck.")
    _check_enough_surveys(rules, len(pairs), node)


def _check_enough_surveys(rules: Rules, pairs: int, node: Node) -> None:
    if pairs < rules.board.pairs:
        message = f"The board needs {rules.board.pairs} pairs of surveys, and has {pairs}."
        node.error("too-few-surveys", message, "Add pairs, until there is a card for every space.")


def _check_economy(rules: Rules, start: Start, node: Node) -> None:
    supply = lasting_supply(rules, start, next(iter(rules.teams)))
    needed = dict.fromkeys(key for piece in rules.pieces.values() for key in piece.cost)
    if lacking := [key for key in needed if key not in supply]:
        hint = "Start with an Engineer, a surveyed Extractor and a Refinery, or with the stock to build them."
        node.error("dead-economy", f"From this start a team can never produce {listing(lacking)}.", hint)


def _within(node: Node, *keys: str) -> Node:
    """The innermost of these keys that is there: a dealt start has no file to point into."""
    for key in keys:
        if not isinstance(node.value, dict) or not node[key].given:
            break
        node = node[key]
    return node
