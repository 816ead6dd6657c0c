"""The game's side of the protocol."""

from collections.abc import Iterable
from dataclasses import replace

from generator.core.node import Node
from generator.games.cso import analysis, printed
from generator.games.cso.dealing import content_of, deal
from generator.games.cso.model import Start
from generator.games.cso.proving import prove_pack, prove_start, read_start
from generator.games.cso.reading import read_rules
from generator.games.cso.referee import referee
from generator.games.cso.situations import read_situation
from generator.games.cso.trials import run_trial
from generator.games.protocol import ENVELOPE, Answer, Data, Game, Record, Services, Setup, Terms
from generator.rules.chance import Chance
from generator.rules.text_tables import numbered


class Cso(Game[Start]):
    setup_keys = ("first", "teams", "surveys", "formulas")
    situation_keys = ("attacker", "defender", "beyond")

    def __init__(self, data: Data, services: Services) -> None:
        super().__init__(data, services)
        self.rules = read_rules(data)
        self.examples = {
            node["title"].text(): read_situation(self.rules, node.only("title", "kind", *self.situation_keys))
            for node in data.values["examples"].items()
        }
        if not data.pack.problems.errors:
            prove_pack(self.rules, data)

    def deal(self, terms: Terms) -> Start:
        start, tables = deal(self.rules, terms.seed or ""), self.data.pack["tables"]
        prove_start(self.rules, start, tables["start"], tables["surveys"], tables["formulas"])
        return start.by_space()

    def read(self, document: Node, terms: Terms) -> Start:
        errors = document.problems.errors
        start = read_start(self.rules, document.only(*ENVELOPE, *self.setup_keys))
        if document.problems.errors == errors:
            prove_start(self.rules, start, document["teams"], document["surveys"], document["formulas"])
        return start.by_space()

    def to_json(self, content: Start) -> Record:
        return content_of(content)

    def describe(self, setup: Setup[Start]) -> Iterable[str]:
        return printed.describe(self.rules, setup.content)

    def facts(self, setup: Setup[Start]) -> Record:
        facts = printed.pack_facts(self.rules, self.data, self.examples)
        return facts | printed.start_facts(self.rules, setup.content)

    def resolve(self, situation: Node, terms: Terms) -> Answer:
        answer = referee(self.rules, read_situation(self.rules, situation.only(*ENVELOPE, *self.situation_keys)))
        lines, call = [], answer
        while call:
            lines += numbered(call["steps"])
            call = call["beyond"]
            lines += ["In the next space:"] if call else []
        return Answer(answer, lines)

    def analyze(self, setup: Setup[Start]) -> Answer:
        seed, count = setup.seed or "", int(setup.options.get("seeds", 100))
        if content_of(setup.content) == content_of(deal(self.rules, seed)):
            starts = [deal(self.rules, f"{seed}/{index}") for index in range(count)]
        else:
            # A start written by hand is kept, and only its decks are shuffled anew.
            own, chance = setup.content, Chance(seed, "cso", "analysis")
            starts = [
                replace(own, surveys=tuple(chance.shuffled(own.surveys)), formulas=tuple(chance.shuffled(own.formulas)))
                for _ in range(count)
            ]
        trials = self.services.map(run_trial, [(self.rules, start) for start in starts], "Playing build orders")
        data = analysis.report(self.rules, trials)
        return Answer(data, analysis.lines(self.rules, data))
