"""The life of the command's process: its encoding, its signals, and how it ends."""

import atexit
import contextlib
import gc
import io
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NoReturn

import click

from generator.cli import console
from generator.core.plaintext import plain_lines


class Program(click.Group):
    """Click's own output, which is help and wrong usage, gets the same care as ours."""

    def main(self, args: Sequence[str] | None = None, *more: Any, **named: Any) -> NoReturn:
        if args is None:
            _restart_in_utf8()
            # A build makes millions of tuples and hardly any cycles, and then the process ends.
            gc.set_threshold(2_000_000)
        console.prepare_streams()
        # The solvers' matrices are small: more threads would only wait for each other.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        named["standalone_mode"] = False
        status: int | None
        try:
            with _tidy_when_told_to_end():
                status = super().main(args, *more, **named)
        except click.ClickException as error:
            error.show(shown := io.StringIO())
            console.to_stderr(plain_lines(shown.getvalue()))
            status = error.exit_code
        except click.Abort:
            console.to_stderr("Aborted!\n")
            status = 1
        except OSError as error:
            if os.environ.get("PNPKIT_DEBUG"):
                raise
            console.give_up_on_stdout(error)
        sys.exit(status)


def run_to_the_end(main: Callable[[], object]) -> None:
    """Python would else take all that was loaded apart, piece by piece, which is a seventh of a small build's time."""
    status: int | None = None

    def skip_the_rest() -> None:
        if status is not None:
            end_at_once(status)

    # The first to be registered runs last, so the libraries still tidy up.
    atexit.register(skip_the_rest)
    try:
        _with_room_for_calls(main)
    except SystemExit as leaving:
        if not isinstance(leaving.code, str):
            status = leaving.code or 0
        raise


def _with_room_for_calls(work: Callable[[], object]) -> None:
    """CPython keeps its frames in blocks of 16 KB, and asks the system for one anew whenever a call runs past the end
    of the last. Nested layouts would do that 20,000 times in one kit. Under a large frame, the block is twice its size.
    """

    def call() -> None:
        work()

    call.__code__ = call.__code__.replace(co_stacksize=2**15)
    call()


def collect_garbage_sooner() -> None:
    """For a process that makes one build after another."""
    gc.set_threshold(50_000)


def end_at_once(status: int = 0) -> NoReturn:
    """Python's own way out frees the fonts that another thread may still be setting, which would crash it."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        stream.flush()
    os._exit(status)


def _restart_in_utf8() -> None:
    """In an ASCII locale, Python can't read an accented argument or name such a file, unless it starts in UTF-8."""
    can_restart = sys.executable and sys.argv[0] not in ("", "-") and "utf8" not in sys._xoptions
    if sys.getfilesystemencoding() == "ascii" and can_restart:
        with contextlib.suppress(OSError):
            os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


class _ToldToEnd(BaseException):
    def __init__(self, signal_number: int) -> None:
        self.signal_number = signal_number


@contextlib.contextmanager
def _tidy_when_told_to_end() -> Iterator[None]:
    """What was half written is undone first. The process then ends by that signal, as its sender expects."""

    def unwind(signal_number: int, frame: object) -> NoReturn:
        raise _ToldToEnd(signal_number)

    endings = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    # Only the main thread gets signals, and one that is ignored, as under nohup, stays so.
    is_main = threading.current_thread() is threading.main_thread()
    handled = [number for number in endings if is_main and signal.getsignal(number) == signal.SIG_DFL]
    for number in handled:
        signal.signal(number, unwind)
    try:
        yield
    except _ToldToEnd as told:
        signal.signal(told.signal_number, signal.SIG_DFL)
        signal.raise_signal(told.signal_number)
    finally:
        for number in handled:
            signal.signal(number, signal.SIG_DFL)
