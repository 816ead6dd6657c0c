"""CSO's side of the game protocol."""

from collections.abc import Iterable

from generator.core.node import Node
from generator.games.cso.analysis import starts_to_try, summarize
from generator.games.cso.analysis_text import analysis_lines
from generator.games.cso.dealing import deal
from generator.games.cso.facts import pack_facts
from generator.games.cso.model import Start
from generator.games.cso.pack_reading import read_rules
from generator.games.cso.proof import prove_pack, prove_start
from generator.games.cso.referee import outcome_lines, referee
from generator.games.cso.setup_file import read_start, start_to_json
from generator.games.cso.situations import read_situation
from generator.games.cso.start_facts import start_facts, start_lines
from generator.games.cso.trials import run_trial
from generator.games.protocol import ENVELOPE, Answer, Data, Game, Record, Services, Setup, Terms

_USUAL_SEEDS = 100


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
        start = deal(self.rules, terms.seed or "")
        tables = self.data.pack["tables"]
        prove_start(self.rules, start, tables["start"], tables["surveys"], tables["formulas"])
        return start.by_space()

    def read(self, document: Node, terms: Terms) -> Start:
        errors = document.problems.errors
        start = read_start(self.rules, document.only(*ENVELOPE, *self.setup_keys))
        if document.problems.errors == errors:
            prove_start(self.rules, start, document["teams"], document["surveys"], document["formulas"])
        return start.by_space()

    def to_json(self, content: Start) -> Record:
        return start_to_json(content)

    def describe(self, setup: Setup[Start]) -> Iterable[str]:
        return start_lines(self.rules, setup.content)

    def facts(self, setup: Setup[Start]) -> Record:
        return {**pack_facts(self.rules, self.data, self.examples), **start_facts(self.rules, setup.content)}

    def resolve(self, situation: Node, terms: Terms) -> Answer:
        situation.only(*ENVELOPE, *self.situation_keys)
        outcome = referee(self.rules, read_situation(self.rules, situation))
        return Answer(outcome, outcome_lines(outcome))

    def analyze(self, setup: Setup[Start]) -> Answer:
        count = int(setup.options.get("seeds", _USUAL_SEEDS))
        starts = starts_to_try(self.rules, setup.content, setup.seed or "", count)
        trials = self.services.map(run_trial, [(self.rules, start) for start in starts], "Playing build orders")
        analysis = summarize(self.rules, trials)
        return Answer(analysis, analysis_lines(self.rules, analysis))
