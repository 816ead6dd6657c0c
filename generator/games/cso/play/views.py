"""What one team can see."""

from functools import cache, lru_cache
from typing import NewType

from generator.games.cso.model import Formula
from generator.games.cso.play.state import UNKNOWN, BoardPiece, State, Team

View = NewType("View", State)
"""A copy of the state, in which all that the team doesn't know is blank. Changing it changes nothing in the game."""


def view_of(state: State, team: int) -> View:
    pieces, spy_kinds = dict(state.pieces), state.rules.spy_kinds
    for piece in state.pieces.values():
        if piece.team != team and (piece.units or piece.secret or piece.kind in spy_kinds):
            pieces[piece.id] = _from_outside(piece, piece.kind in spy_kinds)
    teams = list(state.teams)
    teams[1 - team] = _across_the_table(state.teams[1 - team], state.teams[team])
    is_active = state.active == team
    seen = State(
        rules=state.rules,
        first=state.first,
        active=state.active,
        bases=state.bases,
        teams=teams,
        surveys=dict(state.surveys),
        survey_deck=[{}] * len(state.survey_deck),
        formula_decks={key: [_face_down(key)] * len(deck) for key, deck in state.formula_decks.items()},
        pieces=pieces,
        next_id=state.next_id,
        turn=state.turn,
        step=state.step,
        supply_left=state.supply_left if is_active else 0,
        operation=state.operation if is_active else None,
        beaten=state.beaten,
    )
    return View(seen)


@lru_cache(maxsize=1024)
def _from_outside(piece: BoardPiece, is_spy: bool) -> BoardPiece:
    if piece.secret and not piece.secret_known:
        piece = piece._replace(secret=UNKNOWN)
    if is_spy and not piece.face_up:
        return piece._replace(kind=UNKNOWN)
    unseen = len(piece.units) - len(piece.seen)
    return piece._replace(units=piece.seen + (UNKNOWN,) * unseen)


def _across_the_table(enemy: Team, own: Team) -> Team:
    """A screen hides the stock and the orders. Formulas are drawn in the open, and copied by their numbers."""
    formulas = tuple(card if card in own.formulas else _face_down(card.building) for card in enemy.formulas)
    return Team(stock={}, formulas=formulas, surveys=enemy.surveys)


@cache
def _face_down(building: str) -> Formula:
    return Formula(building, {}, {})
