"""What a pack declares, once it has been read."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from generator.core.node import Node
from generator.expressions.values import Scope
from generator.rules.declared.decks import Deck
from generator.rules.declared.formulas import RuleFormula
from generator.rules.declared.maps import BoardMap, Maps
from generator.rules.declared.rule import Rule


class Deal(Struct, frozen=True, eq=False):
    name: str
    title: str
    node: Node
    rules: tuple[Rule, ...]
    deck: Deck | None
    """The table whose rows turn up in it."""
    where: RuleFormula | None
    times: RuleFormula | None
    count: RuleFormula | None
    """Of cards to draw or pieces to lay. None is all of them."""

    @property
    def formulas(self) -> list[RuleFormula]:
        own = [formula for formula in (self.where, self.times, self.count) if formula]
        return own + [formula for rule in self.rules for formula in rule.formulas]

    @property
    def uses_up_cards(self) -> bool:
        return False

    def depends_on(self, earlier: Iterable["Deal"]) -> bool:
        variables = {name for formula in self.formulas for name in formula.variables}
        for other in earlier:
            if variables & {"game", other.name} or (other.deck is self.deck and other.uses_up_cards):
                return True
        return False


class Draw(Deal, frozen=True, eq=False):
    deck: Deck
    replace: bool
    """Each draw is from all that there is, and takes nothing away."""

    @property
    def uses_up_cards(self) -> bool:
        return not self.replace


class Lay(Deal, frozen=True, eq=False):
    deck: Deck
    maps: Maps
    over: "Lay | None"

    def map(self, scope: Scope) -> BoardMap:
        """It depends on the options, and on no deal."""
        board_map = self.maps.for_scope(scope)
        return board_map._replace(fixed={}) if self.over else board_map

    def depends_on(self, earlier: Iterable[Deal]) -> bool:
        return self.over is not None or super().depends_on(earlier)

    @property
    def uses_up_cards(self) -> bool:
        return True


class Roll(Deal, frozen=True, eq=False):
    dice: RuleFormula
    """Text, which may have expressions in it."""

    @property
    def formulas(self) -> list[RuleFormula]:
        return [self.dice, *super().formulas]


class Question(Struct, frozen=True, eq=False):
    """One entry of `odds`. With no `source` of its own, it is about whole setups."""

    name: str
    title: str
    node: Node
    source: Draw | Roll | None
    value: RuleFormula


class Declarations(Struct, frozen=True):
    checks: tuple[Rule, ...]
    deals: Mapping[str, Deal]
    questions: tuple[Question, ...]
