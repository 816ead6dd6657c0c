"""What the studio keeps: a printer's settings, a setup from its file, choices, and secrets."""

import json
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import generator
from tests.studio.browsing import (
    address,
    answered,
    built,
    click,
    opened,
    save,
    stopped,
)
from tests.studio.test_results import A4, client_of, result_of, written
from tests.support import Pdf, write


@pytest.fixture
def settings(tmp_path, monkeypatch):
    monkeypatch.setenv("PNPKIT_SETTINGS", str(path := tmp_path / "config" / "settings.yaml"))
    path.parent.mkdir()
    return path


def foe(*, secret):
    sheet = {"size": "page", "secret": secret, "in": ["kit"], "front": {"elements": [{"rect": {"height": 9}}]}}
    pack = {
        "options": {"turns": {"type": "integer", "default": 2, "min": 0, "max": 4, "help": "Turns."}},
        "tables": {"moves": {"table": [{"name": f"Ambush {number}"} for number in range(20)]}},
        "deal": {"plan": {"draw": "{{ options.turns }}", "from": "moves"}},
        "components": {"sheet": sheet | {"from": "plan"}},
    }
    return write({"pack.yaml": pack}, "foe")


def dropped(client, name, data):
    drop = client.post("/api/drops").json["id"]
    client.put(f"/api/drops/{drop}?name={name}", data=json.dumps(data))
    return client.post(f"/api/drops/{drop}").json


def test_the_offset_is_typed_as_the_sheet_gives_it_and_remembered(serve, page, pack, settings):
    studio = serve(pack)
    opened(page, f"{studio.url}&paper=letter")
    page.get_by_text("More printing").click()
    offset = page.get_by_label("Offset")
    for typed, read in (("1,2", "1 mm right and 2 mm down"), ("--offset=-1.5,0.5", "1.5 mm left and 0.5 mm down")):
        offset.fill(typed)
        offset.press("Enter")
        expect(page.locator("#offset-help")).to_contain_text(read)
    built(page)
    page.get_by_role("button", name="Remember").click()
    expect(page.locator("#finer")).to_contain_text("Remembered")
    assert settings.read_text() == "paper: letter\noffset: -1.5,0.5\n"
    opened(page, studio.url)
    expect(offset).to_have_value("-1.5,0.5")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Ours\r\npaper: a5 # é\r\ndpi: 200", "# Ours\r\npaper: a4 # é\r\ndpi: 200\r\noffset: 1,2\r\n"),
        ("\ufeffoffset:\n- 3\n- 4\n# Fine\npaper:\n", "\ufeffoffset: 1,2\n# Fine\npaper: a4\n"),
        ("{dpi: 200, offset: [3, 4]}", '{paper: "a4", dpi: 200, offset: "1,2"}'),
    ],
)
def test_remembering_leaves_the_rest_of_the_settings_file(client, settings, before, after):
    settings.write_bytes(before.encode())
    assert client.post("/api/settings?paper=a4&offset=1,2&bleed=3").json["printing"]["offset"] == [1, 2]
    assert settings.read_bytes() == after.encode()


@pytest.mark.parametrize(
    ("before", "offset"), [("dpi: 200\n", "1,5,2"), ("dpi: [\n", "1,2"), ("dpi: 200\n...\n", "1,2")]
)
def test_nothing_is_remembered_that_would_spoil_the_settings_file(client, settings, before, offset):
    settings.write_text(before)
    assert client.post(f"/api/settings?offset={offset}").status_code == 400
    assert settings.read_text() == before


def test_no_secret_shows_in_the_address_or_the_odds_and_a_reroll_covers_them(serve, page):
    pack = foe(secret=True)
    opened(page, f"{serve(pack).url}&seed=1&paper=a4&view=setup")
    page.get_by_role("button", name="pin all").click()
    page.get_by_role("button", name="Show, to pin some").click()
    page.get_by_role("button", name="Reroll the rest").click()
    expect(page.locator(".spot")).to_have_count(0)
    built(page)
    assert len(address(page)["keep"]) == 2
    assert "Ambush" not in page.evaluate("location.href") + page.locator("body").inner_text()
    kept = json.loads(click(page, "save its setup file").path().read_text())
    assert kept["plan"] == generator.setup(pack, seed=1, write=False).data["plan"]

    page.get_by_text("Odds", exact=True).click()
    expect(page.locator("#reveal-odds")).to_be_visible()
    expect(page.locator("#view-odds img")).to_have_count(0)
    expect(page.locator("#view-odds pre")).to_be_empty()
    page.locator("#reveal-odds").click()
    expect(page.locator("#view-odds pre")).to_contain_text("Ambush")


def test_a_pinned_sheet_names_no_seed(tmp_path):
    client = client_of(foe(secret=False), tmp_path)
    for pins, has_seed in (("", True), ("&keep=plan.1:Ambush+7", False)):
        (sheet := Path("sheet.pdf")).write_bytes(
            client.get(f"/api/results/setup/file?source=pack&seed=8016{pins}").data
        )
        assert ("8016" in Pdf(sheet).text()) == has_seed


def test_a_dropped_setup_file_opens_with_its_setup_and_outlasts_the_studio(serve, page):
    pack = foe(secret=False)
    plan = ["Ambush 3", "Ambush 1", "Ambush 4"]
    setup = {"format": 1, "pack": "foe", "edition": 1, "options": {"turns": 3}, "plan": plan}
    Path("mine.json").write_text(json.dumps(setup))
    studio = serve(pack)
    opened(page, f"{studio.url}&paper=a4")
    page.locator("#more-files").set_input_files("mine.json")
    expect(page.locator(".spot b")).to_have_text(plan)
    expect(page.get_by_label("Turns")).to_have_value("3")
    with stopped(studio, page):
        pass
    kit = click(page, "Download the kit")
    assert kit.path().read_bytes() == written(generator.kit(pack, setup="mine.json", printing=A4))
    page.get_by_role("button", name="Reroll all").click()
    assert "setup" not in address(page)


@pytest.mark.parametrize("game", ["cyber-cycles", "ai-v-ai", "cso", "ebbwall"])
def test_each_games_setup_file_is_opened(game, tmp_path):
    client, setup = client_of(None, tmp_path), generator.setup(game, seed=7, write=False).data
    opened = dropped(client, "mine.json", setup)["address"]
    query, cut_short = urlencode(opened), urlencode(opened | {"setup": opened["setup"][:-20]})
    assert client.get(f"/api/results/setup-file/file?{query}").json == setup
    assert result_of(client, "setup", cut_short)["problems"][0]["control"] == "setup"


def test_the_setup_of_a_pack_that_is_not_open_says_so(client):
    answer = dropped(client, "mine.json", {"format": 1, "pack": "foe", "edition": 1, "plan": []})
    assert "Open that pack first" in answer["problems"][0]["hint"]


def test_a_table_dropped_again_after_a_restart_keeps_its_choices(serve, page, client):
    folder = write({"cards.csv": "name\nApple\n", "other.csv": "name\nPear\n"}, "tables")
    studio = serve()
    with (folder / "cards.csv").open("rb") as table:
        lost = client.post("/api/uploads", data={"files": (table, "cards.csv")}).json["id"]
    opened(page, f"{studio.url}?source={lost}&set.size=tarot")
    for name, card, size in (("cards.csv", "Apple", ["tarot"]), ("other.csv", "Pear", None)):
        page.locator("#more-files").set_input_files(folder / name)
        expect(page.get_by_label(f"Pick {card}")).to_be_visible()
        assert address(page).get("set.size") == size


def test_changes_count_from_the_kit_in_this_ink_and_the_red_button_saves_what_is_shown(serve, page, pack):
    url = serve(pack).url
    opened(page, f"{url}&paper=a4&view=changes")
    click(page, "Download PDF")
    other = page.context.new_page()
    opened(other, f"{url}&paper=letter&ink=low")
    click(other, "Download PDF")
    expect(page.locator("#since option")).to_contain_text(["Letter · Low ink", "A4 · Colour"])
    expect(page.locator("#view-changes")).to_contain_text("Nothing has changed")
    expect(page.locator(".bar .primary:visible")).to_have_text("Download the changes")
    other.get_by_label("Pick Apple").check()
    expect(other.locator(".bar .primary:visible")).to_have_text("Download picked")
    expect(other.locator("#count")).to_have_text("1 piece")

    with answered("/api/tasks/*", progress=["Comparing pieces", 1, 2]):
        save({"snacks.csv": "name,cost\nPear,2\n"}, pack)
        expect(page.locator("#view-changes .hint")).to_have_text("Comparing…")


def test_pins_are_not_spoken_of_where_nothing_is_dealt(serve, page, pack):
    opened(page, f"{serve(pack).url}&seed=1&pin=floor.1:x&keep=floor.1:x")
    expect(page.locator("#count")).to_contain_text("sheet")
    expect(page.locator("#pins")).to_be_hidden()
    expect(page.locator("#command")).not_to_contain_text("--setup")


def test_one_player_and_the_paper_rival_are_two_teams():
    def setup(**options):
        return generator.setup("cyber-cycles", seed=1, options=options, write=False).data

    assert setup(players=1, rival="yes") == setup(players=2, rival="yes")
    with pytest.raises(generator.UsageError, match="rival=yes"):
        setup(players=1)
