"""The game's side of the protocol."""

from collections.abc import Iterable
from dataclasses import replace

from generator.core.node import Node
from generator.core.problems import Problems
from generator.games.cso import analysis, printed
from generator.games.cso.dealing import content_of, deal
from generator.games.cso.model import Start
from generator.games.cso.proving import prove_pack, prove_start, read_start
from generator.games.cso.reading import read_rules
from generator.games.cso.referee import referee
from generator.games.cso.situations import read_situation
from generator.games.cso.trials import run_trial
from generator.games.protocol import ENVELOPE, Answer, Data, Game, Json, Services, Setup
from generator.rules.chance import Chance


class Cso(Game):
    setup_keys = ("first", "teams", "surveys", "formulas")
    situation_keys = ("attacker", "defender", "beyond")

    def __init__(self, data: Data, services: Services) -> None:
        super().__init__(data, services)
        self.data, self.rules = data, read_rules(data)
        self.examples = {
            node["title"].text(): read_situation(self.rules, node.only("title", "kind", *self.situation_keys))
            for node in data.values["examples"].items()
        }
        if not data.pack.problems.errors:
            prove_pack(self.rules, data)

    def deal(self, setup: Setup) -> Json:
        start, tables = deal(self.rules, setup.seed or ""), self.data.pack["tables"]
        prove_start(self.rules, start, tables["start"], tables["surveys"], tables["formulas"])
        return content_of(start)

    def check(self, document: Node, setup: Setup) -> Setup:
        errors = document.problems.errors
        start = read_start(self.rules, document.only(*ENVELOPE, *self.setup_keys))
        if document.problems.errors == errors:
            prove_start(self.rules, start, document["teams"], document["surveys"], document["formulas"])
        return replace(setup, content=content_of(start))

    def _start(self, setup: Setup) -> Start:
        return read_start(self.rules, Node(setup.content, Problems()))

    def describe(self, setup: Setup) -> Iterable[str]:
        return printed.describe(self.rules, self._start(setup))

    def facts(self, setup: Setup) -> Json:
        facts = printed.pack_facts(self.rules, self.data, self.examples)
        return facts | printed.start_facts(self.rules, self._start(setup))

    def resolve(self, situation: Node, setup: Setup) -> Answer:
        answer = referee(self.rules, read_situation(self.rules, situation.only(*ENVELOPE, *self.situation_keys)))
        lines, call = [], answer
        while call:
            lines += [f"{number}. {step}" for number, step in enumerate(call["steps"], 1)]
            call = call["beyond"]
            lines += ["In the next space:"] if call else []
        return Answer(answer, lines)

    def analyze(self, setup: Setup) -> Answer:
        seed, count = setup.seed or "", setup.options.get("seeds", 100)
        if setup.content == content_of(deal(self.rules, seed)):
            starts = [deal(self.rules, f"{seed}/{index}") for index in range(count)]
        else:
            # A start written by hand is kept, and only its decks are shuffled anew.
            own, chance = self._start(setup), Chance(seed, "cso", "analysis")
            starts = [
                replace(own, surveys=tuple(chance.shuffled(own.surveys)), formulas=tuple(chance.shuffled(own.formulas)))
                for _ in range(count)
            ]
        trials = self.services.map(run_trial, [(self.rules, start) for start in starts], "Playing build orders")
        data = analysis.report(self.rules, trials)
        return Answer(data, analysis.lines(self.rules, data))
