"""The commands. Each hands its flags, by name, to the function of the same name."""

import inspect
import signal
from collections.abc import Callable, Mapping
from typing import NoReturn

import click

import generator
from generator.cli import console, flags
from generator.cli.process import Program, collect_garbage_sooner, end_at_once
from generator.cli.reporting import run


def _call(name: str, as_json: bool, arguments: Mapping[str, object], *sources: str) -> None:
    """A function that can tell of its progress is given the line to tell it on."""

    def call(progress: object) -> "generator.Result":
        function: Callable[..., generator.Result] = getattr(generator, name)
        if "progress" in inspect.signature(function).parameters:
            return function(*sources, progress=progress, **arguments)
        return function(*sources, **arguments)

    run(call, as_json)


@click.group(cls=Program, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="pnpkit")
def main() -> None:
    """Print-and-play kits from game data.

    SOURCE is a game's id (see 'pnpkit list'), a pack's folder, or one table of cards.
    """


@main.command("list")
@flags.as_json
def list_games(as_json: bool) -> None:
    """List the games, their parts and their options."""
    _call("list_games", as_json, {})


@main.command()
@flags.together(flags.source, flags.dealing)
@flags.essentials
@flags.choosing
@click.option("--stock", type=click.Choice(["paper", "card"]), help="Just the pages for this stock.")
@click.option("--draft", is_flag=True, help="Print despite errors, with the faults marked in red.")
@flags.together(flags.printing, flags.as_json)
def kit(as_json: bool, **arguments: object) -> None:
    """Print a play-at-home kit. 'kit all' prints every game."""
    _call("kit", as_json, arguments)


@main.command()
@flags.together(flags.source, flags.dealing)
@click.option("--count", type=int, metavar="N", help="Deal N setups, with their sheets in one PDF.")
@flags.essentials
@flags.together(flags.printing, flags.as_json)
def setup(as_json: bool, **arguments: object) -> None:
    """Deal a random setup, and print its sheet."""
    write = not as_json or arguments["out"] is not None
    _call("setup", as_json, arguments | {"write": write})


@main.command()
@flags.together(flags.source, flags.dealing, flags.essentials, flags.printing, flags.as_json)
def reference(as_json: bool, **arguments: object) -> None:
    """Print the reference sheets alone."""
    _call("reference", as_json, arguments)


@main.command()
@click.argument("sources", metavar="SOURCE|FILE...", nargs=-1, required=True)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@flags.together(flags.pack, flags.dealing, flags.essentials, flags.printing, flags.as_json)
def check(sources: tuple[str, ...], as_json: bool, **arguments: object) -> None:
    """Validate games, packs, tables and setup files."""
    _call("check", as_json, arguments, *sources)


@main.command()
@click.argument("file")
@flags.together(flags.pack, flags.terms, flags.out, flags.as_json)
def resolve(as_json: bool, **arguments: object) -> None:
    """Referee one situation, step by step."""
    _call("resolve", as_json, arguments)


@main.command()
@flags.together(flags.source, flags.dealing, flags.printing, flags.as_json)
def analyze(as_json: bool, **arguments: object) -> None:
    """Work out odds, and run simulations."""
    write = not as_json or arguments["out"] is not None
    _call("analyze", as_json, arguments | {"write": write})


@main.command()
@click.argument("folder", metavar="DIR")
@click.option(
    "--from", "game", metavar="NAME", help="A table of cards, a starter (deck-builder, dungeon or island) or a game."
)
@flags.options
@flags.language
@flags.as_json
def new(as_json: bool, **arguments: object) -> None:
    """Start a pack of your own."""
    _call("new", as_json, arguments)


@main.command()
@click.argument("source", metavar="URL|PACK")
@click.option("-o", "--out", metavar="FILE", help="For a URL: the file to save, ending in .xlsx, .ods, .csv or .tsv.")
@flags.as_json
def pull(as_json: bool, **arguments: object) -> None:
    """Save a link-shared Google Sheet, or refresh a pack's."""
    _call("pull", as_json, arguments)


@main.command()
@flags.together(flags.printing, flags.as_json)
def calibrate(as_json: bool, **arguments: object) -> None:
    """Print a test sheet for scale and front-to-back drift."""
    _call("calibrate", as_json, arguments)


@main.command()
@flags.source
@click.option(
    "--to",
    type=click.Choice(["tts", "tgc", "mpc"], case_sensitive=False),
    required=True,
    help="Tabletop Simulator, The Game Crafter or MakePlayingCards.",
)
@click.option("--base-url", metavar="URL", help="For tts: where you will host the pictures. [default: local files]")
@flags.together(flags.dealing, flags.essentials, flags.choosing, flags.kind)
@flags.together(flags.ink, flags.picture_dpi, flags.language, flags.out, flags.as_json)
def export(as_json: bool, ink: str | None, picture_dpi: str | None, language: str | None, **arguments: object) -> None:
    """Export for online play, or for a card printer."""
    printing = generator.Printing(ink=ink, picture_dpi=picture_dpi, language=language)
    _call("export", as_json, arguments | {"printing": printing})


@main.command()
@click.argument("source", required=False)
@click.option("--port", type=int, metavar="N", help="0 is any free port. [default: 7657, if it is free]")
@click.option("--no-open", is_flag=True, help="Don't open the browser.")
def studio(source: str | None, port: int | None, no_open: bool) -> None:
    """Make kits in the browser, and watch a pack as you edit it."""

    def ready(address: str) -> None:
        console.print_result(f"The studio is at {address}\nPress Ctrl+C to close it.")
        # Being told to end is then as tidy as Ctrl+C, and leaves no uploads behind.
        signal.signal(signal.SIGTERM, signal.default_int_handler)

    def serve() -> NoReturn:
        collect_garbage_sooner()
        generator.open_studio(source, port=port, browser=not no_open, ready=ready)
        end_at_once()

    run(lambda _: serve(), as_json=False)
