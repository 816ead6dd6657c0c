"""pull, against a stand-in on loopback. No test here can reach another host."""

from pathlib import Path

import pytest

from generator.core import limits
from generator.tables import google_sheets
from tests.google_stand_in import CSV, google_stand_in, sends
from tests.packs.builders import xlsx
from tests.support import write

KEY = "1aB-cD_eFgHiJkLmNoPqRsTuVwXyZ"
LINK = f"https://docs.google.com/spreadsheets/d/{KEY}/edit?usp=sharing#gid=7"
STORE = "doc-0s-4c-sheets.googleusercontent.com"


def redirects(address):
    return sends(b"", 307, Location=address)


def stays_silent(handler):
    handler.rfile.read(1)  # Until the client hangs up.


@pytest.fixture(autouse=True)
def google(monkeypatch):
    with google_stand_in(monkeypatch) as server:
        yield server


def files():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_a_sheet_is_saved_by_way_of_googles_redirect(cli, google):
    google.answers = [redirects(f"https://{STORE}/export/1"), sends()]
    assert cli("pull", LINK, "-o", "t.csv", "--json").json == {"ok": True, "files": ["t.csv"], "changed": ["t.csv"]}
    assert google.asked == [f"docs.google.com/spreadsheets/d/{KEY}/export?format=csv&gid=7", f"{STORE}/export/1"]
    assert files() == {"t.csv": CSV}
    assert "up to date" in cli("pull", LINK, "-o", "t.csv").out and files() == {"t.csv": CSV}


@pytest.mark.parametrize(
    ("link", "asked"),
    [
        (LINK, f"{KEY}/export?format=xlsx"),
        (f"docs.google.com/spreadsheets/u/1/d/{KEY}", f"{KEY}/export?format=xlsx"),
        (f"https://docs.google.com/spreadsheets/d/e/{KEY}/pubhtml", f"e/{KEY}/pub?output=xlsx"),
        (
            f"http://docs.google.com/spreadsheets/d/{KEY}/edit?resourcekey=0-a",
            f"{KEY}/export?format=xlsx&resourcekey=0-a",
        ),
    ],
)
def test_a_workbook_is_asked_for_whole(cli, google, link, asked):
    google.answers = [sends(xlsx(s=[["name"], ["Imp"]]))]
    assert cli("pull", link, "-o", "t.xlsx").status == 0
    assert google.asked == [f"docs.google.com/spreadsheets/d/{asked}"]


FAULTS = {
    "private": (sends(b"", 401), "private"),
    "sent to sign in": (redirects("https://accounts.google.com/ServiceLogin"), "private"),
    "sign-in page": (sends(b"<p>Sign in", Content_Type="text/html; charset=utf-8"), "sign-in page"),
    "disguised page": (sends(b"\n<!DOCTYPE html><html>"), "sign-in page"),
    "gone": (sends(b"", 404), "no such sheet"),
    "busy": (sends(b"", 503), "503"),
    "empty": (sends(b""), "empty"),
    "cut short": (sends(Content_Length=99), "only in part"),
    "hung up": (lambda handler: None, "can't be fetched"),
    "silent": (stays_silent, "too long"),
    "said to be large": (sends(Content_Length=2000), "larger than"),
    "large": (sends(b"x" * 2000, Content_Length=None), "larger than"),
    "round and round": (redirects("/again"), "on and on"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failure_is_told_and_leaves_the_old_file(cli, google, monkeypatch, fault):
    answer, words = FAULTS[fault]
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    monkeypatch.setattr(google_sheets, "SECONDS_SILENT", 0.1 if fault == "silent" else 30)
    google.answers = [answer]
    write({"t.csv": "old"})
    run = cli("pull", LINK, "-o", "t.csv")
    assert (run.status, files()) == (1, {"t.csv": b"old"}) and words in run.err


def test_a_slow_reply_and_a_false_workbook_are_refused(cli, monkeypatch):
    assert "not a whole workbook" in cli("pull", LINK, "-o", "t.xlsx").err
    monkeypatch.setattr(google_sheets, "SECONDS_IN_ALL", -1)
    assert "too long" in cli("pull", LINK, "-o", "t.csv").err and files() == {}


OTHER_HOSTS = [
    "https://example.invalid",
    "https://docs.google.com.example.invalid",
    "https://docs.google.com@example.invalid",
    "https://docs.google.com:8443",
    "https://doc-1.bc.googleusercontent.com",
]


@pytest.mark.parametrize("start", [*OTHER_HOSTS, "http://docs.google.com", "file://"])
def test_no_redirect_leads_to_another_host(cli, google, start):
    google.answers = [redirects(f"{start}/x"), sends()]
    assert cli("pull", LINK, "-o", "t.csv", "--json").codes == ["cannot-fetch"]
    assert len(google.asked) == 1


def linked(**tables):
    components = {
        name: {"table": table, "link": link, "front": "builtin:common/card"} for name, (table, link) in tables.items()
    }
    return write({"pack.yaml": {"components": components}}, "p")


@pytest.mark.parametrize("start", OTHER_HOSTS)
def test_no_link_names_another_host(cli, google, start):
    link = f"{start}/spreadsheets/d/{KEY}/edit"
    assert cli("pull", link, "-o", "t.csv", "--json").codes == ["bad-link"]
    assert cli("pull", linked(a=("t.csv", link)), "--json").codes == ["bad-link"]
    assert google.asked == []


def test_a_pack_is_refreshed_and_a_build_asks_nothing(cli, google):
    linked(a=("data/b.xlsx#One", LINK), b=("data/b.xlsx#Two", LINK))
    assert "pnpkit pull" in cli("check", "p").err
    write({"p/data/b.xlsx": "edited here"})
    google.answers = [sends(xlsx(One=[["name"], ["Imp"]], Two=[["name"], ["Elf"]]))]
    assert cli("pull", "p").status == 0
    assert Path("p/data/b.xlsx.before-pull").read_text() == "edited here"
    assert cli("check", "p", "--strict").status == 0 and len(google.asked) == 1


def test_no_file_of_a_pack_changes_unless_all_arrive(cli, google):
    linked(a=("a.csv", LINK), b=("b.csv", LINK))
    write({"p/a.csv": "old"})
    google.answers, before = [sends(), sends(b"", 403)], files()
    assert (cli("pull", "p").status, files()) == (1, before)


@pytest.mark.parametrize(
    ("tables", "code"),
    [
        ({"a": ("../t.csv", LINK)}, "outside-pack"),
        ({"a": ("pack.yaml", LINK)}, "bad-link"),
        ({"a": (".git/t.csv", LINK)}, "bad-link"),
        ({"a": ("t.csv", LINK), "b": ("t.csv", LINK + "1")}, "bad-link"),
        ({"a": ("t.csv", None)}, "missing-value"),
    ],
)
def test_a_pack_has_only_its_own_tables_written(cli, google, tables, code):
    assert (cli("pull", linked(**tables), "--json").codes, google.asked) == ([code], [])


def test_other_commands_point_to_pull(cli, google):
    for run in (
        cli("kit", LINK),
        cli("check", LINK),
        cli("new", "n", "--from", LINK),
        cli("kit", linked(a=(LINK, None))),
    ):
        assert run.status == 1 and "pnpkit pull" in run.err
    assert [cli("pull", *words).status for words in ([LINK], [LINK, "-o", "t.pdf"], ["p", "-o", "t.csv"])] == [2, 2, 2]
    assert google.asked == []
