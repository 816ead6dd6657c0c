"""The page says what a choice did, and offers the way on where the trouble is shown."""

import pytest
from playwright.sync_api import expect

import generator
from generator.studio.table_wording import in_table_words
from generator.studio.wording import in_page_words
from generator.tables.translations import languages_of
from tests.studio.browsing import (
    address,
    builds_held,
    built,
    drawn,
    opened,
)
from tests.studio.test_drops import png
from tests.studio.test_results import client_of, result_of
from tests.studio.test_routes import build
from tests.support import write


def table(text, name="cards.csv"):
    return write({name: text}, "table") / name


def test_crowded_cards_lose_their_lines_at_a_click_and_translations_are_told_apart(serve, page):
    headers = ["name", "name_fr", "name (it)", *(f"stat {letter}{letter}" for letter in "abcdefghijklmnopqrstuvw")]
    cells = ["Apple", "Pomme", "Mela", *["A good many words to fill up a line"] * 23]
    opened(page, serve(table(f"{','.join(headers)}\n{','.join(cells)}\n")).url)
    page.locator("#problems").get_by_role("button", name="Leave out all the labelled lines").click()
    expect(page.get_by_label("stat ww")).to_have_value("omit")
    built(page)
    expect(page.locator("#problems .error")).to_have_count(0)
    expect(page.locator("#language optgroup").first.locator("option")).to_have_text(["French", "Italian"])
    page.get_by_label("Language").select_option("French")
    built(page)
    expect(page.get_by_label("name (it)")).to_have_value("translation")
    expect(page.get_by_label("name_fr")).to_have_value("translation")
    expect(page.locator("#language-notice")).to_contain_text("In French")
    expect(page.locator("#download")).to_have_attribute("aria-disabled", "false")


def test_a_first_row_that_is_a_card_is_mended_from_its_error(serve, page):
    opened(page, serve(table("soldier,5,5,10\narcher,3,4,12\nknight,7,2,11\n")).url)
    page.locator("#problems .problem.error").get_by_role("button", name="Read the first row as a card").click()
    expect(page.locator(".piece")).to_have_count(3)
    expect(page.get_by_label("First row is headers")).not_to_be_checked()


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        (
            "If so, set the option breaks=yes. If not, set breaks=no.",
            "If so, set Breaks to “yes”. If not, set Breaks to “no”.",
        ),
        ("Print them with the option block=all.", "Print them with “all” under Block."),
        ("Add it under theme.icons.", "For icons of your own, use Keep as a pack."),
        ("The cell 'copies=3' stays.", "The cell 'copies=3' stays."),
        ("Give them with --set labels=cost=…,…", "Give them under Labels, as cost=…"),
        (
            "At home: pnpkit kit SOURCE --only meeples",
            "At home: click “only this” beside it under Parts, and download the PDF.",
        ),
    ],
)
def test_a_tables_hints_name_controls(said, shown):
    assert in_page_words(in_table_words(said)) == shown


def test_a_files_lists_are_offered_as_sheets_are(tmp_path):
    client = client_of(table('{"sets": ["base"], "cards": [{"name": "Ada"}]}', "all.json"), tmp_path)
    view = client.get("/api/table?source=pack").json
    assert (view["sheet_label"], view["sheets"], view["sheet"]) == ("List", ["sets", "cards"], "cards")
    assert build(client)["kit"]["notes"][0].endswith("Choose another under List.")


def test_a_packs_languages_come_from_its_columns_words_and_rules(tmp_path):
    assert languages_of(["name", "name_pt_br", "de_name", "card_id"]) == {"name_pt_br": "pt-BR", "de_name": "de"}
    parts = {"cards": {"table": [{"name": "A", "name_fr": "B"}], "front": "builtin:common/card"}}
    parts["rules"] = {"markdown": "rules.md"}
    files = dict.fromkeys(["rules.md", "rules.nl.md", "it/rules.md", "rules.v2.md"], "Play.")
    pack = write({"pack.yaml": {"components": parts, "words": {"de": {"name": "Spiel"}}}, **files}, "world")
    sources = client_of(pack, tmp_path).get("/api/home").json["sources"]
    assert sources[-1]["languages"] == ["de", "fr", "it", "nl"]


def test_a_language_that_is_lacking_is_told_and_an_exports_error_comes_first(serve, page, pack):
    opened(page, f"{serve(pack).url}&skip=snacks")
    page.get_by_text("More printing").click()
    page.get_by_label("Another one").fill("french")
    page.keyboard.press("Tab")
    expect(page.locator("#language-notice")).to_contain_text("Snacks has no translation into French")
    expect(page.locator("#language-notice")).to_be_in_viewport()
    assert address(page)["language"] == ["fr"]
    built(page)
    page.get_by_text("More downloads").click()
    page.get_by_role("button", name="Download: The Game Crafter").click()
    first = page.locator("#others .said > li").first
    expect(first).to_have_class("problem error")
    expect(first).to_be_in_viewport()


def test_any_page_is_enlarged_in_the_dialog_and_arrows_go_on(serve, page, pack):
    page.set_viewport_size({"width": 390, "height": 800})
    opened(page, f"{serve(pack).url}&paper=a4")
    expect(page.locator("#peek button").first).to_be_in_viewport()
    page.get_by_role("button", name="Enlarge Apple").click()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#zoom-title")).to_have_text("Cheese")
    page.get_by_role("button", name="Previous").click()
    expect(page.locator("#zoom-title")).to_have_text("Apple")
    page.keyboard.press("Escape")
    page.locator("#view").get_by_text("Odds").click()
    page.locator("#view-odds .picture").first.click()
    expect(page.locator("#zoom-title")).to_have_text("Report, page 1")
    drawn(page.locator("#zoom img"))


def test_the_form_is_whole_before_the_first_build_and_essentials_keep_the_ticks(serve, page):
    parts = {name: {"front": {"elements": []}, "essential": True} for name in ("ant", "bee")}
    pack = {"components": parts, "tables": {"t": {"table": [{"name": "A"}]}}, "deal": {"d": {"draw": 1, "from": "t"}}}
    with builds_held():
        page.goto(serve(write({"pack.yaml": pack}, "early")).url)
        expect(page.locator("#seed")).to_be_visible()
        page.locator("#only-ant").click()
        page.get_by_label("Essentials only").check()
        assert address(page)["skip"] == ["bee", "setup"]


def test_finished_cards_have_the_list_of_sizes(serve, page):
    opened(page, serve(write({"ace.png": png("red")}, "cards")).url)
    expect(page.locator("#size-section option:checked")).to_have_text("As the pictures suggest")
    page.get_by_label("Size", exact=True).select_option("tarot")
    assert address(page)["set.size"] == ["tarot"]
    page.get_by_label("Other size").fill(" 40mm x 60mm ")
    page.keyboard.press("Enter")
    expect(page.locator("#size-section option:checked")).to_have_text("40mm x 60mm")
    page.get_by_label("Size", exact=True).select_option("poker")
    expect(page.get_by_label("Other size")).to_have_value("")


def test_the_tracks_spaces_wind_as_on_its_map(tmp_path):
    (group,) = result_of(client_of(None, tmp_path), "setup", "source=cyber-cycles&seed=1")["groups"]
    places = [part["at"] for part in group["parts"]]
    assert (places[0], places[7], places[8], places[19]) == ([4.5, 0.5], [11.5, 0.5], [11.5, 1.5], [0.5, 1.5])


def test_a_rulebook_that_is_printed_again_for_a_picture_says_so():
    def pack(copies):
        cards = {"table": [{"name": "Ant", "qty": copies}], "front": "builtin:common/card"}
        parts = {"cards": cards, "box": {"kind": "tuck-box", "for": "cards"}, "rules": {"markdown": "rules.md"}}
        return write({"pack.yaml": {"components": parts}, "rules.md": "![Its box](piece:box)"}, "boxed")

    generator.kit(pack(40), out="printed")
    notes = generator.kit(pack(36), since="printed/manifest.json").data["notes"]
    assert "Rules is printed again, and shows what has changed: Box." in notes
