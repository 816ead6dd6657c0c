"""Playing a game from its first turn to its end."""

from collections.abc import Callable
from typing import NamedTuple

from generator.games.cso.model import HEADQUARTERS
from generator.games.cso.play import battle, science, spying
from generator.games.cso.play.actions import END, Action, IllegalAction
from generator.games.cso.play.legal import is_legal
from generator.games.cso.play.sitting import Sitting
from generator.games.cso.play.stacks import merge_stacks, split_off
from generator.games.cso.play.state import NOWHERE, STACK, STEPS, BoardPiece, State, without
from generator.games.cso.play.views import view_of

Watcher = Callable[[State, Action], None]
"""Shown each action, and the state just before it."""


class Ending(NamedTuple):
    winner: int
    turns: int
    headquarters_fell: bool


def play(sitting: Sitting, watch: Watcher) -> Ending:
    """Both teams always get the same number of turns."""
    state = sitting.state
    second = 1 - state.first
    while True:
        for team in (state.first, second):
            play_turn(sitting, team, watch)
        standing = [team for team in (0, 1) if state.of(team, HEADQUARTERS)]
        if len(standing) == 1:
            return Ending(standing[0], state.turn, headquarters_fell=True)
        if not standing or state.turn == state.rules.turn_limit:
            return Ending(_winner_on_points(state), state.turn, headquarters_fell=not standing)
        state.turn += 1


def play_turn(sitting: Sitting, team: int, watch: Watcher) -> None:
    state = sitting.state
    _begin_turn(state, team)
    for step in STEPS:
        state.step, state.operation = step, None
        _play_step(sitting, watch)
        state.supply_left = 0
        if step == "commander":
            merge_stacks(state)
    if not state.rules.sieges:
        _fight_off_holders(sitting)


def _play_step(sitting: Sitting, watch: Watcher) -> None:
    state = sitting.state
    while actions := sitting.players[state.active].act(view_of(state, state.active)):
        for action in actions:
            if action == END:
                return
            watch(state, action)
            apply(sitting, action)
    raise IllegalAction(f"No action in the {state.step} step of turn {state.turn}")


def _winner_on_points(state: State) -> int:
    first, second = state.first, 1 - state.first
    lead = score(state, first) - score(state, second)
    if lead == 0:
        return first if state.rules.first_wins_ties else second
    return first if lead > 0 else second


def score(state: State, team: int) -> int:
    points, total = state.rules.points, 0
    for piece in state.pieces.values():
        if piece.team != team:
            continue
        if state.is_building(piece):
            total += points.building
        each = points.unit
        if state.is_home(piece.space, 1 - team):
            each += points.invader
        elif not state.is_home(piece.space, team):
            each += points.middle
        total += each * len(state.fighters(piece))
    return total


def apply(sitting: Sitting, action: Action) -> None:
    state, team = sitting.state, sitting.state.active
    if not is_legal(state, action):
        raise IllegalAction(f"{action} in the {state.step} step of turn {state.turn}")
    operation, state.operation = state.operation, None
    own = state.teams[team]
    if action.actor:
        _apply_to_piece(sitting, state.pieces[action.actor], action)
    elif action.verb == "supply":
        state.supply_left -= 1
        state.trade(team, {}, {action.kind: 1})
    elif action.verb == "order":
        state.teams[team] = own._replace(ordered=(*own.ordered, action.kind))
        state.trade(team, state.rules.pieces[action.kind].cost, {})
    elif action.verb == "deploy":
        state.teams[team] = own._replace(ordered=without(own.ordered, (action.kind,)))
        state.place(team, action.kind, action.space)
    elif operation:
        science.run(state, operation, action.target)


def _apply_to_piece(sitting: Sitting, piece: BoardPiece, action: Action) -> None:
    state = sitting.state
    if action.verb == "split":
        split_off(sitting, piece, action.units)
        return
    piece = state.put(piece._replace(used=True))
    if action.space != NOWHERE and piece.kind != STACK:
        piece = state.put(piece._replace(space=action.space))
    match action.verb:
        case "move" if piece.kind == STACK:
            battle.enter(sitting, piece, action.space)
        case "fire":
            battle.fire(sitting, piece, action.space)
        case "assault":
            battle.assault(sitting, piece)
        case "survey":
            science.survey(state, piece, action.target)
        case "experiment":
            science.experiment(state, state.pieces[action.target])
        case "construct":
            science.construct(state, piece, action.kind)
        case "operate":
            science.operate(state, state.pieces[action.target])
        case "infiltrate":
            state.put(piece._replace(host=action.target))
        case "transmit":
            spying.transmit(sitting, piece)
        case "entrust":
            spying.entrust(sitting, state.pieces[action.target])
        case "interrogate":
            spying.interrogate(sitting, state.pieces[action.target])


def _begin_turn(state: State, team: int) -> None:
    state.active, state.beaten = team, frozenset()
    for piece in list(state.pieces.values()):
        if piece.team == team and (piece.used or piece.moved):
            state.put(piece._replace(used=False, moved=0))
    if state.of(team, HEADQUARTERS):
        held = [zone for zone in state.rules.drop_zones if state.stack_at(zone, team)]
        state.supply_left = state.rules.supply + state.rules.zone_supply * len(held)
        if state.turn == 1 and team != state.first:
            state.supply_left += state.rules.second_supply


def _fight_off_holders(sitting: Sitting) -> None:
    """Units that deploy under an enemy stack fight it at once, as the defenders."""
    state = sitting.state
    for stack in state.of(state.active, STACK):
        if holder := state.stack_at(stack.space, 1 - stack.team):
            battle.fight(sitting, holder, stack, NOWHERE)
    merge_stacks(state)
