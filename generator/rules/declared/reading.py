"""Reading `checks`, `deal` and `odds`."""

import re
from collections.abc import Sequence

from msgspec import Struct

from generator.core import limits
from generator.core.node import Node
from generator.core.problems import did_you_mean, quote
from generator.core.words import key_of, title_of
from generator.rules.declared.decks import Deck
from generator.rules.declared.formulas import RuleFormula
from generator.rules.declared.maps import Maps
from generator.rules.declared.model import Deal, Declarations, Draw, Lay, Question, Roll
from generator.rules.declared.rule import read_rules
from generator.rules.declared.throws import FindDeck

DEAL_KEYS = {
    "draw": ("draw", "from", "where", "times", "replace", "require", "title"),
    "lay": ("lay", "board", "over", "where", "pieces", "require", "title"),
    "roll": ("roll", "table", "times", "require", "title"),
}
ODDS_KEYS = {
    "draw": ("draw", "from", "where", "value", "title"),
    "roll": ("roll", "table", "value", "title"),
    "": ("value", "title"),
}
RESERVED = (
    *("format", "pack", "game", "seed", "options", "edition", "kind", "tables", "values", "deals", "odds", "report"),
    *("this", "row", "item", "index", "previous", "under", "neighbors"),
    *("true", "false", "none", "and", "or", "not", "in", "if"),
)
"""Names that a setup file, or an expression, has other uses for."""


class DeckFinder(Struct, frozen=True):
    names: Sequence[str]
    find: FindDeck

    def named_by(self, node: Node) -> Deck | None:
        name = node.text()
        deck = self.find(name)
        if name and deck is None:
            node.error("unknown-table", f"There is no table {quote(name)}.", did_you_mean(name, self.names))
        return deck


def read_declarations(pack: Node, tables: DeckFinder) -> Declarations:
    """Whatever is at fault is reported, and left out."""
    deals: dict[str, Deal] = {}
    for name, node in _entries(pack["deal"]).items():
        if _is_free_name(name, node, tables) and (deal := _deal(name, node, tables, deals)):
            deals[name] = deal
    questions = [_question(name, node, tables) for name, node in _entries(pack["odds"]).items()]
    for question in questions:
        if question and question.source is None and not pack["deal"].given:
            hint = "Add 'draw' and 'from', or 'roll'."
            question.node.error("missing-value", "These odds are of whole setups, but the pack has no 'deal'.", hint)
    return Declarations(read_rules(pack["checks"]), deals, tuple(filter(None, questions)))


def _entries(node: Node) -> dict[str, Node]:
    entries = node.entries()
    if len(entries) > limits.DECLARED:
        node.error("limit", f"There are more than {limits.DECLARED} entries here.", "Use 'times' for those that recur.")
        return {}
    return entries


def _is_free_name(name: str, node: Node, tables: DeckFinder) -> bool:
    if not re.fullmatch(r"[^\W\d]\w*", name) or name != name.lower():
        hint = f"Write {quote(key_of(name).lstrip('0123456789_'))}, and give it a 'title' for the page."
        node.error("bad-value", f"Rules can't call a deal {quote(name)}.", hint)
    elif name in RESERVED or name in tables.names:
        what = "a table" if name in tables.names else "something else in rules and setup files"
        node.error("duplicate-key", f"{quote(name)} is already the name of {what}.", "Give the deal another name.")
    else:
        return True
    return False


def _kind(node: Node, keys: dict[str, tuple[str, ...]]) -> str | None:
    if not isinstance(node.value, dict):
        node.error("wrong-type", "Expected keys with values.", "Write, say, {draw: 5, from: cards}.")
        return None
    kinds = [kind for kind in keys if kind and node[kind].given] or [""]
    if len(kinds) == 1 and kinds[0] in keys:
        if kinds == ["lay"] and node["times"].given:
            hint = "Give each board a deal of its own; a YAML anchor can repeat the first."
            node["times"].error("unknown-key", "A deal lays one board, and has no 'times'.", hint)
            return None
        node.only(*keys[kinds[0]])
        return kinds[0]
    node.only(*dict.fromkeys(key for own in keys.values() for key in own))
    choices = ", ".join(kind for kind in keys if kind)
    node.error("bad-value", f"This must have one of: {choices}.", "Write, say, {draw: 5, from: cards}.")
    return None


def _deal(name: str, node: Node, tables: DeckFinder, earlier: dict[str, Deal]) -> Deal | None:
    kind = _kind(node, DEAL_KEYS)
    if kind == "lay":
        return _lay(name, node, tables, earlier)
    if kind == "draw":
        return _draw(name, node, tables)
    return _roll(name, node, tables) if kind else None


def _title(name: str, node: Node) -> str:
    return node["title"].text(title_of(name))


def _count(node: Node) -> RuleFormula | None:
    return None if node.value == "all" else RuleFormula.read(node)


def _draw(name: str, node: Node, tables: DeckFinder) -> Draw | None:
    deck, rules = tables.named_by(node["from"]), read_rules(node["require"])
    where, times, count = RuleFormula.read(node["where"]), RuleFormula.read(node["times"]), _count(node["draw"])
    if deck is None:
        return None
    return Draw(name, _title(name, node), node, rules, deck, where, times, count, node["replace"].flag())


def _roll(name: str, node: Node, tables: DeckFinder) -> Roll | None:
    deck = tables.named_by(node["table"]) if node["table"].given else None
    rules, times = read_rules(node["require"]), RuleFormula.read(node["times"])
    dice = RuleFormula.read_text(node["roll"])
    return Roll(name, _title(name, node), node, rules, deck, None, times, None, dice) if dice else None


def _lay(name: str, node: Node, tables: DeckFinder, earlier: dict[str, Deal]) -> Lay | None:
    deck, rules = tables.named_by(node["lay"]), read_rules(node["require"])
    where, count = RuleFormula.read(node["where"]), _count(node["pieces"])
    if node["board"].given == node["over"].given:
        hint = "Give it a board, such as {hex: [3, 4, 3]}, or name an earlier deal under 'over'."
        node.error("bad-value", "A deal that lays has either 'board' or 'over'.", hint)
        return None
    under = _lay_under(node["over"], earlier) if node["over"].given else None
    if deck is None or (node["over"].given and under is None):
        return None
    maps = under.maps if under else Maps(node["board"], deck)
    return Lay(name, _title(name, node), node, rules, deck, where, None, count, maps, under)


def _lay_under(node: Node, earlier: dict[str, Deal]) -> Lay | None:
    lays = {name: deal for name, deal in earlier.items() if isinstance(deal, Lay)}
    name = node.text()
    # An earlier deal that is at fault is missing here too, which needn't be said again.
    if name not in lays and not node.problems.errors:
        node.error("bad-value", f"No board called {quote(name)} is laid before this.", did_you_mean(name, lays))
    return lays.get(name)


def _question(name: str, node: Node, tables: DeckFinder) -> Question | None:
    kind = _kind(node, ODDS_KEYS)
    if kind is None:
        return None
    source: Draw | Roll | None = None
    written = node["value"]
    if kind == "draw":
        source = _draw("hand", node, tables)
    elif kind == "roll":
        source = _roll("roll", node, tables)
        written = written if written.given else Node("total", node.problems, node.place)
    if not written.given:
        written.error("missing-value", "These odds have no 'value'.", "Say what to count: hand | count('type', 'Land')")
    value = RuleFormula.read(written)
    return Question(name, _title(name, node), node, source, value) if value and (source or not kind) else None
