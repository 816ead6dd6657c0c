import hashlib
import json
from collections import Counter

import pytest

import generator
from generator.games.cso.dealing import deal
from tests.support import write


@pytest.fixture
def codes(cli):
    def run(document):
        write({"start.json": document})
        return set(cli("check", "start.json", "--json").codes)

    return run


def remove(document, *pieces):
    for team in document["teams"].values():
        team["spaces"] = {name: [p for p in own if p not in pieces] for name, own in team["spaces"].items()}


def give(document, **stock):
    for team in document["teams"].values():
        team["stock"] = stock


@pytest.mark.parametrize(
    ("seed", "edition", "digest"), [("1", 1, "919edb883a4f"), ("tank", 1, "70a34dfa7e62"), ("1", 2, "aaa1db78eeff")]
)
def test_the_editions_are_pinned(seed, edition, digest):
    document = generator.setup("cso", seed=seed, options={"edition": edition}, write=False).data
    assert hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:12] == digest


def test_every_start_is_the_same_after_a_half_turn(first_rules):
    starts = [deal(first_rules, str(seed)) for seed in range(100)]
    for start in starts:
        star, diamond = start.pieces.values()
        assert Counter((p, 7 - x, 5 - y) for p, (x, y) in star) == Counter((p, x, y) for p, (x, y) in diamond)
        assert start.base("star").distance(start.base("diamond")) >= 8
        assert Counter(card.pair for card in start.surveys) == dict.fromkeys(range(1, 25), 2)
        assert Counter(formula.building for formula in start.formulas) == {"refinery": 8, "factory": 8}
    assert len({start.pieces["star"] for start in starts}) > 20
    assert len({repr(start.formulas) for start in starts}) == 100
    assert {start.first for start in starts} == {"star", "diamond"}


def test_a_start_of_edition_two_is_proven_and_keeps_its_distance(rules, codes):
    starts = [deal(rules, str(seed)) for seed in range(50)]
    assert {start.base("star").distance(start.base("diamond")) for start in starts} == {rules.apart}
    assert {len(start.surveys) for start in starts} == {2 * (rules.board.pairs + rules.spare_surveys)}
    assert codes(generator.setup("cso", seed="1", write=False).data) == set()


def test_only_the_content_is_required(dealt, codes):
    assert codes({key: dealt[key] for key in ("game", "teams", "surveys", "formulas")}) == set()


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda d: d["teams"]["star"]["spaces"]["C1"].append("tank"), "asymmetric"),
        (lambda d: d["teams"]["star"].update(stock={"ferrium": 1}), "asymmetric"),
        (lambda d: d["surveys"][1].update(space="A1"), "asymmetric"),
        (lambda d: d["teams"]["star"]["spaces"].update(J9=["tank"]), "off-board"),
        (lambda d: d["teams"]["star"]["spaces"]["C1"].append("ship"), "unknown-piece"),
        (lambda d: d["teams"].pop("diamond"), "missing-value"),
        (lambda d: d["surveys"].pop(), "missing-twin"),
        (lambda d: d["surveys"][-1].update(ore={"boxite": 9}), "missing-twin"),
        (lambda d: d.update(surveys=d["surveys"][:-2]), "too-few-surveys"),
        (lambda d: d["formulas"]["factory"][0].update(takes={"gold": 1}), "unknown-resource"),
        (lambda d: d["formulas"]["factory"][0].update(takes={"trinite": 1}), "wrong-resource"),
        (lambda d: d["formulas"]["factory"][0].update(takes={"ferrium": 0}), "out-of-range"),
        (lambda d: [card.update(ore={"trinite": 1}) for card in d["surveys"]], "unpayable"),
        (lambda d: remove(d, "headquarters"), "nowhere-to-deploy"),
        (lambda d: remove(d, "engineer"), "dead-economy"),
        (lambda d: remove(d, "refinery"), "dead-economy"),
        (lambda d: remove(d, "extractor"), "dead-economy"),
        (lambda d: (remove(d, "researcher"), [card.pop("space") for card in d["surveys"][:2]]), "dead-economy"),
    ],
)
def test_a_spoilt_setup_is_caught(dealt, codes, spoil, code):
    spoil(dealt)
    assert codes(dealt) == {code}


@pytest.mark.parametrize(
    ("star", "diamond", "pieces", "code"),
    [
        ("A3", "H4", ["helicopter"] * 4, "too-few-counters"),
        ("C1", "F6", ["depot"], "crowded-space"),
        ("A3", "H4", ["extractor"] * 2, "crowded-space"),
        ("F6", "C1", ["squad"], "crowded-space"),
    ],
)
def test_pieces_must_fit(dealt, codes, star, diamond, pieces, code):
    for team, space in (("star", star), ("diamond", diamond)):
        dealt["teams"][team]["spaces"].setdefault(space, []).extend(pieces)
    assert codes(dealt) == {code}


def test_headquarters_keep_their_distance(dealt, codes):
    remove(dealt, "headquarters")
    dealt["teams"]["star"]["spaces"]["D3"] = dealt["teams"]["diamond"]["spaces"]["E4"] = ["headquarters"]
    assert codes(dealt) == {"too-close"}


def test_a_stock_can_stand_in_for_a_building(dealt, codes):
    remove(dealt, "extractor")
    give(dealt, trinite=1, boxite=1)
    assert codes(dealt) == {"dead-economy"}
    give(dealt, trinite=1, boxite=1, coppium=1)
    assert codes(dealt) == set()


@pytest.mark.parametrize(
    ("edits", "code"),
    [
        ([("surveys.csv", "3 trinite + 2 oblite,4", "3 trinite + 2 oblite,3")], "missing-twin"),
        ([("values.yaml", "rows: 4}", "rows: 12}"), ("values.yaml", "[C2, C3]", "[]")], "too-few-surveys"),
        ([("values.yaml", "rows: 4}", "rows: 5}")], "asymmetric"),
        ([("values.yaml", "[C2, C3]", "[C2]")], "asymmetric"),
        ([("values.yaml", "[C2, C3]", "[C2, C9]")], "off-board"),
        ([("values.yaml", "apart: 3", "apart: 4")], "too-close"),
        ([("values.yaml", "without: [scout,", "without: [engineer,")], "unknown-piece"),
        ([("values.yaml", "seals: 6", "seals: 7")], "unsupported-rule"),
        ([("values.yaml", "army: {tank: 1}", "army: {}")], "missing-value"),
        ([("values.yaml", "builds: [barracks]", "builds: [tank]")], "unknown-piece"),
        ([("values.yaml", "formulas_per_deck: 6", "formulas_per_deck: 13")], "too-few-formulas"),
        ([("formulas.csv", "1 trinite,2 ferrium", "1 trinite,2 gold")], "unknown-resource"),
        ([("formulas.csv", "electrical", "mechanical")], "unpayable"),
        ([("pieces.yaml", "cost: 2 electrical", "cost: 5 ferrium")], "wrong-resource"),
        ([("pieces.yaml", "cost: 2 electrical", "cost: lots")], "bad-value"),
        ([("pieces.yaml", "deploys: helipad", "deploys: airfield")], "nowhere-to-deploy"),
        ([("pieces.yaml", "hidden: yes\n  cost: 2", "cost: 2")], "marked-back"),
        ([("pieces.yaml", "counters: 6", "counters: 6\n  damage: 1")], "unsupported-rule"),
        ([("start.csv", "refinery,works,1\n", "")], "dead-economy"),
        ([("pack.yaml", 'back: "builtin:cso/counter-back"', 'back: "builtin:cso/counter"')], "marked-back"),
    ],
)
def test_a_spoilt_pack_is_caught(cli, changed, edits, code):
    assert set(cli("check", changed(*edits), "--json").codes) == {code}
