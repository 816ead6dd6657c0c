"""Whose a file in an output folder is.

A source is a built-in game, or the way from the output folder to a pack, a table or a workbook's sheet. So two tables
called cards.csv are two sources, and a pack that is moved without its output becomes another.
"""

import os
from pathlib import Path

from msgspec import Struct

from generator.core.words import short_digest
from generator.files.bundled import BUNDLED


class Owner(Struct, frozen=True):
    """The source of a build. Two sources may have one `id`, but not the same `paths` and `sheet`."""

    id: str
    paths: tuple[Path, ...]
    sheet: str = ""

    def key(self, folder: Path) -> str:
        """Its name in one output folder. It tells nothing of this computer, and holds when both are moved together."""
        routes = [_route(path, folder) for path in self.paths]
        return short_digest([*routes, self.sheet], 12)


def _route(path: Path, folder: Path) -> str:
    real = Path(os.path.realpath(path))
    if real.is_relative_to(BUNDLED / "data") or real.is_relative_to(BUNDLED / "templates"):
        return f"builtin:{real.relative_to(BUNDLED).as_posix()}"
    try:
        return Path(os.path.relpath(real, os.path.realpath(folder))).as_posix()
    except ValueError:  # On Windows, no route leads to another drive.
        return real.as_posix()
