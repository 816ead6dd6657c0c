"""One team's economy, played turn by turn under the printed rules, with nobody interfering.

The Scientist follows a build order and then buys one kind of unit for as long as it can. Each Engineer keeps to one
building, and makes whatever the next few purchases lack. No step looks at a card that has not been drawn.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from generator.games.cso.model import CONVERTS, EXPERIMENTS, WORKS, Bill, Formula, Rules, Start
from generator.games.cso.production import cheapest, times
from generator.rules.squares import Square

_FORESIGHT = 4
"""How many purchases the Scientist plans for."""


@dataclass(eq=False)
class _Workplace:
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
        self.decks = {building: start.deck(building) for building in CONVERTS}
        self.buildings = [(piece, space) for piece, space in own if rules.pieces[piece].is_building]
        self.workplaces = [_Workplace(piece, space) for piece, space in own if piece in WORKS]
        self.engineers = [space for piece, space in own if piece == "engineer"]
        self.researcher = next((space for piece, space in own if piece == "researcher"), None)
        self.jobs: dict[int, _Workplace] = {}
        steps = list(order) + [unit] * wanted
        self.queue = self._within_counters(steps, Counter(piece for piece, _ in own))
        self.deployed: list[int] = []
        """The turn at whose end each wanted unit was placed."""
        self.turn = self.parts_made = 0
        self._choose_formulas()

    def play(self, turns: int) -> list[int]:
        while self.turn < turns and self.queue:
            self.turn += 1
            self._draw_supply()
            bought = self._commit()
            self._research()
            self._assign()
            # From Ore to Parts, so that each can use what the one before has just made.
            for engineer in sorted(self.jobs, key=lambda engineer: WORKS.index(self.jobs[engineer].building)):
                self._work(engineer, self.jobs[engineer])
            if (limit := self.rules.stock_limit) is not None:
                self.stock = Counter({key: min(amount, limit) for key, amount in self.stock.items()})
            self.engineers += [self.base] * bought.count("engineer")
            if "researcher" in bought and self.researcher is None:
                self.researcher = self.base
            self.deployed += [self.turn] * bought.count(self.unit)
        return self.deployed

    def output(self, turns: int) -> list[int]:
        """The Parts made by the end of each turn, when every fighting unit is bought in rotation, without end."""
        rotation = [unit.id for unit in self.rules.fighters]
        made = []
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
            if possible:
                queue.append(step)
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

    def _draw_supply(self) -> None:
        """The Headquarters' own, as whatever the next purchase lacks. No drop zone is held."""
        for _ in range(self.rules.supply):
            needed: Counter[str] = Counter()
            for step in self.queue[:_FORESIGHT]:
                needed.update(self._bill(step))
                if lacking := [key for key in needed - self.stock if self.rules.resources[key].kind != "ore"]:
                    self.stock[lacking[0]] += 1
                    break

    def _commit(self) -> list[str]:
        """Buildings outside the economy are only paid for here: who raises them, and where, is left open."""
        steps = [step for step in self.queue[:_FORESIGHT] if step not in EXPERIMENTS and step not in WORKS]
        return [step for step in steps if self._buy(step)]

    def _research(self) -> None:
        if self.researcher is None:
            return
        unsurveyed = self._space_to_survey()
        if unsurveyed is not None and self.survey_deck:
            if self.researcher != unsurveyed:
                self.researcher = self._walk(self.researcher, unsurveyed, "researcher")
            else:
                self.surveys[unsurveyed] = self.survey_deck.pop(0)
            return
        step = next((step for step in self.queue if step in EXPERIMENTS), "")
        lab = next((space for piece, space in self.buildings if piece == EXPERIMENTS.get(step)), None)
        if lab is None:
            return
        if self.researcher != lab:
            self.researcher = self._walk(self.researcher, lab, "researcher")
        elif self._buy(step):
            self.known.append(self.decks[EXPERIMENTS[step]].pop(0))
            self._choose_formulas()

    def _space_to_survey(self) -> Square | None:
        """Under an Extractor that has no card, or else where the next Extractor could go."""
        for workplace in self.workplaces:
            if workplace.building == "extractor" and workplace.space not in self.surveys:
                return workplace.space
        if "extractor" in self.queue and self._mine_site() is None:
            return next((space for space in self._building_sites() if space not in self.surveys), None)
        return None

    def _building_sites(self) -> list[Square]:
        """The team's own half, where it has room to build, the nearest to its base first."""
        board, counts = self.rules.board, Counter(space for _, space in self.buildings)
        counts.update(workplace.space for workplace in self.workplaces if not workplace.built)
        side = board.is_home(self.base)
        free = [s for s in board.spaces if board.is_home(s) == side and counts[s] < self.rules.buildings_per_space]
        return sorted(free, key=self.base.distance)

    def _mine_site(self) -> Square | None:
        mined = {workplace.space for workplace in self.workplaces if workplace.building == "extractor"}
        return next((s for s in self._building_sites() if s in self.surveys and s not in mined), None)

    def _assign(self) -> None:
        """Idle Engineers take unworked buildings first, and then the next ones of the order."""
        while idle := [index for index in range(len(self.engineers)) if index not in self.jobs]:
            workplace = next((workplace for workplace in self.workplaces if workplace not in self.jobs.values()), None)
            workplace = workplace or self._next_workplace(self.engineers[idle[0]])
            if workplace is None:
                return
            distances = {index: self.engineers[index].distance(workplace.space) for index in idle}
            self.jobs[min(distances, key=distances.__getitem__)] = workplace

    def _next_workplace(self, here: Square) -> _Workplace | None:
        waiting = Counter(step for step in self.queue if step in WORKS)
        waiting -= Counter(workplace.building for workplace in self.workplaces if not workplace.built)
        if not waiting:
            return None
        building = next(iter(waiting))
        if building == "extractor":
            site = self._mine_site()
        else:
            site = min(self._building_sites(), key=here.distance, default=None)
        if site is None:
            return None
        self.workplaces.append(_Workplace(building, site, built=False))
        return self.workplaces[-1]

    def _walk(self, space: Square, goal: Square, unit: str) -> Square:
        for _ in range(self.rules.pieces[unit].move):
            space = space.towards(goal)
        return space

    def _work(self, engineer: int, workplace: _Workplace) -> None:
        if self.engineers[engineer] != workplace.space:
            self.engineers[engineer] = self._walk(self.engineers[engineer], workplace.space, "engineer")
        elif not workplace.built:
            if self._buy(workplace.building):
                workplace.built = True
                self.buildings.append((workplace.building, workplace.space))
                self._choose_formulas()
        elif workplace.building == "extractor":
            self.stock.update(self.surveys.get(workplace.space, {}))
        else:
            self._convert(workplace.building)

    def _convert(self, building: str) -> None:
        """Run the building's most urgent formulas, for as many batches as are needed and allowed."""
        left = self.rules.batches
        while left and (ready := [run for run in self._ready_batches() if run[0].building == building]):
            formula, _ = ready[0]
            batches = min(sum(count for other, count in ready if other is formula), left)
            made = times(formula.gives, batches)
            self.stock.subtract(times(formula.takes, batches))
            self.stock.update(made)
            if building == "factory":
                self.parts_made += sum(made.values())
            left = left - batches if self.rules.mixed_batches else 0

    def _choose_formulas(self) -> None:
        """An Ore is the dearer, the less of it comes in."""
        income: Counter[str] = Counter()
        for piece, space in self.buildings:
            if piece == "extractor":
                income.update(self.surveys.get(space, {}))
        prices = {ore: 1 / (income[ore] + 0.1) for ore in self.rules.of_kind("ore")}
        self.best = cheapest(prices, self.known).formulas

    def _ready_batches(self) -> list[tuple[Formula, int]]:
        """The batches that the next purchases need and that could run now, the most urgent first."""
        free = dict(self.stock)
        runs = []

        def reserve(bill: Bill, count: int) -> None:
            for key, amount in bill.items():
                short = amount * count - free.get(key, 0)
                free[key] = max(-short, 0)
                if short > 0 and (formula := self.best.get(key)):
                    batches = ceil(short / formula.gives[key])
                    affordable = [free.get(taken, 0) // each for taken, each in formula.takes.items()]
                    if ready := min(batches, *affordable):
                        runs.append((formula, ready))
                    reserve(formula.takes, batches)

        for step in self.queue[:_FORESIGHT]:
            reserve(self._bill(step), 1)
        return runs
