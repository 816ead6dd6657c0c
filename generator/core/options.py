"""An option of a pack, as set by `--set KEY=VALUE`."""

from collections.abc import Mapping

from msgspec import Struct, field

from generator.core.node import Node
from generator.core.words import show, title_of

OptionValue = str | int | float | bool
KINDS = ("text", "integer", "number", "flag", "choice")


class Option(Struct, frozen=True):
    name: str
    kind: str
    default: OptionValue
    help: str
    choices: tuple[str, ...] = ()
    low: int | None = None
    high: int | None = None
    commands: tuple[str, ...] = ()
    """If any are named, the option belongs to them alone, and setups don't record it."""
    defaults: dict[str, OptionValue] = field(default_factory=dict)
    """Other defaults, by command."""

    def read(self, node: Node) -> OptionValue:
        if self.kind == "integer":
            return node.integer(low=self.low, high=self.high)
        if self.kind == "number":
            return node.number(low=self.low, high=self.high)
        if self.kind == "flag":
            return node.flag()
        if self.kind == "choice":
            return node.choice(self.choices, what=f"value for {self.name}")
        return node.text("")

    @property
    def values(self) -> str:
        """What may be typed, in a few characters."""
        if self.low is not None and self.high is not None:
            return f"{self.low}..{self.high}"
        return "yes|no" if self.kind == "flag" else "|".join(self.choices) or self.kind.upper()

    def to_json(self) -> dict[str, object]:
        described: dict[str, object] = {
            "name": self.name,
            "type": self.kind,
            "default": self.default,
            "help": self.help,
        }
        extras = {
            "choices": list(self.choices),
            "min": self.low,
            "max": self.high,
            "for": list(self.commands),
            "defaults": self.defaults,
        }
        return described | {key: value for key, value in extras.items() if value or value == 0}


def as_typed(value: OptionValue) -> str:
    """A value as one would type it."""
    return ("yes" if value else "no") if isinstance(value, bool) else show(value)


def options_in_words(options: Mapping[str, OptionValue]) -> str:
    return ", ".join(f"{title_of(name)}: {as_typed(value)}" for name, value in options.items())
