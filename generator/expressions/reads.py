"""What an expression reads, known without working it out."""

from msgspec import Struct, field

from generator.core.problems import BadValue

Path = tuple[str, ...]
"""A variable, and the fields that are taken from it in turn: `values.hand.size`."""


class Reads(Struct):
    paths: list[Path] = field(default_factory=list)
    asked: list[Path] = field(default_factory=list)
    """Those that it allows to be missing, with `is defined`, `in` or `default`."""
    compared: list[tuple[str, str]] = field(default_factory=list)
    """Each a field's name, and a fixed text that it is compared with."""
    faults: list[BadValue] = field(default_factory=list)
    """Those that it would meet, were that part of it ever worked out."""
    keys: tuple[str, ...] | None = None
    """Set if it is written as a mapping."""
    whole: Path | None = None
    """Set if the expression is one path and nothing else."""
    anything: bool = False
    """It uses `expand`, and so may read names that aren't listed here."""

    def add(self, other: "Reads") -> None:
        self.paths += other.paths
        self.asked += other.asked
        self.compared += other.compared
        self.faults += other.faults
        self.anything |= other.anything
