"""Finding a rule's misspelled names and values before anything is dealt, since dealing may never reach them."""

import re
from collections.abc import Iterable

from generator.core.located import Row
from generator.core.problems import quote
from generator.expressions.values import Scope
from generator.rules.declared.formulas import RuleFormula, values_by_column
from generator.rules.declared.laying import SPACE_FIELDS
from generator.rules.declared.model import Deal, Declarations, Draw, Lay, Roll
from generator.rules.declared.rule import Rule, item_scope


def check_names(declared: Declarations, base: Scope, tables: dict[str, list[Row]]) -> None:
    items = {name: dict.fromkeys(key for row in rows[:100] for key in row) for name, rows in tables.items()}
    known = {**base, "game": None}
    for deal in declared.deals.values():
        _check_deal(deal, known, items)
        items[deal.name] = _fields(deal)
        known[deal.name] = None
    for lay in declared.deals.values():
        if isinstance(lay, Lay) and lay.over:
            items[lay.over.name][lay.name] = None
    for rule in declared.checks:
        _check_rule(rule, known, items)
    for question in declared.questions:
        source = question.source
        if source:
            _check_deal(source, {**base}, items)
        if isinstance(source, Roll):
            question.value.check_names(item_scope(base, _fields(source), 1, ""))
        else:
            question.value.check_names({**base, "hand": None} if source else known)
    cells = values_by_column(tables.values())
    for formula in _every_formula(declared):
        formula.check_values(cells)


def _every_formula(declared: Declarations) -> Iterable[RuleFormula]:
    for rule in declared.checks:
        yield from rule.formulas
    for deal in declared.deals.values():
        yield from deal.formulas
    for question in declared.questions:
        yield from (question.value, *(question.source.formulas if question.source else ()))


def _fields(deal: Deal) -> dict[str, None]:
    fields = dict.fromkeys(deal.deck.columns if deal.deck else ())
    if isinstance(deal, Lay):
        fields |= dict.fromkeys((*SPACE_FIELDS, "under") if deal.over else SPACE_FIELDS)
    elif isinstance(deal, Roll):
        fields |= dict.fromkeys(("dice", "total"))
    return fields


def _check_deal(deal: Deal, known: Scope, items: dict[str, dict[str, None]]) -> None:
    for formula in (deal.count, deal.times, deal.dice if isinstance(deal, Roll) else None):
        if formula:
            formula.check_names(known)
    if deal.where:
        chosen_from = _fields(deal.over) if isinstance(deal, Lay) and deal.over else _fields(deal)
        _check_clash(deal.where, chosen_from, known)
        deal.where.check_names(item_scope(known, chosen_from, 1, ""))
    own = dict.fromkeys((deal.name, "this", "hand") if isinstance(deal, Draw) else (deal.name, "this"), _fields(deal))
    for rule in deal.rules:
        _check_rule(rule, {**known, **dict.fromkeys(own), "index": 1}, items | own)


def _check_clash(formula: RuleFormula, fields: dict[str, None], known: Scope) -> None:
    """A column hides a deal of its name, which shows when the expression takes it for a list."""
    for name in formula.variables & fields.keys():
        if name in known and known[name] is None and re.search(rf"\b{name}\s*\[", formula.source):
            hint = f"Write game.{name} for the deal, or give it another name."
            formula.node.error("bad-expression", f"Here {quote(name)} is the column of that name, not the deal.", hint)


def _check_rule(rule: Rule, known: Scope, items: dict[str, dict[str, None]]) -> None:
    is_open = False
    if rule.each:
        rule.each.check_names(known)
        path = rule.each.expression.reads.whole or ()
        fields = items.get(path[-1]) if path and path[:-1] in ((), ("tables",), ("game",)) else None
        for test in rule.tests:
            _check_clash(test, fields or {}, known)
        known, is_open = item_scope(known, fields or {}, 1, ""), not fields
        known = {**known, "row": None, "item": None} if is_open else known
    for formula in (rule.where, rule.that, rule.says):
        if formula:
            formula.check_names(known, is_open=is_open)
