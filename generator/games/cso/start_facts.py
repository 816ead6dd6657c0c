"""What layouts and the terminal see of one start. Neither gives away the order of a deck."""

from collections.abc import Iterator
from typing import TypedDict

from generator.core.words import listing
from generator.games.cso.bill_text import FormulaRow, as_icons, as_markup, as_words, formula_row
from generator.games.cso.model import Formula, Rules, Start, Survey, in_words
from generator.games.protocol import Record
from generator.rules.text_tables import square_map


class SurveyCard(TypedDict):
    name: str
    pair: int
    twin: bool
    ore: list[str]
    ore_words: str


class FormulaCard(FormulaRow):
    name: str
    copy: bool


class SiteRow(TypedDict):
    """One team's pieces on one space."""

    team: int
    team_name: str
    space: str
    buildings: list[str]
    units: list[str]
    open: str
    stack: int
    spies: int


class LaidSurvey(TypedDict):
    space: str
    pair: int
    ore: str


class PublicStart(TypedDict):
    """What both teams may see: face-down counters are only counted, and the decks are left out."""

    first: str
    apart: int
    sites: list[SiteRow]
    surveys: list[LaidSurvey]
    surveys_in_words: str
    stock: str
    stack_units: str
    spy_units: str


def start_facts(rules: Rules, start: Start) -> Record:
    by_pair = sorted(start.surveys, key=lambda card: card.pair)
    refinery = _formula_cards(rules, start, "refinery")
    factory = _formula_cards(rules, start, "factory")
    return {
        "survey_deck": [_survey_card(rules, card, twin=False) for card in by_pair[::2]],
        "twins": [_survey_card(rules, card, twin=True) for card in by_pair[1::2]],
        "formula_copies": [{**card, "copy": True} for card in refinery + factory],
        "refinery_formulas": refinery,
        "factory_formulas": factory,
        "start": public_start(rules, start),
    }


def _survey_card(rules: Rules, card: Survey, *, twin: bool) -> SurveyCard:
    return {
        "name": f"{card.pair} twin" if twin else str(card.pair),
        "pair": card.pair,
        "twin": twin,
        "ore": as_icons(rules, card.ore),
        "ore_words": as_words(rules, card.ore),
    }


def _formula_cards(rules: Rules, start: Start, building: str) -> list[FormulaCard]:
    letter = building[0].upper()
    deck = sorted(start.deck(building), key=_printing_order)
    return [
        {"name": f"{letter}{number}", **formula_row(rules, formula), "copy": False}
        for number, formula in enumerate(deck, 1)
    ]


def _printing_order(formula: Formula) -> str:
    """A formula's text, backwards: an order that owes nothing to the deck's."""
    return repr((formula.gives, formula.takes))[::-1]


def public_start(rules: Rules, start: Start) -> PublicStart:
    team, _ = rules.teams
    own = sorted((rules.pieces[key] for key, _ in start.pieces[team]), key=lambda piece: piece.id)
    return {
        "first": rules.teams[start.first],
        "apart": rules.board.apart(start.base(team)),
        "sites": _sites(rules, start),
        "surveys": [
            {"space": card.space.name, "pair": card.pair, "ore": as_markup(rules, card.ore)}
            for card in start.surveys
            if card.space
        ],
        "surveys_in_words": _surveys_in_words(start),
        "stock": as_words(rules, start.stocks[team]),
        "stack_units": in_words(piece for piece in own if piece.in_stacks),
        "spy_units": in_words(piece for piece in own if piece.is_spy),
    }


def _surveys_in_words(start: Start) -> str:
    spaces: dict[int, list[str]] = {}
    for card in start.surveys:
        if card.space:
            spaces.setdefault(card.pair, []).append(card.space.name)
    return " ".join(f"Lay **survey {pair}** and its twin face up on **{listing(on)}**." for pair, on in spaces.items())


def _sites(rules: Rules, start: Start) -> list[SiteRow]:
    sites: list[SiteRow] = []
    for index, (team, own) in enumerate(start.pieces.items()):
        for space in dict.fromkeys(placed.space for placed in own):
            here = [rules.pieces[placed.piece] for placed in own if placed.space == space]
            sites.append(
                {
                    "team": index,
                    "team_name": rules.teams[team],
                    "space": space.name,
                    "buildings": [piece.id for piece in here if piece.is_building],
                    "units": [piece.id for piece in here if not (piece.is_building or piece.hidden)],
                    "open": in_words(piece for piece in here if not piece.hidden),
                    "stack": sum(piece.in_stacks for piece in here),
                    "spies": sum(piece.is_spy for piece in here),
                }
            )
    return sites


def start_lines(rules: Rules, start: Start) -> Iterator[str]:
    public = public_start(rules, start)
    yield f"{public['first']} goes first. The Headquarters are {public['apart']} moves apart."
    yield from _map(rules, start)
    for site in public["sites"]:
        yield _site_line(site)
    for card in public["surveys"]:
        yield f"Survey {card['pair']} lies on {card['space']}."
    if public["stock"]:
        yield f"Each team starts with {public['stock']}."
    yield f"Hidden, in the setup file: {len(start.survey_deck)} pairs of surveys and {len(start.formulas)} formulas."


def _map(rules: Rules, start: Start) -> list[str]:
    """Each team's initial on its spaces, and a capital on its Headquarters."""
    signs = {}
    for team, own in start.pieces.items():
        initial = rules.teams[team][:1]
        for placed in own:
            signs[placed.space] = initial.lower()
        signs[start.base(team)] = initial.upper()
    return square_map(rules.board.area, signs, margin=3, cell=2, blank=".")


def _site_line(site: SiteRow) -> str:
    line = f"{site['team_name']} {site['space']}: {site['open']}"
    face_down = []
    if site["stack"]:
        face_down.append(f"{site['stack']} in a stack")
    if site["spies"]:
        face_down.append(f"{site['spies']} as spies")
    if face_down:
        line += f"; face down, {' and '.join(face_down)}"
    return line
