"""What the page's address holds, and the command that means the same."""

from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Self
from urllib.parse import parse_qsl

from msgspec import Struct
from msgspec.structs import replace

from generator.build.region import local_paper
from generator.build.settings import OutputSettings, Printing, settle
from generator.core.options import as_typed
from generator.core.plaintext import plain_line
from generator.core.problems import InputError, Problems, UsageError
from generator.core.shell import command_line, path_argument
from generator.core.words import file_tag, short_digest, to_flag
from generator.studio.veils import unveiled

PRINT_FLAGS = (
    *("paper", "ink", "backs", "flip", "bleed", "marks", "offset"),
    *("language", "cutter", "booklet", "picture_dpi"),
)


class Choices(Struct, frozen=True):
    seed: str | None
    options: tuple[tuple[str, str], ...]
    printing: tuple[tuple[str, str], ...]
    skip: tuple[str, ...]
    guides: bool
    essentials: bool
    pieces: tuple[str, ...] = ()
    """If any, they alone are printed."""
    kept: tuple[tuple[str, str], ...] = ()
    """The pinned parts that the setup is dealt around."""
    setup: str = ""
    """A setup file, packed. It takes the place of the seed and the pins."""

    @classmethod
    def read(cls, query: str) -> Self:
        """Addresses that differ only in their order give equal choices."""
        pairs = parse_qsl(query, keep_blank_values=True)
        last = dict(pairs)
        kept = dict(value.partition(":")[::2] for key, value in pairs if key == "keep")
        return cls(
            last.get("seed") or None,
            tuple(sorted((key.removeprefix("set."), value) for key, value in last.items() if key.startswith("set."))),
            _printing_in(last),
            tuple(sorted({value for key, value in pairs if key == "skip"})),
            last.get("guides") == "1",
            last.get("essentials") == "1",
            tuple(dict.fromkeys(value for key, value in pairs if key == "piece")),
            tuple(sorted((part, unveiled(part, value)) for part, value in kept.items())),
            last.get("setup", ""),
        )

    def completed(self, implied: Mapping[str, str]) -> Self:
        printing = _printing_in({**implied, **dict(self.printing)})
        return replace(self, seed=self.seed or implied.get("seed"), printing=printing)

    @property
    def print_flags(self) -> Printing:
        flag = dict(self.printing).get
        booklet = flag("booklet")
        return Printing(
            paper=flag("paper"),
            ink=flag("ink"),
            backs=flag("backs"),
            flip=flag("flip"),
            bleed=flag("bleed"),
            marks=flag("marks"),
            offset=flag("offset"),
            language=flag("language"),
            cutter=flag("cutter"),
            booklet=None if booklet is None else bool(to_flag(booklet)),
            picture_dpi=flag("picture_dpi"),
        )

    @property
    def pins_tag(self) -> str:
        """What tells its setup from the one that the seed deals."""
        if self.setup:
            return f"file-{short_digest(self.setup, 4)}"
        return f"pinned-{short_digest(self.kept, 4)}" if self.kept else ""

    def setup_file(self, source: str) -> str:
        """The name under which the setup is saved."""
        words = (file_tag(PurePath(source).stem), self.seed and file_tag(self.seed), self.pins_tag, "setup.json")
        return "-".join(filter(None, words))

    def command(self, source: str, only: Iterable[str]) -> str:
        words = ["pnpkit", "kit", path_argument(source)]
        if self.setup or (self.seed is not None and self.kept):
            words += _flag("setup", self.setup_file(source))
        elif self.seed is not None:
            words += _flag("seed", self.seed)
        for key, value in self.options:
            words += _flag("set", f"{key}={value}")
        for key, value in self.printing:
            if key == "booklet":
                words.append("--booklet" if self.print_flags.booklet else "--no-booklet")
            else:
                words += _flag(key.replace("_", "-"), value)
        if self.essentials:
            words.append("--essentials")
        for part in only:
            words += _flag("only", part)
        # It is pasted into a terminal.
        return plain_line(command_line(*words))


def usual_printing() -> dict[str, object]:
    """What holds where the address is silent. A fault in the settings file is for each build to report."""
    try:
        values = settle(None, Problems()).to_json()
    except (InputError, UsageError):
        return {"paper": local_paper()}
    return {key: values[key] for key in PRINT_FLAGS if key in values}


def settled_printing(settings: OutputSettings) -> dict[str, str]:
    """What another computer might do otherwise: the paper, and all that came from the settings file."""
    values = settings.to_json()
    keys = [key for key in PRINT_FLAGS if key in values and key in ("paper", *settings.from_file)]
    return {key: as_in_address(values[key]) for key in keys}


def as_in_address(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(as_in_address, value))
    return as_typed(value) if isinstance(value, bool | float) else str(value)


def _printing_in(address: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    return tuple((key, address[key]) for key in PRINT_FLAGS if address.get(key))


def _flag(name: str, value: str) -> list[str]:
    """A value that starts with a dash would be taken for the next flag."""
    return [f"--{name}={value}"] if value.startswith("-") else [f"--{name}", value]
