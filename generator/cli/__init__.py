"""The command line: parse, call the command, print."""

from generator.cli.commands import main

__all__ = ["main"]
