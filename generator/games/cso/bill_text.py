"""Amounts of resources, and formulas, in the three ways that they are printed."""

from typing import TypedDict

from generator.games.cso.model import Bill, Formula, Rules


class FormulaRow(TypedDict):
    building: str
    takes: list[str]
    takes_text: str
    takes_words: str
    gives: list[str]
    gives_text: str
    gives_words: str


def as_icons(rules: Rules, bill: Bill) -> list[str]:
    """One for each unit of a resource."""
    return [rules.resources[key].icon for key, amount in bill.items() for _ in range(amount)]


def as_markup(rules: Rules, bill: Bill) -> str:
    """'2 :ferrium:  1 :titium:'."""
    return "  ".join(f"{amount} :{rules.resources[key].icon}:" for key, amount in bill.items())


def as_words(rules: Rules, bill: Bill) -> str:
    """'2 Ferrium + 1 Titium'."""
    return " + ".join(f"{amount}\N{NO-BREAK SPACE}{rules.resources[key].name}" for key, amount in bill.items())


def formula_row(rules: Rules, formula: Formula) -> FormulaRow:
    return {
        "building": formula.building,
        "takes": as_icons(rules, formula.takes),
        "takes_text": as_markup(rules, formula.takes),
        "takes_words": as_words(rules, formula.takes),
        "gives": as_icons(rules, formula.gives),
        "gives_text": as_markup(rules, formula.gives),
        "gives_words": as_words(rules, formula.gives),
    }
