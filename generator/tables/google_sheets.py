"""Fetching a link-shared Google Sheet. Nothing else in pnpkit uses the network, and this asks only Google."""

import io
import re
import time
from http.client import HTTPException, HTTPResponse
from typing import NoReturn
from urllib.error import URLError
from urllib.parse import parse_qs, urlencode, urljoin, urlsplit
from urllib.request import HTTPSHandler, OpenerDirector, ProxyHandler, Request
from zipfile import is_zipfile

from generator.core import limits
from generator.core.problems import Place, quote, refuse

FORMATS = ("xlsx", "ods", "csv", "tsv")
SECONDS_SILENT = 30.0
SECONDS_IN_ALL = 120.0
_MOST_REDIRECTS = 5
_LINK = re.compile(
    r"(?:https?://)?docs\.google\.com(?:/a/[\w.-]+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]{20,200})([/?#]\S*)?",
    re.ASCII,
)
_EXPORTING_HOST = re.compile(r"docs\.google\.com|doc-[a-z0-9-]+\.googleusercontent\.com")
"""Deeper names under googleusercontent.com are machines that anyone can rent."""
_SIGN_IN_HOST = "accounts.google.com"
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)
_SHARE = "In the sheet, choose Share, and set General access to 'Anyone with the link'. Or download it by hand."
_NOT_THE_SHEET = "Google sent a web page, such as its sign-in page, and not the sheet."
_AGAIN = "Try again later, or download it by hand."


def export_address(link: str, kind: str, place: Place) -> str:
    """Made anew from the link's key, so that a link can't choose the host. `kind` is one of FORMATS."""
    found = _LINK.fullmatch(link.strip())
    if not found:
        hint = "Copy it from the browser's address bar: https://docs.google.com/spreadsheets/d/…"
        refuse("bad-link", f"{quote(link, 80)} is not the link of a Google Sheet.", hint, place)
    is_published, key, rest = found.groups("")
    given = parse_qs(re.sub("[?#]", "&", rest))
    query = {"output" if is_published else "format": kind}
    # A workbook holds every tab, and a text file the one that was open.
    if "gid" in given and kind in ("csv", "tsv"):
        query["gid"] = given["gid"][-1]
    if "resourcekey" in given:
        query["resourcekey"] = given["resourcekey"][-1]
    path = f"e/{key}/pub" if is_published else f"{key}/export"
    return f"https://docs.google.com/spreadsheets/d/{path}?{urlencode(query)}"


def download(address: str, kind: str, place: Place) -> bytes:
    try:
        data = _follow(address, place)
    except (OSError, HTTPException, ValueError) as error:
        cause = error.reason if isinstance(error, URLError) else error
        if isinstance(cause, TimeoutError):
            _fail("Google took too long to answer.", _AGAIN, place)
        reason = getattr(cause, "strerror", None) or cause
        _fail(f"The sheet can't be fetched: {quote(reason, 120)}.", "Check your connection, and try again.", place)
    if _WEB_PAGE.match(data):
        _fail(_NOT_THE_SHEET, _SHARE, place)
    if not data.strip():
        _fail("The sheet came empty.", "Check that the link is that of the tab with the cards.", place)
    if kind in ("xlsx", "ods") and not is_zipfile(io.BytesIO(data)):
        _fail("What Google sent is not a whole workbook.", _AGAIN, place)
    return data


def _opener() -> OpenerDirector:
    """It speaks only HTTPS, follows no redirect by itself, and sends no cookie or password."""
    opener = OpenerDirector()
    opener.add_handler(ProxyHandler())
    opener.add_handler(HTTPSHandler())
    return opener


def _follow(address: str, place: Place) -> bytes:
    opener, deadline = _opener(), time.monotonic() + SECONDS_IN_ALL
    for _ in range(_MOST_REDIRECTS + 1):
        _check_host(address, place)
        with opener.open(Request(address, headers={"User-Agent": "pnpkit"}), timeout=SECONDS_SILENT) as reply:
            if reply.status in (301, 302, 303, 307, 308) and reply.headers.get("Location"):
                address = urljoin(address, reply.headers["Location"])
                continue
            _check_status(reply, place)
            return _body(reply, deadline, place)
    _fail("Google sent the request on and on.", _AGAIN, place)


def _check_host(address: str, place: Place) -> None:
    """The whole of what stands before the path counts, so no port or user's name passes."""
    scheme, host, *_ = urlsplit(address)
    if host == _SIGN_IN_HOST:
        _fail("The sheet is private: Google asks to sign in.", _SHARE, place)
    if scheme != "https" or not _EXPORTING_HOST.fullmatch(host):
        message = f"The request was sent on to {quote(f'{scheme}://{host}')}, which is not where Google keeps sheets."
        _fail(message, f"It was not followed. A company's own sign-in does this. {_SHARE}", place)


def _check_status(reply: HTTPResponse, place: Place) -> None:
    if reply.status in (401, 403):
        _fail("The sheet is private, or its owner has turned off downloads.", _SHARE, place)
    if reply.status in (400, 404, 410):
        _fail("Google has no such sheet or tab.", "Copy the link again from the browser's address bar.", place)
    if reply.status != 200:
        _fail(f"Google answered with the error {reply.status}.", _AGAIN, place)
    if reply.headers.get_content_type() == "text/html":
        _fail(_NOT_THE_SHEET, _SHARE, place)


def _body(reply: HTTPResponse, deadline: float, place: Place) -> bytes:
    promised, data = reply.length or 0, bytearray()
    while max(promised, len(data)) <= limits.FILE_BYTES:
        if time.monotonic() > deadline:
            raise TimeoutError
        chunk = reply.read1(1 << 16)
        if not chunk:
            if len(data) < promised:
                _fail("The sheet came only in part.", _AGAIN, place)
            return bytes(data)
        data += chunk
    hint = "Save one tab, as a file that ends in .csv, or take the pictures out of the sheet."
    refuse("limit", f"The sheet is larger than {limits.FILE_BYTES // 10**6} MB. Nothing was changed.", hint, place)


def _fail(message: str, hint: str, place: Place) -> NoReturn:
    refuse("cannot-fetch", f"{message} Nothing was changed.", hint, place)
