from collections import Counter
from dataclasses import replace

import pytest

from generator.games.cyber_cycles.bots import RandomBot, SensibleBot
from generator.games.cyber_cycles.cards import DECK, PRINTED, card_name
from generator.games.cyber_cycles.course import Course
from generator.games.cyber_cycles.race import Race
from generator.games.cyber_cycles.rival import PaperRival, Script
from generator.games.cyber_cycles.rules import RivalCard
from generator.games.cyber_cycles.tracks import shuffle_track
from generator.rules.chance import Chance

NUMBERS = {card_name(card): card for card in range(DECK)}


def cards(names):
    return [NUMBERS[name] for name in names.split()]


class Watched(Race):
    """Holds every move to the referee's list, and looks at the table after every turn."""

    def _travel(self, team, cycle, move):
        assert move in self.course.moves(team.at[cycle], team.hand, team.king_used[cycle])
        return super()._travel(team, cycle, move)

    def take_turn(self, team, cycle):
        super().take_turn(team, cycle)
        held = [card for each in self.teams for card in each.hand]
        assert sorted(self.deck + self.discards + held) == sorted(list(range(DECK)) * self.rules.decks)
        assert all(self.course.terrain[at] != "obstacle" for each in self.teams for at in each.at)

    def play_round(self):
        super().play_round()
        assert all(len(team.hand) <= (self.rules.keep if team in self.racing else 0) for team in self.teams)


@pytest.mark.parametrize("seed", range(42))
def test_cards_are_conserved_no_cycle_rests_on_an_obstacle_and_races_end(rules, seed):
    chance, players = Chance(str(seed)), 2 + seed % 7
    # One deck among many hands runs dry, which two never do.
    rules = replace(rules, decks=1) if seed % 5 == 4 else rules
    course = Course(shuffle_track(rules, chance.pick([20, 55, 100]), chance), rules)
    kinds = SensibleBot(course), RandomBot(course), PaperRival(course, Script(rules.rival.cards.cards, 4, True))
    race = Watched(course, [chance.pick(kinds) for _ in range(players)], chance).run()
    assert Counter(race.order) == dict.fromkeys(range(players), 4)
    assert len(race.racing) == 1 or rules.decks == 1


def test_a_race_that_cannot_finish_stops_at_the_limit_in_track_order(rules):
    course = Course(["clear"] * 5 + ["obstacle"] * 15, rules)
    race = Race(course, [RandomBot(course)] * 2, Chance("1")).run()
    assert (race.round, race.timed_out, len(race.order)) == (60, True, 8)
    race.teams[0].at, race.teams[1].at, race.order = [1, 5, 0, 0], [4, 3, 2, 2], []
    assert race.run().order == [0, 1, 1, 1, 1, 0, 0, 0]


class Table:
    """A race in mid-round on forty Clear spaces and the terrains given. Seat 0 moves its first cycle."""

    def __init__(self, rules, hands, at=(), deck="", line=None, turbo=0, **terrains):
        course = Course([terrains.get(f"s{n}", "clear") for n in range(1, 41)], rules)
        bots = [Eager(course) for _ in hands]
        if line:
            bots[0] = PaperRival(course, Script((RivalCard(0, (tuple(cards(line)),), turbo),), 3))
        self.race = Race(course, bots, Chance("1"))
        self.race.deck, self.race.discards = cards(deck)[::-1], []
        for seat, team in enumerate(self.race.teams):
            team.hand = cards(hands[seat])
            team.at = list(at[seat]) if at else team.at

    def turn(self):
        self.race.take_turn(self.race.teams[0], 0)
        self.at = [team.at for team in self.race.teams]
        self.hands = [" ".join(map(card_name, team.hand)) for team in self.race.teams]
        return self


class Eager(PaperRival):
    """Plays its first playable card as far as it goes, and every power that it can."""

    def __init__(self, course):
        super().__init__(course, Script((), 0))

    def printed_cards(self, race, team, stage):
        return None

    def trades_ace(self, race):
        return True

    def move(self, race, team, cycle, cards):
        return next(filter(None, (PaperRival.move(self, race, team, cycle, [card]) for card in cards)), None)

    def plays_queen(self, race, at, to):
        return True


@pytest.mark.parametrize(
    ("terrain", "hand", "to", "hands"),
    [
        ("clear", "2S 3S 4S", 5, ["4S", "8D"]),
        ("speed", "2S", 11, ["", "8D"]),
        ("narrow", "2S 3S 4S", 6, ["", "8D"]),
        ("steal", "2S", 10, ["", ""]),
        ("free", "2S 3S 4S 5S", 9, ["5S", "8D"]),
        ("slick", "2S 3S 4S 5S", 9, ["5S", "8D"]),
        ("slick", "2S", 11, ["", "8D"]),
        ("blocking", "7S 3S", 5, ["", "8D"]),
    ],
)
def test_landings(rules, terrain, hand, to, hands):
    table = Table(rules, [hand, "8D"], deck="9H", s2=terrain).turn()
    assert (table.at[0][0], table.hands) == (to, hands)


def test_a_slick_draws_past_cards_that_reach_only_obstacles(rules):
    table = Table(rules, ["2S 3S", ""], deck="3H 3D 6C 9H", s2="slick", s5="obstacle").turn()
    assert table.at[0][0] == 2 + 6 + 3 and table.race.deck == cards("9H")


def test_knocks_and_pushes_pass_blocking_shun_obstacles_and_set_off_nothing(rules):
    track = {"s2": "burn", "s15": "obstacle", "s14": "speed", "s18": "blocking", "s5": "team"}
    table = Table(rules, ["2S 3S", ""], at=[(0, 38, 0, 0), (20, 41, 0, 0)], deck="9H", **track).turn()
    assert table.at == [[5, 41, 0, 0], [14, 41, 0, 0]]
    assert table.hands == ["", ""] and table.race.order == [0]


def test_a_team_space_pushes_another_cycle_and_never_the_one_that_landed(rules):
    assert Table(rules, ["2S", ""], s2="team").turn().at[0] == [2, 5, 0, 0]
    alone = Table(rules, ["2S", ""], at=[(0, 41, 41, 41), (0,) * 4], s2="team").turn()
    assert alone.at[0] == [2, 41, 41, 41]


def test_a_king_is_ten_once_for_each_cycle(rules):
    table = Table(rules, ["KS KH", ""]).turn()
    assert table.at[0][0] == 13 and table.race.teams[0].king_used == [True, False, False, False]


@pytest.mark.parametrize(("theirs", "terrain"), [("QH", "clear"), ("", "blocking")])
def test_a_kings_ten_is_used_up_though_it_is_cut_short(rules, theirs, terrain):
    table = Table(rules, ["KS", theirs], at=[(0, 0, 0, 0), (4, 0, 0, 0)], s4=terrain).turn()
    assert table.at[0][0] == 4 and table.race.teams[0].king_used[0]


def test_a_pushed_cycle_gets_its_key_and_obeys_the_rule_for_leaving(rules):
    keyed = Table(rules, ["2S", ""], s2="team", s5="key").turn().race
    keyed.teams[0].hand, keyed.teams[1].hand = cards("2D"), cards("3D")
    assert keyed._leader().seat == 0
    gated = Table(rules, ["2S", ""], s2="team", s5="red").turn().race
    gated.teams[0].hand = cards("9S")
    gated.take_turn(gated.teams[0], 1)
    assert gated.teams[0].at[1] == 5


def test_cycles_left_on_one_space_place_by_team_from_the_leader(rules):
    race = Table(rules, ["", "", ""], at=[(3, 3, 0, 0)] * 3).race
    race.round, race.racing = rules.round_limit, [race.teams[1], race.teams[2], race.teams[0]]
    assert race.run().order[:6] == [1, 1, 2, 2, 0, 0]


def test_queens_go_by_path_order_and_the_halt_is_a_landing(rules):
    at = [(1, 0, 0, 0), (1, 6, 0, 0), (4, 0, 0, 0)]
    table = Table(rules, ["9S", "QH", "QD"], at=at, deck="2S", s4="speed").turn()
    assert table.at[0][0] == 6 and table.hands == ["", "QH", ""]


def test_queens_on_one_space_go_by_turn_order(rules):
    table = Table(rules, ["9S", "QH", "QD"], at=[(0, 0, 0, 0), (4, 0, 0, 0), (4, 0, 0, 0)]).turn()
    assert table.hands == ["", "", "QD"]


def test_one_jack_strikes_before_the_terrain_acts(rules):
    table = Table(rules, ["3S JH JD", ""], at=[(0, 0, 0, 0), (3, 3, 0, 0)], s3="narrow").turn()
    assert table.at == [[3, 0, 0, 0], [0, 3, 0, 0]] and table.hands == ["", ""]


@pytest.mark.parametrize(("bids", "keys", "leader"), [(["KS", "2S"], 0, 1), (["AS", "4S"], 2, 0), (["AS", "4S"], 1, 1)])
def test_the_best_bid_with_its_keys_leads(rules, bids, keys, leader):
    race = Table(rules, bids, at=[[1] * keys + [0] * (4 - keys), [0] * 4], s1="key").race
    assert race._leader().seat == leader and sorted(race.discards) == sorted(cards(" ".join(bids)))


def test_one_ace_is_traded(rules):
    race = Table(rules, ["AS AH", ""], deck="2S 3S 4S 5S 6S 7S 8S 9S 2H 3H 4H").race
    race._fill_hand(race.teams[0])
    assert len(race.teams[0].hand) == 11 and race.discards == cards("AS")


def test_a_team_that_is_home_sits_out(rules):
    table = Table(rules, ["9S 2S", "", ""], at=[(39, 41, 41, 41), (0,) * 4, (0,) * 4]).turn()
    assert table.hands[0] == "" and [team.seat for team in table.race.racing] == [1, 2]


def test_a_turn_without_a_legal_move_counts_as_stuck(rules):
    assert Table(rules, ["2S", ""], at=[(7, 0, 0, 0), (0,) * 4], s7="red").turn().race.stuck[7] == 1


@pytest.mark.parametrize(
    ("line", "terrains", "to", "king_used"),
    [
        ("4S 9H 6D 10C", {}, 15, False),  # furthest first, and the fourth card is not this strength's
        ("KS 10H 2D", {"s20": "obstacle"}, 13, False),  # the 10 before the King
        ("KS 2H 3D", {}, 13, True),
        ("9S 5H 4D", {"s9": "narrow"}, 13, False),  # loses the leftmost
        ("5S 9H 8D", {"s2": "blocking"}, 11, False),  # equally far: the leftmost
    ],
)
def test_the_paper_rival_follows_its_list(rules, line, terrains, to, king_used):
    table = Table(rules, ["", ""], line=line, **terrains).turn()
    assert (table.at[0][0], table.race.teams[0].king_used[0]) == (to, king_used)
    assert table.hands[0] == "" and not any(card >= PRINTED for card in table.race.discards)


def test_turbo_gives_the_rival_a_third_move(rules):
    assert Table(rules, ["", ""], line="4S 9H 6D", turbo=1).turn().at[0][0] == 19


def test_the_rival_goes_through_its_cards_in_a_new_order_each_time(rules):
    course = Course(["clear"] * 20, rules)
    rival = PaperRival(course, Script(rules.rival.cards.cards[:12], 4, shuffled=True))
    race = Race(course, [rival, RandomBot(course)], Chance("1"))
    first, second = ([rival.printed_cards(race, race.teams[0], 0).cards for _ in range(12)] for _ in range(2))
    assert first != second and sorted(first) == sorted(second) and len(set(map(tuple, first))) == 12


def test_a_duel_that_stops_early_has_the_winner_of_the_whole_race(rules):
    course = Course(shuffle_track(rules, 40, Chance("1")), rules)
    bots = [PaperRival(course, Script(rules.rival.cards.cards[12:24], 4, shuffled=True)), SensibleBot(course)]
    short, whole = ([Race(course, bots, Chance(str(seed))) for seed in range(200)] for _ in range(2))
    assert [race.duel_winner() for race in short] == [race.run().winner for race in whole]
    assert sum(race.round for race in short) < sum(race.round for race in whole)
