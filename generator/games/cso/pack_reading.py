"""From a pack's values and tables to Rules, with every change that the engine can't honour reported."""

import re
from collections.abc import Mapping

from generator.core.node import Node
from generator.core.problems import did_you_mean, quote
from generator.core.words import key_of
from generator.games.cso.board import CsoBoard
from generator.games.cso.dealing import SITES
from generator.games.cso.model import (
    CONVERTS,
    EXPERIMENTS,
    HEADQUARTERS,
    RESOURCE_KINDS,
    ROLES,
    TARGETS,
    WORKS,
    Bill,
    FirstGame,
    Formula,
    PieceType,
    Plan,
    Points,
    Resource,
    Rules,
)
from generator.games.protocol import Data
from generator.rules.squares import Square

_MOST = 99
_TERM = re.compile(r"(\d{1,9})\s*(\D.*)", re.ASCII)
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
_NEEDED = {
    **dict.fromkeys(WORKS, ("scientist", True)),
    HEADQUARTERS: ("commander", True),
    "engineer": ("scientist", False),
    "researcher": ("scientist", False),
    "enforcer": ("operative", False),
}
"""The pieces whose rules are built in: their roles, and whether they are buildings."""


def read_bill(node: Node, resources: Mapping[str, Resource], kind: str = "", *, required: bool = True) -> Bill:
    """'2 ferrium + 1 titium', or {ferrium: 2, titium: 1}. With `kind`, only such resources will do."""
    bill: dict[str, int] = {}
    for name, amount in _terms(node, required):
        key = next((key for key in resources if key_of(key) == key_of(name)), "")
        if not key:
            amount.error("unknown-resource", f"{quote(name)} is no resource.", did_you_mean(name, resources))
        elif kind and resources[key].kind != kind:
            hint = f"Use {', '.join(key for key in resources if resources[key].kind == kind)}."
            amount.error("wrong-resource", f"Only {kind}s go here, and {quote(key)} is not one.", hint)
        else:
            bill[key] = bill.get(key, 0) + amount.integer(low=1, high=_MOST)
    return {key: bill[key] for key in resources if key in bill}


def _terms(node: Node, required: bool) -> list[tuple[str, Node]]:
    """Each resource's name as it is written, with its amount."""
    if isinstance(node.value, dict):
        if required and not node.value:
            node.error("missing-value", "This names no resource.", "Give at least one, with its amount.")
        return list(node.entries().items())
    text = node.text() if required else node.text("")
    if not text:
        return []
    terms = []
    for term in re.split(r"[+,]", text):
        if match := _TERM.fullmatch(term.strip()):
            amount, name = match.groups()
            terms.append((name, Node(int(amount), node.problems, node.place)))
        else:
            hint = "Write amounts like this: 2 ferrium + 1 titium."
            node.error("bad-value", f"{quote(term.strip())} is not an amount of a resource.", hint)
    return terms


def read_formula(node: Node, building: str, resources: Mapping[str, Resource]) -> Formula:
    takes, gives = CONVERTS[building]
    return Formula(building, read_bill(node["takes"], resources, takes), read_bill(node["gives"], resources, gives))


def read_space(board: CsoBoard, node: Node) -> Square:
    text = node.text()
    name = text.strip().upper()
    for space in board.spaces:
        if space.name == name:
            return space
    if text:
        node.error("off-board", f"There is no space '{text[:20]}'.", f"Spaces run from A1 to {board.spaces[-1].name}.")
    return board.spaces[0]


def read_rules(data: Data) -> Rules:
    """A value that edition 1 didn't have defaults to what that edition does."""
    values = data.values.only(*_VALUES)
    resources = {row["id"].text(): _resource(row) for row in data.rows("resources")}
    pieces = _pieces(data, resources)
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
    optional = [key for key in pieces if key not in _NEEDED]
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
        building=node["building"].integer(low=0, high=_MOST),
        unit=node["unit"].integer(low=0, high=_MOST),
        middle=node["middle"].integer(0, low=0, high=_MOST),
        invader=node["invader"].integer(0, low=0, high=_MOST),
    )


def _plan(name: str, node: Node, pieces: Mapping[str, PieceType]) -> Plan:
    node.only("army", "builds", "muster", "target")
    army = node["army"].only(*(key for key, piece in pieces.items() if piece.in_stacks))
    shares = {key: army[key].integer(low=1, high=_MOST) for key in pieces if army[key].given}
    if not shares:
        army.error("missing-value", f"The plan {quote(name)} buys no units.", "Give it an army, such as {squad: 1}.")
    buildings = [key for key, piece in pieces.items() if piece.is_building and piece.cost]
    return Plan(
        name=name,
        army=shares,
        builds=tuple(item.choice(buildings, code="unknown-piece", what="building") for item in node["builds"].items()),
        muster=node["muster"].integer(low=0, high=_MOST),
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
        for _ in range(row["number"].integer(low=0, high=_MOST)):
            forces.append((row["piece"].choice(pieces, code="unknown-piece", what="piece"), row["site"].choice(SITES)))
    return tuple(forces)


def _pieces(data: Data, resources: Mapping[str, Resource]) -> dict[str, PieceType]:
    rows = {row["id"].text(): row for row in data.rows("pieces")}
    pieces = {key: _piece(row, resources) for key, row in rows.items()}
    table = data.pack["tables"]["pieces"]
    for key, (role, is_building) in _NEEDED.items():
        if key not in pieces or (pieces[key].role, pieces[key].is_building) != (role, is_building):
            message = f"The rules need '{key}' as a {'building' if is_building else 'unit'} of the {role}."
            rows.get(key, table).error("unsupported-rule", message, "Put it back; its name and cost may change.")
    if not any(piece.fights for piece in pieces.values()):
        table.error("unsupported-rule", "No unit can fight, so no team can win.", "Give a Commander unit toughness.")
    homes = [key for key, piece in pieces.items() if piece.is_building and piece.counters]
    for key, piece in pieces.items():
        if not piece.is_building and piece.deploys not in homes:
            message = f"{piece.name} deploys at {quote(piece.deploys)}, but there is no counter of such a building."
            rows[key]["deploys"].error("nowhere-to-deploy", message, did_you_mean(piece.deploys, homes))
    return pieces


def _piece(row: Node, resources: Mapping[str, Resource]) -> PieceType:
    def stat(key: str) -> int:
        return row[key].integer(0, low=0, high=_MOST)

    key, name = row["id"].text(), row["name"].text()
    is_building = row["kind"].choice(("unit", "building")) == "building"
    usual_plural = name[:-1] + "ies" if name.endswith("ry") else name + "s"
    piece = PieceType(
        id=key,
        name=name,
        plural=row["plural"].text(usual_plural),
        role=row["role"].choice(ROLES),
        is_building=is_building,
        hidden=row["hidden"].flag(),
        cost=read_bill(row["cost"], resources, "mineral" if is_building else "part", required=key != HEADQUARTERS),
        counters=stat("counters"),
        damage=stat("damage"),
        toughness=stat("toughness"),
        move=0 if is_building else row["move"].integer(low=1, high=9),
        dash=stat("dash"),
        fire=stat("fire"),
        fragile=row["fragile"].flag(),
        deploys="" if is_building else row["deploys"].text(HEADQUARTERS),
    )
    if not piece.fights and (piece.damage or piece.fire or piece.toughness or piece.dash):
        message = f"{name} has combat values, but only Commander units with toughness fight."
        row.error("unsupported-rule", message, "Remove them, or make it such a unit.")
    must_hide = piece.in_stacks or key == "infiltrator"
    may_hide = piece.role == "operative" and not is_building
    if must_hide and not piece.hidden:
        row.error("marked-back", f"{name} must share its team's back.", "Give it 'hidden: yes'.")
    elif piece.hidden and not (must_hide or may_hide):
        row["hidden"].error("unsupported-rule", f"{name} can't be hidden.", "Only stacks and spies lie face down.")
    return piece


def _orders(node: Node, pieces: Mapping[str, PieceType]) -> dict[str, tuple[str, ...]]:
    steps = [*(key for key in pieces if key != HEADQUARTERS), *EXPERIMENTS]
    orders = {
        name: tuple(step.choice(steps, code="unknown-piece", what="step") for step in order.items())
        for name, order in node.entries().items()
    }
    if not 1 <= len(orders) <= 8 or any(len(order) > 30 for order in orders.values()):
        node.error("out-of-range", "There must be 1 to 8 build orders, of at most 30 steps.", "Try direct: [factory].")
    return orders
