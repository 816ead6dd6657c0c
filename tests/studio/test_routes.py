import io
import os
import shlex
import socket
from pathlib import Path

import pytest
from PIL import Image

from generator.files.bundled import builtin_games
from generator.studio.builds import Build
from generator.studio.choices import Choices
from generator.studio.server import listening
from generator.studio.sources import UPLOAD_BYTES, Source
from tests.packs.builders import encoded
from tests.support import write


def start(client, query):
    return client.post(f"/api/builds?{query}").json["id"]


def finish(client, name):
    while not (report := client.get(f"/api/builds/{name}").json).get("done"):
        assert len(report["progress"]) == 3
    return report | {"pdf": client.get(f"/api/builds/{name}/kit.pdf")}


def build(client, query="source=pack"):
    return finish(client, start(client, query))


def picture(client, face):
    return Image.open(io.BytesIO(client.get(f"/api/pictures/{face['picture']}-small.png").data)).convert("RGB")


def upload(client, files):
    return client.post("/api/uploads", data={"files": [(io.BytesIO(data), name) for name, data in files.items()]})


def printed_by(cli, command):
    run = cli(*shlex.split(command)[1:], "--json")
    return next(Path(file) for file in run.json["files"] if file.endswith(".pdf")).read_bytes()


@pytest.mark.parametrize("choices", ["", "&paper=letter&ink=low&backs=fold", "&skip=snacks", "&guides=1"])
def test_the_command_shown_prints_the_same_pdf(client, cli, choices):
    report = build(client, f"source=pack{choices}")
    assert report["pdf"].data == printed_by(cli, report["command"])


def test_builds_at_once_each_get_their_own_kit(client, cli):
    game = builtin_games()[0]
    queries = [f"source={game}&seed=it's+1", f"source={game}&seed=2&ink=low", "source=pack&paper=a3"]
    reports = [finish(client, name) for name in [start(client, query) for query in queries]]
    assert [report["problems"] for report in reports] == [[], [], []]
    assert len({report["pdf"].data for report in reports}) == 3
    for report in reports:
        assert report["pdf"].data == printed_by(cli, report["command"])


def test_a_build_tells_its_progress_and_stops_when_superseded(pack):
    kept, dropped = (Build(Source("pack", "pack", str(pack), "snacks"), Choices.read("")) for _ in range(2))
    dropped.superseded = True
    kept.run()
    dropped.run()
    assert kept.progress == ("Drawing pieces", 3, 3) and kept.preview
    assert dropped.preview is None


def test_the_enemys_turns_are_marked_secret_on_every_page_that_shows_them(client):
    kit = build(client, "source=ai-v-ai&seed=1&backs=manual&skip=rules&skip=firewall&skip=rolls")["kit"]
    secret = {part["title"]: part["id"] for part in kit["parts"] if part["secret"]}
    assert list(secret.values()) == ["enemy-sheets", "enemy-cards", "strategy"]
    for page in kit["pages"]:
        fronts = [] if page["back"] else page["titles"]
        assert page["secrets"] == [secret[title] for title in fronts if title in secret]


def test_a_problem_in_a_row_goes_with_its_piece(client, pack):
    write({"snacks.csv": f"name,cost\nApple,1\nCheese,12\n{'Long ' * 30},1\n"}, pack)
    report = build(client)
    codes = [[report["problems"][n]["code"] for n in piece["problems"]] for piece in report["kit"]["pieces"]]
    assert codes == [[], ["out-of-range"], ["text-overflow"], []]
    assert report["pdf"].status_code == 409


def test_a_warning_about_the_layout_goes_with_every_piece_that_has_it(client, pack):
    write({"card.yaml": {"elements": [{"text": {"x": 5, "y": 5, "text": "{{ name }}", "size": 4}}]}}, pack)
    report = build(client)
    assert [problem["code"] for problem in report["problems"]] == ["tiny-text"]
    assert [piece["problems"] for piece in report["kit"]["pieces"]] == [[0], [0], []]


@pytest.mark.parametrize(
    "save", [{"pack.yaml": "components: ["}, {"card.yaml": "elements: [{txet: Hi}]"}, {"snacks.csv": b"\0\1\2"}]
)
def test_a_broken_save_keeps_the_last_good_kit(client, pack, save):
    good = build(client)
    write(save, pack)
    broken = build(client)
    assert broken["stamp"] != good["stamp"]
    assert (broken["stale"], broken["ok"], broken["kit"]) == (True, False, good["kit"])
    assert f"snacks/{next(iter(save))}" in [problem["file"] for problem in broken["problems"]]
    assert broken["pdf"].status_code == 409


def test_only_a_changed_piece_gets_a_new_picture(client, pack):
    before = build(client)["kit"]["pieces"]
    write({"snacks.csv": "name,cost,qty\nPear,1,6\nCheese,2,4\n"}, pack)
    after = build(client)["kit"]["pieces"]
    assert [old["faces"][0] == new["faces"][0] for old, new in zip(before, after, strict=True)] == [False, True, True]


def test_a_picture_that_is_painted_over_shows_anew(client, pack):
    def front_with(color):
        write({"art.png": encoded(Image.new("RGB", (750, 1050), color))}, pack)
        return build(client)["kit"]["pieces"][0]["faces"]

    write({"card.yaml": {"elements": [{"image": "art.png"}]}}, pack)
    assert front_with("red") != front_with("blue")


def test_output_and_scratch_files_are_no_save(client, pack):
    before = client.get("/api/sources/pack/stamp").json
    write({"output/snacks.pdf": "x", ".card.yaml.swp": "x", "~$book.xlsx": "x"}, pack)
    assert client.get("/api/sources/pack/stamp").json == before


def test_a_save_of_the_settings_shows_even_within_one_tick_of_the_clock(client, monkeypatch):
    monkeypatch.setenv("PNPKIT_SETTINGS", str(Path("settings.yaml").resolve()))
    stamps = set()
    for text in ("", "ink: low"):
        os.utime(write({"settings.yaml": text}) / "settings.yaml", (1, 1))
        stamps.add(client.get("/api/sources/pack/stamp").json["stamp"])
    assert len(stamps) == 2


def test_guides_lie_on_the_cut_and_the_safe_line_with_bleed_around(client):
    face = build(client, "source=pack&guides=1")["kit"]["pieces"][0]["faces"][0]
    image = picture(client, face)

    def at(x, y):
        return image.getpixel((int(x * image.width / 69.5), int(y * image.height / 94.9)))

    assert face["size"] == pytest.approx([69.5, 94.9])
    assert at(1.5, 10) == (0xE8, 0xA0, 0x90)
    assert at(3, 50)[1] < 90 < at(3, 50)[0]
    assert any(at(6, y / 4)[0] < 90 < at(6, y / 4)[1] for y in range(200, 220))


@pytest.mark.parametrize("choices", ["set.nothing=1", "paper=a9", "skip=snacks&skip=token"])
def test_a_bad_choice_is_a_problem(client, choices):
    report = build(client, f"source=pack&{choices}")
    assert [problem["code"] for problem in report["problems"]] == ["bad-value"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "localhost.example.org"},
        {"Host": "localhost:81"},
        {"Origin": "http://example.org"},
        {"Origin": "http://localhost:81"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_sites_are_refused(client, headers):
    assert client.get("/api/home", headers=headers).status_code == 403
    assert client.post("/api/builds?source=pack", headers=headers).status_code == 403


def test_its_own_page_is_let_in_and_may_load_nothing_else(client):
    response = client.get("/api/home", headers={"Origin": "http://localhost", "Sec-Fetch-Site": "same-origin"})
    assert response.status_code == 200
    assert response.headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_no_path_is_a_source_and_no_file_is_served(client, pack):
    secret = write({"secret.csv": "name\nHidden\n"}).resolve() / "secret.csv"
    for source in ("secret.csv", secret, pack):
        assert client.post(f"/api/builds?source={source}").status_code == 404
    for path in ("/secret.csv", "/snacks/pack.yaml", "/static/../app.py", "/static/%2e%2e/app.py"):
        assert client.get(path).status_code == 404
    write({"card.yaml": {"elements": [{"image": "../secret.csv"}]}}, pack)
    assert [problem["code"] for problem in build(client)["problems"]] == ["outside-pack"]


def test_a_tables_font_is_no_path(client):
    source = upload(client, {"t.csv": b"name\nA\n"}).json["id"]
    assert build(client, f"source={source}&set.font=slab")["ok"]
    (problem,) = build(client, f"source={source}&set.font=../own.ttf")["problems"]
    assert "beside the table" in problem["message"]


def test_an_upload_stays_in_its_folder_and_is_named_as_the_user_knows_it(client, tmp_path):
    name = upload(client, {"../../my cards.csv": b"name,qty\nApple,many\n"}).json["id"]
    assert [path.parent.name for path in tmp_path.rglob("my cards.csv")] == [name]
    report = build(client, f"source={name}&set.copies=qty")
    assert {problem["file"] for problem in report["problems"]} == {"my cards.csv"}
    assert report["command"] == "pnpkit kit 'my cards.csv' --set copies=qty"


def test_pictures_alone_are_finished_cards(client):
    card = encoded(Image.new("RGB", (750, 1050), "red"))
    name = upload(client, {"Ace x2.png": card, "King-back.png": card}).json["id"]
    report = build(client, f"source={name}&set.size=poker&paper=a4")
    assert [(problem["code"], problem["file"]) for problem in report["problems"]] == [
        ("ambiguous-image", "cards/King-back.png")
    ]
    assert report["command"] == "pnpkit kit cards --set size=poker --paper a4" and report["pdf"].data.startswith(
        b"%PDF"
    )


@pytest.mark.parametrize(
    ("files", "status", "code"),
    [
        ({"a.exe": 1}, 400, "unreadable-file"),
        ({"a.csv": 1, "b.csv": 1}, 400, "wrong-type"),
        ({}, 400, "wrong-type"),
        ({"a.csv": UPLOAD_BYTES + 1}, 413, "limit"),
    ],
)
def test_uploads_are_limited(client, tmp_path, files, status, code):
    response = upload(client, {name: b"x" * size for name, size in files.items()})
    assert (response.status_code, response.json["problems"][0]["code"]) == (status, code)
    assert not list((tmp_path / "uploads").iterdir())


def test_it_listens_on_loopback_only():
    with listening(None, 0) as (server, address):
        assert server.socket.getsockname()[0] == "127.0.0.1"
        assert address == f"http://127.0.0.1:{server.socket.getsockname()[1]}/"


def test_a_taken_port_and_a_missing_source_are_told(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("studio", "--no-open", "--port", taken.getsockname()[1])
    assert run.status == 1 and "[cannot-listen]" in run.err
    run = cli("studio", "nowhere", "--no-open", "--port", 0)
    assert run.status == 1 and "[missing-file]" in run.err
    assert cli("studio", "--port", 70000).status == 2
