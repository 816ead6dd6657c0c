"""An address as the arguments of a command, and what a command made as a download."""

import dataclasses
import json
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypedDict

from msgspec import Struct, field
from msgspec.structs import replace

from generator.build.job import collecting
from generator.build.result import Progress, Result
from generator.build.settings import Printing
from generator.build.sources.project import Project, open_project
from generator.build.sources.setups import settle_terms, setup_document
from generator.core.plaintext import json_bytes, plain_line
from generator.core.problems import Problem, Problems
from generator.core.words import file_tag, key_of
from generator.press.model import SheetSettings
from generator.studio.choices import Choices
from generator.studio.dealing import setup_of
from generator.studio.sources import Source


class Arguments(TypedDict):
    """Those that every command with a source takes."""

    seed: str | None
    options: dict[str, object]
    setup: Path | None
    printing: Printing
    out: Path
    progress: Progress


class Outcome(Struct, frozen=True):
    name: str = ""
    """Of the download. Empty if there is none."""
    data: bytes = b""
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()
    pages: Sequence[int] = ()
    """Those of a PDF that aren't empty, from 1."""
    page_size: tuple[float, float] = (0, 0)
    manifest: bytes = b""
    holds_whole_kit: bool | None = None
    """For pieces of the kit, which a later download can be compared with: whether its manifest has all the parts."""
    shown: Mapping[str, object] = field(default_factory=dict)
    """What else its view needs."""


class Order(Struct, frozen=True, dict=True):
    """`own` are the keys of the address that the kit doesn't depend on. `folder` lasts until the command is done."""

    source: Source
    choices: Choices
    own: Mapping[str, str]
    only: Sequence[str]
    folder: Path
    progress: Progress

    @cached_property
    def project(self) -> Project:
        return self.open_project(Problems())

    def open_project(self, problems: Problems) -> Project:
        return open_project(self.source.location, dict(self.choices.options), problems, self.progress)

    @property
    def out(self) -> Path:
        return self.folder / "out"

    @property
    def printing(self) -> Printing:
        return dataclasses.replace(self.choices.print_flags, formats=("pdf",))

    def arguments(self, command: str, *, deals: bool = True) -> Arguments:
        """With these, a command has the very setup that the kit has."""
        setup = self._setup_file() if deals and self._needs_setup_file else None
        return Arguments(
            seed=self.choices.seed if deals and not setup else None,
            options=self._options(command),
            setup=setup,
            printing=self.printing,
            out=self.out,
            progress=self.progress,
        )

    @property
    def _needs_setup_file(self) -> bool:
        game = self.project.game
        if game and self.choices.kept and not self.choices.setup:
            return game.is_random(settle_terms(self.project, "kit").options)
        return bool(self.choices.setup)

    def _options(self, command: str) -> dict[str, object]:
        declared = self.project.pack.options
        options: dict[str, object] = {
            name: option.defaults.get("kit", option.default) for name, option in declared.items() if option.defaults
        }
        options |= {key_of(key): value for key, value in self.choices.options}
        for name, option in declared.items():
            if option.commands and command not in option.commands:
                options.pop(name, None)
            elif option.commands and f"odds.{name}" in self.own:
                options[name] = self.own[f"odds.{name}"]
        return options

    def _setup_file(self) -> Path:
        with collecting() as problems:
            project = self.open_project(problems)
            setup = setup_of(project, self.choices).setup
        path = self.folder / "setup.json"
        path.write_bytes(json_bytes(setup_document(project, setup)))
        return path

    def named(self, pack_id: str, seed: str | None, *tags: str, deals: bool = True) -> str:
        pins = self.choices.pins_tag if deals and self._needs_setup_file else ""
        seed = self.choices.seed if pins else seed
        words = (plain_line(pack_id), seed and file_tag(seed), pins, *tags)
        return "-".join(word for word in words if word)

    def as_pdf(self, result: Result, *, deals: bool = True) -> Outcome:
        """The PDF that a command wrote, if it wrote one, under its own name with the seed put in."""
        # It is written after the PDF, and before a setup or an analysis.
        listed = next((file for file in result.files if file.match("manifest*.json")), None)
        outcome = Outcome(problems=result.problems, manifest=listed.read_bytes() if listed else b"")
        pdf = next((file for file in result.files if file.suffix == ".pdf"), None)
        if pdf is None:
            return outcome
        manifest = json.loads(outcome.manifest)
        build = manifest["build"]
        tag = manifest["pdf"].removeprefix(build["id"]).removesuffix(".pdf").removeprefix("-")
        return replace(
            outcome,
            name=f"{self.named(build['id'], build['seed'], tag, deals=deals)}.pdf",
            data=pdf.read_bytes(),
            pages=sorted({piece["page"] for piece in manifest["pieces"]}),
            page_size=SheetSettings(build["paper"]).size,
        )
