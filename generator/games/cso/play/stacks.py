"""Splitting, merging and showing stacks, and sending them back."""

from generator.games.cso.play.sitting import Sitting
from generator.games.cso.play.state import NOWHERE, STACK, BoardPiece, State, without


def split_off(sitting: Sitting, stack: BoardPiece, units: tuple[str, ...], *, in_the_open: bool = False) -> BoardPiece:
    """The new stack. The seal stays with the old one, and the enemy chooses for each spy."""
    state = sitting.state
    staying = without(stack.units, units)
    if not staying:
        return stack
    new = state.add(stack.team, STACK, stack.space)
    new = state.put(new._replace(units=units, seen=units if in_the_open else (), moved=stack.moved))
    state.put(stack._replace(units=staying, seen=without(stack.seen, units) if in_the_open else ()))
    for spy in state.spies_in(stack):
        state.put(spy._replace(host=sitting.ask(spy.team, "follow", spy, [stack.id, new.id])))
    return new


def merge_stacks(state: State) -> None:
    """A team's stacks on one space become one, with all their spies and one seal."""
    kept: dict[tuple[int, int], BoardPiece] = {}
    for stack in [piece for piece in state.pieces.values() if piece.kind == STACK]:
        place = stack.team, stack.space
        if place not in kept:
            kept[place] = stack
            continue
        into = kept[place]
        sealed = into if into.secret else stack
        merged = into._replace(
            units=into.units + stack.units,
            seen=tuple(sorted(into.seen + stack.seen)),
            secret=sealed.secret,
            secret_known=sealed.secret_known,
        )
        kept[place] = state.put(merged)
        for spy in state.spies_in(stack):
            state.put(spy._replace(host=into.id))
        state.remove(stack)


def show(state: State, stack: BoardPiece, units: tuple[str, ...]) -> BoardPiece:
    return state.put(stack._replace(seen=tuple(sorted(stack.seen + without(units, stack.seen)))))


def go_back(sitting: Sitting, stack: BoardPiece, origin: int) -> None:
    """With no way back, it steps to a space that holds nothing of the enemy's but spies, or is eliminated."""
    state, enemy = sitting.state, 1 - stack.team
    if origin != NOWHERE and not state.stack_at(origin, enemy):
        state.carry(stack, origin)
        return
    adjacent = state.rules.board.adjacent[stack.space]
    free = [space for space in adjacent if all(state.is_spy(piece) for piece in state.at(space, enemy))]
    if free:
        state.carry(stack, sitting.ask(stack.team, "fall back", stack, free))
    else:
        state.remove(stack)
