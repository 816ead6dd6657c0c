import pytest

from tests.support import Pdf, write


def resolve(cli, situation, *flags, **unit):
    write({"now.json": situation | {"unit": situation["unit"] | unit}})
    return cli("resolve", "now.json", "--json", *flags).json


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        ({}, {"movement": 4, "peripheral": 3, "follows": "weakest-bot", "targets": ["A"]}),
        ({}, {"network_after_attack": {"A": 2}}),
        ({"state": "pursuing"}, {"movement": 8, "follows": None, "targets": []}),
        ({"state": "investigating", "abilities": []}, {"movement": 4, "network_after_attack": {"A": 4}}),
        ({"in_room": True}, {"follows": "weakest-bot"}),
        ({"in_room": True, "abilities": []}, {"follows": None, "targets": []}),
        ({"abilities": ["Omniscient"]}, {"peripheral": 6, "targets": ["B"]}),
        ({"abilities": ["Corrupt 9"]}, {"network_after_attack": {"A": 1}}),
        ({"patrol": "Smart Pace"}, {"follows": "closest-bot", "targets": ["A"]}),
        ({"patrol": "closest-bot"}, {"targets": ["B"]}),
        ({"patrol": "pace"}, {"follows": "pace", "targets": []}),
    ],
)
def test_what_a_unit_does(cli, situation, unit, expected):
    answer = resolve(cli, situation, **unit)
    assert {key: answer[key] for key in expected} == expected


def test_weakest_bot_goes_by_power_then_distance_and_leaves_ties(cli, situation):
    stats = {"A": (2, 1), "B": (1, 5), "C": (1, 4), "D": (1, 4)}
    situation["bots"] = [{"name": name, "power": power, "distance": far} for name, (power, far) in stats.items()]
    answer = resolve(cli, situation)
    assert answer["targets"] == ["C", "D"] and any("the team chooses" in line for line in answer["reasons"])


def test_hidden_bots_count_for_smart_pace_alone(cli, situation):
    situation["bots"] = [{"name": "A", "power": 1, "distance": 1, "hiding": True, "same_hallway": True}]
    assert resolve(cli, situation, abilities=["omniscient"])["targets"] == []
    assert resolve(cli, situation, patrol="smart-pace")["follows"] == "closest-bot"
    situation["bots"][0]["same_hallway"] = False
    assert resolve(cli, situation, patrol="smart-pace")["follows"] == "pace"


def test_every_fault_in_the_units_table_has_its_line(cli, pack):
    faults = {
        "1,3,4,1,2,Pace,Oilhund": "unknown-ability",
        "1,3,4,1,2,Stroll,": "unknown-patrol",
        "1,3,4,1,2,Pace,Corrupt": "missing-number",
        "1,3,4,1,2,Pace,Corrupt 0": "out-of-range",
        "1,3,4,1,2,Pace,Oilhound 2": "bad-value",
        "1,3,4,1,2,Pace,Corrupt 1; corrupt 2": "duplicate-ability",
        "1,3,4,5,2,Pace,": "impossible-stats",
        "1,-3,4,1,2,Pace,": "out-of-range",
        "1,3,4,1,0,Pace,": "out-of-range",
    }
    pack("units.csv", "", "\n".join(f"Unit {n},,,{cells}" for n, cells in enumerate(faults)))
    problems = cli("check", "mine", "--json").json["problems"]
    assert sorted((p["line"], p["code"]) for p in problems) == list(enumerate(faults.values(), 8))


def test_an_owners_ability_and_patrol_print_and_resolve(cli, pack, situation):
    pack("abilities.yaml", "", '- {name: Armoured, numbered: yes, text: "Ignores the first {{ number }} damage."}')
    pack("patrols.yaml", "", "- {name: Night Round, text: Visits each terminal in turn.}")
    pack("units.csv", "", "Tank,,,2,5,4,1,6,Night Round,Armoured 3; Oilhound; Omniscient")
    pack("values.yaml", "oilhound_factor: 2", "oilhound_factor: 3")
    assert cli("kit", "mine", "--only", "unit-cards:Tank", "--only", "rule-cards:Night Round", "-o", "out").status == 0
    text = Pdf(next(write({}, "out").glob("*.pdf"))).text()
    for words in ("Ignores the first 3 damage", "Visits each terminal", "15 to pursue", "up from 1", "OWNER", "HOUSE"):
        assert words in text
    answer = resolve(cli, situation, "--pack", "mine", patrol="night round", abilities=["armoured 1"])
    assert (answer["follows"], answer["targets"]) == ("night-round", [])


def test_a_base_patrol_is_only_named_but_a_typo_is_refused(cli):
    unit = {"movement": 4, "awareness": 6, "peripheral": 3}
    for name in ("Perimeter", "weakst-bot"):
        write({f"{name}.json": {"game": "ebbwall", "unit": unit | {"patrol": name}}})
    answer = cli("resolve", "Perimeter.json", "--json").json
    assert (answer["follows"], answer["targets"]) == ("perimeter", [])
    assert cli("resolve", "weakst-bot.json", "--json").codes == ["unknown-patrol"]
