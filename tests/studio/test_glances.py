"""A save shows before its build has ended. How soon is measured in tests/bench."""

from playwright.sync_api import expect

from tests.studio.browsing import (
    builds_held,
    drawn,
    opened,
    save,
)


def test_the_faces_on_screen_are_drawn_before_the_rest(page, serve, pack):
    def save_rows(word):
        save({"snacks.csv": "name,cost\n" + "".join(f"{word} {number},1\n" for number in range(40))}, pack)

    save_rows("Apple")
    opened(page, serve(pack).url)
    pieces, first = page.locator(".piece"), page.locator(".piece img").first
    before = first.get_attribute("src")
    with builds_held():
        save_rows("Pear")
        expect(pieces.first).to_have_text("Pear 0")
        expect(pieces.nth(39)).to_have_text("Apple 39")
        early = first.get_attribute("src")
        drawn(first)
        assert early != before
    expect(pieces.nth(39)).to_have_text("Pear 39")
    assert first.get_attribute("src") == early


def test_a_broken_pack_gives_no_early_faces(client, pack):
    assert list(client.post("/api/glance?source=pack&seen=1,99,x").json["pieces"]) == ["1"]
    (pack / "card.yaml").write_text("elements: [{text: {text: '{{ nothing }}'}}]")
    assert client.post("/api/glance?source=pack&seen=1").json["pieces"] == {}
