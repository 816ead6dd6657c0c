"""The game's numbers and actions, read from a pack."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.core.node import Node
from generator.core.words import listing
from generator.games.protocol import Data, OptionValues
from generator.rules.dice import numbered_die

YOU, ENEMY = 0, 1
SIDES = ("you", "enemy")
FACES = numbered_die(6)
ENEMY_DICE = 3

MOVE, LEARN, INTERFERENCE, FIRE, OVERCLOCK, BURST = "move", "learn", "interference", "fire", "overclock", "burst"
ACTIONS = (MOVE, LEARN, INTERFERENCE, FIRE, OVERCLOCK, BURST)
MOVE_OR_FIRE = "move-or-fire"
BOOST, OVERWATCH, ATTACK = "boost", "overwatch", "attack"
BOXES = {
    BOOST: (LEARN, INTERFERENCE, OVERCLOCK),
    OVERWATCH: (MOVE, LEARN, INTERFERENCE, FIRE, BURST),
    ATTACK: (MOVE, FIRE, BURST),
}
"""What has a meaning in each box. A pack may allow less."""
Names = Mapping[str, str]
"""Each action's printed name."""


class ProgramEntry(NamedTuple):
    box: str
    action: str

    def __str__(self) -> str:
        return f"{self.box}:{self.action}"


@dataclass(frozen=True)
class Rules:
    """All that the odds depend on, and nothing else: this is the key of a cached solution."""

    humans: int
    action_points: int
    kill_from: int
    learn_from: int
    learn_to: int
    burst_dice: int
    move_humans: int
    entries: tuple[ProgramEntry, ...]
    enemy: tuple[str, ...]
    """The action of each face, from 1."""
    hard: bool = False
    convert: bool = False
    """Whether the Enemy's Interference turns your highest die into a 1, in place of passing a jam."""

    def with_options(self, options: OptionValues) -> "Rules":
        hard = options["difficulty"] == "hard"
        convert = options["enemy_interference"] == "convert"
        return replace(self, hard=hard, convert=convert)

    def face_of(self, action: str) -> int:
        return self.enemy.index(action) + 1

    def passes_jams(self, side: int) -> bool:
        """Whether this side's Interference passes a 1. If not, it turns one of the other side's dice."""
        return side == YOU or not self.convert

    def dice_for(self, action: str, humans: int) -> int:
        return humans + self.burst_dice if action == BURST else humans


def read_rules(data: Data) -> tuple[Rules, Names]:
    values = data.values.only(
        "humans", "action_points", "kill_from", "learn", "burst_dice", "move_humans", "example", "words"
    )
    learn = values["learn"].only("from", "to")
    entries, names = _read_actions(data)
    rules = Rules(
        humans=values["humans"].integer(low=2, high=7),
        action_points=values["action_points"].integer(low=1, high=4),
        kill_from=values["kill_from"].integer(low=2, high=6),
        learn_from=learn["from"].integer(low=2, high=5),
        learn_to=learn["to"].integer(low=3, high=6),
        burst_dice=values["burst_dice"].integer(low=0, high=2),
        move_humans=values["move_humans"].integer(low=1, high=7),
        entries=entries,
        enemy=_read_enemy(data),
    )
    if not learn.problems.errors and rules.learn_to <= rules.learn_from:
        learn["to"].error("unsupported-rule", "Learn has to raise a die.", f"Make it more than {rules.learn_from}.")
    _check_options(data.pack["options"])
    return rules, names


def _read_actions(data: Data) -> tuple[tuple[ProgramEntry, ...], Names]:
    rows = {}
    for row in data.rows("actions"):
        if action := row["id"].choice(ACTIONS, code="unsupported-rule", what="action"):
            rows[action] = row
    if missing := [action for action in ACTIONS if action not in rows]:
        hint = "Put the row back. To take an action from the player, set its three boxes to no."
        data.pack["tables"]["actions"].error("unsupported-rule", f"The rules need {listing(missing)}.", hint)
    entries = []
    for box, meaningful in BOXES.items():
        for action, row in rows.items():
            if not row[box].flag():
                continue
            if action in meaningful:
                entries.append(ProgramEntry(box, action))
            else:
                message = f"The rules give {action} no meaning in the {box} box."
                row[box].error("unsupported-rule", message, f"That box can take {listing(meaningful)}.")
    return tuple(entries), {action: row["name"].text() for action, row in rows.items()}


def _read_enemy(data: Data) -> tuple[str, ...]:
    rows, table = data.rows("enemy"), data.pack["tables"]["enemy"]
    by_face = {}
    for row in rows:
        face = row["face"].integer(low=1, high=6)
        by_face[face] = row["action"].choice((*ACTIONS, MOVE_OR_FIRE), code="unsupported-rule", what="Enemy action")
    actions = tuple(by_face.get(face, "") for face in FACES)
    if len(rows) != len(FACES) or len(by_face) != len(FACES):
        table.error("unsupported-rule", "The Enemy needs one action for each face of a die.", "List the faces 1 to 6.")
    elif actions.count(OVERCLOCK) != 1 or actions.count(BURST) != 1:
        message = "Pairing up needs exactly one face for overclock and one for burst."
        table.error("unsupported-rule", message, "Give the other faces other actions.")
    return actions


def _check_options(options: Node) -> None:
    for name, known in (("difficulty", ("easy", "hard")), ("enemy_interference", ("pass", "convert"))):
        for choice in options[name]["choices"].items(required=True):
            choice.choice(known, code="unsupported-rule", what=f"value for {name}")
    options["turns"]["type"].choice(("integer",), code="unsupported-rule", what="type for turns")
    options["turns"]["min"].integer(low=0)
