"""Dealing a start from a seed."""

from generator.games.cso.model import CONVERTS, Formula, PlacedPiece, Rules, Start, Survey
from generator.rules.chance import Chance
from generator.rules.pins import Kept
from generator.rules.squares import Square

SITES = ("mine", "works", "base")
"""Two spaces beside the Headquarters, and its own. The surveys marked `start` lie on them in this order."""


def deal(rules: Rules, seed: str, kept: Kept | None = None) -> Start:
    """`kept` has other seeds for some of the parts."""

    def chance(part: str) -> Chance:
        return Chance((kept or {}).get(part, seed), "cso", part)

    sites = _deal_sites(rules, chance("sites"))
    home = tuple(PlacedPiece(piece, sites[site]) for piece, site in rules.forces)
    away = tuple(PlacedPiece(piece, rules.board.opposite(space)) for piece, space in home)
    formulas: list[Formula] = []
    for building in CONVERTS:
        pool = [formula for formula in rules.formula_pool if formula.building == building]
        formulas += chance(building).shuffled(pool)[: rules.formulas_per_deck]
    return Start(
        first=chance("first").pick(list(rules.teams)),
        pieces=dict(zip(rules.teams, (home, away), strict=True)),
        stocks=dict.fromkeys(rules.teams, rules.stock),
        surveys=_deal_surveys(rules, sites, chance("surveys")),
        formulas=tuple(formulas),
    )


def _deal_sites(rules: Rules, chance: Chance) -> dict[str, Square]:
    base = chance.pick(rules.board.bases(rules.apart, rules.within))
    mine, works, *_ = chance.shuffled(rules.board.home_neighbors(base))
    return {"base": base, "mine": mine, "works": works}


def _deal_surveys(rules: Rules, sites: dict[str, Square], chance: Chance) -> tuple[Survey, ...]:
    surveys = []
    for index, ore in enumerate(rules.first_surveys):
        space = sites[SITES[index]]
        surveys += [Survey(index + 1, ore, space), Survey(index + 1, ore, rules.board.opposite(space))]
    laid = len(rules.first_surveys)
    drawn = chance.shuffled(rules.survey_pool)[: max(rules.board.pairs + rules.spare_surveys - laid, 0)]
    # Shuffled again, so that a card's number says nothing about when it comes up.
    for pair, ore in chance.shuffled(enumerate(drawn, laid + 1)):
        surveys += [Survey(pair, ore), Survey(pair, ore)]
    return tuple(surveys)
