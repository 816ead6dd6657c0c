"""Tables to play on: set by hand with scripted players, or dealt with players that choose at random."""

from collections import Counter
from itertools import product

from generator.games.cso.dealing import deal
from generator.games.cso.play.actions import END, Action
from generator.games.cso.play.legal import deploy_spaces, is_legal, piece_actions, split
from generator.games.cso.play.sitting import Sitting
from generator.games.cso.play.state import STACK, opening_state, without
from generator.games.cso.play.turns import apply
from generator.rules.chance import Chance


def legal_actions(state):
    actions = [END, *(action for action in _team_actions(state) if is_legal(state, action))]
    for piece in state.pieces.values():
        actions += piece_actions(state, piece)
        if piece.units and is_legal(state, split(piece, piece.units[:1])):
            actions += _splits(piece)
    return actions


def _team_actions(state):
    """All that no piece on the board does, allowed or not."""
    for key in state.rules.resources:
        yield Action("supply", kind=key)
    for kind in state.rules.pieces:
        yield Action("order", kind=kind)
    for index in range(len(state.formulas(state.active))):
        yield Action("run", target=index)
    for kind in dict.fromkeys(state.teams[state.active].ordered):
        for space in deploy_spaces(state, kind):
            yield Action("deploy", space=space, kind=kind)


def _splits(stack):
    counts = Counter(stack.units)
    for numbers in product(*(range(count + 1) for count in counts.values())):
        if 0 < sum(numbers) < len(stack.units):
            leaving = Counter(dict(zip(counts, numbers, strict=True)))
            yield split(stack, tuple(leaving.elements()))


class RandomPlayer:
    """It picks a verb first, so that rare actions come up as often as moves do."""

    def __init__(self, chance):
        self.chance = chance

    def act(self, view):
        actions = legal_actions(view)
        verbs = sorted({action.verb for action in actions})
        verb = self.chance.pick(verbs)
        if verb == "end":
            verb = self.chance.pick(verbs)
        return [self.chance.pick([action for action in actions if action.verb == verb])]

    def answer(self, view, decision):
        return self.chance.below(len(decision.options))


class Scripted:
    """It gives the answer that it has for a topic, and else the first."""

    def __init__(self):
        self.answers = {}

    def act(self, view):
        return [END]

    def answer(self, view, decision):
        return decision.options.index(self.answers[decision.topic]) if decision.topic in self.answers else 0


class Scene:
    """An empty board but for the two Headquarters, in team 0's turn."""

    def __init__(self, rules, step="commander"):
        self.state = opening_state(rules, deal(rules, "1"), Chance("1"))
        self.state.pieces = {key: piece for key, piece in self.state.pieces.items() if piece.kind == "headquarters"}
        self.state.active, self.state.step = 0, step
        self.sitting = Sitting(self.state, [Scripted(), Scripted()], Chance("1"))

    def space(self, name):
        return [space.name for space in self.state.rules.board.spaces].index(name)

    def put(self, team, name, kinds, **changes):
        """The last of the pieces."""
        for kind in kinds.split():
            piece = self.state.place(team, kind, self.space(name))
        return self.state.put(piece._replace(**changes))

    def do(self, verb, actor=None, name=None, **more):
        apply(self.sitting, Action(verb, actor.id if actor else 0, self.space(name) if name else -1, **more))

    def on(self, name, team):
        pieces = self.state.at(self.space(name), team)
        return sorted(kind for piece in pieces for kind in piece.units or [piece.kind])

    def verbs(self, piece):
        return {action.verb for action in legal_actions(self.state) if action.actor == piece.id}


def assert_sound(state):
    """What holds between any two actions."""
    rules, pieces = state.rules, state.pieces.values()
    for team in (0, 1):
        assert all(count <= rules.pieces[kind].counters for kind, count in state.counters_out(team).items())
        assert all(0 <= amount <= (rules.stock_limit or amount) for amount in state.teams[team].stock.values())
        secrets = [piece.secret for piece in pieces if piece.team == team and piece.secret]
        assert len(secrets) <= rules.seals and (not secrets or state.of(team, "scif"))
        assert max(Counter(secrets).values(), default=0) <= max(rules.seals // len(rules.words), 1)
        formulas = state.teams[team].formulas
        assert all(formulas.count(formula) == 1 for formula in formulas)
    buildings, stacks = {}, {}
    for piece in pieces:
        assert 0 <= piece.space < len(rules.board.spaces)
        assert bool(piece.units) == (piece.kind == STACK) and not without(piece.seen, piece.units)
        if piece.host:
            host = state.pieces[piece.host]
            assert state.is_spy(piece) and state.can_host(host)
            assert host.space == piece.space and host.team != piece.team
        if state.is_building(piece):
            buildings.setdefault(piece.space, []).append(piece)
        elif piece.kind == STACK:
            stacks.setdefault(piece.space, []).append(piece.team)
    for standing in buildings.values():
        assert len(standing) <= rules.buildings_per_space and len({piece.team for piece in standing}) == 1
        assert sum(piece.kind == "extractor" for piece in standing) <= 1
    for teams in stacks.values():
        assert len(set(teams)) == 1 or (state.step == "deploy" and not rules.sieges)
        assert len(teams) == len(set(teams)) or state.step == "commander"
