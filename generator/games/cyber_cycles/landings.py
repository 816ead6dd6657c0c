"""What the terrain does at the end of a refereed move."""

from collections.abc import Callable

from generator.core.node import Node
from generator.core.words import count_of, listing
from generator.games.cyber_cycles.cards import card_name, read_card
from generator.games.cyber_cycles.position import Entrant
from generator.games.cyber_cycles.turn import Turn, illegal

LANDING_KEYS = {"speed": "draw", "narrow": "discard", "steal": "steal", "burn": "burn", "team": "push"}
"""By terrain, the key of a move that says how it went."""


def land(turn: Turn, move: Node) -> None:
    rules = turn.course.rules
    terrain = turn.course.terrain[turn.mover.at]
    for other, key in LANDING_KEYS.items():
        if other != terrain and move[key].given:
            message = f"{turn.mover.name} doesn't land on {rules.names.get(other, other)}, so '{key}' has no place."
            illegal(move[key], message, "Leave it out. Only the space where a cycle stops acts.")
    if terrain in _CHOSEN:
        _CHOSEN[terrain](turn, move[LANDING_KEYS[terrain]], rules.names[terrain], rules.amounts[terrain])
    elif terrain == "free":
        extra = rules.amounts[terrain]
        turn.moves_left += extra
        turn.tell("free", f"{rules.names[terrain]} gives {count_of(extra, 'more move')}.", {"moves": extra})
    elif terrain == "slick":
        turn.must_move = True
        turn.tell("slick", f"{rules.names[terrain]} forces another move, which is extra.", {})


def _cards(node: Node, count: int) -> list[int]:
    cards = [card for item in node.items() if (card := read_card(item)) is not None]
    if len(cards) != count:
        illegal(node, f"This takes {count_of(count, 'card')}, not {len(cards)}.", f"Name {count}.")
    return cards


def _take(team: Entrant, cards: list[int], node: Node) -> None:
    for card in cards:
        if card not in team.hand:
            illegal(node, f"{team.name} doesn't hold {card_name(card)}.", "Name a card that is still in its hand.")
        team.hand.remove(card)


def _tell_cards(turn: Turn, event: str, text: str, team: Entrant, cards: list[int]) -> None:
    names = [card_name(card) for card in cards]
    turn.tell(event, f"{text} {listing(names) if names else 'nothing'}.", {"team": team.name, "cards": names})


def _speed(turn: Turn, node: Node, name: str, amount: int) -> None:
    team = turn.mover.team
    if not node.given:
        turn.leave_open("draw", f"{name}: {team.name} draws {count_of(amount, 'card')}.", [], required=True)
        return
    cards = _cards(node, amount)
    team.hand += cards
    _tell_cards(turn, "draw", f"{name}: {team.name} draws", team, cards)


def _narrow(turn: Turn, node: Node, name: str, amount: int) -> None:
    team = turn.mover.team
    if not node.given and len(team.hand) > amount:
        text = f"{name}: {team.name} discards {count_of(amount, 'card')} of its choice."
        turn.leave_open("discard", text, [card_name(card) for card in dict.fromkeys(team.hand)], required=True)
        return
    cards = _cards(node, min(amount, len(team.hand))) if node.given else list(team.hand)
    _take(team, cards, node)
    _tell_cards(turn, "discard", f"{name}: {team.name} discards", team, cards)


def _steal(turn: Turn, node: Node, name: str, amount: int) -> None:
    thief, rivals = turn.mover.team, turn.rivals()
    node.only("team", "cards")
    victim = turn.read_team(node["team"]) if node.given else rivals[0]
    if victim not in rivals:
        illegal(node["team"], f"{victim.name} is no rival that is still racing.", "Name another team.")
    is_victim_open = not node.given and len(rivals) > 1
    if is_victim_open or (not node["cards"].given and len(victim.hand) > amount):
        names = [team.name for team in (rivals if is_victim_open else [victim])]
        text = f"{name}: {thief.name} takes {count_of(amount, 'card')}, unseen, from {listing(names, 'or')}."
        turn.leave_open("steal", text, [{"team": team} for team in names], required=True)
        return
    cards = _cards(node["cards"], min(amount, len(victim.hand))) if node["cards"].given else list(victim.hand)
    _take(victim, cards, node["cards"])
    thief.hand += cards
    _tell_cards(turn, "steal", f"{name}: from {victim.name}, {thief.name} takes", victim, cards)


def _burn(turn: Turn, node: Node, name: str, amount: int) -> None:
    targets = turn.rival_cycles()
    if not node.given and len(targets) > 1:
        text = f"{name}: {turn.mover.team.name} must knock one rival cycle back {amount}."
        turn.leave_open("burn", text, [racer.to_json() for racer in targets], required=True)
        return
    victim = turn.read_racer(node) if node.given else targets[0]
    if victim not in targets:
        illegal(node, f"{victim.name} is no rival cycle that is still out.", "A finished cycle can't be touched.")
    turn.shove("burn", name, victim, -amount)


def _team(turn: Turn, node: Node, name: str, amount: int) -> None:
    team = turn.mover.team
    mates = {racer.number: racer for racer in turn.still_out(team) if racer != turn.mover}
    if node.given:
        number = node.integer()
        if number not in mates:
            message = f"{team.name} {number} can't be pushed."
            illegal(node, message, "Give the number of another of its cycles that is still out.")
        turn.shove("push", name, mates[number], amount)
    elif mates:
        text = f"{name}: {team.name} may push its cycle {listing(list(mates), 'or')} forward {amount}."
        turn.leave_open("push", text, list(mates), required=False)


_CHOSEN: dict[str, Callable[[Turn, Node, str, int], None]] = {
    "speed": _speed,
    "narrow": _narrow,
    "steal": _steal,
    "burn": _burn,
    "team": _team,
}
