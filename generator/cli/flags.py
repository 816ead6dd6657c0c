"""The flags that several commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

import generator
from generator.core.lengths import PAPERS

Command = Callable[..., None]
Decorator = Callable[[Command], Command]


def _read_key_values(context: click.Context, parameter: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if "=" not in pair:
            raise click.BadParameter(f"{pair!r} should be KEY=VALUE.")
    return dict(pair.split("=", 1) for pair in pairs)


def _choice(*choices: str) -> click.Choice[str]:
    return click.Choice(choices, case_sensitive=False)


class _Ink(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(value.lower().replace("colour", "color"), param, ctx)


class _Offered(click.Choice[str]):
    """The names are offered, and the settings judge what is typed: a paper may be a size, and a cutter a model."""

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return value


def together(*decorators: Decorator) -> Decorator:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


source = click.argument("source")
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON document on stdout.")
out = click.option("-o", "--out", metavar="DIR", help="Where to write. [default: output/<id>[-<seed>]]")
pack = click.option("--pack", metavar="SOURCE", help="Judge by this pack's data, not the built-in game's.")
options = click.option(
    "--set", "options", metavar="KEY=VALUE", multiple=True, callback=_read_key_values, help="An option; see 'list'."
)
terms = together(
    options,
    click.option("--seed", metavar="TEXT", help="The same seed gives the same result. [default: drawn]"),
)
dealing = together(terms, click.option("--setup", metavar="FILE", help="Use this setup file, and deal none."))
essentials = click.option("--essentials", is_flag=True, help="Just the least that plays, with no cover.")
choosing = together(
    click.option("--only", metavar="PART[:NAME]", multiple=True, help="Just this part, or one piece of it."),
    click.option("--where", metavar="EXPRESSION", help='Just the rows that match, as in "cost > 2".'),
    click.option("--since", metavar="MANIFEST", help="Just what is new or looks different since that build."),
)
kind = click.option(
    "--kind",
    metavar="PART=KIND",
    multiple=True,
    callback=_read_key_values,
    help="Make a part cards, tiles, bag or board in tts; none leaves it out of any export.",
)
picture_dpi = click.option(
    "--picture-dpi", metavar="N|full", help="The most detail that pictures keep. [default: 300; more for PNG]"
)
ink = click.option("--ink", type=_Ink(("color", "low"), case_sensitive=False), help="[default: color]")
language = click.option(
    "--language", metavar="CODE", help="Such as fr: for translated columns, the cover, hyphens and letter forms."
)
_PRINT_FLAGS = {
    "paper": click.option(
        "--paper",
        type=_Offered(PAPERS),
        metavar="NAME|WxH",
        help="a4, letter, a3, legal, tabloid, a5, or such as 200x300mm. [default: by your locale]",
    ),
    "booklet": click.option("--booklet/--no-booklet", default=None, help="Order the rules' pages to fold and staple."),
    "formats": click.option(
        "--format", "formats", type=_choice("pdf", "svg", "png"), multiple=True, help="Repeatable. [default: pdf]"
    ),
    "dpi": click.option("--dpi", type=int, help="For PNG. [default: 300]"),
    "picture_dpi": picture_dpi,
    "live_text": click.option(
        "--live-text/--no-live-text", default=None, help="In SVG, text that can be edited. [default: outlines]"
    ),
    "language": language,
    "backs": click.option("--backs", type=_choice("duplex", "manual", "fold", "none"), help="[default: duplex]"),
    "flip": click.option("--flip", type=_choice("long", "short"), help="The edge that sheets turn on. [default: long]"),
    "offset": click.option("--offset", metavar="X,Y", help="Shift the backs, in mm right and down; see 'calibrate'."),
    "bleed": click.option("--bleed", metavar="LENGTH", help="Colour beyond the cut. [default: 0]"),
    "marks": click.option(
        "--marks", type=_choice("corners", "lines", "both", "none"), help="[default: both; corners with bleed]"
    ),
    "cutter": click.option(
        "--cutter", type=_Offered(("silhouette", "cricut", "none")), help="Lay out for this machine, and write cut/."
    ),
    "ink": ink,
}


def printing(command: Command) -> Command:
    """Adds the print flags, and hands them to the command as one `printing`."""

    @wraps(command)
    def gathered(**arguments: Any) -> None:
        chosen = generator.Printing(**{key: arguments.pop(key) for key in _PRINT_FLAGS})
        command(printing=chosen, **arguments)

    return together(*_PRINT_FLAGS.values(), out)(gathered)
