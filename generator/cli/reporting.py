"""Results to stdout; progress and problems to stderr; and the exit status."""

import json
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import click

import generator
from generator.cli import console
from generator.core.problems import internal_fault

if TYPE_CHECKING:
    from generator import Problem, Result

_SHOWN_OF_A_KIND = 50
_QUIET_SECONDS = 1.5


class ProgressLine:
    """Silent while work is quick. A terminal then gets one changing line, and a log a line now and then."""

    def __init__(self) -> None:
        self.due = time.monotonic() + _QUIET_SECONDS
        self.live = sys.stderr is not None and sys.stderr.isatty()
        self.width = 0

    def __call__(self, label: str, done: int, total: int) -> None:
        if time.monotonic() >= self.due:
            self.due = time.monotonic() + (0.1 if self.live else 2)
            line = f"{label}: {done} of {total}"
            if self.live:
                console.to_stderr("\r" + line.ljust(self.width))
                self.width = len(line)
            else:
                console.to_stderr(line + "\n")

    def clear(self) -> None:
        if self.width:
            console.to_stderr("\r" + " " * self.width + "\r")


def run(call: Callable[[ProgressLine], "Result"], as_json: bool) -> None:
    progress = ProgressLine()
    try:
        result = _guarded(call, progress)
    except generator.UsageError as error:
        raise click.UsageError(str(error)) from None
    except generator.InputError as error:
        data = {"ok": False, "problems": [problem.to_json() for problem in error.problems]}
        result = generator.Result(data, "", error.problems, ok=False)
    finally:
        progress.clear()
    _show(result.problems)
    if as_json:
        console.print_result(json.dumps(result.data, indent=1))
    elif result.text:
        console.print_result(result.text)
    sys.exit(0 if result.ok else 1)


def _guarded(call: Callable[[ProgressLine], "Result"], progress: ProgressLine) -> "Result":
    try:
        return call(progress)
    except (generator.InputError, generator.UsageError):
        raise
    except Exception as error:
        if os.environ.get("PNPKIT_DEBUG"):
            raise
        raise generator.InputError([internal_fault(error)]) from None


def _show(problems: Iterable["Problem"]) -> None:
    seen: Counter[str] = Counter()
    for problem in problems:
        seen[problem.code] += 1
        if seen[problem.code] <= _SHOWN_OF_A_KIND:
            console.print_problem(problem)
    for code, count in seen.items():
        if count > _SHOWN_OF_A_KIND:
            console.to_stderr(f"… and {count - _SHOWN_OF_A_KIND:,} more of [{code}]; --json lists them all.\n")
