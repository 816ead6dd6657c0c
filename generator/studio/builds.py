"""Builds: each on a thread of its own, in memory."""

import os
import re
import secrets
import threading
import traceback
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self
from urllib.parse import parse_qsl

from generator.build.settings import Printing
from generator.core.plaintext import plain_line
from generator.core.problems import InputError, Problem, UsageError, internal_fault
from generator.core.shell import command_line, path_argument
from generator.core.words import file_tag
from generator.studio.preview import Picture, Preview, describe, is_table, preview
from generator.studio.reports import BuildReport
from generator.studio.sources import Source

PRINT_FLAGS = ("paper", "ink", "backs", "flip")
_KEPT = 12


@dataclass(frozen=True)
class Choices:
    """What the page's address holds."""

    seed: str | None
    options: tuple[tuple[str, str], ...]
    printing: tuple[tuple[str, str], ...]
    skip: tuple[str, ...]
    guides: bool
    essentials: bool

    @classmethod
    def read(cls, query: str) -> Self:
        pairs = parse_qsl(query, keep_blank_values=True)
        last = dict(pairs)
        return cls(
            last.get("seed") or None,
            tuple((key.removeprefix("set."), value) for key, value in last.items() if key.startswith("set.")),
            tuple((key, last[key]) for key in PRINT_FLAGS if last.get(key)),
            tuple(value for key, value in pairs if key == "skip"),
            last.get("guides") == "1",
            last.get("essentials") == "1",
        )

    def command(self, source: Source, seed: str | None, only: Iterable[str]) -> str:
        words = ["pnpkit", "kit", path_argument(source.typed)]
        if seed is not None:
            words += ["--seed", seed]
        for key, value in self.options:
            words += ["--set", f"{key}={value}"]
        for flag, value in self.printing:
            words += [f"--{flag}", value]
        if self.essentials:
            words.append("--essentials")
        for part in only:
            words += ["--only", part]
        # It is pasted into a terminal.
        return plain_line(command_line(*words))


class _Superseded(Exception):
    """The page that asked for this build has since asked for another."""


class Build:
    def __init__(self, source: Source, choices: Choices) -> None:
        self.id, self.source, self.choices = secrets.token_hex(8), source, choices
        self.done, self.superseded = threading.Event(), False
        self.progress = ("Reading", 0, 0)
        self.preview: Preview | None = None
        command = choices.command(source, choices.seed, ())
        self.report = BuildReport(
            stamp="", kind=source.kind, about={}, kit=None, ok=False, problems=[], command=command
        )

    @property
    def file_name(self) -> str:
        assert self.preview
        data = self.preview.data
        seed = f"-{file_tag(data['seed'])}" if data["seed"] else ""
        parts = "-parts" if data["only"] else ""
        essentials = "-essentials" if self.choices.essentials else ""
        return f"{plain_line(data['id'])}{seed}{parts}{essentials}.pdf"

    def run(self) -> None:
        # Taken first, so that a save made during the build leads to another.
        report = self.report
        report["stamp"] = self.source.stamp()
        problems: Iterable[Problem] = ()
        try:
            report["about"] = describe(self.source.location)
            self._build(report)
        except InputError as error:
            problems = error.problems
        except UsageError as error:
            problems = [Problem("error", "bad-value", str(error), "")]
        except _Superseded:
            pass
        except Exception as error:
            if os.environ.get("PNPKIT_DEBUG"):
                traceback.print_exc()
            problems = [internal_fault(error)]
        report["problems"] = report["problems"] + [problem.to_json() for problem in problems]
        if self.source.kind == "upload":
            self._hide_upload_folder()

    def _hide_upload_folder(self) -> None:
        for problem in self.report["problems"]:
            for key in ("file", "message"):
                if isinstance(text := problem[key], str):
                    problem[key] = text.replace(self.source.location, self.source.typed)

    def _build(self, report: BuildReport) -> None:
        choices = self.choices
        if is_table(self.source.location) and re.search(r"[/\\:]|^~", dict(choices.options).get("font", "")):
            raise UsageError("Here, a font is given by its name, or by the name of a file beside the table.")
        flags = dict(choices.printing)
        printing = Printing(
            paper=flags.get("paper"), ink=flags.get("ink"), backs=flags.get("backs"), flip=flags.get("flip")
        )
        self.preview = preview(
            self.source.location,
            seed=choices.seed,
            options=dict(choices.options),
            skip=choices.skip,
            guides=choices.guides,
            essentials=choices.essentials,
            printing=printing,
            progress=self._note_progress,
        )
        kit = self.preview.data
        report |= {"kit": kit, "ok": kit["ok"], "problems": kit["problems"]}
        report["command"] = choices.command(self.source, kit["seed"], kit["only"])

    def _note_progress(self, label: str, done: int, total: int) -> None:
        if self.superseded:
            raise _Superseded
        self.progress = label, done, total


class Builds:
    """The latest few, and the last good one of the pack that is being edited."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._recent: dict[str, Build] = {}
        self._good: Build | None = None

    def start(self, source: Source, choices: Choices, replaces: str) -> Build:
        build = Build(source, choices)
        with self._lock:
            if earlier := self._recent.get(replaces):
                earlier.superseded = True
            self._recent[build.id] = build
            # One tab's many builds must not push out what another tab is showing.
            finished = [old for old in self._recent.values() if old.done.is_set()]
            replaced = [old for old in finished if old.superseded and old.preview]
            for old in replaced[:-2] + finished[:-_KEPT]:
                self._recent.pop(old.id, None)
        threading.Thread(target=self._run, args=(build,), daemon=True).start()
        return build

    def _run(self, build: Build) -> None:
        build.run()
        if build.source.kind == "pack":
            if build.preview and not build.preview.data["broken"]:
                self._good = build
            elif self._good and self._good.preview:
                build.report |= {"kit": self._good.preview.data, "stale": True}
        build.done.set()

    def get(self, name: str) -> Build | None:
        return self._recent.get(name)

    def picture(self, key: str) -> Picture | None:
        with self._lock:
            builds = [self._good, *self._recent.values()]
        for build in builds:
            if build and build.preview and key in build.preview.pictures:
                return build.preview.pictures[key]
        return None
