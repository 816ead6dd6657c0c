import gc
import json
import os
from dataclasses import dataclass

import pytest
from click.testing import CliRunner

from generator.cli import main

# Both save time, as they do for the command line.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(200_000)


@pytest.fixture(autouse=True, scope="session")
def _own_home(tmp_path_factory):
    """No test sees the user's settings, cache, fonts or locale, and a crash shows its traceback."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNPKIT_SETTINGS", str(home / "settings.yaml"))
        patch.setenv("PNPKIT_CACHE", str(home / "cache"))
        patch.setenv("PNPKIT_FONTS", "")
        patch.setenv("PNPKIT_DEBUG", "1")
        patch.setenv("PNPKIT_WORKERS", "1")
        patch.setenv("LC_ALL", "C.UTF-8")
        yield


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def codes(self):
        return [problem["code"] for problem in self.json["problems"]]


@pytest.fixture
def cli():
    def run(*arguments):
        result = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
        return Run(result.exit_code, result.stdout, result.stderr)

    return run
