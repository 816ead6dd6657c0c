"""The Scientist: keep every building worked, raise the next one, and look for better ground and formulas."""

from collections import Counter

from generator.games.cso.bots.buying import next_building, wishes
from generator.games.cso.model import CONVERTS, WORKS, Bill, BotPlan, Formula
from generator.games.cso.play import science
from generator.games.cso.play.actions import Action
from generator.games.cso.play.legal import has_room, walks
from generator.games.cso.play.state import STACK, BoardPiece
from generator.games.cso.play.views import View

_ENOUGH_FORMULAS = 3
"""Of each kind. Beyond this, a new one seldom beats those that are known."""
_PAYBACK = 3
"""Nothing is invested in the last turns."""
_PRICES = {"ore": 0.5, "mineral": 2.0, "part": 4.5}
_SCARCITY = 1.5
"""How much more a resource is worth while the next purchases lack it."""


class Workday:
    """One turn's work, tried out on the view as it is planned, so that each unit can use what the last has made."""

    def __init__(self, view: View, plan: BotPlan, idle: str) -> None:
        self.view, self.plan, self.idle = view, plan, idle
        self.rules, self.team, self.distance = view.rules, view.active, view.rules.board.distance
        self.planned: list[Action] = []
        self.reserved: Counter[str] = Counter()
        self.wanted: Counter[str] = Counter()

    def actions(self) -> list[Action]:
        view = self.view
        for kind in wishes(view, self.plan, self.idle):
            self.wanted.update(self.rules.pieces[kind].cost)
        project = next_building(view, self.plan, self.idle)
        site = self._site(project) if project else None
        jobs, builder = self._assign(project, site)
        lab = self._send_researcher(project, site)
        # A first formula of its kind pays back sooner than a second building does.
        is_first = lab and not any(card.building == lab[1].kind for card in view.teams[self.team].formulas)
        is_postponed = is_first and view.of(self.team, project)
        if builder and site is not None and self.distance[builder.space][site] <= 1 and not is_postponed:
            self.reserved.update(self.rules.pieces[project].cost)
        elif lab:
            self.reserved.update(self.rules.experiment(lab[1].kind))
        for kind in WORKS:
            if kind == "factory" and builder and site is not None:
                self._build(builder, project, site)
            if lab and lab[1].kind == kind:
                self._experiment(*lab)
            for engineer, building in jobs:
                if building.kind == kind:
                    self._work(engineer, building)
        return self.planned

    def _assign(self, project: str, site: int | None) -> tuple[list[tuple[BoardPiece, BoardPiece]], BoardPiece | None]:
        """Each building gets the nearest free Engineer. A missing link in the chain gets its builder first."""
        view = self.view
        free = view.of(self.team, "engineer")
        builder = None
        if free and site is not None and project in WORKS and not view.of(self.team, project):
            builder = min(free, key=lambda engineer: self.distance[site][engineer.space])
            free.remove(builder)
        buildings = [building for kind in WORKS for building in view.of(self.team, kind)]
        pairs = [(engineer, building) for engineer in free for building in buildings]
        jobs = []
        for engineer, building in sorted(pairs, key=lambda pair: self.distance[pair[0].space][pair[1].space]):
            if engineer in free and building in buildings:
                jobs.append((engineer, building))
                free.remove(engineer)
                buildings.remove(building)
        if free and site is not None and builder is None:
            builder = min(free, key=lambda engineer: self.distance[site][engineer.space])
        return jobs, builder

    def _home_spaces(self, kind: str) -> list[int]:
        """Where such a building could stand in the team's half, the nearest to its Headquarters first."""
        view = self.view
        spaces = [space for space in range(len(self.distance)) if view.is_home(space, self.team)]
        spaces.sort(key=self.distance[view.bases[self.team]].__getitem__)
        taken = {piece.space for piece in view.pieces.values()}
        return [space for space in spaces if space not in taken or has_room(view, kind, space)]

    def _site(self, kind: str) -> int | None:
        view, spaces = self.view, self._home_spaces(kind)
        if kind == "extractor":
            return next((space for space in spaces if space in view.surveys), None)
        if self.rules.pieces[kind].role == "commander" and self.plan.muster:
            return min(spaces, key=self.distance[view.bases[1 - self.team]].__getitem__, default=None)
        return next(iter(spaces), None)

    def _send_researcher(self, project: str, site: int | None) -> tuple[BoardPiece, BoardPiece] | None:
        """Surveys that are needed come first. Returns a Researcher and the building where it could Experiment now."""
        view = self.view
        researchers = view.of(self.team, "researcher")
        if self.idle == "researcher" or not researchers:
            return None
        researcher = researchers[0]
        from_here = self.distance[researcher.space]
        bare = [mine.space for mine in view.of(self.team, "extractor") if mine.space not in view.surveys]
        known = Counter(formula.building for formula in view.teams[self.team].formulas)
        if not bare and project == "extractor" and site is None and len(known) == len(CONVERTS):
            bare = self._home_spaces(project)[:2]
        taken = view.teams[self.team].surveys
        if bare and (view.survey_deck or taken):
            goal = min(bare, key=from_here.__getitem__)
            if not self._walk(researcher, goal):
                self.planned.append(Action("survey", researcher.id, target=len(taken)))
            return None
        kinds = [kind for kind in CONVERTS if view.formula_decks[kind] and known[kind] < _ENOUGH_FORMULAS]
        labs = [building for kind in kinds for building in view.of(self.team, kind)]
        if not labs or view.turn > self.rules.turn_limit - _PAYBACK:
            return None
        lab = min(labs, key=lambda building: known[building.kind] + from_here[building.space] * 0.6)
        return None if self._walk(researcher, lab.space) else (researcher, lab)

    def _walk(self, unit: BoardPiece, goal: int) -> bool:
        """Whether the unit is still on its way. It doesn't step up to an enemy stack without a guard."""
        if unit.space == goal:
            return False
        view = self.view
        enemies = [stack.space for stack in view.of(1 - self.team, STACK)]

        def remoteness(space: int) -> int:
            is_exposed = any(self.distance[space][enemy] <= 1 for enemy in enemies)
            if is_exposed and not view.stack_at(space, self.team):
                return self.distance[space][goal] + 2
            return self.distance[space][goal]

        space = min(walks(view, unit), key=remoteness)
        if space != unit.space:
            self.planned.append(Action("move", unit.id, space))
        return True

    def _build(self, engineer: BoardPiece, kind: str, site: int) -> None:
        cost = self.rules.pieces[kind].cost
        if not self._walk(engineer, site) and self.view.can_pay(self.team, cost):
            self.planned.append(Action("construct", engineer.id, kind=kind))
            self._pay(cost)

    def _experiment(self, researcher: BoardPiece, building: BoardPiece) -> None:
        cost = self.rules.experiment(building.kind)
        if self.view.can_pay(self.team, cost):
            self.planned.append(Action("experiment", researcher.id, target=building.id))
            self._pay(cost)

    def _pay(self, cost: Bill) -> None:
        self.view.trade(self.team, cost, {})
        self.reserved -= Counter(cost)

    def _work(self, engineer: BoardPiece, building: BoardPiece) -> None:
        view = self.view
        if self._walk(engineer, building.space):
            return
        operate = Action("operate", engineer.id, target=building.id)
        if building.kind == "extractor":
            if building.space in view.surveys:
                self.planned.append(operate)
                science.operate(view, building)
            return
        usable = {index: card for index, card in enumerate(view.formulas(self.team)) if card.building == building.kind}
        runs = []
        needed = self.reserved + (self._minerals_for_parts() if building.kind == "refinery" else self.wanted)
        for _ in range(self.rules.batches):
            prices = self._prices(needed)
            gains = {index: self._gain(formula, prices) for index, formula in usable.items()}
            best = max(gains, key=gains.__getitem__, default=None)
            if best is None or gains[best] <= 0:
                break
            runs.append(Action("run", target=best))
            view.trade(self.team, usable[best].takes, usable[best].gives)
            if not self.rules.mixed_batches:
                usable = {best: usable[best]}
        if runs:
            self.planned += [operate, *runs]

    def _prices(self, needed: Counter[str]) -> dict[str, float]:
        """A resource is dearer while it is lacking, and loses its worth as it piles up."""
        stock = self.view.teams[self.team].stock
        prices = {}
        for key, resource in self.rules.resources.items():
            price, spare = _PRICES[resource.kind], stock[key] - needed[key]
            if stock[key] < self.reserved[key]:
                prices[key] = price * _SCARCITY * 2
            elif spare < 0:
                prices[key] = price * (_SCARCITY - spare * 0.02)
            else:
                prices[key] = price / (1 + spare * 0.15)
        return prices

    def _minerals_for_parts(self) -> Counter[str]:
        """What the Factory would take, by the best formulas, to make the Parts that are lacking."""
        stock = self.view.teams[self.team].stock
        lacking = {key: self.wanted[key] - stock[key] for key in self.rules.of_kind("part")}
        formulas = [formula for formula in self.view.formulas(self.team) if formula.building == "factory"]
        minerals: Counter[str] = Counter()
        for _ in range(self.rules.batches):
            part = max(lacking, key=lacking.__getitem__)
            making = [formula for formula in formulas if part in formula.gives]
            if not making:
                break
            best = max(making, key=lambda formula: sum(formula.gives.values()) / sum(formula.takes.values()))
            minerals.update(best.takes)
            lacking[part] -= best.gives[part]
        return minerals

    def _gain(self, formula: Formula, prices: dict[str, float]) -> float:
        stock, gain = self.view.teams[self.team].stock, 0.0
        for key, amount in formula.takes.items():
            if stock[key] - self.reserved[key] < amount:
                return 0
            gain -= amount * prices[key]
        limit = self.rules.stock_limit
        for key, amount in formula.gives.items():
            gain += prices[key] * (amount if limit is None else min(amount, limit - stock[key]))
        return gain
