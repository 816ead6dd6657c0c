"""A start as a setup file has it: written, and read back."""

from typing import NotRequired, TypedDict

from generator.core.node import Node
from generator.games.cso.model import CONVERTS, Formula, PlacedPiece, Rules, Start, Survey
from generator.games.cso.notation import read_bill, read_formula, read_space


class TeamJson(TypedDict):
    spaces: dict[str, list[str]]
    stock: dict[str, int]


class SurveyJson(TypedDict):
    pair: int
    ore: dict[str, int]
    space: NotRequired[str]


class FormulaJson(TypedDict):
    takes: dict[str, int]
    gives: dict[str, int]


class StartJson(TypedDict):
    first: str
    teams: dict[str, TeamJson]
    surveys: list[SurveyJson]
    formulas: dict[str, list[FormulaJson]]


def start_to_json(start: Start) -> StartJson:
    return {
        "first": start.first,
        "teams": {team: _team_to_json(start, team) for team in start.pieces},
        "surveys": [_survey_to_json(card) for card in start.surveys],
        "formulas": {building: [_formula_to_json(card) for card in start.deck(building)] for building in CONVERTS},
    }


def _team_to_json(start: Start, team: str) -> TeamJson:
    spaces: dict[str, list[str]] = {}
    for piece, space in start.pieces[team]:
        spaces.setdefault(space.name, []).append(piece)
    return {"spaces": spaces, "stock": dict(start.stocks[team])}


def _survey_to_json(card: Survey) -> SurveyJson:
    written: SurveyJson = {"pair": card.pair, "ore": dict(card.ore)}
    if card.space:
        written["space"] = card.space.name
    return written


def _formula_to_json(formula: Formula) -> FormulaJson:
    return {"takes": dict(formula.takes), "gives": dict(formula.gives)}


def read_start(rules: Rules, document: Node) -> Start:
    teams = document["teams"].only(*rules.teams)
    for key in ("teams", "surveys", "formulas"):
        document[key].items(required=True)
    pieces, stocks = {}, {}
    for team in rules.teams:
        own = teams[team].only("spaces", "stock")
        if teams.given:
            own["spaces"].items(required=True)
            own.items(required=True)
        pieces[team] = _read_pieces(rules, own["spaces"])
        stocks[team] = read_bill(own["stock"], rules.resources, required=False)
    surveys = tuple(_read_survey(rules, card) for card in document["surveys"].items())
    formulas = _read_formulas(rules, document["formulas"])
    first = document["first"].choice(rules.teams, next(iter(rules.teams)), what="team")
    return Start(first, pieces, stocks, surveys, formulas)


def _read_pieces(rules: Rules, spaces: Node) -> tuple[PlacedPiece, ...]:
    placed = []
    for name, node in spaces.entries().items():
        space = read_space(rules.board, Node(name or "?", node.problems, node.place))
        for item in node.items():
            placed.append(PlacedPiece(item.choice(rules.pieces, code="unknown-piece", what="piece"), space))
    return tuple(placed)


def _read_survey(rules: Rules, card: Node) -> Survey:
    card.only("pair", "ore", "space")
    return Survey(
        pair=card["pair"].integer(low=1, high=999),
        ore=read_bill(card["ore"], rules.resources, "ore"),
        space=read_space(rules.board, card["space"]) if card["space"].given else None,
    )


def _read_formulas(rules: Rules, decks: Node) -> tuple[Formula, ...]:
    decks.only(*CONVERTS)
    formulas = []
    for building in CONVERTS:
        for card in decks[building].items(required=decks.given):
            formulas.append(read_formula(card.only("takes", "gives"), building, rules.resources))
    return tuple(formulas)
