"""The game as a Markov decision process, solved by policy iteration.

Each step of a round is a matrix over the states. What is left of a round (its steps, the Overwatch entries still
waiting, the Boosts still unused) is a node in a graph that all programs and Enemy turns share, so that the chances
of every program in every state come from a single pass over a few thousand nodes.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.games.ai_v_ai.enemy import EnemyOrder, every_roll, orders, pair_up
from generator.games.ai_v_ai.programs import Boosts, Program, actions_in, opening_boosts
from generator.games.ai_v_ai.referee import State
from generator.games.ai_v_ai.rules import ATTACK, ENEMY, FACES, FIRE, MOVE, MOVE_OR_FIRE, OVERWATCH, YOU, Rules
from generator.games.ai_v_ai.scoring import Score, score
from generator.rules.dice import unordered_outcomes

Array = NDArray[np.float64]
BothBoosts = tuple[Boosts, Boosts]
"""Yours and the Enemy's."""
_TIE = 1e-12


class _Step(NamedTuple):
    side: int
    action: str
    watched: bool = False
    """Whether it has yet to be offered to your Overwatch."""


_SHOT = _Step(YOU, FIRE)
_END = 0


class Solver:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        counts, flags = range(1, rules.humans + 1), (False, True)
        self.states = [State(*parts) for parts in product(counts, counts, flags, flags)]
        self._index = {state: number for number, state in enumerate(self.states)}
        # A won game is one more state, which nothing leaves. A lost one is worth nothing, and is simply dropped.
        self._won = len(self.states)
        self._edges: list[list[tuple[Array, int]]] = [[]]
        """By node, each way on: a matrix of chances from state to state, and the node that follows."""
        turns = Counter(self._turn(roll) for roll in every_roll())
        self._turns = list(turns)
        self._weights = np.array(list(turns.values())) / turns.total()
        # Each solver has caches of its own, which go when it does.
        self._node = cache(self._new_node)
        self._roll = cache(self._new_roll)
        self._move = cache(self._new_move)
        self._scores = cache(self._new_scores)
        self._roots = cache(self._new_roots)
        self._round = cache(self._new_round)
        short_of_humans = np.diag([float(state.enemy < rules.humans) for state in self.states] + [0.0])
        self._where_chosen = {MOVE: short_of_humans, FIRE: np.eye(self._won + 1) - short_of_humans}
        """For each reading of the Enemy's "Move or Fire", a matrix that keeps only the states in which it applies."""

    def chances(self, policy: Sequence[Program]) -> list[float]:
        """The chance to win from each state, given the program that is played in each."""
        rounds = np.array([self._round(program)[number] for number, program in enumerate(policy)])
        solved = np.linalg.solve(np.eye(self._won) - rounds[:, :-1], rounds[:, -1])
        return [min(max(float(chance), 0.0), 1.0) for chance in solved]

    def best(self, programs: Sequence[Program]) -> list[Program]:
        """The best program in each state. Of equals, the first listed."""
        roots = np.array([self._roots(program) for program in programs])

        def worth(values: Array) -> Array:
            """By program and state, the chance to win, if the states after this round are worth `values`."""
            value_of = self._backwards(values)
            by_node = np.array([value_of(node) for node in range(len(self._edges))])
            table: Array = self._weights @ by_node[roots]
            return table

        def first_of_the_best(table: Array) -> list[Program]:
            as_good_as_any = table >= table.max(axis=0) - _TIE
            return [programs[number] for number in as_good_as_any.argmax(axis=0)]

        # A few rounds of look-ahead are cheap, and leave policy iteration little to correct.
        guess = np.array([state.you / (state.you + state.enemy) for state in self.states] + [1.0])
        guess = worth(guess).max(axis=0)
        table = worth(guess)[:, : self._won]
        while True:
            values = np.array([*self.chances(first_of_the_best(table)), 1.0])
            table = worth(values)[:, : self._won]
            improvement = (table.max(axis=0) - values[: self._won]).max()
            if improvement < 100 * _TIE:
                return first_of_the_best(table)

    def _backwards(self, end: Array) -> Callable[[int], Array]:
        """What each node is worth, if the end of the round is worth `end`: a vector, or a matrix of them."""
        known = {_END: end}

        def value_of(node: int) -> Array:
            if node not in known:
                (matrix, child), *others = self._edges[node]
                total = matrix @ value_of(child)
                for matrix, child in others:
                    total += matrix @ value_of(child)
                known[node] = total
            return known[node]

        return value_of

    def _new_round(self, program: Program) -> Array:
        value_of = self._backwards(np.eye(self._won + 1))
        return np.tensordot(self._weights, np.array([value_of(root) for root in self._roots(program)]), 1)

    def _turn(self, roll: Sequence[int]) -> tuple[EnemyOrder, ...]:
        """Turns that play alike are made equal: the order of Boosts changes nothing."""
        turn = [EnemyOrder(0, order.action) for order in orders(self.rules, pair_up(self.rules, roll))]
        boosts = sorted(order for order in turn if order.is_boost)
        attacks = [order for order in turn if not order.is_boost]
        return (*boosts, *attacks)

    def _new_roots(self, program: Program) -> list[int]:
        """The node at which the round starts, for each Enemy turn."""
        yours = [_Step(YOU, action) for action in actions_in(program, ATTACK)]
        roots = []
        for turn in self._turns:
            watches = sorted(actions_in(program, OVERWATCH))
            steps = []
            for order in turn:
                if not order.is_boost:
                    steps.append(_Step(ENEMY, order.action, watched=True))
                elif order.action in watches:
                    watches.remove(order.action)
                    steps.append(_SHOT)
            roots.append(self._node_for((*steps, *yours), watches, opening_boosts(program, turn)))
        return roots

    def _node_for(self, steps: tuple[_Step, ...], watches: Sequence[str], boosts: BothBoosts) -> int:
        """Forget what can no longer matter, so that more of the graph is shared."""
        if not steps:
            return _END
        coming = {step.action for step in steps if step.watched}
        if MOVE_OR_FIRE in coming:
            coming |= {MOVE, FIRE}
        waiting = tuple(action for action in watches if action in coming)
        shooters = {step.side for step in steps if step.action != MOVE}
        yours, its = boosts
        if YOU not in shooters and not waiting:
            yours = Boosts()
        if ENEMY not in shooters:
            # An Interference that converts acts on your rolls, so it still matters.
            its = Boosts(interference=its.interference) if self.rules.convert else Boosts()
        return self._node(steps, waiting, (yours, its))

    def _new_node(self, steps: tuple[_Step, ...], watches: tuple[str, ...], boosts: BothBoosts) -> int:
        side, action, watched = steps[0]
        rest = steps[1:]
        if action == MOVE_OR_FIRE:
            edges = [
                (where, self._node_for((_Step(side, choice, watched=True), *rest), watches, boosts))
                for choice, where in self._where_chosen.items()
            ]
        elif watched and action in watches:
            left = list(watches)
            left.remove(action)
            return self._node_for((_SHOT, _Step(side, action), *rest), left, boosts)
        elif action == MOVE:
            edges = [(self._move(side), self._node_for(rest, watches, boosts))]
        else:
            rolled = self._roll(side, action, boosts)
            edges = [(matrix, self._node_for(rest, watches, after)) for after, matrix in rolled.items()]
        self._edges.append(edges)
        return len(self._edges) - 1

    def _blank(self) -> Array:
        return np.zeros((self._won + 1, self._won + 1))

    def _new_move(self, side: int) -> Array:
        matrix, rules = self._blank(), self.rules
        matrix[self._won, self._won] = 1
        for number, state in enumerate(self.states):
            humans = min(state[side] + rules.move_humans, rules.humans)
            after = state._replace(you=humans) if side == YOU else state._replace(enemy=humans)
            matrix[number, self._index[after]] = 1
        return matrix

    def _new_scores(self, count: int, learns: int, may_pass: bool, convert: bool) -> dict[Score, float]:
        ways: Counter[Score] = Counter()
        for dice, weight in unordered_outcomes(FACES, count):
            result = score(self.rules, dice, learns, may_pass=may_pass, convert=convert)
            # Which face was turned makes no difference later.
            ways[result._replace(converted=min(result.converted, 1))] += weight
        return {result: weight / 6**count for result, weight in ways.items()}

    def _new_roll(self, side: int, action: str, boosts: BothBoosts) -> dict[BothBoosts, Array]:
        """A matrix for each way in which the roll can leave the Boosts."""
        rules, other = self.rules, 1 - side
        own, theirs = boosts[side], boosts[other]
        passes = own.interference > 0 and rules.passes_jams(side)
        convert = theirs.interference > 0 and not rules.passes_jams(other)
        matrices = {boosts: self._blank()}
        matrices[boosts][self._won, self._won] = 1
        for number, state in enumerate(self.states):
            count = rules.dice_for(action, state[side])
            jammed, other_jammed = state.jams[side], state.jams[other]
            for result, chance in self._scores(count, own.learn, passes and not other_jammed, convert).items():
                left = state[other] - result.kills(jammed)
                if left <= 0:
                    if side == YOU:
                        matrices[boosts][number, self._won] += chance
                    continue
                after = boosts if rules.hard else _boosts_after(boosts, side, result)
                if after not in matrices:
                    matrices[after] = self._blank()
                jam = other_jammed or result.passed
                if side == YOU:
                    end = State(state.you, left, enemy_jammed=jam)
                else:
                    end = State(left, state.enemy, you_jammed=jam)
                matrices[after][number, self._index[end]] += chance
        return matrices


def _boosts_after(boosts: BothBoosts, roller: int, result: Score) -> BothBoosts:
    yours, its = boosts
    if roller == YOU:
        return yours.after_own_roll(result), its.after_other_roll(result)
    return yours.after_other_roll(result), its.after_own_roll(result)
