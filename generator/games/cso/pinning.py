"""A start as parts to pin. Each has its own stream of chance, so the seed that dealt it is all that need be kept."""

from generator.core.words import count_of
from generator.games.cso.model import CONVERTS, Rules, Start
from generator.games.cso.start_facts import public_start
from generator.rules.pins import Kept, PinGroup, Pinnable


def pin_groups(rules: Rules, start: Start, seed: str, kept: Kept) -> list[PinGroup]:
    def part(key: str, label: str, name: str, detail: str = "") -> Pinnable:
        return Pinnable(key, kept.get(key, seed), label, name, detail)

    public = public_start(rules, start)
    bases = " and ".join(start.base(team).name for team in rules.teams)
    board = [
        part("sites", "Starting places", f"Headquarters on {bases}", f"{count_of(public['apart'], 'move')} apart"),
        part("first", "Goes first", public["first"]),
    ]
    decks = [part("surveys", "Surveys", count_of(len(start.survey_deck), "pair"))]
    decks += [part(key, rules.pieces[key].name, count_of(len(start.deck(key)), "formula")) for key in CONVERTS]
    return [PinGroup("The board", board), PinGroup("The decks", decks, note="Their cards stay secret, even from you.")]
