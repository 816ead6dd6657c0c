"""The Operative: get spies into what matters most, and hunt the enemy's."""

from generator.games.cso.model import CONVERTS
from generator.games.cso.play.actions import Action
from generator.games.cso.play.legal import may_entrust, walks
from generator.games.cso.play.state import STACK, UNKNOWN, BoardPiece
from generator.games.cso.play.views import View

_WARNING = 2
"""A host is sealed when an enemy spy comes this close."""


def operate(view: View) -> list[Action]:
    """Each action is noted on the view, so that no two units set about the same thing."""
    units = [piece for piece in view.pieces.values() if piece.team == view.active]
    units = [piece for piece in units if piece.kind == "enforcer" or view.is_spy(piece)]
    actions = []
    for unit in units:
        if unit.kind == "enforcer":
            action = _enforce(view, unit)
        else:
            action = _transmit(view, unit) if unit.host else _sneak(view, unit)
        if action is None:
            continue
        actions.append(action)
        if action.verb == "infiltrate":
            view.put(unit._replace(host=action.target))
        elif action.verb in ("entrust", "interrogate"):
            view.put(view.pieces[action.target]._replace(secret=UNKNOWN))
    return actions


def _transmit(view: View, spy: BoardPiece) -> Action | None:
    if spy.kind == "infiltrator" and _has_news(view, view.pieces[spy.host]):
        return Action("transmit", spy.id)
    return None


def _has_news(view: View, host: BoardPiece) -> bool:
    if host.kind == STACK:
        return UNKNOWN in host.units
    if host.kind == "extractor":
        return host.space in view.surveys
    if host.kind in CONVERTS:
        return any(card.building == host.kind and not card.gives for card in view.teams[host.team].formulas)
    if host.kind == "scif":
        return any(piece.secret == UNKNOWN and piece.team == host.team for piece in view.pieces.values())
    return True


def _appeal(view: View, spy: BoardPiece, host: BoardPiece) -> float:
    inside = [other.kind for other in view.spies_in(host)]
    if spy.kind != "infiltrator":
        if inside:
            return 0
        # A Decoy draws the Enforcers to where an Infiltrator would hurt, and uses up a seal.
        return _sensitivity(view, host) + (1 if host.secret else 0)
    if "infiltrator" in inside:
        return 0
    appeal = _sensitivity(view, host)
    if host.kind not in (STACK, "extractor") and not _has_news(view, host):
        appeal /= 3
    return appeal * 0.7 if host.secret == UNKNOWN else appeal


def _sensitivity(view: View, host: BoardPiece) -> float:
    """The harm that an Infiltrator could do there."""
    if host.kind == STACK:
        return 1.5 * len(host.units)
    if host.kind == "extractor":
        return 10
    return 4 if host.kind in CONVERTS else 1


def _sneak(view: View, spy: BoardPiece) -> Action | None:
    distance = view.rules.board.distance
    hosts = [piece for piece in view.pieces.values() if piece.team != spy.team and view.can_host(piece)]
    appeals = {host: _appeal(view, spy, host) / (2 + max(distance[spy.space][host.space], 1)) for host in hosts}
    host = max(appeals, key=appeals.__getitem__, default=None)
    if host is None or not appeals[host]:
        return None
    space = min(walks(view, spy), key=distance[host.space].__getitem__)
    if space == host.space:
        return Action("infiltrate", spy.id, space, host.id)
    return Action("move", spy.id, space)


def _enforce(view: View, enforcer: BoardPiece) -> Action | None:
    distance, reach = view.rules.board.distance, walks(view, enforcer)
    spies = [piece for piece in view.pieces.values() if piece.team != enforcer.team and view.is_spy(piece)]
    best, most = None, 0.0
    for host in view.pieces.values():
        if host.team != enforcer.team or not view.can_host(host) or host.secret == UNKNOWN:
            continue
        urgency = _urgency(view, host, spies)
        if not urgency or not (host.secret or may_entrust(view, host)):
            continue
        if host.space in reach:
            action = Action("interrogate" if host.secret else "entrust", enforcer.id, host.space, host.id)
        else:
            action = Action("move", enforcer.id, min(reach, key=distance[host.space].__getitem__))
            urgency /= distance[enforcer.space][host.space]
        if urgency > most and (action.verb != "move" or action.space != enforcer.space):
            best, most = action, urgency
    return best


def _urgency(view: View, host: BoardPiece, spies: list[BoardPiece]) -> float:
    from_host = view.rules.board.distance[host.space]
    if any(spy.host == host.id for spy in spies):
        if host.secret_known:
            return 0
        return _sensitivity(view, host) * (3 if host.secret else 1.5)
    nearest = min((from_host[spy.space] for spy in spies if not spy.host), default=None)
    if host.secret or nearest is None:
        return 0
    return _sensitivity(view, host) * (1 if nearest <= _WARNING else 0.3)
