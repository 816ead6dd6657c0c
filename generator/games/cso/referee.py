"""Refereeing a stack's entry into a space, or its fire, step by step."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from generator.games.cso.combat import Losses, damage_of, take
from generator.games.cso.model import HEADQUARTERS, Piece, Rules, named
from generator.games.cso.situations import Side, Situation
from generator.games.protocol import Json


def referee(rules: Rules, situation: Situation) -> Json:
    call = _Call(rules, situation)
    return call.fire() if situation.kind == "fire" else call.enter()


def _ids(pieces: Iterable[Piece]) -> list[str]:
    return [piece.id for piece in pieces]


class _Call:
    def __init__(self, rules: Rules, situation: Situation) -> None:
        self.rules, self.situation = rules, situation
        self.attacker, self.defender = situation.attacker, situation.defender
        self.steps: list[str] = []
        self.answer: Json = {
            "kind": situation.kind,
            "attacker": {"damage_dealt": 0, "survivors": _ids(self.attacker.units)},
            "defender": {"damage_dealt": 0, "survivors": _ids(self.defender.units)},
            "attacker_retreats": False,
            "may_break_off": [],
            "broke_off": [],
            "eliminated": [],
            "escaped": [],
            "buildings_destroyed": [],
            "buildings_standing": _ids(self.defender.buildings),
            "headquarters_destroyed": False,
            "infiltrators_lost": [],
            "steps": self.steps,
            "beyond": None,
        }

    def fire(self) -> Json:
        guns = [unit for unit in self.attacker.units if unit.fire]
        damage = sum(unit.fire for unit in guns)
        self.steps.append(f"The attacker reveals {named(guns)} and fires for {damage}. There is no answer.")
        if self.defender.betrayed or self.attacker.betrayed:
            self.steps.append("An Infiltrator adds nothing to fire.")
        self.answer["attacker"]["damage_dealt"] = damage
        self._suffer("defender", self.defender, damage)
        if self.defender.buildings or self.defender.others:
            self.steps.append("Fire harms only the stack: buildings and other units are safe.")
        return self.answer

    def enter(self) -> Json:
        armed = any(unit.fights for unit in self.attacker.units)
        self._overrun(armed)
        if any(unit.fights for unit in self.defender.units):
            self._combat()
            return self.answer
        if self.defender.units:
            self.steps.append("Both stacks are revealed. The defender has only Decoys, which guard nothing.")
            self._suffer("defender", self.defender, 0)
            losses = self._suffer("attacker", self.attacker, 0)
        else:
            count = len(self.attacker.units)
            losses = Losses(self.attacker.units, (0,) * count, (False,) * count)
        if self.defender.buildings:
            self._assault(losses.survivors)
        else:
            self._break_off(losses)
            self.steps.append("Nothing is left to stop the attacker." if losses.survivors else "No stack is left.")
        return self.answer

    def _overrun(self, armed: bool) -> None:
        others = self.defender.others
        if not armed:
            self.steps += ["Decoys alone eliminate nobody."] if others else []
            return
        enforcers, ready = [unit for unit in others if unit.id == "enforcer"], self.defender.enforcers_ready
        caught = [unit for unit in others if unit.role == "scientist"] + enforcers[ready:]
        self.answer["eliminated"], self.answer["escaped"] = _ids(caught), _ids(enforcers[:ready])
        if ready:
            self.steps.append(f"Stepping one space away, for an unused action: {named(enforcers[:ready])}.")
        if caught:
            self.steps.append(f"Entering the space eliminates {named(caught)}.")
        if any(unit.hidden for unit in others):
            self.steps.append("Spies outside a host are not harmed.")

    def _combat(self) -> None:
        self.steps.append("Both stacks are revealed, and deal their damage at the same time.")
        to_defender = self._deal("attacker", self.attacker, self.defender)
        to_attacker = self._deal("defender", self.defender, self.attacker)
        held = self._suffer("defender", self.defender, to_defender).survivors
        losses = self._suffer("attacker", self.attacker, to_attacker)
        staying = len(losses.survivors) - self._break_off(losses)
        self.answer["attacker_retreats"] = bool(held and staying)
        if held and staying:
            self.steps.append("Both teams still have units here, so the attacker goes back.")
        elif staying:
            spared = " Beating the guards destroys no building this turn." if self.defender.buildings else ""
            self.steps.append(f"The attacker takes the space.{spared}")
        else:
            self.steps.append("The defender holds the space." if held else "No stack is left on the space.")

    def _deal(self, who: str, side: Side, target: Side) -> int:
        plain = damage_of(side.units)
        total = damage_of(side.units, self.rules.infiltrator_bonus if target.betrayed else 0)
        terms = [f"{unit.name} {unit.damage}" for unit in side.units if unit.fights]
        terms += [f"{total - plain} for its revealed Infiltrator"] if target.betrayed else []
        self.steps.append(f"The {who} deals {total}{': ' if terms else ''}{' + '.join(terms)}.")
        self.answer[who]["damage_dealt"] = total
        return total

    def _suffer(self, who: str, side: Side, damage: int) -> Losses:
        losses, fates = take(side.units, damage), []
        for unit, taken, fell in zip(*losses, strict=True):
            if fell and unit.fights:
                fates.append(f"{unit.name} takes {taken} and falls" if taken else f"{unit.name} falls with the first")
            elif taken:
                fates.append(f"{unit.name} takes {taken} and recovers")
        if decoys := [unit for unit in side.units if not unit.fights]:
            self.steps.append(f"The {who} discards {named(decoys)}.")
        if fates:
            self.steps.append(f"The {who}'s {'; '.join(fates)}.")
        if side.betrayed and not losses.survivors:
            self.steps.append(f"The Infiltrator inside the {who}'s stack dies with its host.")
            self.answer["infiltrators_lost"].append(who)
        self.answer[who]["survivors"] = _ids(losses.survivors)
        return losses

    def _break_off(self, losses: Losses) -> int:
        """How many leave."""
        situation = self.situation
        able = [
            unit
            for unit, taken, fell in zip(*losses, strict=True)
            if not (taken or fell) and unit.dash > situation.moved
        ]
        self.answer["may_break_off"] = _ids(able)
        if not situation.break_off:
            self.steps += [f"Unhurt, with movement left, {named(able)} could Break Off."] if able else []
            return 0
        if not able:
            self.steps.append("Nobody can Break Off: that takes an unhurt unit with movement left.")
            return 0
        self.answer["broke_off"] = _ids(able)
        self.steps.append(f"Unhurt, with movement left, {named(able)} can Break Off, and so moves on.")
        if situation.beyond:
            there, *rest = situation.beyond
            onward = replace(situation, kind="combat", attacker=Side(tuple(able)), defender=there)
            onward = replace(onward, moved=situation.moved + 1, break_off=bool(rest), beyond=tuple(rest))
            self.answer["beyond"] = referee(self.rules, onward)
        return len(able)

    def _assault(self, units: Sequence[Piece]) -> None:
        wreckers = [unit for unit in units if unit.fights]
        lost, standing = self.defender.buildings[: len(wreckers)], self.defender.buildings[len(wreckers) :]
        won = HEADQUARTERS in _ids(lost)
        self.answer |= {"buildings_destroyed": _ids(lost), "buildings_standing": _ids(standing)}
        self.answer |= {"attacker_retreats": bool(standing and units), "headquarters_destroyed": won}
        if len(wreckers) < len(units):
            self.steps.append("Decoys destroy nothing.")
        if wreckers:
            self.steps.append(f"With no guards, each unit destroys one building. The owner gives up {named(lost)}.")
        if won:
            self.steps.append("The Headquarters is destroyed, and the game ends with this turn.")
        if standing and units:
            self.steps.append(f"Still standing: {named(standing)}. The stack goes back.")
        elif units:
            self.steps.append("No building stands, so the stack stays.")
