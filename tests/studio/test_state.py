"""In Chromium: the address owns the page's state, and any build can be had again from it."""

import shlex
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.packs.builders import encoded
from tests.studio.browsing import (
    address,
    builds_held,
    built,
    download,
    downloaded,
    drawn,
    opened,
    save,
    stopped,
    until,
)
from tests.support import Pdf, write


def write_game(option="players"):
    """A pack with a seed, an option and two parts."""
    face = {"elements": [{"text": {"x": 5, "y": 5, "text": f"For {{{{ options.{option} }}}}"}}]}
    pack = {
        "options": {option: {"type": "integer", "default": 4, "min": 2, "max": 6}},
        "tables": {"spots": {"table": [{"name": "Hill"}, {"name": "Lake"}]}},
        "deal": {"start": {"from": "spots", "draw": 1}},
        "components": {"card": {"front": face}, "mat": {"front": face}},
    }
    return save({"pack.yaml": pack}, "game")


def test_copy_straight_from_a_field_gives_the_new_command(serve, page):
    opened(page, serve(write_game()).url)
    with builds_held():
        page.get_by_label("Players").fill("3")
        page.get_by_role("button", name="Copy").click()
        until(lambda: "--set players=3" in page.evaluate("navigator.clipboard.readText()"))


def test_a_typed_seed_outlasts_a_reroll_and_back_undoes_one(serve, page):
    opened(page, f"{serve(write_game()).url}&seed=first&reveal=mat")
    seed = page.get_by_label("Seed", exact=True)
    with builds_held():
        page.get_by_role("button", name="Reroll").click()
        seed.press_sequentially("mine")
    built(page)
    (rolled,) = address(page)["seed"]
    assert "reveal" not in address(page)
    expect(seed).to_have_value("mine")
    seed.press("Enter")
    expect(page.locator("#command")).to_contain_text("--seed mine")
    for earlier in (rolled, "first"):
        page.go_back()
        expect(seed).to_have_value(earlier)
        expect(page.locator("#command")).to_contain_text(f"--seed {earlier}")


def test_a_seed_that_arrives_just_before_typing_is_typed_over(serve, page):
    opened(page, serve(write_game()).url)
    seed = page.get_by_label("Seed", exact=True)
    with builds_held():
        page.get_by_role("button", name="Reroll").click()
        seed.focus()
    built(page)
    page.keyboard.type("mine")
    expect(seed).to_have_value("mine")


def test_a_bad_number_is_told_at_its_field_and_in_the_bar(serve, page):
    page.set_viewport_size({"width": 390, "height": 600})
    opened(page, serve(write_game()).url)
    players, fault = page.get_by_label("Players"), page.locator(".field .fault:visible")
    for typed in ("3e", "99"):
        players.fill(typed)
        players.press("Enter")
        expect(fault).to_contain_text(typed)
        expect(fault).to_be_in_viewport()
        expect(players).to_have_attribute("aria-invalid", "true")
        expect(page.locator("#download")).to_be_disabled()
        assert "--" not in fault.inner_text() + page.locator("#problems").inner_text()
    page.locator("#notes").evaluate("notes => notes.scrollIntoView()")
    expect(page.locator("#reason")).to_be_in_viewport()
    page.locator("#reason").click()
    expect(players).to_be_focused()
    players.press("ArrowDown")
    expect(players).to_have_value("6")
    expect(page.locator(".fault:visible, .problem, #reason:visible, [aria-invalid]")).to_have_count(0)


def test_there_is_a_way_back_from_no_parts_and_from_a_renamed_option(serve, page):
    opened(page, f"{serve(write_game()).url}&set.players=3")
    page.get_by_role("button", name="None of the parts").click()
    page.reload()
    expect(page.locator("#parts-section .fault")).to_have_text("Tick at least one part.")
    page.locator("#part-mat").check()
    expect(page.locator("#command")).to_contain_text("--only mat")

    write_game("seats")
    page.get_by_role("button", name="Forget this choice").click()
    expect(page.locator("#problems")).to_be_empty()
    expect(page.get_by_label("Seats")).to_have_value("4")
    assert "set.players" not in address(page)


def test_during_a_build_the_focus_stays_and_enter_downloads(serve, page, pack):
    opened(page, serve(pack).url)
    with builds_held():
        save({"snacks.csv": "name,cost\nPear,1\n"}, pack)
        expect(page.get_by_role("progressbar")).to_be_visible()
        page.locator("#part-snacks").focus()
    expect(page.locator("#parts")).not_to_contain_text("×10")
    expect(page.locator("#part-snacks")).to_be_focused()

    with page.expect_download() as started, builds_held():
        page.get_by_text("Letter", exact=True).click()
        page.locator("#download").press("Enter")
    assert Pdf(started.value.path()).size(1) == pytest.approx((215.9, 279.4), abs=0.01)
    expect(page.locator("#download")).to_be_focused()


def test_it_says_when_the_studio_stops_and_carries_on_when_it_is_back(serve, page, pack):
    studio = serve(pack)
    opened(page, studio.url)
    with stopped(studio, page):
        expect(page.locator("#alert")).to_contain_text("not answering. Start it again with --port")
        save({"snacks.csv": "name,cost\nPear,1\n"}, pack)
    drawn(page.get_by_alt_text("Pear", exact=True))
    expect(page.locator("#alert")).to_be_hidden()


@pytest.mark.parametrize("loss", ["restart", "other tabs"])
def test_a_build_that_the_studio_has_lost_is_made_again(serve, page, pack, loss):
    studio = serve(pack)
    opened(page, studio.url)
    report = page.evaluate("import('/static/state.js').then(({ now }) => now.report)")
    api = studio.url.split("?")[0] + "api"
    if loss == "restart":
        studio.forget()
    else:
        for number in range(14):
            name = page.request.post(f"{api}/builds?source=pack&skip=snacks&paper=200x{250 + number}mm").json()["id"]
            while "done" not in page.request.get(f"{api}/builds/{name}").json():
                pass
    assert page.request.get(f"{api}/builds/{report['id']}").status == 404
    page.get_by_text("Pages", exact=True).click()
    drawn(page.get_by_alt_text("Page 1: Cover"))
    assert "Apple" in Pdf(download(page, page.locator("#download").click)).text()


def test_each_tab_keeps_its_own_last_good_preview(serve, page, pack):
    url, other = serve(pack).url, page.context.new_page()
    opened(page, f"{url}&skip=token")
    opened(other, f"{url}&skip=snacks")
    save({"card.yaml": "elements: ["}, pack)
    page.reload()
    for tab, captions in ((page, ["Apple ×6", "Cheese ×4", "Back of Apple"]), (other, ["Token"])):
        expect(tab.locator("#problems")).to_contain_text("last good preview")
        expect(tab.locator("figcaption")).to_have_text(captions)


def test_an_enlarged_card_shows_each_save(serve, page, pack):
    opened(page, serve(pack).url)
    page.get_by_alt_text("Apple", exact=True).click()
    large = page.get_by_role("dialog").get_by_role("img")
    before = large.get_attribute("src")
    save({"card.yaml": (pack / "card.yaml").read_text().replace("#e8a090", "#90e8a0")}, pack)
    expect(large).not_to_have_attribute("src", before)
    save({"snacks.csv": "name,cost\nPear,1\nCheese,2\n"}, pack)
    expect(large).to_have_attribute("alt", "Pear")
    drawn(large)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Pear", exact=True)).to_be_focused()


def test_a_mended_error_goes_even_from_a_last_good_preview(serve, page, pack):
    save({"snacks.csv": "name,cost\nCheese,12\n"}, pack)
    opened(page, serve(pack).url)
    expect(page.locator("figure .problem")).to_contain_text("out-of-range")
    save({"card.yaml": "elements: [", "snacks.csv": "name,cost\nCheese,2\n"}, pack)
    expect(page.locator("#problems")).to_contain_text("last good preview")
    expect(page.locator("#preview")).not_to_contain_text("out-of-range")


def test_an_error_that_is_mended_out_of_sight_goes_when_the_page_is_returned_to(serve, page, pack):
    save({"card.yaml": {"extends": "output/base.yaml"}}, pack)
    opened(page, serve(pack).url)
    expect(page.locator("#download")).to_be_disabled()
    save({"output/base.yaml": {"elements": [{"rect": {"fill": "red"}}]}}, pack)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("#problems")).to_be_empty()


def test_the_settings_file_is_followed_and_its_choices_go_into_the_address(serve, page, pack, cli, monkeypatch):
    settings = write({"settings.yaml": "ink: lo w"}).resolve() / "settings.yaml"
    monkeypatch.setenv("PNPKIT_SETTINGS", str(settings))
    opened(page, serve(pack).url)
    expect(page.locator("#problems")).to_contain_text("settings.yaml")
    save({"settings.yaml": {"ink": "low", "backs": "manual", "bleed": "2mm", "offset": "-1.5,0.5"}})
    expect(page.locator("#problems")).to_be_empty()
    built(page)
    chosen = {"source": "pack", "paper": "a4", "ink": "low", "backs": "manual", "bleed": "2", "offset": "-1.5,0.5"}
    assert address(page) == {key: [value] for key, value in chosen.items()}
    pdf, command = download(page, page.locator("#download").click), page.locator("#command").inner_text()

    settings.unlink()
    assert Path(cli(*shlex.split(command)[1:], "--json").json["files"][0]).read_bytes() == pdf.read_bytes()
    page.reload()
    built(page)
    assert download(page, page.locator("#download").click).read_bytes() == pdf.read_bytes()


def test_one_piece_some_pieces_or_one_part_is_downloaded_under_its_own_name(serve, page, pack, cli):
    save({"snacks.csv": "name,cost,qty\nApple,1,6\nCheese,2,4\nFig,3,1\nFig,4,1\n"}, pack)
    opened(page, serve(pack).url)
    page.get_by_alt_text("Cheese", exact=True).click()
    one = downloaded(page, page.get_by_role("button", name="Download this piece").click)
    printed = cli("kit", pack, "--only", "snacks:Cheese", "--paper", "a4", "--json").json["files"][0]
    assert one.path().read_bytes() == Path(printed).read_bytes()
    page.get_by_role("button", name="Close").click()

    page.get_by_label("Pick Apple").check()
    page.get_by_label("Pick Fig").last.check()
    page.reload()
    expect(page.locator("#picked")).to_contain_text("2 pieces picked")
    some = downloaded(page, page.get_by_role("button", name="Download picked").click)
    assert [Pdf(some.path()).text().count(name) for name in ("Apple", "Cheese", "Fig")] == [1, 0, 1]

    names = [one.suggested_filename, some.suggested_filename]
    for part in ("Token", "Snacks"):
        page.get_by_role("button", name=f"Only this: {part}").click()
        names.append(downloaded(page, page.locator("#download").click).suggested_filename)
    assert names[2:] == ["snacks-only-token.pdf", "snacks-only-snacks.pdf"] and len(set(names)) == 4


def test_secrets_stay_covered_until_asked_for(serve, page):
    front = {"elements": [{"text": {"x": 5, "y": 5, "text": "{{ name }}"}}]}
    clues = {"table": [{"name": "The butler"}], "front": front, "secret": True}
    clues["back"] = {"elements": [{"rect": {"fill": "navy"}}]}
    opened(page, serve(write({"pack.yaml": {"components": {"clues": clues}}}, "mystery")).url)
    expect(page.locator("#shown img")).to_have_attribute("alt", "Back of Clues")
    assert "butler" not in page.content()
    page.get_by_text("Pages", exact=True).click()
    expect(page.locator("#view-pages .cover")).to_have_count(1)
    page.locator("#view-pages .cover").click()
    expect(page.locator("#view-pages .cover")).to_have_count(0)
    page.get_by_text("Pieces", exact=True).click()
    drawn(page.get_by_alt_text("The butler", exact=True))
    page.get_by_label("Show secrets").uncheck()
    expect(page.locator("#view-pieces .cover")).to_have_count(1)
    assert "The butler" in Pdf(download(page, page.locator("#download").click)).text()


def test_a_picture_alone_is_a_card_and_no_notice_names_a_flag_or_a_temporary_folder(serve, page, tmp_path_factory):
    studio = serve()
    page.route("**/cover.png", lambda route: route.abort())
    ace = {"name": "Ace.png", "mimeType": "image/png", "buffer": encoded(Image.new("RGB", (750, 1050), "red"))}
    table = {"name": "t.csv", "mimeType": "text/csv", "buffer": b"name,picture\nAce,gone.png\n"}
    for file, said in ((ace, "Size"), (table, "missing-image")):
        page.goto(studio.url)
        expect(page.locator("#home")).to_be_visible()
        page.locator("#file").set_input_files(file)
        expect(page.locator("figcaption").first).to_contain_text("Ace")
        shown = page.locator(".mat").text_content()
        assert said in shown
        assert "--" not in shown and "upload-" not in shown and str(tmp_path_factory.getbasetemp()) not in shown
    studio.stop()
    studio.start()
    expect(page.locator("#alert")).to_contain_text("Drop them here again")
