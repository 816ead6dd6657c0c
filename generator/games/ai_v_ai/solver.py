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

from generator.games.ai_v_ai.dice import Score, score
from generator.games.ai_v_ai.enemy import Order, every_roll, orders, pair_up
from generator.games.ai_v_ai.programs import Boosts, Program, actions_in, opening_boosts
from generator.games.ai_v_ai.referee import State
from generator.games.ai_v_ai.rules import ATTACK, ENEMY, FACES, FIRE, MOVE, MOVE_OR_FIRE, OVERWATCH, YOU, Rules
from generator.rules.dice import unordered_outcomes

Array = NDArray[np.float64]
Both = tuple[Boosts, Boosts]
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
        turns = Counter(self._turn(roll) for roll in every_roll())
        self._turns = list(turns)
        self._weights = np.array(list(turns.values())) / turns.total()
        self._node, self._roll, self._move = cache(self._new_node), cache(self._new_roll), cache(self._new_move)
        self._scores, self._roots = cache(self._new_scores), cache(self._new_roots)
        self._round = cache(self._new_round)
        short = np.diag([float(state.enemy < rules.humans) for state in self.states] + [0.0])
        self._either = {MOVE: short, FIRE: np.eye(self._won + 1) - short}

    def chances(self, policy: Sequence[Program]) -> list[float]:
        """The chance to win from each state, given the program that is played in each."""
        rounds = np.array([self._round(program)[number] for number, program in enumerate(policy)])
        solved = np.linalg.solve(np.eye(self._won) - rounds[:, :-1], rounds[:, -1])
        return [min(max(float(chance), 0.0), 1.0) for chance in solved]

    def best(self, programs: Sequence[Program]) -> list[Program]:
        """The best program in each state. Of equals, the first listed."""
        roots = np.array([self._roots(program) for program in programs])

        def worth(values: Array) -> Array:
            value_of = self._backwards(values)
            table: Array = self._weights @ np.array([value_of(node) for node in range(len(self._edges))])[roots]
            return table

        # A few rounds of look-ahead are cheap, and leave policy iteration little to correct.
        values = np.array([state.you / (state.you + state.enemy) for state in self.states] + [1.0])
        table = worth(worth(values).max(axis=0))[:, :-1]
        while True:
            chosen = (table >= table.max(axis=0) - _TIE).argmax(axis=0)
            policy = [programs[number] for number in chosen]
            values = np.array([*self.chances(policy), 1.0])
            table = worth(values)[:, :-1]
            if (table.max(axis=0) - values[:-1]).max() < 100 * _TIE:
                return [programs[number] for number in (table >= table.max(axis=0) - _TIE).argmax(axis=0)]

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

    def _turn(self, roll: Sequence[int]) -> tuple[Order, ...]:
        """Turns that play alike are made equal: the order of Boosts changes nothing."""
        turn = [Order(0, order.action) for order in orders(self.rules, pair_up(self.rules, roll))]
        return (*sorted(order for order in turn if order.is_boost), *(order for order in turn if not order.is_boost))

    def _new_roots(self, program: Program) -> list[int]:
        """The node at which the round starts, for each Enemy turn."""
        yours, roots = tuple(_Step(YOU, action) for action in actions_in(program, ATTACK)), []
        for turn in self._turns:
            watches, steps = sorted(actions_in(program, OVERWATCH)), []
            for order in turn:
                if not order.is_boost:
                    steps.append(_Step(ENEMY, order.action, True))
                elif order.action in watches:
                    watches.remove(order.action)
                    steps.append(_SHOT)
            roots.append(self._rest((*steps, *yours), watches, opening_boosts(program, turn)))
        return roots

    def _rest(self, steps: tuple[_Step, ...], watches: Sequence[str], boosts: Both) -> int:
        """Forget what can no longer matter, so that more of the graph is shared."""
        if not steps:
            return _END
        coming = {step.action for step in steps if step.watched}
        coming |= {MOVE, FIRE} if MOVE_OR_FIRE in coming else set()
        waiting = tuple(action for action in watches if action in coming)
        shooters = {step.side for step in steps if step.action != MOVE}
        yours = boosts[YOU] if YOU in shooters or waiting else Boosts()
        its = boosts[ENEMY] if ENEMY in shooters else Boosts(0, boosts[ENEMY].interference * self.rules.convert)
        return self._node(steps, waiting, (yours, its))

    def _new_node(self, steps: tuple[_Step, ...], watches: tuple[str, ...], boosts: Both) -> int:
        (side, action, watched), rest = steps[0], steps[1:]
        if action == MOVE_OR_FIRE:
            edges = [
                (where, self._rest((_Step(side, choice, True), *rest), watches, boosts))
                for choice, where in self._either.items()
            ]
        elif watched and action in watches:
            left = list(watches)
            left.remove(action)
            return self._rest((_SHOT, _Step(side, action), *rest), left, boosts)
        elif action == MOVE:
            edges = [(self._move(side), self._rest(rest, watches, boosts))]
        else:
            rolled = self._roll(side, action, boosts)
            edges = [(matrix, self._rest(rest, watches, after)) for after, matrix in rolled.items()]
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
        for dice, falls in unordered_outcomes(FACES, count):
            result = score(self.rules, dice, learns, may_pass, convert)
            ways[result._replace(converted=min(result.converted, 1))] += falls
        return {result: falls / 6**count for result, falls in ways.items()}

    def _new_roll(self, side: int, action: str, boosts: Both) -> dict[Both, Array]:
        """A matrix for each way in which the roll can leave the Boosts."""
        rules, other = self.rules, 1 - side
        own, theirs = boosts[side], boosts[other]
        passes = own.interference > 0 and not (rules.convert and side == ENEMY)
        convert = rules.convert and side == YOU and theirs.interference > 0
        matrices = {boosts: self._blank()}
        matrices[boosts][self._won, self._won] = 1
        for number, state in enumerate(self.states):
            count, jams = rules.dice_for(action, state[side]), (state.you_jammed, state.enemy_jammed)
            jammed, blocked = jams[side], jams[other]
            for result, chance in self._scores(count, own.learn, passes and not blocked, convert).items():
                left, jam = state[other] - result.kills(jammed), blocked or result.passed
                if left <= 0:
                    matrices[boosts][number, self._won] += chance if side == YOU else 0
                    continue
                after = boosts
                if not rules.hard:
                    mine = Boosts(own.learn - result.learned, own.interference - result.passed)
                    others = Boosts(theirs.learn, theirs.interference - result.converted)
                    after = (mine, others) if side == YOU else (others, mine)
                if after not in matrices:
                    matrices[after] = self._blank()
                end = State(state.you, left, False, jam) if side == YOU else State(left, state.enemy, jam, False)
                matrices[after][number, self._index[end]] += chance
        return matrices
