import statistics

import pytest

from generator.games.cyber_cycles.simulation import Heat, run_heat
from tests.support import Pdf, write


def analyze(cli, *options, flags=("--json",)):
    return cli("analyze", "cyber-cycles", "--seed", "42", *flags, *(f"--set={option}" for option in options))


def test_any_number_of_workers_gives_the_same_answer(cli, monkeypatch):
    alone = analyze(cli, "races=210", "length=20").json
    monkeypatch.setenv("PNPKIT_WORKERS", "3")
    assert analyze(cli, "races=210", "length=20").json == alone
    assert alone["races"] == sum(entry["races"] for entry in alone["rounds"]) == 210
    assert sum(alone["win_share"]) == pytest.approx(1) and len(alone["win_share"]) == 4
    rounds = [entry["rounds"] for entry in alone["rounds"] for _ in range(entry["races"])]
    margin = 1.9714 * statistics.stdev(rounds) / 210**0.5
    mean = statistics.mean(rounds)
    assert alone["rounds_interval"] == pytest.approx([mean - margin, mean + margin], abs=1e-4)


def test_the_sensible_bot_clearly_beats_the_random_one(cli):
    assert analyze(cli, "races=40", "players=2", "bots=mixed").json["win_share_interval"][0][0] > 0.85


def test_a_trap_shows_as_the_hottest_space(cli, rules):
    track = ["blocking", "face", "obstacle"]
    track += [terrain for terrain in rules.tiles if terrain not in track]
    write({"t.json": {"game": "cyber-cycles", "options": {"length": 20}, "track": track}})
    spaces = cli("analyze", "cyber-cycles", "--setup", "t.json", "--set", "races=60", "--set=bots=random", "--json")
    spaces = spaces.json["spaces"]
    assert max(spaces, key=lambda space: space["stuck_mean"])["space"] == 2
    assert spaces[3]["landings_mean"] == 0 and spaces[1]["landings_mean"] >= 15


@pytest.mark.parametrize("flags", [("--paper=a4",), ("--paper=letter", "--ink=low")])
def test_the_report_is_one_page_of_the_same_figures(cli, flags):
    data = analyze(cli, "races=20", "players=5", flags=("--json", "-o", "out", *flags)).json
    pdf = Pdf("out/cyber-cycles-analysis.pdf")
    assert len(pdf) == 1
    for figure in (f"{data['rounds_mean']:.1f}", f"{data['win_share'][4]:.1%}", "20 simulated races"):
        assert figure in pdf.text()


def test_each_style_leads_in_its_own_measure_on_fresh_races(cli, rules):
    tallies = {}
    for style in ("plain", "fast", "technical", "brutal"):
        track = cli("setup", "cyber-cycles", "--json", "--seed=7", "--set=length=20", f"--set=style={style}").json
        assert sorted(track["track"]) == sorted(rules.tiles)
        tallies[style] = run_heat(Heat(rules, track["track"], ("sensible",) * 4, "fresh", range(60)))
    for style, measure, sign in (
        ("fast", "rounds", -1),
        ("technical", "technical_per_mille", 1),
        ("brutal", "setbacks", 1),
    ):
        assert max(tallies, key=lambda name: sign * tallies[name].mean(measure)) == style
