"""pnpkit: print-and-play kits from structured game data.

The names in `__all__` are the public Python interface. Every other module is private, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.build.result import Result
    from generator.build.settings import Printing
    from generator.commands.analyze import analyze
    from generator.commands.calibrate import calibrate
    from generator.commands.check import check
    from generator.commands.export import export
    from generator.commands.kit import kit
    from generator.commands.list_games import list_games
    from generator.commands.new import new
    from generator.commands.pull import pull
    from generator.commands.reference import reference
    from generator.commands.resolve import resolve
    from generator.commands.setup import setup
    from generator.core.problems import InputError, Problem, UsageError
    from generator.studio.server import open_studio

# Each name is loaded on first use, so that `pnpkit --help` starts at once. A command is in the file of its name.
_HOMES = {
    "InputError": "core.problems",
    "Printing": "build.settings",
    "Problem": "core.problems",
    "Result": "build.result",
    "UsageError": "core.problems",
    # Not `studio`, which is the package's name.
    "open_studio": "studio.server",
}
__all__ = [
    "InputError",
    "Printing",
    "Problem",
    "Result",
    "UsageError",
    "analyze",
    "calibrate",
    "check",
    "export",
    "kit",
    "list_games",
    "new",
    "open_studio",
    "pull",
    "reference",
    "resolve",
    "setup",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = _HOMES.get(name, f"commands.{name}")
    return getattr(import_module(f"{__name__}.{module}"), name)
