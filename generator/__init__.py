"""pnpkit: print-and-play kits from structured game data.

The names in `__all__` are the public Python interface. Every other module is private, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from generator.api.building import kit, reference, setup
    from generator.api.calibration import calibrate
    from generator.api.catalog import list_games
    from generator.api.checking import check
    from generator.api.exporting import export
    from generator.api.refereeing import analyze, resolve
    from generator.api.result import Result
    from generator.api.scaffold import new
    from generator.api.settings import Printing
    from generator.core.problems import InputError, Problem, UsageError
    from generator.studio.server import open_studio

# Loaded on first use, so that `pnpkit --help` starts at once.
_HOMES = {
    "api.building": ("kit", "reference", "setup"),
    "api.calibration": ("calibrate",),
    "api.catalog": ("list_games",),
    "api.checking": ("check",),
    "api.exporting": ("export",),
    "api.refereeing": ("analyze", "resolve"),
    "api.result": ("Result",),
    "api.scaffold": ("new",),
    "api.settings": ("Printing",),
    "core.problems": ("InputError", "Problem", "UsageError"),
    # Not `studio`, which is the package's name.
    "studio.server": ("open_studio",),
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
    "reference",
    "resolve",
    "setup",
]


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
