import pytest

from generator.build.sources.project import open_project
from generator.core.problems import Problems


@pytest.fixture(scope="session")
def rules():
    return open_project("builtin:cyber-cycles", {}, Problems()).game.rules
