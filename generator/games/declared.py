"""The game of a pack that declares its own deals."""

from collections.abc import Iterable

from generator.core.node import Node
from generator.core.options import options_in_words
from generator.games.protocol import Data, Game, Record, Services, Setup, Terms
from generator.rules.declared import pinning, sheet, terminal
from generator.rules.declared.arrangement import AFRESH
from generator.rules.declared.dealer import Dealt, facts_of
from generator.rules.declared.own_rules import OwnRules
from generator.rules.pins import Kept, PinGroup

_ENVELOPE = ("format", "pack", "seed", "edition", "options")


class DeclaredGame(Game[Dealt]):
    def __init__(self, data: Data, services: Services, own_rules: OwnRules) -> None:
        super().__init__(data, services)
        self.own_rules = own_rules
        self.setup_keys = tuple(own_rules.declared.deals)

    def deal(self, terms: Terms) -> Dealt:
        return self.own_rules.deal(terms.seed or "", terms.options)

    def has_open_places(self, document: Node) -> bool:
        return any(_is_open(document[key].value) for key in self.setup_keys)

    def read(self, document: Node, terms: Terms) -> Dealt:
        errors_before = document.problems.errors
        document.only(*_ENVELOPE, *self.setup_keys)
        written = {key: document[key] for key in self.setup_keys}
        for key, node in written.items():
            if not node.given:
                node.error(
                    "missing-value", f"The deal '{key}' is missing.", f'Add it; or "{AFRESH}", to have it dealt.'
                )
        if document.problems.errors > errors_before:
            document.problems.stop_on_errors()
        return self.own_rules.deal(terms.seed or "", terms.options, written)

    def pinnable(self, setup: Setup[Dealt], kept: Kept) -> list[PinGroup]:
        return list(pinning.pin_groups(setup.content))

    def deal_around(self, terms: Terms, kept: Kept) -> Dealt:
        written = {
            deal.name: Node(pinning.written_entry(deal, kept), self.own_rules.problems) for deal in self.own_rules.deals
        }
        return self.own_rules.deal(terms.seed or "", terms.options, written)

    def to_json(self, content: Dealt) -> Record:
        return {name: each.to_json() for name, each in content.items()}

    def describe(self, setup: Setup[Dealt]) -> Iterable[str]:
        return terminal.lines(setup.content)

    def notes(self, content: Dealt) -> list[str]:
        return [f"{each.deal.title}: {sheet.SEARCHED}" for each in content.values() if each.was_searched]

    def facts(self, setup: Setup[Dealt]) -> Record:
        facts = facts_of(setup.content)
        return {**facts, "deals": sheet.shown(setup.content), "options": options_in_words(setup.options)}


def _is_open(value: object) -> bool:
    return any(map(_is_open, value)) if isinstance(value, list) else value == AFRESH
