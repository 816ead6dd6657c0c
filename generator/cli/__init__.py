"""The command line: parse, call the command, print."""

from generator.cli.commands import main
from generator.cli.process import run_to_the_end

__all__ = ["main", "program"]


def program() -> None:
    """As `main`, for a process that does nothing else."""
    run_to_the_end(main)
