"""What the active team may do now. This reads nothing that the team can't see, so it works on a view too."""

from collections.abc import Iterator

from generator.games.cso.model import CONVERTS, HEADQUARTERS, WORKS
from generator.games.cso.play.actions import END, Action
from generator.games.cso.play.state import STACK, BoardPiece, State, without


def is_legal(state: State, action: Action) -> bool:
    if not action.actor:
        return action == END or _team_may(state, action)
    piece = state.pieces.get(action.actor)
    if piece is None:
        return False
    if action.verb != "split":
        return action in piece_actions(state, piece)
    # A large stack has thousands of splits, so they aren't listed.
    staying = len(without(piece.units, action.units))
    is_part = 0 < staying < len(piece.units) and staying + len(action.units) == len(piece.units)
    return _may_split(state, piece) and is_part and action == split(piece, action.units)


def split(stack: BoardPiece, units: tuple[str, ...]) -> Action:
    return Action("split", stack.id, units=tuple(sorted(units)))


def deploy_spaces(state: State, kind: str) -> list[int]:
    team, unit = state.active, state.rules.pieces[kind]
    if not state.of(team, HEADQUARTERS):
        return []
    spaces = sorted({state.bases[team], *(building.space for building in state.of(team, unit.deploys))})
    if unit.in_stacks and not state.rules.sieges:
        return spaces
    return [space for space in spaces if not state.stack_at(space, 1 - team)]


def walks(state: State, piece: BoardPiece) -> list[int]:
    """Where a unit that is no stack can end its move, its own space first. Only spies pass enemy stacks."""
    unit = state.rules.pieces[piece.kind]
    barred = set() if unit.is_spy else {stack.space for stack in state.of(1 - piece.team, STACK)}
    reached = [piece.space]
    for _ in range(unit.move):
        for space in list(reached):
            for beside in state.rules.board.adjacent[space]:
                if beside not in reached and beside not in barred:
                    reached.append(beside)
    return reached


def has_room(state: State, kind: str, space: int) -> bool:
    """Whether the active team could put such a building there."""
    if any(piece.kind == STACK or state.is_building(piece) for piece in state.at(space, 1 - state.active)):
        return False
    standing = [building.kind for building in state.buildings_at(space, state.active)]
    if kind == "extractor" and kind in standing:
        return False
    return len(standing) < state.rules.buildings_per_space


def may_entrust(state: State, host: BoardPiece) -> bool:
    if not state.of(host.team, "scif") or not state.rules.words:
        return False
    if host.secret:
        return True
    in_use = sum(1 for piece in state.pieces.values() if piece.secret and piece.team == host.team)
    return in_use < state.rules.seals


def _team_may(state: State, action: Action) -> bool:
    rules, kind = state.rules, action.kind
    match state.step, action.verb:
        case "commit", "supply":
            return state.supply_left > 0 and kind in rules.resources and rules.resources[kind].kind != "ore"
        case "commit", "order":
            return kind in rules.pieces and kind not in rules.building_kinds and _can_buy(state, kind)
        case "scientist", "run":
            return _may_run(state, action.target)
        case "deploy", "deploy":
            return kind in state.teams[state.active].ordered and action.space in deploy_spaces(state, kind)
    return False


def _may_run(state: State, index: int) -> bool:
    formulas, operation = state.formulas(state.active), state.operation
    if not (operation and operation.runs_left and 0 <= index < len(formulas)):
        return False
    formula = formulas[index]
    if not state.rules.mixed_batches and operation.last not in (None, formula):
        return False
    return formula.building == operation.building and state.can_pay(state.active, formula.takes)


def _can_buy(state: State, kind: str) -> bool:
    piece, team = state.rules.pieces[kind], state.active
    return bool(piece.cost) and state.can_pay(team, piece.cost) and state.counters_out(team)[kind] < piece.counters


def piece_actions(state: State, piece: BoardPiece) -> Iterator[Action]:
    if piece.team != state.active or piece.used or state.is_building(piece):
        return
    if piece.kind == STACK:
        if state.step == "commander":
            yield from _stack_actions(state, piece)
    elif state.rules.pieces[piece.kind].role != state.step:
        return
    elif piece.host:
        if piece.kind == "infiltrator":
            yield Action("transmit", piece.id)
    else:
        if piece.kind == "engineer":
            yield from _engineer_actions(state, piece)
        elif piece.kind == "researcher":
            yield from _researcher_actions(state, piece)
        for space in walks(state, piece):
            if space != piece.space:
                yield Action("move", piece.id, space)
            if state.step == "operative":
                yield from _host_actions(state, piece, space)


def _engineer_actions(state: State, engineer: BoardPiece) -> Iterator[Action]:
    for building in state.at(engineer.space, engineer.team):
        if building.kind in WORKS and not building.used:
            yield Action("operate", engineer.id, target=building.id)
    for kind, piece in state.rules.pieces.items():
        if piece.is_building and _can_buy(state, kind) and has_room(state, kind, engineer.space):
            yield Action("construct", engineer.id, kind=kind)


def _researcher_actions(state: State, researcher: BoardPiece) -> Iterator[Action]:
    team = researcher.team
    if researcher.space not in state.surveys:
        if state.survey_deck:
            yield Action("survey", researcher.id)
        for index in range(len(state.teams[team].surveys)):
            yield Action("survey", researcher.id, target=index + 1)
    for building in state.at(researcher.space, team):
        has_cards = building.kind in CONVERTS and state.formula_decks[building.kind]
        if has_cards and state.can_pay(team, state.rules.experiment(building.kind)):
            yield Action("experiment", researcher.id, target=building.id)


def _host_actions(state: State, unit: BoardPiece, space: int) -> Iterator[Action]:
    if state.is_spy(unit):
        for host in state.at(space, 1 - unit.team):
            if state.can_host(host):
                yield Action("infiltrate", unit.id, space, host.id)
    elif unit.kind == "enforcer":
        for host in state.at(space, unit.team):
            if state.can_host(host) and may_entrust(state, host):
                yield Action("entrust", unit.id, space, host.id)
            if host.secret and state.spies_in(host):
                yield Action("interrogate", unit.id, space, host.id)


def _stack_actions(state: State, stack: BoardPiece) -> Iterator[Action]:
    """A longer move is made a space at a time: a stack that could go on is not yet `used`."""
    adjacent = state.rules.board.adjacent[stack.space]
    for space in adjacent:
        yield Action("move", stack.id, space)
    if stack.moved:
        return
    if any(unit.fire for unit in state.types(stack.units)):
        for space in adjacent:
            if state.stack_at(space, 1 - stack.team):
                yield Action("fire", stack.id, space)
    is_spared = state.rules.guards_protect and stack.space in state.beaten
    if state.fighters(stack) and state.buildings_at(stack.space, 1 - stack.team) and not is_spared:
        yield Action("assault", stack.id)


def _may_split(state: State, piece: BoardPiece) -> bool:
    is_own_stack = piece.kind == STACK and piece.team == state.active
    return state.step == "commander" and is_own_stack and not piece.used and not piece.moved
