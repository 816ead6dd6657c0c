"""Stdout and stderr, which may be full, closed, or in a narrow encoding. No control character gets through."""

import contextlib
import io
import os
import sys
from typing import NoReturn, TextIO

import click

from generator.core.plaintext import plain_lines
from generator.core.problems import Problem


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def print_result(text: str) -> None:
    try:
        click.echo(plain_lines(text))
    except OSError as error:
        give_up_on_stdout(error)


def give_up_on_stdout(error: OSError) -> NoReturn:
    """A reader that has seen enough, such as `head`, needs no message."""
    _discard(sys.stdout)
    if not isinstance(error, BrokenPipeError):
        message = f"The result can't be shown: {error.strerror or error}."
        print_problem(Problem("error", "cannot-write", message, "Check where stdout leads, and the free space there."))
    sys.exit(1)


def print_problem(problem: Problem) -> None:
    styled = click.style(problem.severity, fg="red" if problem.severity == "error" else "yellow", bold=True)
    to_stderr(str(problem).replace(f"{problem.severity} [", f"{styled} [", 1) + "\n")


def to_stderr(text: str) -> None:
    """For pnpkit's own words, or what is already plain. A build goes on even if nobody can hear of it."""
    try:
        click.echo(text, nl=False, err=True)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Else Python tries once more as it ends, and reports that failure in its own way."""
    with contextlib.suppress(OSError, ValueError), open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
