import json
from collections import Counter
from pathlib import Path

import pytest

import generator
from tests.support import Pdf, manifest, write


@pytest.fixture(scope="module", params=["a4", "letter"])
def box(request, tmp_path_factory):
    out = tmp_path_factory.mktemp("box")
    result = generator.kit("builtin:cso", seed="1", printing=generator.Printing(paper=request.param), out=out)
    assert result.problems == ()
    return Pdf(out / "cso.pdf"), manifest(out), json.loads((out / "setup.json").read_text("utf-8"))


def faces(entries, component, face="front"):
    return [entry for entry in entries if (entry["component"], entry["face"]) == (component, face)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_essentials_fit_one_evening(cli, paper):
    assert cli("kit", "cso", "--seed", "1", "--essentials", "--paper", paper, "-o", "out", "--json").codes == []
    pdf = Pdf("out/cso-essentials.pdf")
    fronts = [entry for entry in manifest("out", "manifest-essentials.json") if entry["face"] == "front"]
    counts = Counter(entry["component"] for entry in fronts)
    assert len(pdf) / 2 <= 16 and len(fronts) <= 280
    assert [counts[name] for name in ("rules", "board", "summary", "screens", "mats", "matchups")] == [6, 4, 2, 2, 2, 0]
    text = " ".join(pdf.text().split())
    assert all(words in text for words in ("spellbook2024.com", "A short first game", "With fewer than six", "minutes"))
    assert "Ore tokens" not in text and "reference card" not in text


def test_a_seal_is_smaller_than_its_host_and_every_track_has_a_marker(box, rules):
    pdf, entries, _ = box
    seals = faces(entries, "seals")
    assert Counter(pdf.text_in(seal) for seal in seals) == dict.fromkeys(
        rules.words, 2 * rules.seals / len(rules.words)
    )
    assert seals[0]["width"] < faces(entries, "counters")[0]["width"]
    markers = Counter(entry["name"] for entry in faces(entries, "markers"))
    assert markers == {"Turn": 1, "Guards beaten": 4} | {resource.name: 2 for resource in rules.resources.values()}
    numbers = pdf.text_in(faces(entries, "mats")[0]).split()
    assert numbers.count(str(rules.stock_limit)) == len(rules.resources) + 1


def test_edition_one_prints_its_own_rules(cli):
    parts = [flag for part in ("rules", "setup", "mats", "scif-mats") for flag in ("--only", part)]
    assert cli("kit", "cso", "--seed", "1", "--set", "edition=1", *parts, "-o", "out", "--json").codes == []
    text = " ".join(Pdf(next(Path("out").glob("*.pdf"))).text().split())
    assert "after turn 24" in text and "Umbrella" in text and "drop zone" not in text


def test_every_piece_has_counters_and_a_card_for_each_team(box, rules):
    pdf, entries, _ = box
    printed = Counter(entry["name"] for entry in entries if entry["face"] == "front")
    for key, piece in rules.pieces.items():
        assert printed[f"Star {key}"] == printed[f"Diamond {key}"] == piece.counters
        assert printed[key] == 2
    cards = {entry["name"]: pdf.text_in(entry) for entry in faces(entries, "cards")}
    assert all("ACTIONS" in text and "COMBAT" in text and "COST" in text for text in cards.values())
    assert "How many Squads" in cards["barracks"]
    helicopter = next(entry for entry in entries if entry["name"] == "Star helicopter")
    assert pdf.text_in(helicopter).replace(" ", "") == "Helicopter221-3"


def test_hidden_counters_share_one_back_for_each_team(box):
    pdf, entries, _ = box
    groups = [faces(entries, name, "back") for name in ("stacks-a", "stacks-b", "spies-a", "spies-b")]
    # At 4 pixels to the millimetre, counters on one sheet all fall alike on the pixel grid.
    pages = {page: pdf.image(page, 101.6) for page in {entry["page"] for group in groups for entry in group}}

    def look(entry):
        x, y = round(entry["x"] * 4), round(entry["y"] * 4)
        return pages[entry["page"]].crop((x + 4, y + 4, x + 76, y + 76)).resize((8, 8)).tobytes()

    def differ(one, two):
        return max(abs(a - b) for a, b in zip(look(one), look(two), strict=True)) > 30

    assert not any(differ(group[0], entry) for group in groups for entry in group)
    assert all(differ(groups[i][0], groups[j][0]) for i in range(4) for j in range(i))


def test_the_printed_decks_are_the_seeds(box):
    pdf, entries, setup = box
    ores = {str(card["pair"]): card["ore"] for card in setup["surveys"]}
    for card, twin in zip(faces(entries, "surveys"), faces(entries, "twins"), strict=True):
        assert pdf.text_in(card) == pdf.text_in(twin)
        assert all(f"{n} {ore.title()}" in pdf.text_in(card) for ore, n in ores.pop(card["name"]).items())
    assert not ores
    copies = {entry["name"]: pdf.text_in(entry).replace(" copy", "") for entry in faces(entries, "formula-copies")}
    for building, deck in setup["formulas"].items():
        cards = {entry["name"]: pdf.text_in(entry) for entry in faces(entries, f"{building}-formulas")}
        assert len(cards) == len(deck) and cards.items() <= copies.items()
        for formula in deck:
            takes, gives = (" + ".join(f"{n} {k.title()}" for k, n in formula[s].items()) for s in ("takes", "gives"))
            assert any(text.endswith(f"{takes} makes {gives}") for text in cards.values())


def test_each_space_names_its_opposite(box):
    pdf, entries, _ = box
    text = " ".join(pdf.text(entry["page"]) for entry in faces(entries, "board")).replace("opposite ", "")
    assert all(f"{'ABCDE'[x]}{y + 1} {'EDCBA'[x]}{4 - y}" in text for x in range(5) for y in range(4))
    assert (text.count("HOME AREA"), text.count("Drop zone")) == (16, 2)


def test_public_pages_dont_depend_on_hidden_decks(cli):
    dealt, other = (generator.setup("cso", seed=seed, write=False).data for seed in "12")
    decks = {"surveys": dealt["surveys"][:2] + other["surveys"][2:], "formulas": other["formulas"]}
    pages = []
    for name, document in (("one", dealt), ("two", dealt | decks)):
        write({f"{name}.json": document})
        assert (
            cli("kit", "cso", "--setup", f"{name}.json", "--only", "setup", "--only", "rules", "-o", name).status == 0
        )
        pages.append(next(Path(name).glob("*.pdf")))
    assert "Team Diamond goes first" in Pdf(pages[0]).text()
    assert pages[0].read_bytes() == pages[1].read_bytes()


def test_changed_data_reaches_the_paper(cli, changed):
    pack = changed(("values.yaml", "turn_limit: 16", "turn_limit: 30"), ("pieces.yaml", "fire: 3", "fire: 4"))
    assert cli("reference", pack, "-o", "out").status == 0
    text = Pdf("out/mine-reference.pdf").text()
    assert "after turn 30" in text and "takes 4 damage" in text and "fires for 4" in text
