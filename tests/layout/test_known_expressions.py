"""Expressions that were parsed once are kept for later builds, which then need no parser."""

import subprocess
import sys
from pathlib import Path

import pytest

import generator
from generator.expressions import known
from generator.expressions.parsing import parse, syntax_of
from tests.layout.test_expressions import RESULTS
from tests.support import write

SLOW_TO_LOAD = ("jinja2", "lxml", "fontTools", "numpy", "multiprocessing", "generator.rules.declared")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PNPKIT_CACHE", str(tmp_path / "cache"))
    known._kept.cache_clear()
    yield tmp_path / "cache"
    known._kept.cache_clear()


def build_afresh(out):
    """The PDF, and the slow libraries that making it loaded."""
    script = f"import sys, generator; generator.kit('cards.csv', out='{out}'); print(*sys.modules)"
    root = Path(generator.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", f"import sys; sys.path[:0] = [{str(root)!r}]; {script}"])
    return Path(out, "cards.pdf").read_bytes(), set(loaded.decode().split()).intersection(SLOW_TO_LOAD)


def test_a_second_build_is_the_same_and_loads_no_slow_library(cache):
    write({"cards.csv": "name,type,cost,text\nApple,Food,1,Heal 2.\nSnare,Trap,2,Skip a turn."})
    first, loaded = build_afresh("first")
    assert loaded == {"jinja2"}
    assert build_afresh("second") == (first, set())
    (entry,) = cache.glob("expressions-*")
    entry.write_bytes(entry.read_bytes()[:-9])
    assert build_afresh("damaged") == (first, {"jinja2"})


def test_each_comes_back_as_it_was_parsed():
    sources = [*RESULTS, "[1, 1.0, true, '1', none, 0, 0.0, false, '']", "'é' ~ '\\ud800'"]
    for source in sources:
        known.parsed(source)
    known.keep_parsed()
    assert set(sources[:-1]) <= set(known._kept())
    for source in sources:
        assert repr(known.parsed(source)) == repr(syntax_of(parse(source)))


def test_the_oldest_make_room(monkeypatch):
    monkeypatch.setattr(known, "_MOST", 2)
    for source in ("a + 1", "a + 2", "a + 3"):
        known.parsed(source)
        known.keep_parsed()
    assert list(known._kept()) == ["a + 2", "a + 3"]
