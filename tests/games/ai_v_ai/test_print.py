import re
from itertools import pairwise, product
from pathlib import Path

import pytest

import generator
from tests.support import Pdf, manifest, write


@pytest.fixture
def part(cli):
    def text(name, *flags, source="ai-v-ai"):
        run = cli("kit", source, "--seed", "42", "--only", name, "-o", "part", *flags)
        assert run.status == 0, run.err
        (path,) = Path("part").glob(f"*only-{name}.pdf")
        return Pdf(path).text()

    return text


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    result = generator.kit("ai-v-ai", seed=42, printing=generator.Printing(paper="a4"), out=folder)
    assert result.problems == ()
    return Pdf(result.files[0]), manifest(folder)


def faces_of(kit, component, face="front"):
    return [entry for entry in kit[1] if (entry["component"], entry["face"]) == (component, face)]


def texts(kit, component, face="front"):
    return [kit[0].text_in(entry) for entry in faces_of(kit, component, face)]


def test_the_kit(kit):
    assert [len(faces_of(kit, name)) for name in ("rules", "bots", "action-tokens", "enemy-cards")] == [2, 10, 18, 24]
    backs = {entry["page"] for entry in faces_of(kit, "enemy-cards", "back")}
    assert sum(kit[0].text(page).count("ENEMY PROGRAM FIRST") for page in backs) == 24
    assert texts(kit, "charts")[0].count("Overclock Move") == 10
    assert "75.2%" in texts(kit, "strategy")[0]
    assert {"1.11", "1.59", "41%", "27%"} <= set(texts(kit, "odds")[0].split())  # Five dice: mean kills, and none.
    assert "Learn turns a 4 into a 5 and is used up." in texts(kit, "rules")[1]


def test_the_cover_gives_the_time_and_the_dice_that_the_mat_needs(kit):
    cover = kit[0].text(1)
    assert "5 to 15 minutes (estimate)" in cover
    assert "6 six-sided dice, or 9 if the Enemy’s three lie on the mat" in cover


def test_the_cover_names_the_secret_pages_and_the_spoiler_is_alone(kit):
    (sheet,), (strategy,) = faces_of(kit, "enemy-sheets"), faces_of(kit, "strategy")
    assert f"Don’t read page {sheet['page']}," in kit[0].text(1)
    assert f"strategy card (pages {strategy['page']}-" in kit[0].text(1)
    assert [entry for entry in kit[1] if entry["page"] == strategy["page"]] == [strategy]


def test_the_cover_warns_before_it_lists_the_pages(kit):
    assert re.search("Scroll past on a screen.* IN THIS KIT", kit[0].text(1))


def test_the_tints_of_the_secret_sheet_tell_nothing():
    glances = []
    for dice in ([3, 3, 3], [2, 2, 2]):
        write({"s.json": {"game": "ai-v-ai", "turns": [dice] * 24}})
        pdf = Pdf(generator.kit("ai-v-ai", setup="s.json", only=["enemy-sheets"]).files[0])
        picture = pdf.image(1, 50).convert("RGB")
        glances.append([color for _, color in sorted(picture.getcolors(1 << 24))[-3:]])
    assert glances[0] == glances[1]


def test_drift_cannot_mark_an_enemy_card(kit):
    back = faces_of(kit, "enemy-cards", "back")[0]
    page = kit[0].image(back["page"], 254).convert("L")
    for side in (back["x"] + 0.5, back["x"] + back["width"] - 3):
        strip = side, back["y"] + 0.5, side + 2.5, back["y"] + back["height"] - 0.5
        assert page.crop([round(10 * mm) for mm in strip]).getextrema()[0] > 245


def test_the_box_names_its_cards_and_shows_none(part):
    box = part("enemy-box", "--set", "boxes=yes")
    assert "24 ENEMY CARDS" in box
    assert "Boost" not in box


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_tokens_share_a_sheet_with_the_odds_card(paper):
    parts = ["enemy-cards", "odds", "action-tokens", "bots", "markers"]
    generator.kit("ai-v-ai", seed=1, only=parts, printing=generator.Printing(paper=paper, backs="none"), out="out")
    (path,) = Path("out").glob("*.pdf")
    assert len(Pdf(path)) == 4
    assert {"KILLS", "Burst", "JAM", "USED", "YOU"} <= set(Pdf(path).text(4).split())


def test_the_worked_round_is_marked_as_the_chart_says(kit):
    assert re.search("You 5 ?3 ?J .*Enemy 5 ?3 ", texts(kit, "rules")[1])


@pytest.mark.parametrize(
    ("difficulty", "struck"),
    [("easy", "true true false, true true false"), ("hard", "false true false, false false false")],
)
def test_the_worked_round_strikes_out_what_it_uses_up(changed, part, difficulty, struck):
    words = "{{ game.example.struck.you | join(' ') }}, {{ game.example.struck.enemy | join(' ') }}"
    component = f'  struck: {{size: poker, front: {{elements: [{{text: {{text: "{words}", padding: 5}}}}]}}}}\n'
    pack = changed("pack.yaml", "components:\n", f"components:\n{component}")
    assert struck in part("struck", "--set", f"difficulty={difficulty}", source=pack)


def test_every_page_says_the_same_of_when_a_boost_is_used_up(kit):
    rule = "a Learn is used up when it turns a die, an Interference when it passes a 1, and an Overclock when it pays"
    for name in ("rules", "charts", "reference"):
        assert rule in texts(kit, name)[0], name
    # The mat lies on its side, and its lines are read back in another order.
    assert set(rule.split()) <= set(kit[0].text(faces_of(kit, "mat")[0]["page"]).split())
    assert "serves one action" not in kit[0].text()


def test_the_rules_leave_no_known_question(kit):
    rules, more = texts(kit, "rules")
    assert "For the hard game, change one rule for both sides. Hard game: no Boost is used up." in more
    assert "no Interference works this round. All else goes ahead." in rules
    assert "you may shoot first" in rules
    assert "If you hold your fire, the entry may shoot later, but only in this round." in rules
    assert "The Enemy’s Boost or Attack still happens" in rules
    assert "An Overclock and a Burst never come alone. Either may be first" in rules
    assert "Pairing. The die before the first 5 changes, or the die after the first 4." in more
    assert "Use no tape. Lay them flat on the table, with side A up." in more
    assert "When side B is done, use the Enemy cards or three dice." in more
    assert "Start each game on the next empty strip" in texts(kit, "charts")[0]
    assert re.search("BOOST .*OVERWATCH .*ATTACK ", rules)
    assert re.search(r"RULINGS.*1\. Pairing\..*9\. Conflicting wordings\.", more)
    assert not re.search("†|negated|Overwatch on|must take it", kit[0].text())


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_essentials_are_two_pages_that_stand_alone(paper):
    result = generator.kit("ai-v-ai", seed=1, essentials=True, printing=generator.Printing(paper=paper))
    assert (result.data["pages"], result.data["sheets"], result.problems) == (2, 2, ())
    pdf = Pdf(result.files[0])
    assert "Mixed Signals" in pdf.text(2)
    assert "Learn turns a 4 into a 5 and is used up." in pdf.text(2)  # The worked round.
    assert "For the hard game" in pdf.text(2)
    assert pdf.text(2).count("Overclock Move") >= 1 + 7  # Its strip, and empty ones.
    assert not re.search(r"\b(cards?|mat|Firewall|sheets?|tokens?|markers?|table)\b", pdf.text())
    sizes = sorted(size for *_, size in pdf.characters(1))
    assert sizes[len(sizes) // 8] >= 8  # All but the credit and the footer.


def test_the_cards_tell_nothing_of_the_sheet(kit, part):
    cards = texts(kit, "enemy-cards")
    assert not any("Turn" in card or "Overwatch" in card for card in cards)
    write({"s.json": {"game": "ai-v-ai", "turns": [[3, 3, 3]]}})
    other = part("enemy-cards", "--setup", "s.json", "--backs", "none")
    assert re.findall("|".join(map(re.escape, cards)), other) == cards


def test_the_table_gives_each_roll_paired_up_in_the_order_of_its_dice(kit):
    cells = re.findall(r"\b[1-6]{3}\b", texts(kit, "rolls")[0].split("FIRST DIE 1")[1])[:216]
    rolls = ["".join(roll) for roll in product("123456", repeat=3)]
    table = dict(zip(rolls, cells, strict=True))
    assert sum(roll != cell for roll, cell in table.items()) == 122
    assert [table[roll] for roll in ("215", "455", "114", "632")] == ["245", "455", "154", "632"]
    page = faces_of(kit, "rolls")[0]["page"]
    assert sum(char.isdigit() and size >= 13.9 for char, _, size in kit[0].characters(page)) >= 648


@pytest.mark.parametrize(("paper", "ink"), [("a4", "color"), ("letter", "low")])
def test_the_firewall_hides_the_next_turn(paper, ink):
    printing = generator.Printing(paper=paper, ink=ink, backs="none")
    pdf = Pdf(generator.kit("ai-v-ai", seed=1, only=["firewall", "enemy-sheets"], printing=printing).files[0])
    assert "CUT ALONG THIS LINE" in pdf.text(1)
    # Above this line are the turns and their stops, and below it only the foot that stays inside.
    foot = {"a4": 297, "letter": 279.4}[paper] - 52
    names = [box for _, box, size in pdf.characters(2) if size > 7.5 and 32 < box[1] < foot and 26 < box[0] < 100]
    gaps = [below[0] - above[1] for above, below in pairwise(sorted((box[1], box[3]) for box in names))]
    assert sum(gap >= 8 for gap in gaps) == 11
    # At a pixel to the millimetre, no spot is blank from the cut edge down to the last turn.
    wall = pdf.image(1, 254).convert("L").reduce(10).crop((12, 19, 100, 19 + int(foot - 19) // 4 * 4))
    assert wall.reduce(4).getextrema()[1] < 240


def test_the_hard_low_ink_letter_edition_is_clean(cli):
    flags = "--paper letter --ink low --set difficulty=hard --set enemy_interference=convert --set turns=3"
    assert cli("check", "ai-v-ai", "--strict", "--json", *flags.split()).codes == []


def test_the_sheet_gives_turns_in_the_order_of_play(part):
    write({"s.json": {"game": "ai-v-ai", "turns": [[6, 2, 3], [5, 4, 5]]}})
    sheet = part("enemy-sheets", "--setup", "s.json")
    assert "1 Learn Boost Move or Fire Attack 1 Fire Attack 2" in sheet
    assert "2 Overclock Boost Burst Attack 1 Fire unpaid Burst" in sheet
    assert "Burst Attack 1 Burst Attack 2" in part("enemy-sheets", "--setup", "s.json", "--set", "difficulty=hard")


def test_turns_run_on_to_further_sheets(cli):
    assert cli("setup", "ai-v-ai", "--seed", "1", "--set", "turns=25", "--count", "2", "-o", "pad").status == 0
    pdf = Pdf("pad/ai-v-ai-setup.pdf")
    assert len(pdf) == 4
    assert "Sheet 2" in pdf.text(2)
    assert pdf.text(2).count("roll your own") == 23


def test_difficulty_changes_the_wording(part):
    hard = part("reference", "--set", "difficulty=hard")
    assert "One pays for all the Bursts of its side." in hard
    rules = Pdf(generator.kit("ai-v-ai", essentials=True, options={"difficulty": "hard"}, seed=1).files[0]).text(1)
    for text in (hard, rules):
        assert not re.search("used up|unpaid", text.replace("no Boost is used up", ""))


def test_the_report_has_every_state(cli):
    assert "75.1682%" in cli("analyze", "ai-v-ai", "-o", "out").out
    pdf = Pdf("out/ai-v-ai-analysis.pdf")
    assert len(pdf) == 2
    assert len(re.findall(r"(?<![.\d])\d+%", pdf.text())) == 100


def test_changed_data_reaches_the_paper(changed, part):
    changed("values.yaml", "action_points: 3", "action_points: 2")
    changed("values.yaml", "humans: 5", "humans: 3")
    mine = changed("actions.yaml", "attack: yes", "attack: no")
    assert "Spend up to 2 Action Points" in part("rules", source=mine)
    strategy = part("strategy", source=mine)
    assert len(re.findall(r"(?<![.\d])\d+%", strategy)) == 9
    assert not re.search("(?<!Watch for )Move", strategy)
