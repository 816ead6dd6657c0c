"""Headless Chromium from PATH, driven by Playwright. Playwright's own download is never needed."""

import os
import shutil
from contextlib import contextmanager

import pytest

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_QUIET = ("--disable-background-networking", "--disable-component-update", "--no-pings", "--no-proxy-server")


@contextmanager
def chromium():
    """Without a browser the test is skipped, or fails if PNPKIT_REQUIRE_BROWSER is set."""
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        reason = "no Chromium on PATH: install it to run the browser tests"
        if os.environ.get("PNPKIT_REQUIRE_BROWSER"):
            pytest.fail(f"{reason} (PNPKIT_REQUIRE_BROWSER is set)", pytrace=False)
        pytest.skip(reason)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        try:
            yield browser
        finally:
            browser.close()


def program(name):
    """Another reader of what pnpkit writes. Without it the test is skipped, or fails, as without a browser."""
    if path := shutil.which(name):
        return path
    if os.environ.get("PNPKIT_REQUIRE_BROWSER"):
        pytest.fail(f"no {name} on PATH (PNPKIT_REQUIRE_BROWSER is set)", pytrace=False)
    pytest.skip(f"no {name} on PATH")
