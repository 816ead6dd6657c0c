import signal
import subprocess
import sys
import threading
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from generator.studio.app import create_app
from generator.studio.sources import Sources
from generator.studio.work import THREAD_NAME
from tests.browser import chromium
from tests.studio.browsing import PATIENCE_MS, Served
from tests.support import write

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def _no_work_left(_in_scratch_folder):
    """A build that its page has left would run on in the next test's folder, or as Python ends."""
    yield
    for thread in threading.enumerate():
        if thread.name == THREAD_NAME:
            thread.join()


@pytest.fixture
def pack():
    component = {"table": "snacks.csv", "front": "card.yaml", "back": {"elements": [{"rect": {"fill": "#335577"}}]}}
    component["columns"] = {"cost": {"type": "integer", "max": 9}}
    token = {"size": "20mm", "shape": "round", "front": {"elements": [{"ellipse": {"fill": "gold"}}]}}
    band = {"rect": {"height": 16, "fill": "#e8a090", "bleed": True}}
    title = {"text": {"x": 5, "y": 5, "width": 53, "height": 8, "text": "{{ name }}", "size": 12}}
    files = {
        "pack.yaml": {"name": "Snacks", "components": {"snacks": component, "token": token}},
        "card.yaml": {"elements": [band, title]},
        "snacks.csv": "name,cost,qty\nApple,1,6\nCheese,2,4\n",
    }
    return write(files, "snacks")


@pytest.fixture
def client(pack, tmp_path):
    """The routes alone, as they answer at http://localhost/."""
    (uploads := tmp_path / "uploads").mkdir()
    return create_app(Sources(str(pack), uploads), 80).test_client()


@pytest.fixture
def studio(tmp_path, monkeypatch):
    """Starts the real command, returns its address, and at the end sees that it closes tidily."""
    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("TMPDIR", str(temporary))
    started = []

    def start(*arguments):
        command = [sys.executable, "-m", "generator", "studio", *map(str, arguments), "--port", "0", "--no-open"]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        line = started[-1].stdout.readline()
        assert line.startswith("The studio is at http://127.0.0.1:"), started[-1].stderr.read()
        return line.split()[-1]

    yield start
    for process in started:
        process.send_signal(signal.SIGTERM)
        _, errors = process.communicate(timeout=30)
        assert (process.returncode, errors) == (0, "")
    assert not list(temporary.glob("pnpkit-*"))


@pytest.fixture
def serve(tmp_path_factory):
    """Starts a studio in this process, which takes no time: `page.goto(serve(pack).url)`."""
    started = []

    def start(source=None):
        started.append(Served(source, tmp_path_factory))
        return started[-1]

    yield start
    for served in started:
        served.stop()


@pytest.fixture(scope="package")
def browser():
    """Closed after this folder's tests, since Playwright can't be started twice at once."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    """No test may end with a script error, or have asked anything of another machine. Its `context` opens more tabs."""
    context, faults = browser.new_context(permissions=["clipboard-read", "clipboard-write"]), []
    context.set_default_timeout(PATIENCE_MS)

    def note(request):
        if urlsplit(request.url.removeprefix("blob:")).hostname != "127.0.0.1":
            faults.append(request.url)

    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", note)
    yield context.new_page()
    context.close()
    assert not faults
