"""Files that are dropped on the page, or chosen: each way prints what `pnpkit kit` prints of the same files."""

import io
import shutil
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from PIL import Image
from playwright.sync_api import expect

from generator.studio import drop_routes, drops
from generator.studio.sources import UPLOAD_BYTES
from tests.packs.builders import encoded
from tests.studio.browsing import (
    address,
    builds_held,
    built,
    download,
    downloaded,
    opened,
)
from tests.support import write

ART = {"hero@2x.png": "red", "card#1.png": "green", "cafe\u0301.png": "blue", "art/dragon.png": "gold"}
TABLE = "name,image\nHero,hero@2x.png\nOne,card#1.png\nCoffee,caf\u00e9.png\nDragon,art/dragon.png\n"


def png(color, size=(660, 440)):
    return encoded(Image.new("RGB", size, color))


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()


@pytest.fixture
def deck():
    return write({"cards.csv": TABLE, **{name: png(color) for name, color in ART.items()}}, "deck").resolve()


@pytest.fixture
def printed(cli):
    def kit(source, *flags):
        run = cli("kit", source, *flags, "--json")
        return next(Path(file) for file in run.json["files"] if file.endswith(".pdf")).read_bytes()

    return kit


def drop(page, *paths):
    """As from a file manager, which alone can drop a folder."""
    data = {"items": [], "files": [str(Path(path).resolve()) for path in paths], "dragOperationsMask": 1}
    session = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 300, "data": data})


def uploaded(page, act):
    """Waits for the upload that `act` makes."""
    before = address(page).get("source", ["?"])[0]
    act()
    page.wait_for_url(lambda url: "source=upload" in url and f"source={before}" not in url)
    built(page)


def kit_of(page):
    return download(page, page.locator("#download").click).read_bytes()


@pytest.fixture
def home(page, serve):
    page.route("**/cover.png", lambda route: route.abort())
    page.goto(serve().url)
    expect(page.locator("#home")).to_be_visible()
    return page


def test_a_table_and_its_art_print_the_same_however_they_come(home, deck, printed, monkeypatch):
    monkeypatch.setattr(drop_routes, "_PIECE_BYTES", 2000)
    wanted, page, start = printed(deck / "cards.csv"), home, home.url
    archive = shutil.make_archive("deck", "zip", deck.parent, deck.name)
    loose = [deck / name for name in ("cards.csv", *ART)]
    for act in (
        lambda: page.locator("#folder").set_input_files(deck),
        lambda: drop(page, deck),
        lambda: drop(page, archive),
        lambda: page.locator("#file").set_input_files(loose),
    ):
        page.goto(start)
        expect(page.locator("#home")).to_be_visible()
        uploaded(page, act)
        expect(page.locator(".problem")).to_have_count(0)
        assert kit_of(page) == wanted


def test_pictures_may_follow_their_table_and_the_choices_stay(home, deck, printed):
    page = home
    uploaded(page, lambda: page.locator("#file").set_input_files(deck / "cards.csv"))
    expect(page.locator("#problems")).to_contain_text("Drop them on this page, or leave the column out.")
    page.get_by_label("Size", exact=True).select_option("tarot")
    uploaded(page, lambda: drop(page, deck / "art"))
    expect(page.locator("#files-note")).to_have_text("Added dragon.png.")
    uploaded(page, lambda: page.locator("#more-files").set_input_files([deck / name for name in list(ART)[:3]]))
    assert kit_of(page) == printed(deck / "cards.csv", "--set", "size=tarot")
    (deck / "art/dragon.png").write_bytes(png("black"))
    uploaded(page, lambda: drop(page, deck / "art/dragon.png"))
    assert kit_of(page) == printed(deck / "cards.csv", "--set", "size=tarot")


def test_a_drop_is_taken_though_the_page_redraws_under_the_pointer(home, deck):
    """A browser gives the drop to what was last dragged over, even if that has left the page since."""
    page = home
    page.evaluate("""() => {
        const redraw = ({ target }) => target !== document.body && target.replaceWith(target.cloneNode(true));
        addEventListener("dragover", redraw);
    }""")
    uploaded(page, lambda: drop(page, deck))
    expect(page.locator("body")).not_to_have_class("dropping")


def test_a_pack_and_finished_cards(home, pack, printed):
    page = home
    cards = write({"Ace x2.png": png("red", (750, 1050)), "back.png": png("blue", (750, 1050))}, "My Deck")
    for folder in (pack, cards):
        uploaded(page, lambda folder=folder: drop(page, folder))
        assert kit_of(page) == printed(folder)


def test_a_picture_alone_is_a_card_until_its_table_comes(home, deck):
    page = home
    uploaded(page, lambda: drop(page, deck / "art/dragon.png"))
    expect(page.locator("#files-note")).to_contain_text("dragon.png is taken as a finished card")
    table = write({"one.csv": "name,image\nDragon,art/dragon.png\n"}, "later") / "one.csv"
    uploaded(page, lambda: drop(page, table))
    expect(page.locator("#column-image")).to_have_value("picture")


def test_it_asks_which_table_and_says_what_it_cannot_take(home):
    page = home
    folder = write({"heroes.csv": "name\nAda\n", "foes.csv": "name\nOgre\n", "song.mp3": "la"}, "two")
    drop(page, folder / "song.mp3")
    expect(page.locator("#alert")).to_contain_text("'song.mp3' is not a table or a picture.")
    drop(page, folder)
    uploaded(page, page.get_by_role("button", name="two/foes.csv").click)
    expect(page.locator(".piece")).to_have_text(["Ogre"])


def test_a_tables_lists_show_what_was_chosen_and_it_is_kept_as_a_pack(home, cli, printed):
    page, book = home, Workbook()
    book.active.title = "Heroes"
    for row in (("Name", "Cost", "Home, town", "Design notes", "Art"), ("Ada", 3, "Leeds", "Weak", "ada.png")):
        book.active.append(row)
    book.active["F1"], book.active["F2"] = "Qty", 2
    foes = book.create_sheet("Foes")
    foes.append(("Foe", "Text"))
    foes.append(("Ogre", "It hits hard."))
    folder = write({"ada.png": png("red")}, "book")
    book.save(folder / "game.xlsx")

    def shows(*roles):
        built(page)
        expect(page.locator("#columns select option:checked")).to_have_text(list(roles))

    uploaded(page, lambda: drop(page, folder))
    shows("Title", "Corner badge", "Labelled line", "Left out", "Picture", "Copies")
    expect(page.get_by_label("Sheet", exact=True)).to_have_value("Heroes")
    with builds_held():
        page.get_by_label("Home, town").select_option("Left out")
        page.get_by_label("Qty").select_option("Left out")
        page.get_by_label("Design notes").select_option("Labelled line")
        page.get_by_label("Cost", exact=True).select_option("Title")
        page.get_by_label("Size", exact=True).select_option("bridge")
    built(page)
    page.reload()
    shows("Labelled line", "Title", "Left out", "Labelled line", "Picture", "Left out")
    expect(page.locator(".piece")).to_have_text(["3"])

    kept = downloaded(page, page.get_by_role("button", name="Keep as a pack").click)
    flags = [f"--set={key[4:]}={value}" for key, (value,) in address(page).items() if key.startswith("set.")]
    assert cli("new", "game", "--from", folder / "game.xlsx", *flags).status == 0
    with zipfile.ZipFile(kept.path()) as archive:
        inside = {name: archive.read(name) for name in archive.namelist()}
    assert kept.suggested_filename == "game.zip" and "game/ada.png" in inside
    assert inside == {path.as_posix(): path.read_bytes() for path in Path("game").rglob("*") if path.is_file()}

    page.get_by_label("Sheet", exact=True).select_option("Foes")
    shows("Title", "Text")
    expect(page.locator(".piece")).to_have_text(["Ogre"])


def test_a_refusal_outlasts_the_build_that_was_under_way(serve, page, pack):
    with builds_held():
        page.goto(serve(pack).url)
        expect(page.get_by_role("progressbar")).to_be_visible()
        page.locator("#more-files").set_input_files(write({"song.mp3": "la"}) / "song.mp3")
        expect(page.locator("#alert")).to_contain_text("song.mp3")
    built(page)
    expect(page.locator("#alert")).to_be_visible()
    page.get_by_text("Low ink").click()
    expect(page.locator("#alert")).to_be_hidden()


def send(client, files, onto=""):
    name = client.post("/api/drops").json["id"]
    for file, data in files.items():
        response = client.put(f"/api/drops/{name}", query_string={"name": file}, data=data)
        if response.status_code != 200:
            return response
    return client.post(f"/api/drops/{name}?onto={onto}")


def held(tmp_path, response):
    folder = tmp_path / "uploads" / response.json["id"]
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"d.zip": zipped({"t.csv": "a", "../../up.png": "", "/top.png": ""})}, {"t.csv", "up.png", "top.png"}),
        ({"d.zip": zipped({"d/t.csv": "a", "__MACOSX/d/._t.csv": "", "d/big.psd": ""})}, {"t.csv"}),
        ({"p.zip": zipped({"pack.yaml": "", "a.csv": "", "b.csv": ""})}, {"p/pack.yaml", "p/a.csv", "p/b.csv"}),
        (
            {"d/t.csv": "a", "d/README.txt": "Hi", "d/output/.pnpkit/x": "", "d/output/1.png": ""},
            {"t.csv", "README.txt"},
        ),
        ({"d/a.png": "", "d/README.txt": "Hi"}, {"d/a.png", "d/README.txt"}),
        ({"t.csv": "n,art\nA,red/1.png\nB,blue/1.png", "1.png": ""}, {"t.csv", "1.png"}),
        ({"t.csv": "n,art\nA,art/a", "art.zip": zipped({"a.png": ""})}, {"t.csv", "art/a.png"}),
    ],
)
def test_where_files_are_put(client, tmp_path, files, expected):
    assert held(tmp_path, send(client, files)) == expected
    assert len(list((tmp_path / "uploads").iterdir())) == 1


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.zip": zipped({"t.csv": "0" * 5001})}, "takes up to"),
        ({f"{number}.png": "" for number in range(6)}, "takes up to"),
        ({"a.zip": zipped({"t.csv": "name"})[:-30]}, "is damaged"),
        ({"a/pack.yaml": "", "b/pack.yaml": ""}, "2 packs"),
        ({"a/1.png": "", "b/1.png": ""}, "several folders"),
        ({"t.csv": "a", "art": "", "art/a.png": ""}, "a file and for a folder"),
        ({"x" * 300 + ".png": ""}, "can't be a file's name"),
    ],
)
def test_a_refusal_says_why_and_leaves_nothing(client, tmp_path, monkeypatch, files, words):
    monkeypatch.setattr(drops, "DROP_BYTES", 5000)
    monkeypatch.setattr(drops, "DROP_FILES", 5)
    assert words in send(client, files).json["problems"][0]["message"]
    assert not list((tmp_path / "uploads").iterdir())


def test_a_file_may_be_larger_than_any_request(client, tmp_path):
    begun = client.post("/api/drops").json
    for number in range(3):
        place = {"name": "big.png", "at": number * begun["piece"]}
        assert client.put(f"/api/drops/{begun['id']}", query_string=place, data=bytes(begun["piece"])).json == {}
    name = client.post(f"/api/drops/{begun['id']}").json["id"]
    assert (tmp_path / "uploads" / name / "cards/big.png").stat().st_size == 3 * begun["piece"] > UPLOAD_BYTES


def test_adding_to_an_upload_leaves_it_as_it_was(client, tmp_path):
    first = send(client, {"t.csv": "n,art\nA,a.png", "a.png": "old"}).json["id"]
    second = send(client, {"a.png": "new"}, first).json["id"]
    assert [(tmp_path / "uploads" / name / "a.png").read_text() for name in (first, second)] == ["old", "new"]


@pytest.mark.parametrize(
    ("first", "later", "expected"),
    [
        ({"p/pack.yaml": "", "p/art/a.png": ""}, {"a.png": "new"}, {"p/pack.yaml", "p/art/a.png"}),
        ({"p/pack.yaml": "", "p/t.csv": "n\nA"}, {"t.csv": "n\nB"}, {"p/pack.yaml", "p/t.csv"}),
        ({"t.csv": "n,art\nA,a", "a.png": ""}, {"t.csv": "n,art\nB,a"}, {"t.csv", "a.png"}),
        ({"t.csv": "n,art\nA,a", "a.png": ""}, {"other.csv": "n,art\nB,a"}, {"other.csv"}),
        ({"t.csv": "n,art\nA,a"}, {"deck/ace.png": ""}, {"deck/ace.png"}),
        ({"t.csv": "n\nA"}, {"Lora.ttf": ""}, {"t.csv", "Lora.ttf"}),
        ({"deck/ace.png": ""}, {"back.png": ""}, {"deck/ace.png", "deck/back.png"}),
    ],
)
def test_what_a_later_drop_joins(client, tmp_path, first, later, expected):
    assert held(tmp_path, send(client, later, send(client, first).json["id"])) == expected


def test_files_that_were_not_dropped_are_neither_handed_out_nor_added_to(page, serve, deck, client):
    opened(page, url := serve(deck / "cards.csv").url)
    expect(page.locator("#keep-command")).to_contain_text("pnpkit new cards --from")
    expect(page.locator("#keep")).to_be_hidden()
    assert page.request.get(url.replace("?", "api/table/pack.zip?")).status == 403
    drop(page, deck / "art")
    expect(page.locator("#alert")).to_contain_text("Put the pictures in the folder of 'cards.csv'")
    Path("own.ttf").write_text("private")
    source = send(client, {"t.csv": "name\nA\n"}).json["id"]
    (problem,) = client.get(f"/api/table/pack.zip?source={source}&set.font=own.ttf").json["problems"]
    assert "didn't come with the table" in problem["message"]
