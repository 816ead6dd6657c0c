"""studio: the web server, which listens on this computer alone."""

import contextlib
import logging
import os
import socket
import tempfile
import threading
import webbrowser
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Protocol

import waitress

from generator.build.result import Result, StrPath
from generator.core.problems import UsageError, refuse
from generator.studio.app import create_app
from generator.studio.sources import UPLOAD_BYTES, Sources

_HOST = "127.0.0.1"
_USUAL_PORT = 7657
"""Always the same if it is free, so that bookmarks go on working."""


class Server(Protocol):
    def run(self) -> None: ...


def open_studio(
    source: StrPath | None = None,
    *,
    port: int | None = None,
    browser: bool = True,
    ready: Callable[[str], None] | None = None,
) -> Result:
    """Serve the studio on this computer until interrupted. `ready` is told its address. Port 0 is any free one."""
    with listening(source, port) as (server, address):
        if ready:
            ready(address)
        if browser:
            # A text-mode browser would not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.run()
    return Result({"url": address}, "")


@contextlib.contextmanager
def listening(source: StrPath | None, port: int | None) -> Iterator[tuple[Server, str]]:
    if port is not None and not 0 <= port <= 65535:
        raise UsageError("--port is 0 to 65535.")
    with _folder_for_uploads() as uploads:
        sources = Sources(None if source is None else os.fspath(source), Path(uploads))
        with _bind(port) as listener:
            port = listener.getsockname()[1]
            # A page of thumbnails always queues, and some may be unfinished at the end; that is no news.
            logging.getLogger("waitress").setLevel(logging.ERROR)
            server = waitress.create_server(
                create_app(sources, port),
                sockets=[listener],
                threads=8,
                ident="pnpkit",
                max_request_body_size=2 * UPLOAD_BYTES,
            )
            try:
                yield server, f"http://{_HOST}:{port}/" + (f"?source={sources.first}" if sources.first else "")
            finally:
                server.close()


def _folder_for_uploads() -> tempfile.TemporaryDirectory[str]:
    try:
        return tempfile.TemporaryDirectory(prefix="pnpkit-studio-", ignore_cleanup_errors=True)
    except OSError as error:
        message = f"The studio can't make its folder for uploads: {error.strerror or error}."
        refuse("cannot-write", message, "Free some space in the folder for temporary files.")


def _bind(port: int | None) -> socket.socket:
    if port is None:
        with contextlib.suppress(OSError):
            return socket.create_server((_HOST, _USUAL_PORT))
    try:
        return socket.create_server((_HOST, port or 0))
    except OSError as error:
        reason = os.strerror(error.errno) if error.errno else error
        hint = "Is a studio already open? Choose another with --port, or leave --port out."
        refuse("cannot-listen", f"Port {port} can't be used: {reason}.", hint)
