"""A seed's start, and a start as its file has it."""

from generator.games.cso.model import CONVERTS, Formula, Placed, Rules, Start, Survey
from generator.games.protocol import Json
from generator.rules.chance import Chance

SITES = ("mine", "works", "base")
"""Two spaces beside the Headquarters, and its own. The surveys marked `start` lie on them in this order."""


def deal(rules: Rules, seed: str) -> Start:
    board, chance = rules.board, Chance(seed, "cso", "sites")
    base = chance.pick(board.bases(rules.apart))
    mine, works, *_ = chance.shuffled(board.home_neighbors(base))
    sites = {"base": base, "mine": mine, "works": works}
    home = tuple(Placed(piece, sites[site]) for piece, site in rules.forces)
    away = tuple(Placed(piece, board.opposite(space)) for piece, space in home)

    surveys = [
        Survey(pair, ore, space)
        for pair, (ore, site) in enumerate(zip(rules.first_surveys, SITES, strict=False), 1)
        for space in (sites[site], board.opposite(sites[site]))
    ]
    laid, chance = len(rules.first_surveys), Chance(seed, "cso", "surveys")
    drawn = chance.shuffled(rules.survey_pool)[: max(board.pairs - laid, 0)]
    # Shuffled again, so that a card's number says nothing about when it comes up.
    surveys += [Survey(pair, ore) for pair, ore in chance.shuffled(enumerate(drawn, laid + 1)) for _ in range(2)]

    formulas: list[Formula] = []
    for building in CONVERTS:
        pool = [formula for formula in rules.formula_pool if formula.building == building]
        formulas += Chance(seed, "cso", building).shuffled(pool)[: rules.formulas_per_deck]
    return Start(
        first=Chance(seed, "cso", "first").pick(list(rules.teams)),
        pieces=dict(zip(rules.teams, (home, away), strict=True)),
        stocks=dict.fromkeys(rules.teams, rules.stock),
        surveys=tuple(surveys),
        formulas=tuple(formulas),
    )


def content_of(start: Start) -> Json:
    teams = {}
    for team, own in start.pieces.items():
        spaces: dict[str, list[str]] = {}
        for piece, space in own:
            spaces.setdefault(space.name, []).append(piece)
        teams[team] = {"spaces": spaces, "stock": dict(start.stocks[team])}
    return {
        "first": start.first,
        "teams": teams,
        "surveys": [
            {"pair": card.pair, "ore": dict(card.ore)} | ({"space": card.space.name} if card.space else {})
            for card in start.surveys
        ],
        "formulas": {
            building: [
                {"takes": dict(f.takes), "gives": dict(f.gives)} for f in start.formulas if f.building == building
            ]
            for building in CONVERTS
        },
    }
