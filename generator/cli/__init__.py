"""The command line: parse, call the api, print."""

from generator.cli.commands import main

__all__ = ["main"]
