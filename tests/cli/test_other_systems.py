"""Windows and macOS, each played by a stand-in for the one thing that differs."""

import ctypes
import errno
import io
import json
import mimetypes
import os
import shlex
import stat
import subprocess
import sys
from pathlib import Path, PurePosixPath, PureWindowsPath
from types import SimpleNamespace

import pytest

from generator.build import region
from generator.core import shell
from generator.exports import tabletop_simulator
from generator.files import locks
from generator.output.staging import staging
from generator.studio.app import create_app
from generator.studio.choices import Choices
from generator.studio.sources import Sources
from tests.support import write


@pytest.fixture
def pretend(monkeypatch):
    def as_if(module, platform):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform=platform))
        for name in ("LC_ALL", "LC_PAPER", "PROMPT", "MSYSTEM"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("LANG", "en_US.UTF-8")

    return as_if


def test_scripts_are_served_as_scripts_whatever_the_registry_says(monkeypatch, tmp_path):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    client = create_app(Sources(None, tmp_path), 80).test_client()
    kinds = [client.get(path).mimetype for path in ("/", "/static/main.js", "/static/studio.css", "/static/icon.svg")]
    assert kinds == ["text/html", "text/javascript", "text/css", "image/svg+xml"]


def test_an_upload_to_a_full_disk_is_a_problem(monkeypatch, tmp_path):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    client = create_app(Sources(None, tmp_path), 80).test_client()
    monkeypatch.setattr(Path, "open", full)
    answer = client.post("/api/uploads", data={"files": [(io.BytesIO(b"name\nApple\n"), "cards.csv")]})
    assert answer.json["problems"][0]["code"] == "cannot-write"


@pytest.mark.skipif(sys.platform == "win32", reason="The mode stands in for its access lists.")
def test_files_are_staged_in_a_folder_that_is_not_owner_only():
    """Windows gives a folder made with mode 700 an access list, which its files take along."""
    before = os.umask(0o022)
    try:
        with staging(Path("out")) as stage:
            assert stat.S_IMODE(stage.path.stat().st_mode) & 0o777 == 0o755
    finally:
        os.umask(before)


def test_on_windows_an_open_file_tells_a_living_build_from_a_dead_one(pretend, monkeypatch):
    def unlink_unless_open(path, missing_ok=False):
        if path.exists() and any(os.path.samestat(os.fstat(handle), path.stat()) for handle in handles):
            raise PermissionError
        unlink(path, missing_ok)

    def opening(*arguments):
        handles.append(os.open(*arguments))
        return handles[-1]

    def closing(handle):
        handles.remove(handle)
        os.close(handle)

    pretend(locks, "win32")
    unlink, handles = Path.unlink, []
    monkeypatch.setattr(Path, "unlink", unlink_unless_open)
    monkeypatch.setattr(locks, "os", SimpleNamespace(**vars(os) | {"open": opening, "close": closing}))
    write({f"out/.pnpkit-dead/{locks.LOCK_FILE}": "", f"out/{locks.LOCK_FILE}": ""})
    with staging(Path("out")) as first, staging(Path("out")) as second:
        assert set(Path("out").iterdir()) == {first.path, second.path}
    assert os.listdir("out") == []


@pytest.mark.parametrize(("country", "paper"), [("DE", "a4"), ("CA", "letter"), (None, "a4")])
def test_on_windows_the_region_counts_before_lang(pretend, monkeypatch, country, paper):
    def geo_name(buffer, length):
        buffer.value = country
        return 3

    pretend(region, "win32")
    kernel = SimpleNamespace(
        GetUserDefaultLCID=lambda: 0x040C, **{"GetUserDefaultGeoName": geo_name} if country else {}
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert region.local_paper() == paper
    monkeypatch.setenv("LC_PAPER", "es_MX")
    assert region.local_paper() == "letter"


@pytest.mark.parametrize(
    ("answer", "paper"), [("de_DE\n", "a4"), ("en_US@rg=gbzzzz\n", "a4"), ("zh-Hans_CA\n", "letter"), ("", "letter")]
)
def test_on_macos_the_region_counts_before_lang(pretend, monkeypatch, answer, paper):
    pretend(region, "darwin")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: SimpleNamespace(stdout=answer))
    assert region.local_paper() == paper


@pytest.mark.parametrize(
    ("word", "for_cmd", "for_powershell"),
    [
        (r"C:\games\é.csv", r"C:\games\é.csv", r"C:\games\é.csv"),
        ("D&D(1).csv", '"D&D(1).csv"', '"D&D(1).csv"'),
        ("a,b[2]", '"a,b[2]"', '"a,b[2]"'),
        ("Bob's $5", '"Bob\'s $5"', "'Bob''s $5'"),
        ("%OS% 5", '^%"OS"^%" 5"', '"%OS% 5"'),
    ],
)
def test_commands_are_quoted_for_cmd_and_powershell(pretend, monkeypatch, word, for_cmd, for_powershell):
    pretend(shell, "win32")
    assert shell.command_line("pnpkit", word) == f"pnpkit {for_powershell}"
    monkeypatch.setenv("PROMPT", "$P$G")
    assert shell.command_line("pnpkit", word) == f"pnpkit {for_cmd}"


def test_new_and_the_studio_quote_on_windows(cli, pretend):
    pretend(shell, "win32")
    assert 'pnpkit kit "D&D"' in cli("new", "D&D").out
    assert Choices.read("seed=a%26b").command("(1).csv", ()) == 'pnpkit kit "(1).csv" --seed "a&b"'


@pytest.mark.parametrize("folder", ["Bob's $HOME (1)&", "-x"])
def test_the_command_that_new_shows_can_be_typed(cli, folder):
    words = shlex.split(cli("new", "--", folder).out.partition("with: ")[2])
    assert words[:2] == ["pnpkit", "kit"] and cli("check", *words[2:]).status == 0


@pytest.mark.parametrize(
    ("platform", "folder"),
    [
        ("win32", r"Documents\My Games\Tabletop Simulator\Saves\Saved Objects"),
        ("darwin", "~/Library/Tabletop Simulator/Saves/Saved Objects"),
        ("linux", "~/.local/share/Tabletop Simulator/Saves/Saved Objects"),
    ],
)
def test_an_export_names_the_simulators_folder_and_leaves_spaces_raw(cli, pretend, platform, folder):
    pretend(tabletop_simulator, platform)
    write(
        {"p/pack.yaml": {"components": {"coin": {"size": "9mm", "front": {"elements": [{"rect": {"fill": "red"}}]}}}}}
    )
    assert f"Copy p.json into {folder}" in cli("export", "p", "--to", "tts", "-o", "My Gämes").out
    (tile,) = json.loads(Path("My Gämes/tts/p.json").read_text("utf-8"))["ObjectStates"]
    (picture,) = Path("My Gämes/tts").resolve().glob("*.png")
    assert tile["CustomImage"]["ImageURL"] == "file:///" + picture.as_posix().lstrip("/")


def test_local_addresses_on_each_system():
    paths = (
        PureWindowsPath(r"C:\My Games\a.png"),
        PureWindowsPath(r"\\nas\my games\a.png"),
        PurePosixPath("/My Games/a"),
    )
    expected = ["file:///C:/My Games/a.png", "file://nas/my games/a.png", "file:///My Games/a"]
    assert list(map(tabletop_simulator.local_address, paths)) == expected
