"""`resolve` for whole moves: the card, then any Queen, then any Jack, then the terrain."""

from generator.core.node import Node
from generator.core.words import count_of, listing
from generator.games.cyber_cycles.cards import JACKS, QUEENS, card_name, read_card
from generator.games.cyber_cycles.course import Course, Move
from generator.games.cyber_cycles.landings import LANDING_KEYS, land
from generator.games.cyber_cycles.position import Entrant, read_any_track, read_teams
from generator.games.cyber_cycles.rules import Rules
from generator.games.cyber_cycles.turn import Racer, Turn, find_team, illegal
from generator.games.cyber_cycles.wording import destination, move_json, space_name, why_not
from generator.games.protocol import ENVELOPE, Answer

_VIAS = ("card", "nexus", "king")
"""Where one card reaches a space in several ways, the first of these is meant: it spares the King's long move."""


def resolve_play(situation: Node, rules: Rules) -> Answer:
    turn = _read_turn(situation, rules)
    moves = situation["play"].items(required=True)
    if situation["play"].value == []:
        situation["play"].error("missing-value", "No move is played.", "Give one, such as {card: 7H}.")
    previous = None
    for move in moves:
        if previous is not None:
            _check_settled(turn, previous)
        _play(turn, move)
        previous = move
    return _answer(turn)


def _read_turn(situation: Node, rules: Rules) -> Turn:
    situation.only(*ENVELOPE, "track", "teams", "team", "cycle", "moves_left", "play")
    track = read_any_track(situation["track"], rules)
    teams = read_teams(situation["teams"], track, rules)
    number = situation["cycle"].integer(low=1, high=rules.cycles)
    moves_left = situation["moves_left"].integer(rules.moves, low=1, high=100)
    situation.problems.stop_on_errors()
    turn = Turn(Course(track, rules), teams, Racer(find_team(situation["team"], teams), number), moves_left)
    if not turn.rivals():
        illegal(situation["teams"], "The race is over: no rival is still out.", "Score it, with 'order'.")
    return turn


def _check_settled(turn: Turn, move: Node) -> None:
    for choice in turn.open:
        if choice["required"]:
            hint = f"Say how that went, under '{choice['key']}', before the next move."
            move.error("missing-value", choice["text"], hint)
    move.problems.stop_on_errors()


def _play(turn: Turn, node: Node) -> None:
    node.only("card", "to", "via", "queen", "jack", *LANDING_KEYS.values())
    turn.open = []
    move = _chosen_move(turn, node)
    _set_off(turn, move)
    _, to, _ = move
    team, number = turn.mover
    team.at[number] = _halt(turn, node["queen"], to)
    _jack(turn, node["jack"])
    land(turn, node)
    if turn.mover.at == turn.course.finish:
        turn.moves_left = 0
        turn.tell("finish", f"{turn.mover.name} is home.", turn.mover.to_json())
        if not turn.still_out(team):
            team.hand.clear()


def _chosen_move(turn: Turn, node: Node) -> Move:
    mover, course = turn.mover, turn.course
    card = read_card(node["card"])
    if mover.at == course.finish:
        illegal(node, f"{mover.name} has finished, and moves no more.", "Leave this move out.")
    if not turn.moves_left and not turn.must_move:
        illegal(node, f"{mover.name} has no move left in this turn.", "Leave this move out.")
    node.problems.stop_on_errors()
    assert card is not None
    if card not in mover.team.hand and not turn.must_draw():
        hint = "Play a card of its hand. Only a Slick move draws, and only if no card in hand can be played."
        illegal(node["card"], f"{mover.team.name} doesn't hold {card_name(card)}.", hint)
    moves = turn.moves_with([card])
    if not moves:
        illegal(node["card"], f"{card_name(card)} {why_not(course, mover.at, card)}.", "Play another card.")
    hint = f"It may go {listing([destination(course, move) for move in moves], 'or')}."
    if node["via"].given:
        wanted = node["via"].choice(_VIAS, what="way to move")
        moves = [(card, to, via) for _, to, via in moves if via == wanted]
    if node["to"].given:
        space = node["to"].integer()
        moves = [(card, to, via) for _, to, via in moves if to == space]
    if not moves:
        illegal(node, f"{card_name(card)} can't make that move from {space_name(course, mover.at)}.", hint)
    if len({to for _, to, _ in moves}) > 1:
        node.error("missing-value", f"{card_name(card)} has several moves: say which, under 'to'.", hint)
    node.problems.stop_on_errors()
    return min(moves, key=lambda move: _VIAS.index(move[2]))


def _set_off(turn: Turn, move: Move) -> None:
    (team, number), course, start = turn.mover, turn.course, turn.mover.at
    card, to, via = move
    is_drawn = card not in team.hand
    if not is_drawn:
        team.hand.remove(card)
    if via == "king":
        team.kings_used.add(number)
    if not turn.must_move:
        turn.moves_left -= 1
    turn.must_move = False
    verb = "draws and plays" if is_drawn else "plays"
    text = f"{turn.mover.name} {verb} {card_name(card)}, from {space_name(course, start)} {destination(course, move)}"
    if course.terrain[to] == "blocking":
        text += ", which ends any move that enters it"
    turn.tell("move", f"{text}.", {**turn.mover.to_json(), "from": start, **move_json(move)})


def _spend_one_of(team: Entrant, cards: frozenset[int]) -> str:
    card = next(card for card in team.hand if card in cards)
    team.hand.remove(card)
    return card_name(card)


def _halt(turn: Turn, node: Node, to: int) -> int:
    """Where the mover stops."""
    holders = [team for team in turn.rivals() if not QUEENS.isdisjoint(team.hand)]
    offers = [(team, at) for at in range(turn.mover.at + 1, to) for team in holders if at in team.at.values()]
    places = listing([f"by {team.name} on space {at}" for team, at in offers], "or") if offers else ""
    if not node.given:
        if offers:
            choices: list[object] = [{"team": team.name, "at": at} for team, at in offers]
            turn.leave_open("queen", f"A Queen could be played {places}.", choices, required=False)
        return to
    node.only("team", "at")
    at = node["at"].integer()
    team = turn.read_team(node["team"])
    if (team, at) not in offers:
        hint = f"It can be halted {places}." if offers else "No Queen can halt this move."
        illegal(node, _why_no_halt(turn, team, at, to), hint)
    card = _spend_one_of(team, QUEENS)
    text = f"{team.name} plays {card}, and halts it on {space_name(turn.course, at)}. That is a landing."
    turn.tell("queen", text, {"team": team.name, "card": card, "at": at})
    return at


def _why_no_halt(turn: Turn, team: Entrant, at: int, to: int) -> str:
    if team is turn.mover.team:
        return "A Queen halts only a rival's cycle."
    if at == turn.mover.at:
        return "A Queen can't halt a cycle on the space that its move starts from."
    if not turn.mover.at < at < to:
        return f"{turn.mover.name} doesn't pass space {at}."
    if at not in team.at.values():
        return f"{team.name} has no cycle on space {at}."
    return f"{team.name} holds no Queen."


def _jack(turn: Turn, node: Node) -> None:
    team, knock = turn.mover.team, turn.course.rules.jack_knock
    beside = [racer for racer in turn.rival_cycles() if racer.at == turn.mover.at]
    has_jack = not JACKS.isdisjoint(team.hand)
    if not node.given:
        if beside and has_jack:
            text = f"A Jack could knock {listing([racer.name for racer in beside], 'or')} back {knock}."
            turn.leave_open("jack", text, [racer.to_json() for racer in beside], required=False)
        return
    victim = turn.read_racer(node)
    if victim not in beside:
        message = f"{victim.name} is no rival cycle that is still out on {space_name(turn.course, turn.mover.at)}."
        illegal(node, message, "A Jack strikes only on the space where the move ends.")
    if not has_jack:
        hint = "It comes before the terrain acts, and can't be the card that made the move."
        illegal(node, f"{team.name} holds no Jack.", hint)
    turn.shove("jack", f"{team.name}'s {_spend_one_of(team, JACKS)}", victim, -knock)


def _answer(turn: Turn) -> Answer:
    is_over = sum(1 for team in turn.teams if turn.still_out(team)) == 1
    is_settled = not any(choice["required"] for choice in turn.open)
    may_move = is_settled and (turn.must_move or turn.moves_left > 0)
    moves = turn.moves_with(turn.mover.team.hand) if may_move else []
    lines = [*turn.lines, *(f"{choice['text']} Say so under '{choice['key']}'." for choice in turn.open)]
    if turn.must_draw():
        lines.append("No card in hand need be played: draw until one can be, and play that.")
    lines.append(f"{turn.mover.name} has {count_of(turn.moves_left, 'move')} left.")
    if is_over:
        lines.append("One team alone is still out, so the race is over.")
    data = {
        "events": turn.events,
        "open": turn.open,
        "teams": [team.to_json() for team in turn.teams],
        "moves_left": turn.moves_left,
        "must_move": turn.must_move,
        "moves": [move_json(move) for move in moves],
        "race_over": is_over,
    }
    return Answer(data, lines)
