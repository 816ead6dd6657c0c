"""The expressions that earlier builds have parsed. To load Jinja2 and parse them anew takes longer than 54 cards do."""

import contextlib
from functools import cache

from msgspec import MsgspecError, Raw, msgpack

from generator.expressions.syntax import Syntax
from generator.files.cache import keep, recall

_NAME, _VERSION = "expressions", 1
_MOST = 5000
_DECODER = msgpack.Decoder(Syntax)
_new: dict[str, Raw] = {}


@cache
def _kept() -> dict[str, Raw]:
    data = recall(_NAME, _VERSION)
    return msgpack.decode(data, type=dict[str, Raw]) if data else {}


def parsed(source: str) -> Syntax:
    if source in _kept():
        with contextlib.suppress(MsgspecError, RecursionError):
            return _DECODER.decode(_kept()[source])
    from generator.expressions.parsing import parse, syntax_of

    syntax = syntax_of(parse(source))
    with contextlib.suppress(UnicodeError, RecursionError):
        _new[source] = Raw(msgpack.encode(syntax))
    return syntax


def keep_parsed() -> None:
    """The oldest make room for the new."""
    if _new:
        latest = dict(list((_kept() | _new).items())[-_MOST:])
        _new.clear()
        _kept.cache_clear()
        with contextlib.suppress(UnicodeError):
            keep(_NAME, _VERSION, msgpack.encode(latest))
