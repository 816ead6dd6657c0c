"""CSO's side of the game protocol."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.core.node import Node
from generator.games.cso.dealing import deal
from generator.games.cso.editions import edition_data, newest_edition
from generator.games.cso.facts import older_edition_facts, pack_facts
from generator.games.cso.model import Rules, Start
from generator.games.cso.pack_reading import read_rules
from generator.games.cso.pinning import pin_groups
from generator.games.cso.proof import prove_pack, prove_start
from generator.games.cso.referee import referee, verdict_lines
from generator.games.cso.setup_file import read_start, start_to_json
from generator.games.cso.situations import Situation, read_situation
from generator.games.cso.start_facts import start_facts, start_lines
from generator.games.protocol import ENVELOPE, Answer, Data, GameWithPins, Record, Services, Setup, Terms
from generator.rules.pins import Kept, PinGroup


class EditionRules(NamedTuple):
    data: Data
    rules: Rules
    examples: dict[str, Situation]


class Cso(GameWithPins[Start]):
    setup_keys = ("first", "teams", "surveys", "formulas")
    situation_keys = ("attacker", "defender", "beyond")
    referees_by_newest = True

    def __init__(self, data: Data, services: Services) -> None:
        super().__init__(data, services)
        self.edition = newest_edition(data)
        self._editions = {self.edition: self._read_edition(data)}

    def in_edition(self, terms: Terms) -> EditionRules:
        """An older edition is read only when asked for, so that a changed pack needn't keep it in step."""
        if terms.edition not in self._editions:
            data = edition_data(self.data, terms.edition)
            data.pack.problems.stop_on_errors()
            self._editions[terms.edition] = self._read_edition(data)
            data.pack.problems.stop_on_errors()
        return self._editions[terms.edition]

    def _read_edition(self, data: Data) -> EditionRules:
        rules = read_rules(data)
        examples = {
            node["title"].text(): read_situation(rules, node.only("title", "caption", "kind", *self.situation_keys))
            for node in data.values["examples"].items()
        }
        if not data.pack.problems.errors:
            prove_pack(rules, data)
        return EditionRules(data, rules, examples)

    def pinnable(self, setup: Setup[Start], kept: Kept) -> list[PinGroup]:
        return pin_groups(self.in_edition(setup).rules, setup.content, setup.seed or "", kept)

    def deal_around(self, terms: Terms, kept: Kept) -> Start:
        rules = self.in_edition(terms).rules
        start = deal(rules, terms.seed or "", kept)
        tables = self.data.pack["tables"]
        prove_start(rules, start, tables["start"], tables["surveys"], tables["formulas"])
        return start.by_space()

    def read(self, document: Node, terms: Terms) -> Start:
        rules = self.in_edition(terms).rules
        errors = document.problems.errors
        start = read_start(rules, document.only(*ENVELOPE, *self.setup_keys))
        if document.problems.errors == errors:
            prove_start(rules, start, document["teams"], document["surveys"], document["formulas"])
        return start.by_space()

    def to_json(self, content: Start) -> Record:
        return start_to_json(content)

    def describe(self, setup: Setup[Start]) -> Iterable[str]:
        return start_lines(self.in_edition(setup).rules, setup.content)

    def facts(self, setup: Setup[Start]) -> Record:
        data, rules, examples = self.in_edition(setup)
        older = {} if setup.edition == self.edition else older_edition_facts(data)
        return {**pack_facts(rules, data, examples), **start_facts(rules, setup.content), **older}

    def resolve(self, situation: Node, terms: Terms) -> Answer:
        rules = self.in_edition(terms).rules
        situation.only(*ENVELOPE, *self.situation_keys)
        verdict = referee(rules, read_situation(rules, situation))
        return Answer(verdict, verdict_lines(verdict))

    def analyze(self, setup: Setup[Start]) -> Answer:
        from generator.games.cso.analysis import analyze

        data, rules, _ = self.in_edition(setup)
        return analyze(setup, rules, data, self.services)
