"""The page's main work, in real Chromium."""

import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

import generator
from tests.studio.browsing import (
    address,
    builds_held,
    built,
    download,
    drawn,
    opened,
    save,
)
from tests.support import Pdf, write


def test_from_the_gallery_to_a_pdf(studio, page, cli):
    games = generator.list_games().data["games"]
    page.goto(studio())
    expect(page.locator("#gallery h2")).to_have_text([game["name"] for game in games])
    for cover in page.locator("#gallery img").all():
        drawn(cover)

    game, option = next((g, o) for g in games for o in g["options"] if "min" in o and "for" not in o)
    value = str(option["min"] if option["min"] != option["default"] else option["max"])
    page.get_by_role("link", name=game["name"]).click()
    seed = page.get_by_label("Seed", exact=True)
    expect(seed).not_to_have_value("")
    first = seed.input_value()
    page.get_by_role("button", name="Reroll").click()
    built(page)
    assert seed.input_value() not in ("", first)
    page.locator(f"[id='set.{option['name']}']").fill(value)
    page.get_by_text("Letter", exact=True).click()
    seed.fill("game night")
    pdf = download(page, lambda: page.get_by_role("button", name="Download PDF").click(force=True))

    chosen = {"source": game["id"], "paper": "letter", "seed": "game night", f"set.{option['name']}": value}
    assert address(page) == {key: [value] for key, value in chosen.items()}
    command = page.locator("#command").inner_text()
    kit = cli(*shlex.split(command)[1:], "--json").json
    assert pdf.read_bytes() == Path(kit["files"][0]).read_bytes()
    expect(page.locator("#count")).to_have_text(f"{kit['sheets']} sheets")
    drawn(page.get_by_alt_text("Page 1: Cover"))

    page.reload()
    expect(page.locator("#command")).to_have_text(command)
    expect(page.get_by_label("Letter")).to_be_checked()
    expect(page.locator(f"[id='set.{option['name']}']")).to_have_value(value)


def test_the_preview_follows_saves_and_outlives_a_broken_one(serve, page, pack):
    opened(page, serve(pack).url)
    drawn(page.get_by_alt_text("Apple", exact=True))

    save({"snacks.csv": "name,cost\nPear,1\nCheese,12\n"}, pack)
    pear = page.get_by_alt_text("Pear", exact=True)
    drawn(pear)
    expect(page.locator("figure", has_text="out-of-range").get_by_role("img")).to_have_attribute("alt", "Cheese")

    layout = (pack / "card.yaml").read_text()
    save({"card.yaml": "elements: ["}, pack)
    expect(page.locator("#problems")).to_contain_text("snacks/card.yaml")
    expect(page.locator("#problems")).to_contain_text("last good preview")
    expect(page.locator("#download")).to_be_disabled()
    drawn(pear)

    save({"card.yaml": layout, "snacks.csv": "name,cost\nPlum,1\n"}, pack)
    plum = page.get_by_alt_text("Plum", exact=True)
    plain = plum.get_attribute("src")
    expect(page.locator("#problems")).to_be_empty()
    built(page)
    page.get_by_label("Cut, bleed and safe lines").check()
    expect(plum).not_to_have_attribute("src", plain)


def test_a_dropped_spreadsheet_becomes_cards_and_its_words_stay_words(serve, page):
    name = "<img src=x id=planted>"
    page.goto(serve().url)
    page.locator("#gallery a").first.wait_for()
    files = page.evaluate_handle(
        "text => { const files = new DataTransfer(); files.items.add(new File([text], 'fruit.csv')); return files; }",
        f"name,text\n{name},First.\nPear,Second.\n",
    )
    page.dispatch_event("body", "drop", {"dataTransfer": files})
    expect(page.locator("figcaption")).to_have_text([name, "Pear"])
    assert page.locator("#planted").count() == 0
    assert "Second." in Pdf(download(page, page.locator("#download").click)).text()


def test_by_keyboard_at_phone_width(serve, page, pack):
    def tab_to(selector):
        for _ in range(30):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    page.set_viewport_size({"width": 360, "height": 700})
    opened(page, serve(pack).url)
    tab_to("[name=paper]")
    page.keyboard.press("ArrowRight")
    built(page)
    tab_to("[value=token]")
    page.keyboard.press("Space")
    expect(page.locator("#command")).to_have_text("pnpkit kit snacks --paper letter --only snacks")
    built(page)
    tab_to("#download")
    pdf = Pdf(download(page, lambda: page.keyboard.press("Enter")))
    assert pdf.size(1) == pytest.approx((215.9, 279.4), abs=0.01) and "Apple" in pdf.text(1)
    tab_to(".picture")
    page.keyboard.press("Enter")
    drawn(page.get_by_role("dialog").get_by_alt_text("Apple"))
    page.keyboard.press("Escape")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_long_work_shows_its_progress(serve, page, pack):
    opened(page, serve(pack).url)
    with builds_held():
        page.get_by_text("Low ink").click()
        expect(page.locator("#detail")).to_have_text("Drawing pages: 20 of 40")
        expect(page.get_by_role("progressbar")).to_have_js_property("value", 0.5)
    expect(page.get_by_role("progressbar")).to_be_hidden()


def test_a_bookmark_from_release_1_opens_the_same_kit(serve, page):
    query = "?source=cyber-cycles&seed=42&set.players=3&set.length=40&paper=letter&ink=low&backs=manual&flip=short"
    opened(page, f"{serve().url}{query}&skip=board&guides=1")
    expect(page.locator("#command")).to_contain_text("--only")
    words = shlex.split(page.locator("#command").inner_text())
    flags = list(zip(words[3::2], words[4::2], strict=True))
    assert words[:3] == ["pnpkit", "kit", "cyber-cycles"] and ("--only", "board") not in flags
    assert {("--seed", "42"), ("--set", "players=3"), ("--set", "length=40"), ("--paper", "letter")} <= set(flags)
    assert {("--ink", "low"), ("--backs", "manual"), ("--flip", "short")} <= set(flags)
    expect(page.locator("#guides")).to_be_checked()


def test_the_essentials_are_a_tick_away(serve, page):
    face = {"elements": [{"rect": {"fill": "red"}}]}
    components = {"card": {"front": face, "essential": True}, "mat": {"front": face, "size": "page"}}
    opened(page, serve(write({"pack.yaml": {"components": components}}, "pack")).url)
    expect(page.locator("#count")).to_have_text("3 sheets")
    page.get_by_label("Essentials only").check()
    expect(page.locator("#count")).to_have_text("1 sheet")
    expect(page.locator("#command")).to_contain_text("--essentials")


def test_paper_can_be_named_or_measured(serve, page):
    components = {"card": {"front": {"elements": [{"rect": {"fill": "red"}}]}}}
    opened(page, serve(write({"pack.yaml": {"components": components}}, "pack")).url)
    page.get_by_label("Other paper").fill("200x300mm")
    page.keyboard.press("Enter")
    expect(page.locator("#command")).to_contain_text("--paper 200x300mm")
    expect(page.locator("[name=paper]:checked")).to_have_count(0)
    built(page)
    page.get_by_text("Tabloid").click()
    expect(page.locator("#command")).to_contain_text("--paper tabloid")
    expect(page.get_by_label("Other paper")).to_have_value("")
