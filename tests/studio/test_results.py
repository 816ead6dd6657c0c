"""The Setup, Odds and Changes views, and the other downloads. Each file is held against the command's."""

import io
import shlex
import zipfile
from pathlib import Path

import platformdirs
import pytest
from playwright.sync_api import expect

import generator
from generator.studio.app import create_app
from generator.studio.sources import Sources
from tests.studio.browsing import (
    address,
    built,
    click,
    drawn,
    opened,
    save,
    stopped,
)
from tests.support import write

A4 = generator.Printing(paper="a4")


@pytest.fixture
def market():
    front = {"elements": [{"text": {"x": 5, "y": 5, "width": 53, "height": 8, "text": "{{ name }}", "size": 12}}]}
    rules = {"elements": [{"text": {"x": 20, "y": 20, "text": "Buy low."}}]}
    pack = {
        "name": "Market",
        "options": {"runs": {"type": "integer", "default": 2, "min": 1, "max": 4, "for": ["analyze"], "help": "Dice."}},
        "tables": {"stalls": {"table": [{"name": f"Stall {number}"} for number in range(1, 31)]}},
        "deal": {"market": {"draw": 4, "from": "stalls"}},
        "odds": {"luck": {"roll": "{{ options.runs }}d6"}},
        "components": {
            "cards": {"from": "market", "front": front, "essential": True},
            "rules": {"size": "page", "front": rules, "in": ["kit", "reference"]},
        },
    }
    return write({"pack.yaml": pack}, "market")


def written(result):
    return next(file for file in result.files if file.suffix == ".pdf").read_bytes()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def files_in(result, folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in result.files}


def client_of(source, tmp_path):
    return create_app(Sources(source and str(source), tmp_path), 80).test_client()


def result_of(client, kind, query):
    task = client.post(f"/api/results/{kind}?{query}").json["id"]
    while not (answer := client.get(f"/api/tasks/{task}").json).get("done"):
        pass
    return answer


def test_pins_outlast_a_reroll_and_the_kit_has_that_very_setup(serve, page, market, cli):
    studio = serve(market)
    opened(page, f"{studio.url}&seed=1&paper=a4&view=setup")
    names = page.locator(".spot b")
    first = generator.setup(market, seed=1, printing=A4)
    expect(names).to_have_text(first.data["market"])
    assert click(page, "Download the sheet").path().read_bytes() == written(first)

    page.locator(".spot").nth(1).click()
    expect(page.locator(".spot[aria-pressed=true] b")).to_have_text(first.data["market"][1])
    assert address(page)["pin"] == [f"market.2:{first.data['market'][1]}"]
    expect(names).to_have_text(first.data["market"])
    page.get_by_role("button", name="Reroll the rest").click()
    assert address(page)["seed"] != ["1"]
    page.get_by_label("Seed", exact=True).fill("2")
    page.keyboard.press("Enter")

    setup_file = click(page, "save its setup file")
    setup_file.save_as(setup_file.suggested_filename)
    second = generator.setup(market, setup=setup_file.suggested_filename, printing=A4)
    expect(names).to_have_text(second.data["market"])
    same = [one == other for one, other in zip(first.data["market"], second.data["market"], strict=True)]
    assert same == [False, True, False, False]

    studio.stop()
    studio.start()
    page.reload()
    expect(page.locator(".spot[aria-pressed=true] b")).to_have_text(first.data["market"][1])
    drawn(page.get_by_alt_text("Setup sheet, page 1"))
    sheet, kit = click(page, "Download the sheet"), click(page, "Download the kit")
    assert sheet.path().read_bytes() == written(second)
    by_command = cli(*shlex.split(page.locator("#command").inner_text())[1:], "--json").json
    assert kit.path().read_bytes() == Path(by_command["files"][0]).read_bytes()
    assert kit.suggested_filename.startswith("market-2-pinned-")
    assert sheet.suggested_filename == kit.suggested_filename.replace(".pdf", "-setup.pdf")


def test_the_first_look_after_a_save_has_the_pinned_setup(market, tmp_path):
    answer = client_of(market, tmp_path).post("/api/glance?source=pack&seed=1&keep=market.1:Stall+7&seen=0")
    assert answer.json["pieces"]["0"]["name"] == "Stall 7"


def test_a_pin_that_cannot_be_kept_has_a_way_back(serve, page, market):
    opened(page, f"{serve(market).url}&seed=1&view=setup&pin=market.1:<b>Gone&keep=market.1:<b>Gone")
    expect(page.locator("#problems")).to_contain_text("<b>Gone")
    page.get_by_role("button", name="Unpin all").click()
    expect(page.locator(".spot b")).to_have_text(generator.setup(market, seed=1, write=False).data["market"])


def test_a_secret_setup_stays_covered_until_it_is_asked_for(serve, page):
    sheet = {"size": "page", "secret": True, "in": ["kit", "setup"], "front": {"elements": [{"rect": {"height": 9}}]}}
    pack = write({"pack.yaml": {"deal": {"turns": {"roll": "d6", "times": 3}}, "components": {"sheet": sheet}}}, "foe")
    opened(page, f"{serve(pack).url}&view=setup")
    expect(page.locator("#view-setup .cover:visible")).to_have_count(2)
    expect(page.locator(".spot, #view-setup img")).to_have_count(0)
    page.get_by_role("button", name="Show, to pin some").click()
    expect(page.locator(".spot")).to_have_count(3)


def test_the_odds_view_has_the_reports_charts_and_its_own_options(serve, page, market):
    opened(page, f"{serve(market).url}&seed=1&paper=a4")
    page.get_by_text("Odds", exact=True).click()
    drawn(page.get_by_alt_text("Report, page 1"))
    page.get_by_text("How it is worked out").click()
    runs = page.get_by_label("Runs")
    runs.fill("9")
    runs.press("Enter")
    expect(runs).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#download")).to_have_attribute("aria-disabled", "false")
    runs.fill("1")
    runs.press("Enter")
    expect(page.locator("#view-odds pre")).to_contain_text("Mean 3.5")
    report = click(page, "Download the report")
    assert report.suggested_filename == "market-1-analysis.pdf"
    assert report.path().read_bytes() == written(generator.analyze(market, seed=1, options={"runs": 1}, printing=A4))
    assert "pnpkit-result" not in page.content()


def test_the_other_downloads_are_the_commands_own(serve, page, market):
    opened(page, f"{serve(market).url}&seed=1&paper=a4")
    expect(page.get_by_role("button", name="Download: Reference sheets")).to_be_hidden()
    page.get_by_text("More downloads").click()
    sheets = click(page, "Download: Reference sheets")
    assert sheets.suggested_filename == "market-reference.pdf"
    assert sheets.path().read_bytes() == written(generator.reference(market, printing=A4))

    page.get_by_label("Essentials only").check()
    kit = click(page, "Download PDF")
    assert kit.suggested_filename == "market-1-essentials.pdf"
    assert kit.path().read_bytes() == written(generator.kit(market, seed=1, essentials=True, printing=A4))

    order = click(page, "Download: MakePlayingCards")
    assert order.suggested_filename == "market-1-mpc-essentials.zip"
    exported = generator.export(market, to="mpc", seed=1, essentials=True, printing=A4, out="mpc")
    assert unzipped(order.path().read_bytes()) == files_in(exported, "mpc")
    expect(page.locator("#others")).to_contain_text("It has 4 pieces.")

    page.get_by_label("Pictures online").fill("my drive")
    page.get_by_role("button", name="Download: Tabletop Simulator").click()
    expect(page.locator("#others .problem")).to_contain_text("Give the web address of a folder")


def test_finer_printing_is_folded_away_and_reaches_the_pdf(serve, page, pack):
    write({"snacks.csv": "name,name_fr,cost\nApple,Pomme,1\n"}, pack)
    opened(page, f"{serve(pack).url}&paper=a4&bleed=99")
    expect(page.get_by_label("Bleed", exact=True)).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Bleed", exact=True).fill("2")
    page.keyboard.press("Enter")
    built(page)
    page.get_by_label("Marks").select_option("Lines")
    page.get_by_label("Language").select_option("French")
    page.get_by_label("Booklet").check()
    page.get_by_label("Offset").fill("-1.5,2")
    flags = {"paper": "a4", "bleed": 2, "marks": "lines", "language": "fr", "booklet": True, "offset": (-1.5, 2)}
    kit = click(page, "Download PDF")
    assert kit.suggested_filename == "snacks-fr.pdf"
    assert kit.path().read_bytes() == written(generator.kit(pack, printing=generator.Printing(**flags)))

    sheet = click(page, "Download: Calibration sheet")
    assert sheet.suggested_filename == "calibration-a4-long-edge.pdf"
    assert sheet.path().read_bytes() == written(generator.calibrate(printing=A4))

    page.get_by_label("Cutter").select_option("Silhouette")
    cut = click(page, "Download: Cut files")
    by_command = generator.kit(pack, printing=generator.Printing(**flags, cutter="silhouette"), out="cut")
    assert cut.suggested_filename == "snacks-fr-silhouette.zip"
    assert unzipped(cut.path().read_bytes()) == files_in(by_command, "cut")


def test_only_what_changed_since_the_last_download(serve, page, pack):
    studio = serve(pack)
    opened(page, f"{studio.url}&paper=a4&view=changes")
    view = page.locator("#view-changes")
    expect(view).to_contain_text("Download the kit once")
    click(page, "Download PDF")
    expect(view).to_contain_text("Nothing has changed")
    generator.kit(pack, printing=A4, out="printed")

    with stopped(studio, page):
        save({"snacks.csv": "name,cost,qty\nApple,1,5\nPear,2,2\n"}, pack)
    expect(view).to_contain_text("Print 2 pieces, take out 5, keep 6.")
    to_take_out = ["1 × AppleSnacks, too many", "4 × CheeseSnacks, no longer in the game"]
    expect(view.locator(".take-out li")).to_have_text(to_take_out)
    changes = click(page, "Download the changes")
    assert changes.suggested_filename == "snacks-changes-1.pdf"
    assert changes.path().read_bytes() == written(generator.kit(pack, since="printed/manifest.json", printing=A4))

    expect(view).to_contain_text("Nothing has changed")
    expect(view.locator(".take-out li")).to_have_text(to_take_out)
    page.get_by_label("Compared with").select_option(index=1)
    expect(view).to_contain_text("Print 2 pieces")


def test_secret_pieces_to_take_out_are_not_named_until_that_is_asked_for(serve, page):
    def clues(name):
        clue = {"table": [{"name": name}], "secret": True, "front": "builtin:common/card"}
        return save({"pack.yaml": {"components": {"clues": clue}}}, "clues")

    opened(page, f"{serve(clues('Butler')).url}&view=changes")
    click(page, "Download PDF")
    clues("Gardener")
    expect(page.locator(".take-out li")).to_have_text("1 secret piece Show which")
    expect(page.locator("#view-changes img")).to_have_count(0)
    built(page)
    page.get_by_role("button", name="Show which").click()
    expect(page.locator(".take-out li")).to_contain_text("Butler")


def test_a_part_printed_again_is_not_what_changes_are_counted_from(client):
    client.get("/api/kit.pdf?source=pack")
    client.get("/api/kit.pdf?source=pack&skip=snacks")
    client.get("/api/kit.pdf?source=pack&piece=snacks:Apple")
    answer = result_of(client, "changes", "source=pack")
    assert (answer["added"], answer["kept"], len(answer["downloads"])) == (0, 11, 2)
    assert result_of(client, "changes", "source=pack&since=../x")["problems"][0]["control"] == "since"


def test_a_tabletop_export_finds_its_pictures_where_it_is_unzipped(client, pack, tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "Téléchargements")
    answer = client.get("/api/results/tts/file?source=pack&paper=a4")
    home = tmp_path / "Téléchargements" / "snacks-tts"
    assert not home.parent.exists()
    files = unzipped(answer.data)
    steps = files.pop("How to load it.txt").decode()
    assert f"1. Unzip it to {home}," in steps and "2. Copy tts/snacks.json into" in steps
    assert files == files_in(generator.export(pack, to="tts", printing=A4, out=home), home)


@pytest.mark.parametrize("key", ["font", "Font"])
def test_a_result_reads_no_font_by_its_path(tmp_path, key):
    table = write({"cards.csv": "name\nApple\n"}, "table") / "cards.csv"
    answer = client_of(table, tmp_path).get(f"/api/results/tgc/file?source=pack&set.{key}=../font.ttf")
    assert (answer.status_code, answer.json["problems"][0]["control"]) == (409, "set.font")
    assert "given by its name" in answer.json["problems"][0]["message"]


@pytest.mark.parametrize("game", generator.list_games().data["games"], ids=lambda game: game["id"])
def test_each_games_sheet_is_of_the_kits_setup(game, tmp_path):
    """Whatever `setup` itself would deal by default, and with options that only a kit has."""
    options = {option["name"]: option for option in game["options"]}
    flags = "".join(f"&set.{name}=yes" for name, option in options.items() if option.get("for") == ["kit"])
    answer = client_of(None, tmp_path).get(f"/api/results/setup-file/file?source={game['id']}&seed=7{flags}")
    usual = {name: option["default"] for name, option in options.items() if "for" not in option}
    assert answer.json == generator.setup(game["id"], seed=7, options=usual, write=False).data


def test_a_games_parts_are_pinned_and_its_tables_shown_though_its_kit_cannot_be_built(serve, page):
    opened(page, f"{serve('cso').url}&piece=nothing&odds.games=2&odds.seeds=1&view=setup")
    expect(page.get_by_label("Seed", exact=True)).not_to_have_value("")
    built(page)
    seed = page.get_by_label("Seed", exact=True).input_value()
    page.get_by_role("button", name="Starting places").click()
    page.get_by_label("Seed", exact=True).fill("1")
    page.keyboard.press("Enter")
    assert address(page)["keep"] == [f"sites:{seed}"]
    page.get_by_text("Odds", exact=True).click()
    expect(page.get_by_role("row", name="A Headquarters falls").locator(".share")).to_contain_text("%")
