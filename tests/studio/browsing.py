"""What the tests in Chromium share.

So that none fails by chance: act only on a page that is `built`, or whose builds are held; change files with `save`;
and read a value only after an `expect` has waited for it.
"""

import threading
import time
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from flask import jsonify, request
from playwright.sync_api import expect
from werkzeug.serving import WSGIRequestHandler, make_server

from generator.studio.app import create_app
from generator.studio.sources import Sources
from tests.support import write

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)
_PAUSE_SECONDS = 0.05
_canned = {}


def _canned_answer():
    for pattern, answer in _canned.copy().items():
        if fnmatch(request.path, pattern):
            time.sleep(_PAUSE_SECONDS)  # The page asks again at once.
            return jsonify(answer)
    return None


@contextmanager
def answered(pattern, **answer):
    """By the server: a browser may lose the request that is under way when it is told to intercept them."""
    _canned[pattern] = answer
    try:
        yield
    finally:
        del _canned[pattern]


def builds_held():
    """No build ends within this block, however quick the machine is."""
    return answered("/api/builds/*", progress=["Drawing pages", 20, 40])


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Served:
    """A studio that can be stopped, and started again at the same address with nothing remembered."""

    def __init__(self, source, folders):
        self._source, self._folders, self._port = source and str(source), folders, 0
        self.start()

    def start(self):
        self._server = make_server("127.0.0.1", self._port, None, threaded=True, request_handler=_Quiet)
        self._port = self._server.port
        self.forget()
        self._thread = threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True)
        self._thread.start()

    def forget(self):
        """As after a restart that was too quick for the page to notice."""
        sources = Sources(self._source, self._folders.mktemp("uploads"))
        app = create_app(sources, self._port)
        app.before_request(_canned_answer)
        self._server.app = app
        self.url = f"http://127.0.0.1:{self._port}/" + (f"?source={sources.first}" if sources.first else "")

    def stop(self):
        self._server.shutdown()
        self._thread.join()


def drawn(picture):
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def until(condition):
    """For what `expect` can't see."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(_PAUSE_SECONDS)


def save(files, folder="."):
    """Like `write`, but the page never finds a file half written."""
    for name, content in files.items():
        write({f"{name}~": content}, folder)
        Path(folder, f"{name}~").replace(Path(folder, name))
    return Path(folder)


def downloaded(page, act):
    """The download that `act` starts, with its `suggested_filename` and `path()`."""
    with page.expect_download() as started:
        act()
    return started.value


def download(page, act):
    return downloaded(page, act).path()


def built(page):
    """Waits until the page shows all of its address, so that nothing more moves. It knows nothing yet of a save."""
    expect(page.locator("#preview")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#shown > [aria-busy=true]:not([hidden]), #table-section[aria-busy=true]")).to_have_count(0)


def opened(page, url):
    page.goto(url)
    built(page)


@contextmanager
def stopped(studio, page):
    """A page that follows a pack sees the studio go, and has built again after the block."""
    built(page)
    studio.stop()
    expect(page.locator("#following")).to_contain_text("Not following")
    yield
    studio.start()
    expect(page.locator("#following")).to_have_text("Following your files")
    built(page)


def click(page, name):
    """The download that the button of this name gives."""
    built(page)
    return downloaded(page, page.get_by_role("button", name=name, exact=True).click)


def address(page):
    return parse_qs(urlsplit(page.evaluate("location.href")).query)
