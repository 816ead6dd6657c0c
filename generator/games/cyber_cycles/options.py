"""The options that the engine needs of a pack. A pack may narrow them and change their defaults."""

from generator.core.node import Node
from generator.core.words import listing

GOALS = {"fast": ("rounds", -1), "technical": ("technical_per_mille", 1), "brutal": ("setbacks", 1)}
"""The measure that each style seeks, and whether more or less of it."""
_INTEGERS = {"players": (2, 8), "length": (20, 100), "races": (1, 1_000_000)}
_CHOICES = {"style": ("plain", *GOALS), "bots": ("sensible", "random", "mixed")}


def check_options(options: Node) -> None:
    for name, (low, high) in _INTEGERS.items():
        option = options[name]
        # A bound that is left out counts as out of range.
        least, most = option["min"].integer(low - 1), option["max"].integer(high + 1)
        if option["type"].text("") != "integer" or least < low or most > high:
            _unsupported(option, name, f"an integer with 'min' and 'max' within {low} to {high}")
    for name, known in _CHOICES.items():
        choices = {item.text() for item in options[name]["choices"].items()}
        if not choices or not choices <= set(known):
            _unsupported(options[name], name, f"a choice among {listing(known)}")
    if options["rival"]["type"].text("") != "flag":
        _unsupported(options["rival"], "rival", "a flag")


def _unsupported(option: Node, name: str, wanted: str) -> None:
    option.error("unsupported-rule", f"The engine needs the option '{name}' to be {wanted}.", "Put it back as it was.")
