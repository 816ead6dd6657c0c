"""What the Operative's units do."""

from generator.games.cso.model import CONVERTS
from generator.games.cso.play.sitting import Sitting
from generator.games.cso.play.state import STACK, BoardPiece, State, without


def transmit(sitting: Sitting, spy: BoardPiece) -> None:
    state = sitting.state
    spy = state.put(spy._replace(face_up=True))
    host = state.pieces[spy.host]
    if host.kind == STACK:
        state.put(host._replace(seen=tuple(sorted(host.units))))
    elif host.kind == "extractor":
        _take_survey(state, spy)
    elif host.kind in CONVERTS:
        _copy_formula(sitting, spy, host.kind)
    elif host.kind == "scif":
        _see_secret(sitting, spy)
    else:
        _count_units(sitting, spy, host.kind)


def _take_survey(state: State, spy: BoardPiece) -> None:
    state.put(spy._replace(host=0))
    if spy.space in state.surveys:
        team = state.teams[spy.team]
        state.teams[spy.team] = team._replace(surveys=(*team.surveys, state.surveys.pop(spy.space)))


def _copy_formula(sitting: Sitting, spy: BoardPiece, building: str) -> None:
    own, enemy = sitting.state.teams[spy.team], sitting.state.teams[1 - spy.team]
    new = [card for card in enemy.formulas if card.building == building and card not in own.formulas]
    if new:
        sitting.state.teams[spy.team] = own._replace(formulas=(*own.formulas, sitting.chance.pick(new)))


def _see_secret(sitting: Sitting, spy: BoardPiece) -> None:
    pieces = sitting.state.pieces
    sealed = [piece.id for piece in pieces.values() if piece.secret and piece.team != spy.team]
    if sealed:
        host = pieces[sitting.ask(spy.team, "peek", spy, sealed)]
        sitting.state.put(host._replace(secret_known=True))


def _count_units(sitting: Sitting, spy: BoardPiece, building: str) -> None:
    state = sitting.state
    kinds = [unit.id for unit in state.rules.fighters if unit.deploys == building]
    if kinds:
        kind = sitting.ask(spy.team, "count", spy, kinds)
        count = sum(stack.units.count(kind) for stack in state.of(1 - spy.team, STACK))
        team = state.teams[spy.team]
        state.teams[spy.team] = team._replace(counted={**team.counted, kind: count})


def entrust(sitting: Sitting, host: BoardPiece) -> None:
    state, rules = sitting.state, sitting.state.rules
    host = state.put(host._replace(secret="", secret_known=False))
    if rules.words_on_seals:
        words = tuple(rules.words[number % len(rules.words)] for number in range(rules.seals))
        taken = tuple(piece.secret for piece in state.pieces.values() if piece.team == host.team)
    else:
        words = rules.words
        taken = tuple(piece.secret for piece in state.pieces.values())
    if free := without(words, taken):
        overheard = not rules.words_on_seals and bool(state.spies_in(host))
        state.put(host._replace(secret=sitting.chance.pick(free), secret_known=overheard))


def interrogate(sitting: Sitting, host: BoardPiece) -> None:
    state = sitting.state
    spies = state.spies_in(host)
    guesses = [sitting.ask(spy.team, "guess", spy, state.rules.words) for spy in spies]
    caught = [spy for spy, guess in zip(spies, guesses, strict=True) if guess != host.secret]
    for spy in caught:
        state.remove(spy)
    if state.rules.words_on_seals:
        state.put(host._replace(secret="", secret_known=False))
    elif caught:
        entrust(sitting, host)
    else:
        state.put(host._replace(secret_known=True))


def forget_secrets(state: State, team: int) -> None:
    for piece in list(state.pieces.values()):
        if piece.secret and piece.team == team:
            state.put(piece._replace(secret="", secret_known=False))
