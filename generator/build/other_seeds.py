"""For `check`: what other seeds would deal from a pack's own rules."""

from msgspec.structs import replace

from generator.build.kit import Kit
from generator.core.located import Row
from generator.rules.boards import Space
from generator.rules.declared.arrangement import Arrangement
from generator.rules.declared.dealer import Dealt
from generator.rules.declared.decks import Card
from generator.rules.declared.drawing import Drawn
from generator.rules.declared.own_rules import OwnRules
from generator.rules.declared.trials import try_out


def check_other_seeds(kit: Kit, own_rules: OwnRules) -> None:
    content, facts = kit.setup.content, kit.scope["game"]
    assert isinstance(facts, dict)
    dealt: Dealt = content if own_rules.deals and isinstance(content, dict) else {}
    for component in kit.designs.components():
        designs = kit.designs.of(component) if component.source in dealt else []
        if designs and isinstance(model := designs[0].row, Row):
            for card in _not_dealt(dealt[component.source]):
                row = model.uncovered() if isinstance(model, Space) else model.copied()
                row.update(card.row)
                row.take_place_of(card.row)
                for face in component.faces:
                    kit.faces.scenes(replace(designs[0], row=row, name=card.name), face)
    try_out(own_rules, kit.setup.options, dealt, facts)


def _not_dealt(dealt: Arrangement) -> list[Card]:
    """But that could have been."""
    deck, seen = dealt.deal.deck, set(dealt.cards())
    if deck is None:
        return []
    possible = dealt.available if isinstance(dealt, Drawn) else deck.all_copies()
    return [card for card in possible if card not in seen]
