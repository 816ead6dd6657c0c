"""Results in the making: each runs its command on a thread of its own, into a folder that is then deleted."""

import hashlib
import tempfile
import threading
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from generator.core.problems import Problem, UsageError
from generator.studio.builds import Builds
from generator.studio.choices import Choices
from generator.studio.reports import ProblemView
from generator.studio.results import changes, sheets, zips
from generator.studio.results.order import Order, Outcome
from generator.studio.sources import Source, check_font
from generator.studio.wording import for_page, in_page_words
from generator.studio.work import Superseded, Work, in_background, problems_in

KINDS: dict[str, Callable[[Order], Outcome]] = {
    "setup": sheets.setup_sheet,
    "setup-file": sheets.setup_file,
    "odds": sheets.odds,
    "reference": sheets.reference_sheets,
    "calibration": sheets.calibration_sheet,
    "changes": changes.changes,
    "cut": zips.cut_files,
    **{target: partial(zips.exported, target) for target in ("tts", "tgc", "mpc")},
}
_OF_CHOSEN_PARTS = ("changes", "cut")
_OWN_KEYS = {"changes": "since", "tts": "hosted", "odds": "odds."}
"""How the keys begin that only this result depends on."""
_KEPT = 6


class Wanted(NamedTuple):
    """All that a result depends on."""

    kind: str
    source: Source
    choices: Choices
    own: tuple[tuple[str, str], ...]
    stamp: str

    @classmethod
    def read(cls, kind: str, source: Source, choices: Choices, address: dict[str, str]) -> "Wanted":
        own = [(key, value) for key, value in address.items() if kind in _OWN_KEYS and key.startswith(_OWN_KEYS[kind])]
        stamp = source.stamp() + (ascii(changes.downloads_of(source)) if kind == "changes" else "")
        return cls(kind, source, replace(choices, guides=False, pieces=()), tuple(sorted(own)), stamp)


class Task(Work):
    def __init__(self, wanted: Wanted) -> None:
        super().__init__()
        self.wanted = wanted
        self.outcome = Outcome()

    @property
    def ok(self) -> bool:
        return not self.superseded and all(problem.severity != "error" for problem in self.outcome.problems)

    def problems(self) -> list[ProblemView]:
        tidy = self.wanted.source.without_folder
        problems = [for_page(problem.to_json(), tidy) for problem in self.outcome.problems]
        return [problem | {"control": self._own_key(problem.get("control"))} for problem in problems]

    def report(self) -> dict[str, object]:
        outcome, tidy = self.outcome, self.wanted.source.without_folder
        return {
            **outcome.shown,
            "ok": self.ok,
            "problems": self.problems(),
            "name": outcome.name,
            "notes": [in_page_words(tidy(note)) for note in outcome.notes],
            "pages": outcome.pages,
            "size": outcome.page_size,
            "digest": hashlib.sha256(outcome.data).hexdigest()[:16],
        }

    def _own_key(self, control: str | int | None) -> str | int | None:
        own = str(control).replace("set.", "odds.", 1)
        return own if own in dict(self.wanted.own) else control

    def run(self, builds: Builds) -> None:
        try:
            self.outcome = self._make(builds)
        except Superseded:
            pass
        except OSError as error:
            message = f"This can't be put together: {error.strerror or error}."
            self.outcome = Outcome(problems=[Problem("error", "cannot-write", message, "Free some space.")])
        except Exception as error:
            self.outcome = Outcome(problems=problems_in(error))
        finally:
            self.done.set()

    def _make(self, builds: Builds) -> Outcome:
        kind, source, choices, own, _ = self.wanted
        check_font(source.location, dict(choices.options))
        only: Sequence[str] = ()
        if choices.skip and kind in _OF_CHOSEN_PARTS:
            preview = builds.finished(source, choices).preview
            if preview is None:
                raise UsageError("--only: There is no kit of these parts.")
            only = preview.data["only"]
        with tempfile.TemporaryDirectory(prefix="pnpkit-result-", ignore_cleanup_errors=True) as folder:
            return KINDS[kind](Order(source, choices, dict(own), only, Path(folder), self.note_progress))


class Tasks:
    """The latest few. Any other is made again from its address."""

    def __init__(self, builds: Builds) -> None:
        self._builds, self._lock = builds, threading.Lock()
        self._recent: dict[str, Task] = {}

    def start(self, wanted: Wanted, replaces: str = "") -> Task:
        """One that is the same, and hasn't failed, serves as it is."""
        with self._lock:
            task = next((each for each in self._recent.values() if each.wanted == wanted and each.ok), None)
            earlier = self._recent.get(replaces)
            if earlier and earlier is not task and not earlier.done.is_set():
                earlier.superseded = True
            if task is None:
                task = Task(wanted)
                in_background(task.run, self._builds)
            self._recent.pop(task.id, None)
            self._recent[task.id] = task
            for old in [each for each in self._recent.values() if each.done.is_set()][:-_KEPT]:
                del self._recent[old.id]
        return task

    def finished(self, wanted: Wanted) -> Task:
        while True:
            task = self.start(wanted)
            task.done.wait()
            if not task.superseded:
                return task

    def get(self, name: str) -> Task | None:
        return self._recent.get(name)
