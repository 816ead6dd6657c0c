"""The studio: from saving a file until every card on screen shows the change. Needs Chromium on PATH."""

import csv
import os
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

PNPKIT = str(Path(sys.executable).with_name("pnpkit"))
CARDS, SAVES = 100, 9
WINDOW = {"width": 1280, "height": 800}

_WATCH = """(count) => {
  const onScreen = () => [...document.querySelectorAll(".piece img")]
    .filter((image) => image.getBoundingClientRect().top < innerHeight);
  const old = new Set(onScreen().map((image) => image.src));
  const isNew = (image) => !old.has(image.src) && image.complete && image.naturalWidth > 0;
  window.shownAt = new Promise(function look(resolve) {
    if (onScreen().filter(isNew).length >= (count ?? old.size)) resolve(Date.now());
    else requestAnimationFrame(() => look(resolve));
  });
}"""
_AT_REST = """() => document.querySelector("#preview").ariaBusy === "false"
  && document.querySelector(".piece img")?.complete"""


def _rows(table):
    with table.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def _write(table, rows):
    with table.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def _plain_pack(folder):
    subprocess.run([PNPKIT, "new", "plain"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    header, *rows = _rows(table := folder / "plain" / "cards.csv")
    _write(table, [header, *([f"Path {n}", *rows[n % len(rows)][1:-1], 1] for n in range(CARDS))])
    return table


def _illustrated_pack(folder, workload):
    subprocess.run([sys.executable, workload, str(CARDS), folder / "paintings", "jpg"], check=True)
    command = [PNPKIT, "new", "illustrated", "--from", "paintings/deck.csv"]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder / "illustrated" / "deck.csv"


@contextmanager
def _studio(pack):
    environment = os.environ | {"PNPKIT_SETTINGS": "none", "PNPKIT_CACHE": str(pack.parent / "cache")}
    command = [PNPKIT, "studio", pack, "--port", "0", "--no-open"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.terminate()


def _rename(table, count, mark):
    header, *rows = _rows(table)
    for number, row in enumerate(rows[:count]):
        row[0] = f"Vale {mark}.{number}"
    _write(table, [header, *rows])


def _repaint(table, mark):
    """Bytes after its end make it a file that no cache has seen."""
    header, *rows = _rows(table)
    first, other = (table.parent / rows[number][header.index("image")] for number in (0, 20 + mark))
    first.write_bytes(other.read_bytes() + b"again")


def _median(page, save, changed):
    """`changed` is how many cards on screen a save changes, or None for all."""
    seconds = []
    for mark in range(SAVES):
        page.wait_for_function(_AT_REST, timeout=300_000)
        # At any moment between two of the page's looks at the files.
        time.sleep(1 + mark * 0.017)
        page.wait_for_function(_AT_REST)
        page.evaluate(_WATCH, changed)
        start = time.time()
        save(mark)
        seconds.append(page.evaluate("window.shownAt") / 1000 - start)
    return f"{statistics.median(seconds):.2f} s"


def _row(browser, table, has_art):
    with _studio(table.parent) as address, browser.new_page(viewport=WINDOW, bypass_csp=True) as page:
        page.goto(address)
        one = _median(page, lambda mark: _rename(table, 1, mark), 1)
        every = _median(page, lambda mark: _rename(table, CARDS, SAVES + mark), None)
        return one, every, _median(page, lambda mark: _repaint(table, mark), 1) if has_art else ""


def saves(arguments, folder):
    import pytest

    from tests.browser import chromium

    try:
        with chromium() as browser:
            print(f"\n| A pack of {CARDS} cards | One card | Every card | One picture |\n| --- | --- | --- | --- |")
            print("| Plain | {} | {} | {} |".format(*_row(browser, _plain_pack(folder), False)), flush=True)
            table = _illustrated_pack(folder, arguments.art_workload)
            print("| Illustrated | {} | {} | {} |".format(*_row(browser, table, True)), flush=True)
    except pytest.skip.Exception:
        print("\nThe studio is not measured: there is no Chromium on PATH.")
