"""What the tests in Chromium share."""

import threading
from contextlib import contextmanager
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect
from werkzeug.serving import WSGIRequestHandler, make_server

from generator.studio.app import create_app
from generator.studio.sources import Sources

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


class _Quiet(WSGIRequestHandler):
    def log(self, *_):
        pass


class Served:
    """A studio that can be stopped, and started again at the same address with nothing remembered."""

    def __init__(self, source, folders):
        self._source, self._folders, self._port = source and str(source), folders, 0
        self.start()

    def start(self):
        sources = Sources(self._source, self._folders.mktemp("uploads"))
        self._server = make_server("127.0.0.1", self._port, None, threaded=True, request_handler=_Quiet)
        self._port = self._server.port
        self._server.app = create_app(sources, self._port)
        self._thread = threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True)
        self._thread.start()
        self.url = f"http://127.0.0.1:{self._port}/" + (f"?source={sources.first}" if sources.first else "")

    def stop(self):
        self._server.shutdown()
        self._thread.join()


def drawn(picture):
    expect(picture).to_have_js_property("complete", True)
    return picture.evaluate("image => image.naturalWidth > 0")


def saved(page, act):
    """The download that `act` starts, with its `suggested_filename` and `path()`."""
    with page.expect_download() as started:
        act()
    return started.value


def download(page, act):
    return saved(page, act).path()


def built(page):
    """Waits until the page shows the build of its address."""
    expect(page.locator("#preview")).to_have_attribute("aria-busy", "false")


def address(page):
    return parse_qs(urlsplit(page.evaluate("location.href")).query)


@contextmanager
def builds_held(page):
    """No build ends within this block, however quick the machine is."""
    page.route("**/api/builds/*", lambda route: route.fulfill(json={"progress": ["Drawing pages", 20, 40]}))
    yield
    page.unroute_all(behavior="ignoreErrors")
