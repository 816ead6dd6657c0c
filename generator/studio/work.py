"""What builds and results share: each is made on a thread of its own, and can be watched and given up."""

import os
import secrets
import threading
import traceback
from collections.abc import Callable

from generator.core.problems import InputError, Problem, UsageError, internal_fault
from generator.studio.wording import usage_problem

THREAD_NAME = "pnpkit-studio-work"
_WAIT_SECONDS = 0.15


class Superseded(Exception):
    """The page that asked for this has since asked for something else."""


class Work:
    def __init__(self) -> None:
        self.id = secrets.token_hex(8)
        self.done = threading.Event()
        self.superseded = False
        self.progress = ("Reading", 0, 0)

    def note_progress(self, label: str, done: int, total: int) -> None:
        if self.superseded:
            raise Superseded
        self.progress = label, done, total

    def ends_soon(self) -> bool:
        """A question about it waits a moment for its end, before it is answered with the progress."""
        return self.done.wait(_WAIT_SECONDS)


def in_background(function: Callable[..., None], *arguments: object) -> None:
    threading.Thread(target=function, args=arguments, name=THREAD_NAME, daemon=True).start()


def problems_in(error: Exception) -> list[Problem]:
    """Call it while the error is being handled."""
    if isinstance(error, InputError):
        return list(error.problems)
    if isinstance(error, UsageError):
        return [usage_problem(error)]
    if os.environ.get("PNPKIT_DEBUG"):
        traceback.print_exc()
    return [internal_fault(error)]
