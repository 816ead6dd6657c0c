"""The real process: signals, streams that take nothing, and a locale that knows only ASCII."""

import json
import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import generator
from tests.support import Pdf, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It uses fork, signals and /dev/full.")
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

# A real build, whose workers hang while its files are being staged.
HANGING = """
import os, sys, threading, time
from generator.build.sheets import images
from generator.build.workers import in_order
from generator.cli import main

def hang(job):
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(60)

if __name__ == "__main__":
    if sys.argv[1] == "spawn":
        threading.Thread(target=time.sleep, args=(60,), daemon=True).start()
    images.svg_files = lambda pages: in_order(hang, [1, 2])
    main(["kit", "cards.csv", "--format", "pdf", "--format", "svg", "-o", "out"])
"""

KILLED_WHILE_MOVING = """
import os
import generator

replace = os.replace
def last(source, target):
    replace(source, target)
    if str(target).endswith(".pdf"):
        os.kill(os.getpid(), 9)
os.replace = last
generator.kit("cards.csv", out="out", printing=generator.Printing(paper="letter"))
"""


@pytest.fixture(autouse=True)
def _as_a_user(_in_scratch_folder, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    monkeypatch.delenv("PNPKIT_DEBUG")
    write({"cards.csv": "name\nApple\n"})


def shell(arguments, **environment):
    command = f"'{sys.executable}' -m generator {arguments}"
    return subprocess.run(command, shell=True, capture_output=True, text=True, env=os.environ | environment)


@pytest.mark.parametrize("method", ["fork", "spawn"])
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_workers_end_with_their_parent_and_nothing_hidden_stays(monkeypatch, method, ending):
    monkeypatch.setenv("PNPKIT_WORKERS", "2")
    write({"hanging.py": HANGING, "out/mine.txt": "mine"})
    with subprocess.Popen([sys.executable, "hanging.py", method], stdout=subprocess.PIPE, bufsize=0) as build:
        workers = {int(build.stdout.readline()) for _ in range(2)}
        assert len(workers - {build.pid}) == 2
        build.send_signal(getattr(signal, ending))
        assert build.wait(30) == -getattr(signal, ending)
        # The pipe closes when the last process that has it ends.
        assert select.select([build.stdout], [], [], 30)[0] and build.stdout.read() == b""
    assert len(list(Path("out").glob(".pnpkit-*"))) == (ending == "SIGKILL")
    generator.kit("cards.csv", out="out")
    assert sorted(os.listdir("out")) == [".pnpkit", "cards.pdf", "manifest.json", "mine.txt"]


def test_a_kill_among_the_moves_leaves_files_that_the_next_build_knows():
    generator.kit("cards.csv", out="out")
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_MOVING]).returncode == -9
    assert generator.kit("cards.csv", out="out", printing=generator.Printing(paper="legal")).problems == ()
    assert sorted(os.listdir("out")) == [".pnpkit", "cards.pdf", "manifest.json"]
    assert len(os.listdir("out/.pnpkit")) == 1


@pytest.mark.parametrize("arguments", ["list", "--help", "check nothing --json"])
def test_a_full_stdout_is_an_error_like_any_other(arguments):
    run = shell(f"{arguments} >/dev/full")
    assert run.returncode == 1 and "[cannot-write]" in run.stderr and "Error" not in run.stderr


TIDYING = """
import atexit
from generator.cli import commands, program

commands.main.callback = lambda: atexit.register(print, "tidied")
program()
"""


@pytest.mark.parametrize(("source", "status"), [("cards.csv", 0), ("nothing.csv", 1), ("--no-such-flag", 2)])
def test_the_quick_way_out_keeps_the_status_and_lets_libraries_tidy_up(source, status):
    run = subprocess.run([sys.executable, "-c", TIDYING, "check", source], capture_output=True, text=True)
    assert run.returncode == status and run.stdout.endswith("tidied\n")


def test_a_table_printed_again_loads_no_parser_and_gives_the_same_file(tmp_path):
    script = "import sys, generator; generator.kit('cards.csv', out=sys.argv[1]); print(*sys.modules)"
    environment = os.environ | {"PNPKIT_CACHE": str(tmp_path / "empty")}
    cold, warm = (
        set(subprocess.check_output([sys.executable, "-c", script, out], text=True, env=environment).split())
        for out in ("cold", "warm")
    )
    assert {"yaml", "jinja2"} <= cold - warm and not {"numpy", "fontTools", "difflib"} & warm
    assert Path("cold/cards.pdf").read_bytes() == Path("warm/cards.pdf").read_bytes()


@pytest.mark.parametrize("streams", [">&- 2>&-", "2>/dev/full"])
def test_a_build_needs_no_listener(streams):
    write({"out/cards.pdf": "a warning's cause"})
    assert shell(f"kit cards.csv -o out {streams}").returncode == 0
    assert "Apple" in Pdf("out/cards.pdf").text()


def test_a_reader_that_has_left_gets_no_complaint():
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([sys.executable, "-m", "generator", "list"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (run.returncode, run.stderr) == (1, b"")


def test_an_ascii_locale_changes_no_name_and_no_seed(cli):
    write({"épées.csv": "name\nÉpée\n"})
    assert shell("kit épées.csv --format png --dpi 30 --format pdf", **ASCII).returncode == 0
    assert Path("output/épées/png/pieces/cards/001-épée-front.png").exists()
    assert "Épées" in Pdf("output/épées/épées.pdf").text(1)
    dealt = shell("setup cyber-cycles --seed été --json", **ASCII)
    assert json.loads(dealt.stdout) == cli("setup", "cyber-cycles", "--seed", "été", "--json").json


def test_a_script_in_an_ascii_locale_writes_accented_names():
    write({"cards.csv": "name\nÉpée\n"})
    script = r"import generator as g; g.kit('cards.csv', out='\xe9t\xe9', printing=g.Printing(formats=['png'], dpi=30))"
    assert subprocess.run([sys.executable, "-c", script], env=os.environ | ASCII).returncode == 0
    assert Path("été/png/pieces/cards/001-épée-front.png").exists()


@pytest.mark.parametrize("command", ["kit", "export --to tts", "export --to tgc"])
def test_a_file_name_that_is_not_utf8_still_prints(cli, command):
    name = os.fsdecode(b"\xe9p\xe9es.csv")
    write({name: "name\nApple\n"})
    assert cli(*command.split(), name).status == 0
