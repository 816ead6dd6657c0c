"""Builds: each on a thread of its own, in memory."""

import threading
from collections.abc import Iterable

from msgspec.structs import replace

from generator.build.selection import Selection
from generator.core.plaintext import plain_line
from generator.core.problems import Problem
from generator.core.words import file_tag
from generator.studio.choices import Choices
from generator.studio.describing import describe
from generator.studio.gallery import DrawPng
from generator.studio.preview import NoPartChosen, Preview, preview
from generator.studio.reports import BuildReport
from generator.studio.sources import Source, is_table
from generator.studio.table_wording import for_table, in_table_words
from generator.studio.wording import for_page, in_page_words
from generator.studio.work import Superseded, Work, in_background, problems_in

_KEPT = 12


class Build(Work):
    def __init__(self, source: Source, choices: Choices) -> None:
        super().__init__()
        self.source, self.choices = source, choices
        self.preview: Preview | None = None
        self.last_good: Preview | None = None
        """Of this address, or else of the page that asked."""
        command = choices.command(source.typed, ())
        self.report = BuildReport(
            stamp="", kind=source.kind, about={}, kit=None, ok=False, problems=[], command=command, implied={}
        )

    @property
    def foreseen_command(self) -> str | None:
        """Known at once, unless it waits for the seed, the settings file, the list of parts, or whether pins count."""
        choices = self.choices
        needs_no_seed = self.last_good and self.last_good.data["seed"] is None
        if (choices.seed or needs_no_seed) and "paper" in dict(choices.printing) and not (choices.skip or choices.kept):
            return choices.command(self.source.typed, ())
        return None

    @property
    def file_name(self) -> str:
        assert self.preview
        data = self.preview.data
        seed = f"-{file_tag(data['seed'])}" if data["seed"] else ""
        parts = f"-{Selection(data['only']).tag}" if data["only"] else ""
        essentials = "-essentials" if self.choices.essentials else ""
        pinned = f"-{self.choices.pins_tag}" if self.choices.setup or (seed and self.choices.kept) else ""
        code = self.choices.print_flags.language
        language = f"-{file_tag(code)}" if code else ""
        return f"{plain_line(data['id'])}{seed}{pinned}{parts}{essentials}{language}.pdf"

    def run(self) -> None:
        # Taken first, so that a save made during the build leads to another.
        report = self.report
        report["stamp"] = self.source.stamp()
        problems: Iterable[Problem] = ()
        try:
            report["about"] = describe(self.source.location)
            self._build(report)
        except Superseded:
            pass
        except Exception as error:
            problems = problems_in(error)
            if isinstance(error, NoPartChosen):
                report["parts"] = error.parts
        report["problems"] = report["problems"] + [problem.to_json() for problem in problems]
        self._reword()

    def _reword(self) -> None:
        report, tidy = self.report, self.source.without_folder
        if is_table(self.source.location):
            report["problems"] = for_table(report["problems"])
            if report["kit"]:
                report["kit"]["notes"] = list(map(in_table_words, report["kit"]["notes"]))
        report["problems"] = [for_page(problem, tidy) for problem in report["problems"]]
        if kit := report["kit"]:
            kit["problems"] = report["problems"]
            kit["notes"] = [in_page_words(tidy(note)) for note in kit["notes"]]

    def _build(self, report: BuildReport) -> None:
        choices = self.choices
        self.preview = preview(self.source.location, choices, self.note_progress)
        kit = self.preview.data
        report |= {"kit": kit, "ok": kit["ok"], "problems": kit["problems"]}
        found = {**kit["printing"], "seed": kit["seed"]}
        given = {**dict(choices.printing), "seed": choices.seed}
        report["implied"] = {key: value for key, value in found.items() if value and not given.get(key)}
        self.choices = choices.completed(report["implied"])
        # Where nothing is left to chance, pins count for nothing.
        in_force = self.choices if kit["seed"] else replace(self.choices, kept=())
        report["command"] = in_force.command(self.source.typed, kit["only"])


class Builds:
    """The latest few, and the last good one of each address. Any other is made again when it is asked for."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._recent: dict[str, Build] = {}
        self._good: dict[tuple[Source, Choices], Preview] = {}

    def start(self, source: Source, choices: Choices, replaces: str) -> Build:
        build = Build(source, choices)
        with self._lock:
            if earlier := self._recent.get(replaces):
                earlier.superseded = True
            build.last_good = self._good.get((source, choices))
            if earlier and earlier.source == source and not build.last_good:
                build.last_good = earlier.last_good
            self._recent[build.id] = build
            # One tab's many builds must not push out what another tab is showing.
            finished = [old for old in self._recent.values() if old.done.is_set()]
            replaced = [old for old in finished if old.superseded]
            for old in replaced[:-2] + finished[:-_KEPT]:
                self._recent.pop(old.id, None)
        in_background(self._run, build)
        return build

    def finished(self, source: Source, choices: Choices) -> Build:
        """The build of an address, from the files as they are now."""
        wanted = source, choices, source.stamp()
        with self._lock:
            builds = [build for build in self._recent.values() if build.done.is_set() and build.report["ok"]]
        for build in reversed(builds):
            if (build.source, build.choices, build.report["stamp"]) == wanted:
                return build
        build = self.start(source, choices, "")
        build.done.wait()
        return build

    def _run(self, build: Build) -> None:
        asked = build.choices
        build.run()
        if build.preview and not build.preview.data["broken"]:
            build.last_good = build.preview
            for choices in (asked, build.choices):
                self._keep_good(build.source, choices, build.preview)
        elif build.last_good:
            build.report |= {"kit": build.last_good.data, "stale": True}
        build.done.set()

    def _keep_good(self, source: Source, choices: Choices, good: Preview) -> None:
        """Only a followed pack can go bad at an address that was good."""
        if source.kind != "pack":
            return
        with self._lock:
            self._good.pop((source, choices), None)
            self._good[source, choices] = good
            for old in list(self._good)[:-_KEPT]:
                del self._good[old]

    def get(self, name: str) -> Build | None:
        return self._recent.get(name)

    def picture(self, key: str) -> DrawPng | None:
        with self._lock:
            kept = [each for build in self._recent.values() for each in (build.preview, build.last_good)]
            kept += self._good.values()
        return next((each.pictures[key] for each in kept if each and key in each.pictures), None)
