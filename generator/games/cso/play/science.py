"""What the Scientist's units do."""

from generator.games.cso.play.state import BoardPiece, Operation, State


def survey(state: State, researcher: BoardPiece, taken: int) -> None:
    """`taken` numbers a card that a spy took, from 1. Such a card has no twin."""
    team = state.teams[researcher.team]
    if taken:
        cards = list(team.surveys)
        state.surveys[researcher.space] = cards.pop(taken - 1)
        state.teams[researcher.team] = team._replace(surveys=tuple(cards))
        return
    board = state.rules.board
    card = state.surveys[researcher.space] = state.survey_deck.pop(0)
    state.surveys.setdefault(board.number[board.opposite(board.spaces[researcher.space])], card)


def experiment(state: State, building: BoardPiece) -> None:
    state.trade(building.team, state.rules.experiment(building.kind), {})
    team = state.teams[building.team]
    drawn = state.formula_decks[building.kind].pop(0)
    state.teams[building.team] = team._replace(formulas=(*team.formulas, drawn))


def construct(state: State, engineer: BoardPiece, kind: str) -> None:
    state.trade(engineer.team, state.rules.pieces[kind].cost, {})
    building = state.add(engineer.team, kind, engineer.space)
    state.put(building._replace(used=True))


def operate(state: State, building: BoardPiece) -> None:
    state.put(building._replace(used=True))
    if building.kind == "extractor":
        state.trade(building.team, {}, state.surveys.get(building.space, {}))
    else:
        state.operation = Operation(building.kind, state.rules.batches)


def run(state: State, operation: Operation, index: int) -> None:
    formula = state.formulas(state.active)[index]
    state.trade(state.active, formula.takes, formula.gives)
    state.operation = Operation(operation.building, operation.runs_left - 1, formula)
