"""The life of the command's process: its encoding, its signals, and how it ends."""

import contextlib
import gc
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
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
        if args is None:
            # Python would else take all that the build made apart, piece by piece, before it ends.
            gc.freeze()
        sys.exit(status)


def collect_garbage_sooner() -> None:
    """For a process that makes one build after another."""
    gc.set_threshold(50_000)


def end_at_once() -> NoReturn:
    """Python's own way out frees the fonts that another thread may still be setting, which would crash it."""
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)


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
