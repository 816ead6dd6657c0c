"""The commands. Each hands its flags, by name, to the api function of the same name."""

from typing import Any

import click

import generator
from generator.cli import flags
from generator.cli.reporting import run


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="pnpkit")
def main() -> None:
    """Print-and-play kits from game data.

    SOURCE is a game's id (see 'pnpkit list'), a pack's folder, or one table of cards.
    """


@main.command("list")
@flags.as_json
def list_games(as_json: bool) -> None:
    """List the games, their parts and their options."""
    run(lambda _: generator.list_games(), as_json)


@main.command()
@flags.together(flags.source, flags.dealing)
@click.option("--only", metavar="PART[:NAME]", multiple=True, help="Just this part, or one piece of it.")
@click.option("--stock", type=click.Choice(["paper", "card"]), help="Just the pages for this stock.")
@click.option("--draft", is_flag=True, help="Print despite errors, with the faults marked in red.")
@flags.together(flags.printing, flags.as_json)
def kit(as_json: bool, **arguments: Any) -> None:
    """Print a play-at-home kit. 'kit all' prints every game."""
    run(lambda progress: generator.kit(progress=progress, **arguments), as_json)


@main.command()
@flags.together(flags.source, flags.dealing)
@click.option("--count", type=int, metavar="N", help="Deal N setups, with their sheets in one PDF.")
@flags.together(flags.printing, flags.as_json)
def setup(as_json: bool, **arguments: Any) -> None:
    """Deal a random setup, and print its sheet."""
    write = not as_json or arguments["out"] is not None
    run(lambda progress: generator.setup(progress=progress, write=write, **arguments), as_json)


@main.command()
@flags.together(flags.source, flags.dealing, flags.printing, flags.as_json)
def reference(as_json: bool, **arguments: Any) -> None:
    """Print the reference sheets alone."""
    run(lambda progress: generator.reference(progress=progress, **arguments), as_json)


@main.command()
@click.argument("sources", metavar="SOURCE|FILE...", nargs=-1, required=True)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@flags.together(flags.pack, flags.dealing, flags.printing, flags.as_json)
def check(sources: tuple[str, ...], as_json: bool, **arguments: Any) -> None:
    """Validate games, packs, tables and setup files."""
    run(lambda progress: generator.check(*sources, progress=progress, **arguments), as_json)


@main.command()
@click.argument("file")
@flags.together(flags.pack, flags.terms, flags.out, flags.as_json)
def resolve(as_json: bool, **arguments: Any) -> None:
    """Referee one situation, step by step."""
    run(lambda _: generator.resolve(**arguments), as_json)


@main.command()
@flags.together(flags.source, flags.dealing, flags.printing, flags.as_json)
def analyze(as_json: bool, **arguments: Any) -> None:
    """Work out odds, and run simulations."""
    write = not as_json or arguments["out"] is not None
    run(lambda progress: generator.analyze(progress=progress, write=write, **arguments), as_json)


@main.command()
@click.argument("folder", metavar="DIR")
@click.option("--from", "game", metavar="GAME", help="Copy this game's data, to change it.")
@flags.as_json
def new(as_json: bool, **arguments: Any) -> None:
    """Start a pack of your own."""
    run(lambda _: generator.new(**arguments), as_json)


@main.command()
@flags.together(flags.printing, flags.as_json)
def calibrate(as_json: bool, **arguments: Any) -> None:
    """Print a test sheet for scale and front-to-back drift."""
    run(lambda _: generator.calibrate(**arguments), as_json)
