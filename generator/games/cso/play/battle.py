"""What the Commander's stacks do: enter a space, fight, fire and assault."""

from generator.games.cso.combat import Losses, damage_of, take_damage
from generator.games.cso.play.sitting import Sitting
from generator.games.cso.play.spying import forget_secrets
from generator.games.cso.play.stacks import go_back, show, split_off
from generator.games.cso.play.state import NOWHERE, STACK, BoardPiece


def enter(sitting: Sitting, stack: BoardPiece, space: int) -> None:
    state, enemy, origin = sitting.state, 1 - stack.team, stack.space
    if stack.moved:
        stack = show(state, stack, stack.units)
    stack = state.carry(stack._replace(moved=stack.moved + 1, used=True), space)
    if not state.rules.guards_protect:
        _overrun(sitting, stack.id, origin)
    guards = state.stack_at(space, enemy)
    if guards and state.fighters(guards):
        state.beaten |= {space}
        fight(sitting, stack, guards, origin)
        return
    if guards:
        _suffer(sitting, guards, 0)
        _suffer(sitting, stack, 0)
        if stack.id not in state.pieces:
            return
    _overrun(sitting, stack.id, origin)
    stack = state.pieces[stack.id]
    if not state.buildings_at(space, enemy):
        if guards:
            _break_off(sitting, stack.id, stack.units)
        elif all(unit.dash > stack.moved for unit in state.types(stack.units)):
            state.put(stack._replace(used=False))
    elif not (state.rules.guards_protect and space in state.beaten):
        assault(sitting, stack, origin)


def fight(sitting: Sitting, attacker: BoardPiece, defender: BoardPiece, origin: int) -> None:
    state = sitting.state
    attacker, defender = show(state, attacker, attacker.units), show(state, defender, defender.units)
    to_defender = damage_of(state.types(attacker.units), _betrayal(sitting, defender))
    to_attacker = damage_of(state.types(defender.units), _betrayal(sitting, attacker))
    is_held = bool(_suffer(sitting, defender, to_defender).survivors)
    losses = _suffer(sitting, attacker, to_attacker)
    if not losses.survivors:
        return
    if not is_held:
        _overrun(sitting, attacker.id, origin)
    if origin != NOWHERE and not _break_off(sitting, attacker.id, tuple(unit.id for unit in losses.unhurt)):
        return
    if is_held:
        go_back(sitting, state.pieces[attacker.id], origin)


def fire(sitting: Sitting, stack: BoardPiece, space: int) -> None:
    state = sitting.state
    guns = [unit for unit in state.types(stack.units) if unit.fire]
    show(state, stack, tuple(unit.id for unit in guns))
    target = state.stack_at(space, 1 - stack.team)
    assert target
    if state.fighters(target):
        state.beaten |= {space}
    _suffer(sitting, show(state, target, target.units), sum(unit.fire for unit in guns))


def assault(sitting: Sitting, stack: BoardPiece, origin: int = NOWHERE) -> None:
    """With no origin, the stack began the turn among the buildings."""
    state, enemy = sitting.state, 1 - stack.team
    standing = [building.id for building in state.buildings_at(stack.space, enemy)]
    wreckers = state.fighters(stack)[: len(standing)]
    stack = show(state, stack, wreckers)
    for _ in wreckers:
        lost = state.pieces[sitting.ask(enemy, "give up", stack, standing)]
        standing = [other for other in standing if other != lost.id]
        state.remove(lost)
    if not state.of(enemy, "scif"):
        forget_secrets(state, enemy)
    if standing and (origin != NOWHERE or not state.rules.sieges):
        go_back(sitting, state.pieces[stack.id], origin)


def _betrayal(sitting: Sitting, stack: BoardPiece) -> int:
    """The bonus against a stack. However many Infiltrators are inside, one betrays."""
    inside = [spy for spy in sitting.state.spies_in(stack) if spy.kind == "infiltrator"]
    if not inside:
        return 0
    spy = max(inside, key=lambda spy: spy.face_up)
    if sitting.ask(spy.team, "betray", spy, ["yes", "no"]) == "no":
        return 0
    sitting.state.put(spy._replace(face_up=True))
    return sitting.state.rules.infiltrator_bonus


def _suffer(sitting: Sitting, stack: BoardPiece, damage: int) -> Losses:
    """The owner names each unit that takes damage. Decoys are discarded."""
    state = sitting.state
    waiting = list(state.fighters(stack))
    order: list[str] = []
    is_hopeless = not take_damage(state.types(stack.units), damage).survivors
    while waiting and not is_hopeless:
        losses = take_damage(state.types(tuple(order)), damage)
        left = damage - sum(losses.taken)
        if not left:
            break
        order.append(sitting.ask(stack.team, "lose", stack, sorted(set(waiting)), left))
        waiting.remove(order[-1])
    losses = take_damage(state.types((*order, *waiting)), damage)
    survivors = tuple(sorted(unit.id for unit in losses.survivors))
    if survivors:
        state.put(stack._replace(units=survivors, seen=survivors))
    else:
        state.remove(stack)
    return losses


def _overrun(sitting: Sitting, stack_id: int, origin: int) -> None:
    state = sitting.state
    stack = state.pieces[stack_id]
    armed = state.fighters(stack)
    if not armed:
        return
    for piece in state.at(stack.space, 1 - stack.team):
        if piece.kind == STACK or state.is_building(piece) or state.is_spy(piece):
            continue
        stack = show(state, stack, armed[:1])
        adjacent = state.rules.board.adjacent[stack.space]
        ways = [space for space in adjacent if space != origin and not state.stack_at(space, stack.team)]
        if piece.kind == "enforcer" and not piece.used and ways:
            state.put(piece._replace(space=sitting.ask(piece.team, "step away", piece, ways), used=True))
        else:
            state.remove(piece)


def _break_off(sitting: Sitting, stack_id: int, unhurt: tuple[str, ...]) -> bool:
    """Whether any of the stack stays behind."""
    state = sitting.state
    stack = state.pieces[stack_id]
    able = tuple(unit.id for unit in state.types(unhurt) if unit.dash > stack.moved)
    if not able:
        return True
    space = sitting.ask(stack.team, "break off", stack, [NOWHERE, *state.rules.board.adjacent[stack.space]])
    if space == NOWHERE:
        return True
    leaving = split_off(sitting, stack, able, in_the_open=True)
    enter(sitting, leaving, space)
    return leaving.id != stack.id
