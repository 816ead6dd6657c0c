"""What every command returns."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.core.plaintext import plain_lines
from generator.core.problems import Problem

StrPath = str | os.PathLike[str]
Options = Mapping[str, object] | None
Progress = Callable[[str, int, int], None] | None
"""Told what is being done, how much of it is done, and how much there is."""


@dataclass(frozen=True)
class Result:
    """`data` is what `--json` prints, and `text` what is printed otherwise."""

    data: Any
    text: str
    problems: tuple[Problem, ...] = ()
    files: tuple[Path, ...] = ()
    ok: bool = True
    """False for a failed check, and for a draft with errors."""

    def __post_init__(self) -> None:
        # A script may print it too.
        object.__setattr__(self, "text", plain_lines(self.text))
