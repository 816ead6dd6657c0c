"""One team's economy, played turn by turn under the printed rules, with nobody interfering.

The Scientist follows a build order and then buys one kind of unit for as long as it can. Each Engineer keeps to one
building, and makes whatever the next few purchases lack. No step looks at a card that has not been drawn.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from generator.games.cso.chains import cheapest
from generator.games.cso.model import CONVERTS, EXPERIMENTS, WORKS, Bill, Formula, Rules, Start
from generator.rules.squares import Square

_FORESIGHT = 4
"""How many purchases the Scientist plans for."""


@dataclass(eq=False)
class _Post:
    """A building that an Engineer works at, or is on the way to raise."""

    building: str
    space: Square
    built: bool = True


class Economy:
    def __init__(self, rules: Rules, start: Start, order: Sequence[str], unit: str = "", wanted: int = 0) -> None:
        team = next(iter(rules.teams))
        own = start.pieces[team]
        self.rules, self.unit, self.base = rules, unit, start.base(team)
        self.stock = Counter(start.stocks[team])
        self.surveys, self.survey_deck = start.laid, start.survey_deck
        self.known = list(rules.known)
        self.decks = {key: [f for f in start.formulas if f.building == key] for key in CONVERTS}
        self.buildings = [(piece, space) for piece, space in own if rules.pieces[piece].is_building]
        self.posts = [_Post(piece, space) for piece, space in own if piece in WORKS]
        self.engineers = [space for piece, space in own if piece == "engineer"]
        self.researcher = next((space for piece, space in own if piece == "researcher"), None)
        self.jobs: dict[int, _Post] = {}
        self.queue = self._within_counters([*order, *[unit] * wanted], Counter(piece for piece, _ in own))
        self.deployed: list[int] = []
        """The turn at whose end each wanted unit was placed."""
        self.turn = self.parts_made = 0
        self._choose_formulas()

    def play(self, turns: int) -> list[int]:
        while self.turn < turns and self.queue:
            self.turn += 1
            bought = self._commit()
            self._research()
            self._assign()
            # From Ore to Parts, so that each can use what the one before has just made.
            for engineer, post in sorted(self.jobs.items(), key=lambda job: WORKS.index(job[1].building)):
                self._work(engineer, post)
            self.engineers += [self.base] * bought.count("engineer")
            if "researcher" in bought and self.researcher is None:
                self.researcher = self.base
            self.deployed += [self.turn] * bought.count(self.unit)
        return self.deployed

    def output(self, turns: int) -> list[int]:
        """The Parts made by the end of each turn, when every fighting unit is bought in rotation, without end."""
        made, rotation = [], [unit.id for unit in self.rules.fighters]
        for turn in range(1, turns + 1):
            while len(self.queue) < 2 * _FORESIGHT:
                self.queue += rotation
            self.play(turn)
            made.append(self.parts_made)
        return made

    def _within_counters(self, steps: list[str], used: Counter[str]) -> list[str]:
        queue = []
        for step in steps:
            used[step] += 1
            if step in EXPERIMENTS:
                possible = self.researcher is not None and used[step] <= len(self.decks[EXPERIMENTS[step]])
            else:
                possible = used[step] <= self.rules.pieces[step].counters
            queue += [step] if possible else []
        return queue

    def _bill(self, step: str) -> Bill:
        return self.rules.experiment(EXPERIMENTS[step]) if step in EXPERIMENTS else self.rules.pieces[step].cost

    def _buy(self, step: str) -> bool:
        """Pay for the next such step, if that takes nothing from the steps before it."""
        spare = self.stock.copy()
        for earlier in self.queue[: self.queue.index(step)]:
            spare.subtract(self._bill(earlier))
        if any(spare[key] < amount for key, amount in self._bill(step).items()):
            return False
        self.stock.subtract(self._bill(step))
        self.queue.remove(step)
        return True

    def _commit(self) -> list[str]:
        """Buildings outside the economy are only paid for here: who raises them, and where, is left open."""
        steps = [step for step in self.queue[:_FORESIGHT] if step not in EXPERIMENTS and step not in WORKS]
        return [step for step in steps if self._buy(step)]

    def _research(self) -> None:
        if self.researcher is None:
            return
        bare = [post.space for post in self.posts if post.building == "extractor" and post.space not in self.surveys]
        if "extractor" in self.queue and self._mine_site() is None:
            bare += [space for space in self._by_nearness() if space not in self.surveys][:1]
        step = next((step for step in self.queue if step in EXPERIMENTS), "")
        labs = [space for piece, space in self.buildings if piece == EXPERIMENTS.get(step)]
        surveying = bool(bare and self.survey_deck)
        goal = bare[0] if surveying else labs[0] if labs else self.researcher
        if goal != self.researcher:
            self.researcher = self._walk(self.researcher, goal, "researcher")
        elif surveying:
            self.surveys[goal] = self.survey_deck.pop(0)
        elif labs and self._buy(step):
            self.known.append(self.decks[EXPERIMENTS[step]].pop(0))
            self._choose_formulas()

    def _by_nearness(self) -> list[Square]:
        """The team's own half, where it has room to build."""
        board, counts = self.rules.board, Counter(space for _, space in self.buildings)
        counts.update(post.space for post in self.posts if not post.built)
        side = board.is_home(self.base)
        free = [s for s in board.spaces if board.is_home(s) == side and counts[s] < self.rules.buildings_per_space]
        return sorted(free, key=self.base.distance)

    def _mine_site(self) -> Square | None:
        mined = {post.space for post in self.posts if post.building == "extractor"}
        return next((s for s in self._by_nearness() if s in self.surveys and s not in mined), None)

    def _assign(self) -> None:
        """Idle Engineers take unworked buildings first, and then the next ones of the order."""
        while idle := [index for index in range(len(self.engineers)) if index not in self.jobs]:
            post = next((post for post in self.posts if post not in self.jobs.values()), None)
            post = post or self._plan(self.engineers[idle[0]])
            if post is None:
                return
            distances = {index: self.engineers[index].distance(post.space) for index in idle}
            self.jobs[min(distances, key=distances.__getitem__)] = post

    def _plan(self, here: Square) -> _Post | None:
        waiting = Counter(step for step in self.queue if step in WORKS)
        waiting -= Counter(post.building for post in self.posts if not post.built)
        if not waiting:
            return None
        building = next(iter(waiting))
        site = (
            self._mine_site() if building == "extractor" else min(self._by_nearness(), key=here.distance, default=None)
        )
        if site is None:
            return None
        self.posts.append(_Post(building, site, built=False))
        return self.posts[-1]

    def _walk(self, space: Square, goal: Square, unit: str) -> Square:
        for _ in range(self.rules.pieces[unit].move):
            space = space.towards(goal)
        return space

    def _work(self, engineer: int, post: _Post) -> None:
        if self.engineers[engineer] != post.space:
            self.engineers[engineer] = self._walk(self.engineers[engineer], post.space, "engineer")
        elif not post.built:
            if self._buy(post.building):
                post.built = True
                self.buildings.append((post.building, post.space))
                self._choose_formulas()
        elif post.building == "extractor":
            self.stock.update(self.surveys.get(post.space, {}))
        elif runs := [run for run in self._runs() if run[0].building == post.building]:
            formula = runs[0][0]
            batches = min(sum(count for other, count in runs if other is formula), self.rules.batches)
            self.stock.subtract({key: amount * batches for key, amount in formula.takes.items()})
            self.stock.update({key: amount * batches for key, amount in formula.gives.items()})
            self.parts_made += batches * sum(formula.gives.values()) if post.building == "factory" else 0

    def _choose_formulas(self) -> None:
        """An Ore is the dearer, the less of it comes in."""
        income: Counter[str] = Counter()
        for piece, space in self.buildings:
            income.update(self.surveys.get(space, {}) if piece == "extractor" else {})
        self.best = cheapest({key: 1 / (income[key] + 0.1) for key in self.rules.of_kind("ore")}, self.known)[1]

    def _runs(self) -> list[tuple[Formula, int]]:
        """The batches that the next purchases need and that could run now, the most urgent first."""
        free, runs = dict(self.stock), []

        def secure(bill: Bill, times: int) -> None:
            for key, amount in bill.items():
                short = amount * times - free.get(key, 0)
                free[key] = max(-short, 0)
                if short > 0 and (formula := self.best.get(key)):
                    batches = ceil(short / formula.gives[key])
                    if ready := min(batches, *(free.get(k, 0) // n for k, n in formula.takes.items())):
                        runs.append((formula, ready))
                    secure(formula.takes, batches)

        for step in self.queue[:_FORESIGHT]:
            secure(self._bill(step), 1)
        return runs
