"""From a pack's values and tables to Rules, with every change that the engine can't honour reported."""

from collections.abc import Mapping

from generator.core.node import Node
from generator.core.problems import quote
from generator.games.cso.board import CsoBoard
from generator.games.cso.dealing import SITES
from generator.games.cso.model import (
    CONVERTS,
    EXPERIMENTS,
    HEADQUARTERS,
    RESOURCE_KINDS,
    TARGETS,
    Bill,
    BotPlan,
    FirstGame,
    Formula,
    PieceType,
    Points,
    Resource,
    Rules,
)
from generator.games.cso.notation import MOST, read_bill, read_formula, read_space
from generator.games.cso.piece_reading import BUILT_IN, read_pieces
from generator.games.protocol import Data

_VALUES = (
    "board",
    "headquarters_apart",
    "buildings_per_space",
    "turn_limit",
    "points",
    "batches",
    "seals",
    "stock",
    "formulas_per_deck",
    "infiltrator_bonus",
    "budget",
    "rush_until",
    "build_orders",
    "examples",
    "edition",
    "edition_1",
    "first_wins_ties",
    "guards_protect",
    "sieges",
    "mixed_batches",
    "supply",
    "drop_zones",
    "zone_supply",
    "headquarters_within",
    "second_supply",
    "stock_limit",
    "spare_surveys",
    "words_on_seals",
    "plans",
    "first_game",
)


def read_rules(data: Data) -> Rules:
    """A value that edition 1 didn't have defaults to what that edition does."""
    values = data.values.only(*_VALUES)
    resources = {row["id"].text(): _resource(row) for row in data.rows("resources")}
    pieces = read_pieces(data, resources)
    known, formula_pool = _formulas(data, resources)
    first_surveys, survey_pool = _surveys(data, resources)
    teams = {row["id"].text(): row["name"].text() for row in data.rows("teams")}
    if len(teams) != 2:
        data.pack["tables"]["teams"].error("unsupported-rule", "The game is for two teams.", "List exactly two.")
    board = _board(values["board"])
    words = tuple(row["word"].text() for row in data.rows("words")) if "words" in data.tables else ()
    return Rules(
        board=board,
        teams=teams,
        resources=resources,
        pieces=pieces,
        known=tuple(known),
        formula_pool=tuple(formula_pool),
        first_surveys=tuple(first_surveys),
        survey_pool=tuple(survey_pool),
        forces=_forces(data, pieces),
        stock=read_bill(values["stock"], resources, required=False),
        apart=values["headquarters_apart"].integer(low=2, high=30),
        within=values["headquarters_within"].integer(30, low=2, high=30),
        buildings_per_space=values["buildings_per_space"].integer(low=1, high=9),
        turn_limit=values["turn_limit"].integer(low=4, high=60),
        batches=values["batches"].integer(low=1, high=20),
        formulas_per_deck=values["formulas_per_deck"].integer(low=1, high=40),
        infiltrator_bonus=values["infiltrator_bonus"].integer(low=0, high=9),
        budget=values["budget"].integer(low=1, high=200),
        rush_until=values["rush_until"].integer(low=1, high=60),
        orders=_orders(values["build_orders"], pieces),
        points=_points(values["points"]),
        first_wins_ties=values["first_wins_ties"].flag(),
        guards_protect=values["guards_protect"].flag(),
        sieges=values["sieges"].flag(),
        mixed_batches=values["mixed_batches"].flag(),
        supply=values["supply"].integer(0, low=0, high=9),
        drop_zones=_drop_zones(values["drop_zones"], board),
        zone_supply=values["zone_supply"].integer(0, low=0, high=9),
        second_supply=values["second_supply"].integer(0, low=0, high=9),
        stock_limit=values["stock_limit"].integer(low=5, high=12) if values["stock_limit"].given else None,
        spare_surveys=values["spare_surveys"].integer(0, low=0, high=40),
        words=words,
        seals=_seals(values, words),
        words_on_seals=values["words_on_seals"].flag(),
        plans=tuple(_plan(name, node, pieces) for name, node in values["plans"].entries().items()),
        first_game=_first_game(values["first_game"], pieces),
    )


def _first_game(node: Node, pieces: Mapping[str, PieceType]) -> FirstGame | None:
    if not node.given:
        return None
    node.only("turns", "without")
    optional = [key for key in pieces if key not in BUILT_IN]
    without = [
        item.choice(optional, code="unknown-piece", what="piece to leave out") for item in node["without"].items()
    ]
    return FirstGame(node["turns"].integer(low=4, high=60), tuple(without))


def _seals(values: Node, words: tuple[str, ...]) -> int:
    if not values["words_on_seals"].flag():
        return values["seals"].integer(low=1, high=8)
    seals = values["seals"].integer(low=1, high=24)
    if not words or seals % len(words):
        message = f"{seals} seals can't bear {len(words)} words equally often."
        values["seals"].error("unsupported-rule", message, "Make it a multiple of the number of words.")
    return seals


def _drop_zones(node: Node, board: CsoBoard) -> tuple[int, ...]:
    errors = node.problems.errors
    zones = {read_space(board, item): item for item in node.items()}
    for space, item in zones.items():
        if board.opposite(space) not in zones and node.problems.errors == errors:
            message = f"{space.name} is a drop zone, and its opposite is not."
            item.error("asymmetric", message, f"Add {board.opposite(space).name}.")
    return tuple(sorted(board.number[space] for space in zones))


def _points(node: Node) -> Points:
    node.only(*Points._fields)
    return Points(
        building=node["building"].integer(low=0, high=MOST),
        unit=node["unit"].integer(low=0, high=MOST),
        middle=node["middle"].integer(0, low=0, high=MOST),
        invader=node["invader"].integer(0, low=0, high=MOST),
    )


def _plan(name: str, node: Node, pieces: Mapping[str, PieceType]) -> BotPlan:
    node.only("army", "builds", "muster", "target")
    army = node["army"].only(*(key for key, piece in pieces.items() if piece.in_stacks))
    shares = {key: army[key].integer(low=1, high=MOST) for key in pieces if army[key].given}
    if not shares:
        army.error("missing-value", f"The plan {quote(name)} buys no units.", "Give it an army, such as {squad: 1}.")
    buildings = [key for key, piece in pieces.items() if piece.is_building and piece.cost]
    return BotPlan(
        name=name,
        army=shares,
        builds=tuple(item.choice(buildings, code="unknown-piece", what="building") for item in node["builds"].items()),
        muster=node["muster"].integer(low=0, high=MOST),
        target=node["target"].choice(TARGETS, "anything"),
    )


def _board(node: Node) -> CsoBoard:
    node.only("columns", "rows")
    board = CsoBoard(node["columns"].integer(low=4, high=16), node["rows"].integer(low=2, high=12))
    if board.columns * board.rows % 2:
        node.error("asymmetric", "The middle space would be its own opposite.", "Make one of the sides even.")
    return board


def _resource(row: Node) -> Resource:
    return Resource(row["name"].text(), row["kind"].choice(RESOURCE_KINDS), row["icon"].text())


def _formulas(data: Data, resources: Mapping[str, Resource]) -> tuple[list[Formula], list[Formula]]:
    """Those that are known at the start, and those to deal from."""
    known: list[Formula] = []
    pool: list[Formula] = []
    for row in data.rows("formulas"):
        if building := row["building"].choice(CONVERTS, what="building with formulas"):
            pile = known if row["start"].flag() else pool
            pile.append(read_formula(row, building, resources))
    return known, pool


def _surveys(data: Data, resources: Mapping[str, Resource]) -> tuple[list[Bill], list[Bill]]:
    """An entry for each pair: those that are laid at the start, and those to deal from."""
    laid: list[Bill] = []
    pool: list[Bill] = []
    for row in data.rows("surveys"):
        cards = row["cards"].integer(low=0, high=200)
        if cards % 2:
            row["cards"].error("missing-twin", f"With {cards} cards, one has no twin.", "Make the number even.")
        ore = read_bill(row["ore"], resources, "ore")
        for _ in range(cards // 2):
            pile = laid if row["start"].flag() else pool
            pile.append(ore)
    return laid, pool


def _forces(data: Data, pieces: Mapping[str, PieceType]) -> tuple[tuple[str, str], ...]:
    forces = []
    for row in data.rows("start"):
        for _ in range(row["number"].integer(low=0, high=MOST)):
            forces.append((row["piece"].choice(pieces, code="unknown-piece", what="piece"), row["site"].choice(SITES)))
    return tuple(forces)


def _orders(node: Node, pieces: Mapping[str, PieceType]) -> dict[str, tuple[str, ...]]:
    steps = [*(key for key in pieces if key != HEADQUARTERS), *EXPERIMENTS]
    orders = {
        name: tuple(step.choice(steps, code="unknown-piece", what="step") for step in order.items())
        for name, order in node.entries().items()
    }
    if not 1 <= len(orders) <= 8 or any(len(order) > 30 for order in orders.values()):
        node.error("out-of-range", "There must be 1 to 8 build orders, of at most 30 steps.", "Try direct: [factory].")
    return orders
