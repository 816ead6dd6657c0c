"""Results to stdout; progress and problems to stderr; and the exit status."""

import gc
import json
import os
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import click

import generator

if TYPE_CHECKING:
    from generator import Problem, Result

_SHOWN_OF_A_KIND = 50
_PATIENCE = 1.5


class ProgressLine:
    """Silent while work is quick. A terminal then gets one changing line, and a log a line now and then."""

    def __init__(self) -> None:
        self.due = time.monotonic() + _PATIENCE
        self.live = sys.stderr.isatty()
        self.width = 0

    def __call__(self, label: str, done: int, total: int) -> None:
        if time.monotonic() >= self.due:
            self.due = time.monotonic() + (0.1 if self.live else 2)
            line = f"{label}: {done} of {total}"
            click.echo(f"\r{line:<{self.width}}" if self.live else line, nl=not self.live, err=True)
            self.width = len(line) if self.live else 0

    def clear(self) -> None:
        if self.width:
            click.echo(f"\r{'':<{self.width}}\r", nl=False, err=True)


def run(call: Callable[[ProgressLine], "Result"], as_json: bool) -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    # A build makes millions of short-lived tuples and hardly any cycles.
    gc.set_threshold(50_000)
    # The solvers' matrices are small: more threads would only wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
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
    if as_json or result.text:
        click.echo(json.dumps(result.data, indent=1) if as_json else result.text)
    sys.exit(0 if result.ok else 1)


def _guarded(call: Callable[[ProgressLine], "Result"], progress: ProgressLine) -> "Result":
    try:
        return call(progress)
    except (generator.InputError, generator.UsageError):
        raise
    except Exception as error:
        if os.environ.get("PNPKIT_DEBUG"):
            raise
        hint = "This is a fault in pnpkit. Please report it, with the output of a run with PNPKIT_DEBUG=1."
        raise generator.InputError([generator.Problem("error", "internal", f"{error!r:.300}", hint)]) from None


def _show(problems: Iterable["Problem"]) -> None:
    seen: Counter[str] = Counter()
    for problem in problems:
        seen[problem.code] += 1
        if seen[problem.code] <= _SHOWN_OF_A_KIND:
            styled = click.style(problem.severity, fg="red" if problem.severity == "error" else "yellow", bold=True)
            click.echo(str(problem).replace(f"{problem.severity} [", f"{styled} [", 1), err=True)
    for code, count in seen.items():
        if count > _SHOWN_OF_A_KIND:
            click.echo(f"… and {count - _SHOWN_OF_A_KIND:,} more of [{code}]; --json lists them all.", err=True)
