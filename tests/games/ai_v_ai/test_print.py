import re
from pathlib import Path

import pytest

from tests.support import Pdf, manifest, write


@pytest.fixture
def part(cli):
    def text(name, *flags, source="ai-v-ai"):
        run = cli("kit", source, "--seed", "42", "--only", name, "-o", "part", *flags)
        assert run.status == 0, run.err
        (path,) = Path("part").glob(f"*only-{name}.pdf")
        return Pdf(path).text()

    return text


def test_the_kit(cli):
    run = cli("kit", "ai-v-ai", "--seed", "42", "-o", "kit")
    assert run.status == 0
    assert "warning" not in run.err
    pdf, faces = Pdf("kit/ai-v-ai.pdf"), manifest("kit")

    def texts(component, face="front"):
        return [pdf.text_in(e) for e in faces if (e["component"], e["face"]) == (component, face)]

    assert [len(texts(name)) for name in ("rules", "bots", "action-tokens", "enemy-cards")] == [2, 10, 18, 24]
    assert set(texts("enemy-cards", "back")) == {"ENEMY PROGRAM FIRST"}
    assert "6 dice" in pdf.text(1)
    assert texts("charts")[0].count("Live humans") == 10
    assert len(re.findall(r"\b[1-6]{3}•", texts("rolls")[0])) == 122
    assert "SPOILER" in texts("strategy")[0]
    assert "75.2%" in texts("strategy")[0]
    assert {"1.11", "1.59", "41%", "27%"} <= set(texts("odds")[0].split())  # Five dice: mean kills, and none.
    assert "Learn turns a 4 into a 5 and is used up." in texts("rules")[1]


def test_the_hard_low_ink_letter_edition_is_clean(cli):
    flags = "--paper letter --ink low --set difficulty=hard --set enemy_interference=convert --set turns=3"
    assert cli("check", "ai-v-ai", "--strict", "--json", *flags.split()).codes == []


def test_sheets_and_cards_give_turns_in_the_order_of_play(part):
    write({"s.json": {"game": "ai-v-ai", "turns": [[6, 2, 3], [5, 4, 5]]}})
    sheet = part("enemy-sheets", "--setup", "s.json")
    assert "1 Boost Learn Learn Attack 1 Move if under 5, else Fire Move / Fire Attack 2 Fire Fire" in sheet
    assert "2 Boost Overclock Attack 1 Burst Burst Attack 2 Fire (unpaid Burst) Fire" in sheet
    assert "Attack 2 Burst Burst" in part("enemy-sheets", "--setup", "s.json", "--set", "difficulty=hard")
    assert re.search("LEARN.*MOVE OR FIRE.*FIRE.*OVERCLOCK.*BURST.*unpaid", part("enemy-cards", "--setup", "s.json"))


def test_turns_run_on_to_further_sheets(cli):
    assert cli("setup", "ai-v-ai", "--seed", "1", "--set", "turns=25", "--count", "2", "-o", "pad").status == 0
    pdf = Pdf("pad/ai-v-ai-setup.pdf")
    assert len(pdf) == 4
    assert "Sheet 2" in pdf.text(2)
    assert pdf.text(2).count("roll your own") == 23


def test_difficulty_changes_the_wording(part):
    easy, hard = part("reference"), part("reference", "--set", "difficulty=hard")
    assert "Pays for one Burst" in easy
    assert "Pays for every Burst" in hard
    assert "used up" not in hard


def test_the_report_has_every_state(cli):
    assert "75.1682%" in cli("analyze", "ai-v-ai", "-o", "out").out
    pdf = Pdf("out/ai-v-ai-analysis.pdf")
    assert len(pdf) == 2
    assert len(re.findall(r"(?<![.\d])\d+%", pdf.text())) == 100


def test_changed_data_reaches_the_paper(changed, part):
    changed("values.yaml", "action_points: 3", "action_points: 2")
    changed("values.yaml", "humans: 5", "humans: 3")
    mine = changed("actions.yaml", "attack: yes", "attack: no")
    assert "Spend up to 2 Action Points" in part("charts", source=mine)
    strategy = part("strategy", source=mine)
    assert len(re.findall(r"(?<![.\d])\d+%", strategy)) == 9
    assert not re.search("(?<!Watch )Move", strategy)
