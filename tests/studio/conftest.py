import signal
import subprocess
import sys
from pathlib import Path

import pytest

from generator.studio.app import create_app
from generator.studio.sources import Sources
from tests.support import write

ROOT = Path(__file__).parents[2]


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
