"""Does what a reader of a page would do, in the current folder. An example that can't be run is a failure."""

import http.client
import io
import os
import re
import shutil
import subprocess
import sys
import tomllib
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from unittest import mock

from click.testing import CliRunner

from generator.cli import main
from tests.manual.examples import GALLERIES, ROOT, blocks, print_specimen
from tests.support import Pdf, manifest, write

PNPKIT = [sys.executable, "-m", "generator"]
FEWER_GAMES = {"cso": ["--set", "games=4", "--set", "seeds=1"], "cyber-cycles": ["--set", "races=10"]}
"""A page's figures take minutes to simulate. Here the same commands play only a few games."""


def walk_through(page):
    """Yield each block once it is done."""
    unread = set()
    for block in blocks(page):
        if block.file and page in GALLERIES:
            unread.add(Path("gallery", block.file).resolve())
        elif block.file:
            write({block.file: block.text})
            unread.add(Path(block.file).resolve())
        else:
            with mock.patch("io.open", wraps=io.open) as opened, mock.patch("builtins.open", opened):
                _run_block(block, page)
            unread -= {Path(call.args[0]).resolve() for call in opened.call_args_list if _reads_a_path(call)}
            if _in_a_clone() and block.language == "console":
                # Another process read them. What it printed was held against the page.
                unread.clear()
        yield block
    assert not unread, f"No command on {page} reads {unread}"


def _reads_a_path(call):
    mode = call.args[1] if len(call.args) > 1 else call.kwargs.get("mode", "r")
    return isinstance(call.args[0], str | Path) and "r" in mode


def _run_block(block, page):
    if block.language == "python":
        exec(block.text, {})
    elif block.language == "yaml" and block.picture and page in GALLERIES:
        _draw(block)
    else:
        assert block.language in ("console", "sh", "inline"), f"This example in {page} is never run:\n{block.text}"
        for command in block.commands():
            if block.language == "inline" and _is_only_named(command.words, page):
                _check_spelling(command.words)
            else:
                _run(command.words, command.shown)


def _draw(block):
    result = print_specimen(block.text, document=block.is_document)
    assert result.problems == (), block.picture
    page, entry = Pdf(result.files[0]).image(1, dpi=25.4), manifest(".", result.files[1])[0]
    inside = entry["x"] + 1, entry["y"] + 1, entry["x"] + entry["width"] - 1, entry["y"] + entry["height"] - 1
    assert page.crop(inside).convert("L").getextrema()[0] < 200, block.picture


def _is_only_named(words, page):
    """Whether a sentence gives a command without its arguments, or with a blank in it, such as SOURCE."""
    if words[0] != "pnpkit":
        return False
    if page == "speed.md":
        return True  # The benchmark runs these, on decks of its own.
    is_bare = len(words) == 2 and words[1] not in ("list", "calibrate")
    return is_bare or any(re.search(r"\b[A-Z]{3,}\b|^N$", word) for word in words)


def _check_spelling(words):
    command = main if words[1].startswith("-") else main.commands[words[1]]
    flags = {"--help", *(flag for parameter in command.params for flag in parameter.opts)}
    assert {word for word in words if word.startswith("-")} <= flags, words


def _run(words, shown):
    match words:
        case ["pnpkit", "studio", *arguments]:
            _visit_the_studio(arguments)
        case ["pnpkit", *arguments]:
            _run_pnpkit(arguments, shown)
        case ["make", *arguments]:
            _make(arguments)
        case ["pip" | "pipx", "install", "."]:
            # Installing needs the network. All that follows runs the function that it makes a command of.
            scripts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
            module, _, function = scripts["pnpkit"].partition(":")
            assert callable(getattr(import_module(module), function))
        case ["python", "-m", module, *_]:
            # These are the long measurements behind a page's figures.
            assert module.startswith("tests.") and find_spec(module), words
        case _:
            raise AssertionError(f"This command is never run: {words}")


def _run_pnpkit(arguments, shown):
    if _in_a_clone():
        run = subprocess.run([*PNPKIT, *arguments], capture_output=True, encoding="utf-8", check=False)
        status, output = run.returncode, run.stdout + run.stderr
    else:
        if arguments[0] == "analyze":
            arguments = [*arguments, *FEWER_GAMES.get(arguments[1], ())]
        run = CliRunner().invoke(main, arguments, catch_exceptions=False)
        status, output = run.exit_code, run.output
    assert status == any(" error [" in line for line in shown), (arguments, output)
    for line in shown:
        assert line in output, (arguments, line, output)


def _make(arguments):
    """Make says what it would do. Of that, pnpkit's commands are run; installing and the tests themselves are not."""
    if shutil.which("make"):
        run = subprocess.run(["make", "--dry-run", *arguments], cwd=ROOT, capture_output=True, text=True, check=True)
        for line in re.findall(r"(?m)^\.venv/bin/pnpkit (.*)", run.stdout):
            _run_pnpkit(line.split(), [])


def _visit_the_studio(arguments):
    """On a free port and with no browser, it must serve its page at the address that it prints."""
    command = [*PNPKIT, "studio", *arguments, "--port", "0", "--no-open"]
    surroundings = os.environ | {"TMPDIR": str(Path.cwd()), "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=surroundings) as studio:
        try:
            said = studio.stdout.readline().decode()
            address = re.search(r"http://127\.0\.0\.1:(\d+)(/[\w?=-]*)", said)
            assert address, said
            connection = http.client.HTTPConnection("127.0.0.1", int(address[1]), timeout=60)
            connection.request("GET", address[2])
            answer = connection.getresponse()
            assert answer.status == 200 and b"pnpkit" in answer.read()
            connection.close()
        finally:
            studio.terminate()


def make_a_clone():
    """For a page that adds files to pnpkit itself. Its commands then run this copy, in a process of their own."""
    for folder in ("generator", "templates"):
        shutil.copytree(ROOT / folder, folder)


def _in_a_clone():
    return Path("generator/__main__.py").is_file()
