"""What a build replaces, removes and keeps, when its folder is not its own alone."""

import csv
import hashlib
import io
import json
import os
import random
import shutil
from pathlib import Path

import pytest
from PIL import Image

import generator
from generator.core.problems import Problems
from generator.output.owners import Owner
from generator.output.writing import write_files
from tests.support import Pdf, small_game, write

PNG = ("--format", "png", "--dpi", "30")
TEXT = {"text": {"text": "{{ name }}", "x": 5, "y": 5, "width": 20, "height": 10}}
ROUND = {"game": "ai-v-ai", "program": [{"attack": "fire"}], "enemy": [2, 1, 5], "seed": 1}


def contents(folder="out"):
    """Without the lists."""
    files = {path.relative_to(folder).as_posix(): path for path in Path(folder).rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in files.items() if not name.startswith(".pnpkit/")}


def pack(folder, names=("Apple",), back="navy", **more):
    backs = {"elements": [{"rect": {"fill": back}}]}
    cards = {"table": [{"name": name} for name in names], "front": {"elements": [TEXT]}, "back": backs}
    cards["size"] = "31.75mm x 44.45mm"
    return write({"pack.yaml": {"components": {"cards": cards}, **more}}, folder)


def put(files, source="a", job="kit"):
    """The codes of what was said."""
    encoded = [(name, text.encode()) for name, text in files.items()]
    write_files(Path("out"), Owner(Path(source).name, (Path(source),)), job, encoded, problems := Problems())
    return [problem.code for problem in problems]


@pytest.mark.parametrize(
    ("command", "second"),
    [
        (("kit", "--format", "pdf", *PNG), "b"),
        (("kit",), "elsewhere/a"),
        (("export", "--to", "tts"), "elsewhere/a"),
        (("export", "--to", "tgc"), "b"),
    ],
)
def test_two_sources_share_a_folder_and_rebuilding_is_quiet(cli, command, second):
    def build(source):
        run = cli(command[0], source, *command[1:], "-o", "out", "--json")
        assert run.status == 0, run.err
        return run

    build(pack("a", ["Apple", "Fig"]))
    first = contents()
    build(pack(second, ["Apple"], "maroon"))
    both = contents()
    assert set(first.values()) <= set(both.values())
    assert build(second).codes == [] and contents() == both
    build("a")
    assert set(contents().values()) == set(both.values()) and len(contents()) == len(both)


def test_the_other_sources_file_is_named_after_it(cli):
    write({"fruit.csv": "name\nApple\n", "veg.csv": "name\nLeek\n"})
    cli("kit", "fruit.csv", "-o", "out")
    assert "manifest.json as manifest.fruit.json" in cli("kit", "veg.csv", "-o", "out").err
    assert set(contents()) == {"fruit.pdf", "veg.pdf", "manifest.json", "manifest.fruit.json"}
    assert json.loads(contents()["manifest.json"])["pdf"] == "veg.pdf" and "Apple" in Pdf("out/fruit.pdf").text()


def test_each_sheet_of_a_table_is_a_source(cli):
    write({"game.yaml": {"heroes": [{"name": "Knight"}], "foes": [{"name": "Troll"}]}})
    for sheet in ("heroes", "foes"):
        assert cli("kit", "game.yaml", "--set", f"sheet={sheet}", "-o", "out").status == 0
    assert "Knight" in Pdf("out/game.kept.pdf").text() and "Troll" in Pdf("out/game.pdf").text()


def test_both_orders_for_a_printer_still_name_their_own_backs(cli):
    for source, color in (("a", "#000080"), ("b", "#800000")):
        cli("export", pack(source, back=color), "--to", "tgc", "-o", "out")
    for name, color in (("quantities.a.csv", (0, 0, 128)), ("quantities.csv", (128, 0, 0))):
        (row,) = csv.DictReader(Path("out/tgc", name).read_text("utf-8-sig").splitlines())
        assert Image.open(Path("out/tgc", row["back"])).getpixel((200, 200)) == color


def test_only_stale_files_of_the_formats_written_are_removed(cli):
    cli("kit", pack("a", ["Apple", "Fig", "Yam"]), "--format", "pdf", *PNG, "-o", "out")
    pdf, edited = contents()["a.pdf"], "png/pieces/cards/002-fig-front.png"
    write({"png/pages/mine.png": "mine", edited: "changed"}, "out")
    run = cli("kit", pack("a"), *PNG, "-o", "out")
    assert "warning" not in run.err and "a.pdf is from an earlier build" in run.out and contents()["a.pdf"] == pdf
    pieces = {name.rpartition("/")[2] for name in contents() if "pieces" in name}
    assert pieces == {"001-apple-front.png", "001-apple-back.png", "002-fig-front.png"}
    before = set(contents())
    assert cli("kit", "a", "-o", "out", "--json").codes == []
    assert set(contents()) == before and "png/pages/mine.png" in before and contents()["a.pdf"] != pdf


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("kit a", "a.pdf"),
        ("calibrate", "calibration.pdf"),
        ("reference game", "manifest-reference.json"),
        ("setup game --seed 1", "game-setup.json"),
        ("analyze game --seed 1 --set races=10", "game-analysis.json"),
        ("resolve round.json", "answer.json"),
        ("check a", "check.json"),
        ("export a --to tgc", "tgc/quantities.csv"),
    ],
)
def test_every_command_keeps_a_file_of_the_users_and_says_so(cli, command, name):
    pack("a")
    small_game(sheet={"in": ["reference", "setup"], "front": {"elements": [{"rect": {"fill": "red"}}]}})
    write({"round.json": ROUND})
    for text, label in (("never written by it", "kept"), ("changed since", "kept-2")):
        write({name: text}, "out")
        run, kept = cli(*command.split(), "-o", "out"), name.replace(".", f".{label}.")
        assert run.status == 0 and "[file-kept]" in run.err and kept in run.err
        assert contents()[kept] == text.encode() != contents()[name]


def test_no_kind_of_input_is_written_over(cli, monkeypatch):
    def refused(*command):
        before, run = contents("."), cli(*command, "--json")
        return run.codes == ["cannot-write"] and "reads" in run.err and contents(".") == before

    write({"manifest.json": {"gold": 3}}, pack("values", values="manifest.json"))
    assert refused("kit", "values", "-o", "values")
    os.symlink("values", "link")
    assert refused("kit", "values", "-o", "link")
    write({"pack.yaml": {"components": {"c": {"front": "manifest.json"}}}}, "layout")
    write({"manifest.json": {"elements": [{"rect": {"fill": "red"}}]}}, "layout")
    assert refused("kit", "layout", "-o", "layout")
    write({"manifest.json": [{"name": "Apple"}], "answer.json": ROUND, "check.json": ROUND})
    assert refused("kit", "manifest.json", "-o", ".")
    assert refused("resolve", "answer.json", "-o", ".")
    assert refused("check", "check.json", "-o", ".")

    Image.new("RGB", (900, 900), "red").save(picture := io.BytesIO(), "png")
    name = "tgc/c/001-c-front.png"
    write({"pack.yaml": {"components": {"c": {"front": {"elements": [{"image": {"file": name}}]}}}}}, "art")
    write({name: picture.getvalue()}, "art")
    assert refused("export", "art", "--to", "tgc", "-o", "art")
    write({"own/manifest.json": {"paper": "a4"}})
    monkeypatch.setenv("PNPKIT_SETTINGS", "own/manifest.json")
    assert refused("calibrate", "-o", "own")


def test_a_setup_can_be_printed_again_into_its_own_folder(cli):
    cli("kit", small_game(), "--seed", "1", "-o", "out")
    again = ("kit", "game", "--setup", "out/setup.json", "-o", "out", "--json")
    assert cli(*again).codes == []
    by_hand = json.dumps(json.loads(contents()["setup.json"]), indent=4).encode()
    write({"out/setup.json": by_hand})
    assert cli(*again).codes == [] and contents()["setup.json"] == by_hand
    assert cli(*again, "--set", "players=2").codes == ["cannot-write"]
    cli("kit", "game", "--seed", "2", "-o", "out")
    assert contents()["setup.kept.json"] == by_hand


def test_an_input_is_never_stale(cli):
    cli("setup", small_game(), "--seed", "1", "--count", "2", "-o", "out")
    assert cli("setup", "game", "--setup", "out/game-setup-2.json", "-o", "out").status == 0
    assert "game-setup-2.json" in contents() and "game-setup-1.json" not in contents()


def test_links_are_kept_and_never_followed_to_remove_or_replace():
    put({"a.pdf": "one", "svg/old.svg": "old", "svg/new.svg": "one"})
    shutil.move("out/svg", "away")
    shutil.move("out/a.pdf", "mine.pdf")
    os.symlink("../away", "out/svg")
    os.symlink("../mine.pdf", "out/a.pdf")
    assert put({"a.pdf": "two", "svg/new.svg": "two"}) == ["file-kept"]
    assert Path("mine.pdf").read_text() == "one" and os.readlink("out/a.kept.pdf") == "../mine.pdf"
    assert contents("away") == {"old.svg": b"old", "new.svg": b"two"}


@pytest.fixture
def ignoring_case(monkeypatch):
    """Stands in for Windows and macOS, where out/A and out/a are one file."""

    def folding(function):
        def folded(*arguments, **named):
            paths = [str(a).lower() if isinstance(a, Path) and a.parts[:1] == ("out",) else a for a in arguments]
            return function(*paths, **named)

        return folded

    for name in ("stat", "lstat", "replace", "link", "unlink", "mkdir", "rmdir", "listdir"):
        monkeypatch.setattr(os, name, folding(getattr(os, name)))
    monkeypatch.setattr(io, "open", folding(io.open))


def test_names_that_differ_in_case_alone_lose_nothing(ignoring_case):
    put({"Cards/x.svg": "same", "Deck.pdf": "first"})
    assert put({"cards/x.svg": "same", "deck.pdf": "second"}) == []
    assert contents() == {"cards/x.svg": b"same", "deck.pdf": b"second"}
    assert put({"DECK.pdf": "third", "CARDS/x.svg": "same"}, "b") == ["file-kept"]
    put({"y.svg": "other"})
    assert sorted(contents().values()) == [b"other", b"same", b"second", b"third"]


@pytest.mark.parametrize("seed", range(20))
def test_no_order_of_builds_and_edits_loses_anything_or_leaves_litter(seed):
    rng, latest, users = random.Random(seed), {}, set()
    names = ["x.json", "y.json", "x.kept.json", "sub/x.json"]
    for step in range(14):
        source = rng.choice(["a", "b", "other/a", None])
        if source:
            files = {name: name + rng.choice(["shared", f"{step}"]) for name in rng.sample(names, rng.randint(1, 3))}
            put(files, source)
            latest[source] = {text.encode() for text in files.values()}
            assert all(contents()[name] == text.encode() for name, text in files.items())
        else:
            name = rng.choice(names)
            gone = Path("out", name).read_bytes() if Path("out", name).exists() else None
            latest = {owner: texts - {gone} for owner, texts in latest.items()}
            users = users - {gone} | {f"mine {step}".encode()}
            write({name: f"mine {step}"}, "out")
        needed, found = users.union(*latest.values()), set(contents().values())
        assert needed <= found and all(b"shared" in text for text in found - needed)


def release_1_output(job, files):
    digests = {name: hashlib.sha256(text.encode()).hexdigest() for name, text in files.items()}
    write({**files, f".pnpkit/{job}.json": digests}, "out")


def test_a_list_of_release_1_is_this_sources_if_its_files_are_named_so():
    release_1_output("kit", {"a.pdf": "old", "manifest.json": "old", "setup.json": "old"})
    assert put({"a.pdf": "new", "manifest.json": "new"}) == []
    assert contents() == {"a.pdf": b"new", "manifest.json": b"new"} and len(os.listdir("out/.pnpkit")) == 1


def test_a_list_of_release_1_keeps_another_sources_files():
    release_1_output("kit", {"a-1.pdf": "old", "manifest.json": "old"})
    assert put({"a.pdf": "new", "manifest.json": "new"}) == ["file-kept"]
    assert contents()["a-1.pdf"] == contents()["manifest.kept.json"] == b"old"
    put({"a-1.pdf": "newer", "manifest.json": "newer"}, "a-1")
    assert b"old" not in contents().values()


def test_the_lists_hold_no_path_and_survive_a_move(cli, tmp_path):
    cli("kit", pack("secret-project/a").resolve(), "-o", "secret-project/out")
    (listed,) = contents("secret-project/out/.pnpkit").values()
    assert b"secret" not in listed and tmp_path.name.encode() not in listed
    os.rename("secret-project", "moved")
    assert cli("kit", pack("moved/a", ["Fig"]), "-o", "moved/out", "--json").codes == []


MINE = hashlib.sha256(b"mine").hexdigest()
DAMAGE = ["", "\xff{", "[" * 99_999, "[1, 2]", "7", '{"files": 3}', '{"a.pdf": []}', "9" * 9999]


@pytest.mark.parametrize("damage", [*DAMAGE, "names", "folder", "file"], ids=range(len(DAMAGE) + 3))
def test_a_damaged_list_loses_nothing(damage):
    put({"a.pdf": "one"})
    write({"mine.pdf": "mine"})
    (listed,) = Path("out/.pnpkit").iterdir()
    if damage == "names":
        names = ["../mine.pdf", os.path.abspath("mine.pdf"), "", ".", "x\0.pdf", "\ud800.pdf", "x" * 999 + ".pdf"]
        listed.write_text(json.dumps(json.loads(listed.read_text()) | {"files": dict.fromkeys(names, MINE)}))
    elif damage == "folder":
        listed.unlink()
        listed.mkdir()
    elif damage == "file":
        shutil.rmtree(listed.parent)
        listed.parent.touch()
    else:
        listed.write_text(damage, "latin-1")
    assert "file-kept" in put({"a.pdf": "two"})
    assert contents()["a.kept.pdf"] == b"one" and Path("mine.pdf").exists()
    assert put({"a.pdf": "three"}) == []


@pytest.mark.parametrize("failing", range(1, 10))
def test_a_failure_at_any_move_puts_everything_back(monkeypatch, failing):
    put({"a.pdf": "a", "stale.pdf": "a"})
    put({"manifest.json": "b"}, "b")
    write({"out/mine.pdf": "mine"})
    before, replace, calls = (contents(), contents("out/.pnpkit")), os.replace, []

    def full(*paths):
        calls.append(paths)
        if len(calls) == failing:
            raise KeyboardInterrupt
        replace(*paths)

    monkeypatch.setattr(os, "replace", full)
    with pytest.raises(KeyboardInterrupt):
        put({"a.pdf": "new", "manifest.json": "new", "mine.pdf": "new", "sub/new.pdf": "new"})
    assert (contents(), contents("out/.pnpkit")) == before and not Path("out/sub").exists()


def test_a_build_leaves_the_stage_of_a_living_one_alone():
    def slow():
        yield "a.pdf", b"a"
        put({"b.pdf": "b", "manifest.json": "b"}, "b")
        yield "manifest.json", b"a"

    write({".pnpkit-dead_1/0": "x", ".pnpkit-dead_1/1.old": "x", ".pnpkit-notes/todo.txt": "mine"}, "out")
    write_files(Path("out"), Owner("a", (Path("a"),)), "kit", slow(), Problems())
    assert set(contents()) == {"a.pdf", "b.pdf", "manifest.json", "manifest.b.json", ".pnpkit-notes/todo.txt"}


def test_two_files_of_one_name_are_refused():
    with pytest.raises(generator.InputError, match="Two files"):
        put({"manifest-setup.json": "a", "Manifest-setup.json": "b"})
    assert not Path("out").exists()
