"""Refereeing a stack's entry into a space, or its fire, step by step."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from generator.games.cso.combat import Losses, damage_of, take_damage
from generator.games.cso.model import HEADQUARTERS, PieceType, Rules, in_words
from generator.games.cso.situations import Party, Situation
from generator.rules.text_tables import numbered

Who = Literal["attacker", "defender"]


class PartyVerdict(TypedDict):
    damage_dealt: int
    survivors: list[str]


class Verdict(TypedDict):
    """The answer, as --json prints it. Pieces are named by their ids."""

    kind: str
    attacker: PartyVerdict
    defender: PartyVerdict
    attacker_retreats: bool
    may_break_off: list[str]
    broke_off: list[str]
    eliminated: list[str]
    escaped: list[str]
    buildings_destroyed: list[str]
    buildings_standing: list[str]
    headquarters_destroyed: bool
    infiltrators_lost: list[Who]
    steps: list[str]
    beyond: "Verdict | None"
    """What happens in the next space, to those who broke off."""


def referee(rules: Rules, situation: Situation) -> Verdict:
    if situation.kind == "fire":
        return _Referee(rules, situation).fire()
    return _Referee(rules, situation).enter()


def verdict_lines(verdict: Verdict) -> list[str]:
    lines = numbered(verdict["steps"])
    if verdict["beyond"]:
        lines += ["In the next space:", *verdict_lines(verdict["beyond"])]
    return lines


def _ids(pieces: Iterable[PieceType]) -> list[str]:
    return [piece.id for piece in pieces]


class _Referee:
    def __init__(self, rules: Rules, situation: Situation) -> None:
        self.rules, self.situation = rules, situation
        self.attacker, self.defender = situation.attacker, situation.defender
        self.steps: list[str] = []
        self.verdict: Verdict = {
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

    def fire(self) -> Verdict:
        guns = [unit for unit in self.attacker.units if unit.fire]
        damage = sum(unit.fire for unit in guns)
        self.steps.append(f"The attacker reveals {in_words(guns)} and fires for {damage}. There is no answer.")
        if self.defender.betrayed or self.attacker.betrayed:
            self.steps.append("An Infiltrator adds nothing to fire.")
        self.verdict["attacker"]["damage_dealt"] = damage
        self._take_losses("defender", self.defender, damage)
        if self.defender.buildings or self.defender.others:
            self.steps.append("Fire harms only the stack: buildings and other units are safe.")
        return self.verdict

    def enter(self) -> Verdict:
        armed = any(unit.fights for unit in self.attacker.units)
        is_guarded = any(unit.fights for unit in self.defender.units)
        if not (is_guarded and self.rules.guards_protect):
            self._overrun(armed)
        if is_guarded:
            self._combat()
            return self.verdict
        if self.defender.units:
            self.steps.append("Both stacks are revealed. The defender has only Decoys, which guard nothing.")
            self._take_losses("defender", self.defender, 0)
            losses = self._take_losses("attacker", self.attacker, 0)
        else:
            count = len(self.attacker.units)
            losses = Losses(self.attacker.units, (0,) * count, (False,) * count)
        if self.defender.buildings and self.defender.guards_beaten and self.rules.guards_protect:
            self.steps.append("The guards here were beaten this turn, so no building falls. The stack stays.")
        elif self.defender.buildings:
            self._assault(losses.survivors)
        else:
            self._break_off(losses)
            self.steps.append("Nothing is left to stop the attacker." if losses.survivors else "No stack is left.")
        return self.verdict

    def _overrun(self, armed: bool) -> None:
        others = self.defender.others
        if not armed:
            if others:
                self.steps.append("Decoys alone eliminate nobody.")
            return
        enforcers = [unit for unit in others if unit.id == "enforcer"]
        ready = self.defender.enforcers_ready
        caught = [unit for unit in others if unit.role == "scientist"] + enforcers[ready:]
        self.verdict["eliminated"] = _ids(caught)
        self.verdict["escaped"] = _ids(enforcers[:ready])
        if ready:
            self.steps.append(f"Stepping one space away, for an unused action: {in_words(enforcers[:ready])}.")
        if caught:
            self.steps.append(f"Entering the space eliminates {in_words(caught)}.")
        if any(unit.hidden for unit in others):
            self.steps.append("Spies outside a host are not harmed.")

    def _combat(self) -> None:
        self.steps.append("Both stacks are revealed, and deal their damage at the same time.")
        to_defender = self._deal_damage("attacker", self.attacker, self.defender)
        to_attacker = self._deal_damage("defender", self.defender, self.attacker)
        held = self._take_losses("defender", self.defender, to_defender).survivors
        losses = self._take_losses("attacker", self.attacker, to_attacker)
        if self.rules.guards_protect and self.defender.others:
            if losses.survivors and not held:
                self._overrun(armed=True)
            else:
                self.steps.append(f"The attacker doesn't hold the space, which saves {in_words(self.defender.others)}.")
        staying = len(losses.survivors) - self._break_off(losses)
        self.verdict["attacker_retreats"] = bool(held and staying)
        if held and staying:
            self.steps.append("Both teams still have units here, so the attacker goes back.")
        elif staying:
            spared = " Beating the guards destroys no building this turn." if self.defender.buildings else ""
            self.steps.append(f"The attacker takes the space.{spared}")
        else:
            self.steps.append("The defender holds the space." if held else "No stack is left on the space.")

    def _deal_damage(self, who: Who, party: Party, target: Party) -> int:
        plain = damage_of(party.units)
        total = damage_of(party.units, self.rules.infiltrator_bonus if target.betrayed else 0)
        terms = [f"{unit.name} {unit.damage}" for unit in party.units if unit.fights]
        if target.betrayed:
            terms.append(f"{total - plain} for its revealed Infiltrator")
        breakdown = f": {' + '.join(terms)}" if terms else ""
        self.steps.append(f"The {who} deals {total}{breakdown}.")
        self.verdict[who]["damage_dealt"] = total
        return total

    def _take_losses(self, who: Who, party: Party, damage: int) -> Losses:
        losses = take_damage(party.units, damage)
        fates = []
        for unit, taken, fell in zip(losses.units, losses.taken, losses.fallen, strict=True):
            if not unit.fights:
                continue
            if fell and taken:
                fates.append(f"{unit.name} takes {taken} and falls")
            elif fell:
                fates.append(f"{unit.name} falls with the first")
            elif taken:
                fates.append(f"{unit.name} takes {taken} and recovers")
        if decoys := [unit for unit in party.units if not unit.fights]:
            self.steps.append(f"The {who} discards {in_words(decoys)}.")
        if fates:
            self.steps.append(f"The {who}'s {'; '.join(fates)}.")
        if party.betrayed and not losses.survivors:
            self.steps.append(f"The Infiltrator inside the {who}'s stack dies with its host.")
            self.verdict["infiltrators_lost"].append(who)
        self.verdict[who]["survivors"] = _ids(losses.survivors)
        return losses

    def _break_off(self, losses: Losses) -> int:
        """How many leave."""
        situation = self.situation
        able = [unit for unit in losses.unhurt if unit.dash > situation.moved]
        self.verdict["may_break_off"] = _ids(able)
        if not situation.break_off:
            if able:
                self.steps.append(f"Unhurt, with movement left, {in_words(able)} could Break Off.")
            return 0
        if not able:
            self.steps.append("Nobody can Break Off: that takes an unhurt unit with movement left.")
            return 0
        self.verdict["broke_off"] = _ids(able)
        self.steps.append(f"Unhurt, with movement left, {in_words(able)} can Break Off, and so moves on.")
        if situation.beyond:
            there, *rest = situation.beyond
            onward = Situation(
                kind="combat",
                attacker=Party(tuple(able)),
                defender=there,
                moved=situation.moved + 1,
                break_off=bool(rest),
                beyond=tuple(rest),
            )
            self.verdict["beyond"] = referee(self.rules, onward)
        return len(able)

    def _assault(self, units: Sequence[PieceType]) -> None:
        wreckers = [unit for unit in units if unit.fights]
        lost = self.defender.buildings[: len(wreckers)]
        standing = self.defender.buildings[len(wreckers) :]
        won = HEADQUARTERS in _ids(lost)
        self.verdict["buildings_destroyed"] = _ids(lost)
        self.verdict["buildings_standing"] = _ids(standing)
        self.verdict["attacker_retreats"] = bool(standing and units)
        self.verdict["headquarters_destroyed"] = won
        if len(wreckers) < len(units):
            self.steps.append("Decoys destroy nothing.")
        if wreckers:
            self.steps.append(f"With no guards, each unit destroys one building. The owner gives up {in_words(lost)}.")
        if won:
            self.steps.append("The Headquarters is destroyed, and the game ends with this turn.")
        if standing and units:
            self.steps.append(f"Still standing: {in_words(standing)}. The stack goes back.")
        elif units:
            self.steps.append("No building stands, so the stack stays.")
