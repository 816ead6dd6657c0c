"""`resolve` for whole moves."""

import pytest

from generator.core.node import Node
from generator.core.problems import Problems
from generator.games.cyber_cycles.bots import RandomBot
from generator.games.cyber_cycles.cards import card_name
from generator.games.cyber_cycles.course import Course
from generator.games.cyber_cycles.play import resolve_play
from generator.games.cyber_cycles.race import Race
from generator.games.cyber_cycles.tracks import shuffle_track
from generator.rules.chance import Chance
from tests.support import write

SURGE_1 = {"team": "Surge", "cycle": 1}


@pytest.fixture
def play(cli):
    """Volt 1 moves from space 2, towards Surge 1 on space 8, on Clear spaces but for those given as `s8="burn"`."""

    def run(moves, hand="9H 6S JD KC", theirs="QS 4D", volt=(2, 0, 0, 0), flags=("--json",), **terrains):
        teams = [
            {"name": "Volt", "at": list(volt), "hand": hand.split()},
            {"name": "Surge", "at": [8, 2, 20, 21], "hand": theirs.split()},
        ]
        track = [terrains.get(f"s{at}", "clear") for at in range(1, 21)]
        situation = {"game": "cyber-cycles", "track": track, "teams": teams, "team": "Volt", "cycle": 1, "play": moves}
        write({"s.json": situation})
        return cli("resolve", "s.json", *flags)

    return run


def test_the_queen_comes_first_then_the_jack_then_the_terrain(play):
    move = {"card": "9H", "queen": {"team": "Surge", "at": 8}, "jack": SURGE_1, "draw": "2C"}
    answer = play(move, s8="speed", s3="obstacle").json
    assert [event["event"] for event in answer["events"]] == ["move", "queen", "jack", "draw"]
    assert answer["teams"] == [
        {"name": "Volt", "at": [8, 0, 0, 0], "hand": ["6S", "KC", "2C"], "kings_used": []},
        {"name": "Surge", "at": [2, 2, 20, 21], "hand": ["4D"], "kings_used": []},
    ]
    assert (answer["moves_left"], answer["open"]) == (1, [])
    assert {"card": "2C", "to": 10, "via": "card"} in answer["moves"]
    assert "as space 3 is an Obstacle" in play(move, s8="speed", s3="obstacle", flags=()).out


@pytest.mark.parametrize(
    ("card", "terrain", "expected"),
    [
        ("9H", "clear", [("queen", False, [{"team": "Surge", "at": 8}])]),
        ("6S", "narrow", [("jack", False, [SURGE_1]), ("discard", True, ["9H", "JD", "KC"])]),
        ("6S", "team", [("jack", False, [SURGE_1]), ("push", False, [2, 3, 4])]),
        ("6S", "steal", [("jack", False, [SURGE_1]), ("steal", True, [{"team": "Surge"}])]),
    ],
)
def test_what_a_move_leaves_unsaid_is_listed(play, card, terrain, expected):
    answer = play({"card": card}, s8=terrain).json
    assert [(choice["key"], choice["required"], choice["choices"]) for choice in answer["open"]] == expected
    assert bool(answer["moves"]) != expected[-1][1]


def test_a_burn_may_be_wasted_on_the_start_zone(cli):
    teams = [{"name": "Volt", "at": [0, 0, 0, 0], "hand": ["2S"]}, {"name": "Surge", "at": [0, 3, 0, 0], "hand": []}]
    situation = {"game": "cyber-cycles", "track": ["clear", "burn", "clear"], "teams": teams, "team": "Volt"}
    write({"s.json": {**situation, "cycle": 1, "play": {"card": "2S", "burn": SURGE_1}}})
    assert cli("resolve", "s.json", "--json").json["teams"][1]["at"] == [0, 3, 0, 0]


def test_a_slick_never_forces_the_kings_ten(play):
    obstacles = dict.fromkeys(("s9", "s10", "s11"), "obstacle")
    volt, _ = play([{"card": "6S"}, {"card": "5D"}], hand="6S KC", s8="slick", **obstacles).json["teams"]
    assert (volt["at"][0], volt["hand"], volt["kings_used"]) == (13, ["KC"], [])


def test_the_last_cycle_home_ends_the_race(play):
    answer = play({"card": "9H"}, volt=(15, 21, 21, 21)).json
    assert (answer["race_over"], answer["moves_left"], answer["teams"][0]["hand"]) == (True, 0, [])


@pytest.mark.parametrize(
    ("moves", "terrains", "code", "words"),
    [
        ({"card": "2H"}, {}, "illegal-move", "doesn't hold 2H"),
        ({"card": "6S"}, {"s2": "red"}, "illegal-move", "Red doesn't let it leave"),
        ({"card": "6S", "to": 9}, {}, "illegal-move", "can't make that move"),
        ({"card": "KC"}, {}, "missing-value", "several moves"),
        ({"card": "9H", "queen": {"team": "Surge", "at": 2}}, {}, "illegal-move", "its move starts from"),
        ({"card": "6S", "queen": {"team": "Surge", "at": 8}}, {}, "illegal-move", "doesn't pass space 8"),
        ({"card": "9H", "queen": {"team": "Surge", "at": 8}}, {"s5": "blocking"}, "illegal-move", "doesn't pass"),
        ({"card": "9H", "queen": {"team": "Surge", "at": 7}}, {}, "illegal-move", "no cycle on space 7"),
        ({"card": "9H", "queen": {"team": "Serge", "at": 8}}, {}, "bad-choice", "Serge"),
        ({"card": "9H", "jack": SURGE_1}, {}, "illegal-move", "no rival cycle"),
        ([{"card": "JD", "to": 5}, {"card": "KC", "to": 8, "jack": SURGE_1}], {}, "illegal-move", "holds no Jack"),
        ({"card": "6S", "burn": {"team": "Surge", "cycle": 4}}, {"s8": "burn"}, "illegal-move", "still out"),
        ({"card": "6S", "push": 1}, {"s8": "team"}, "illegal-move", "can't be pushed"),
        ({"card": "6S", "push": 2}, {}, "illegal-move", "doesn't land on Team"),
        ({"card": "6S", "discard": "6S"}, {"s8": "narrow"}, "illegal-move", "doesn't hold 6S"),
        ([{"card": "6S"}, {"card": "2H"}], {"s8": "slick"}, "illegal-move", "doesn't hold 2H"),
        ([{"card": "6S"}, {"card": "9H"}], {"s8": "speed"}, "missing-value", "draws 1 card"),
        ([{"card": "6S"}, {"card": "9H"}, {"card": "JD", "to": 18}], {}, "illegal-move", "no move left"),
        ({"card": "6S", "jack": True}, {}, "wrong-type", "keys"),
        ({"card": "1S"}, {}, "unknown-card", "1S"),
        ([], {}, "missing-value", "No move"),
    ],
)
def test_a_move_against_the_rules_is_refused_with_its_reason(play, moves, terrains, code, words):
    run = play(moves, **terrains)
    (problem,) = run.json["problems"]
    assert (run.status, problem["code"]) == (1, code)
    assert words in problem["message"] and problem["field"].startswith("play")


class Refereed(Race):
    """Writes each turn down as a situation, and holds the referee's answer against its own table."""

    def table(self):
        return [
            {
                "name": f"T{team.seat}",
                "at": list(team.at),
                "hand": sorted(map(card_name, team.hand)),
                "kings_used": [number for number, used in enumerate(team.king_used, 1) if used],
            }
            for team in self.teams
        ]

    def take_turn(self, team, cycle):
        situation = {"track": list(self.course.terrain[1:-1]), "teams": self.table(), "team": f"T{team.seat}"}
        self.written = []
        super().take_turn(team, cycle)
        if self.written:
            problems = Problems()
            answer = resolve_play(Node({**situation, "cycle": cycle + 1, "play": self.written}, problems), self.rules)
            assert not problems.errors
            assert [each | {"hand": sorted(each["hand"])} for each in answer.data["teams"]] == self.table()
            self.seen.update(event["event"] for event in answer.data["events"])

    def _travel(self, team, cycle, move):
        self.written.append({"card": card_name(move[0]), "to": move[1], "via": move[2]})
        self.shove_key = "jack"
        return super()._travel(team, cycle, move)

    def _halt(self, mover, start, to):
        hands = {team: len(team.hand) for team in mover.rivals}
        at = super()._halt(mover, start, to)
        for team, size in hands.items():
            if len(team.hand) < size:
                self.written[-1]["queen"] = {"team": f"T{team.seat}", "at": at}
        return at

    def _spend_one_of(self, team, cards):
        # The referee spends the first in the hand as written, which is sorted.
        team.hand.sort(key=card_name)
        super()._spend_one_of(team, cards)

    def _knock(self, victim, distance):
        self.written[-1][self.shove_key] = {"team": f"T{victim[0].seat}", "cycle": victim[1] + 1}
        super()._knock(victim, distance)

    def _land(self, team, cycle, terrain):
        self.shove_key = "burn"
        hands = {each: list(each.hand) for each in self.teams}
        spaces = list(team.at)
        extra = super()._land(team, cycle, terrain)
        move = self.written[-1]
        if terrain == "speed":
            move["draw"] = card_name(team.hand[-1])
        elif terrain == "narrow" and hands[team]:
            move["discard"] = card_name(self.discards[-1])
        elif terrain == "steal":
            victim = team.bot.robbed
            move["steal"] = {"team": f"T{victim.seat}", "cards": card_name(team.hand[-1]) if hands[victim] else None}
        elif terrain == "team" and spaces != team.at:
            move["push"] = next(number + 1 for number, at in enumerate(spaces) if at != team.at[number])
        return extra


class Robber(RandomBot):
    """Remembers whom it robbed, which an empty hand wouldn't show."""

    def rival_to_rob(self, race, rivals):
        self.robbed = super().rival_to_rob(race, rivals)
        return self.robbed


def test_the_referee_agrees_with_every_turn_of_simulated_races(rules):
    seen = set()
    for seed in range(6):
        chance = Chance(str(seed))
        course = Course(shuffle_track(rules, 40, chance), rules)
        race = Refereed(course, [Robber(course)] * (2 + seed % 3), chance)
        race.seen = seen
        race.run()
    assert seen == {"move", "queen", "jack", "draw", "discard", "steal", "burn", "push", "free", "slick", "finish"}
