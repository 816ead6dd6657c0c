"""For each limit, an input that is past it. `python -m tests.packs.excess` times their refusals (Unix only)."""

import json
import os
import struct
import subprocess
import sys
import tempfile
import time
import zlib

from PIL import Image

from generator.core import limits
from tests.packs.builders import encoded, ods, ods_cell, ods_row, pack, svg, unzipped, xlsx, zipped
from tests.support import write

DOT = {"rect": {"size": 1}}


def table(content, name="t.csv"):
    return write({name: content}) / name


def text(expression):
    return pack({"text": {"x": 5, "y": 5, "text": expression}})


def drawing(body, head="", **files):
    return pack({"image": "a.svg"}, files={"a.svg": svg(body, head), **{f"{n}.svg": svg(b) for n, b in files.items()}})


def sheet(rows):
    parts = unzipped(xlsx(s=[["name"]]))
    name = "xl/worksheets/sheet1.xml"
    return table(zipped(parts | {name: parts[name].replace(b"</sheetData>", rows + b"</sheetData>")}), "t.xlsx")


def huge_png(side):
    data = encoded(Image.new("1", (1, 1)))
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return pack(
        {"image": "a.png"}, files={"a.png": data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]}
    )


def huge_woff():
    body = zlib.compress(bytes(51_000_000), 1)
    data = b"wOFF" + bytes(8) + b"\0\1" + bytes(30) + struct.pack(">4sIIII", b"glyf", 64, len(body), 99, 0) + body
    return pack(DOT, theme={"fonts": {"body": "a.woff"}}, files={"a.woff": data})


def nested(depth, element):
    for _ in range(depth):
        element = {"group": {"repeat": 1000, "elements": [element]}}
    return element


def nested_dots(times, dots=9999):
    dot = {"ellipse": {"repeat": dots, "x": "{{ index + item / 999 }}", "size": 1}}
    return {"section": {"repeat": times, "elements": [dot]}}


def pictures_of_pictures():
    components = {"c0": {"front": {"elements": [{"rect": {"repeat": 500, "size": 1}}]}}}
    for level in (1, 2):
        picture = {"piece": {"repeat": 250, "component": f"c{level - 1}"}}
        components[f"c{level}"] = {"front": {"elements": [{"group": {"opacity": 0.9, "elements": [picture]}}]}}
    return write({"pack.yaml": {"components": components}}, "p")


def layout(**document):
    return pack(front="a.yaml", files={"a.yaml": document})


def doubling(first, step, last="v60"):
    lets = {"v0": first} | {f"v{i + 1}": "{{ " + step.replace("v", f"v{i}") + " }}" for i in range(60)}
    return layout(let=lets, elements=[{"text": "{{ " + last + " }}"}])


ALIASES = "a0: &a0 [x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 10}]\n" for i in range(9))
USES = "".join(f'<g id="g{i + 1}">' + f'<use href="#g{i}"/>' * 10 + "</g>" for i in range(9))
ENTITIES = "".join(f'<!ENTITY e{i + 1} "{f"&e{i};" * 10}">' for i in range(9))
CASES = {
    "copies of a row": lambda: table("name,qty\nApple,1001\n"),
    "pieces": lambda: table("name,qty\n" + "Apple,1000\n" * 51),
    "rows": lambda: table("name\n" + "Apple\n" * 50_001),
    "file size": lambda: table(b"name\n" + b"a\n" * 25_000_000),
    "empty lines": lambda: table("name\na\n" + "\n" * 2_000_001),
    "columns": lambda: table(",".join(f"c{i}" for i in range(501)) + "\n" + "a," * 500 + "a\n"),
    "cells": lambda: table(("a," * 499 + "a\n") * 4001),
    "row length": lambda: table("name,text\n" + "ab," * 16_000_000),
    "cell length": lambda: table("name\n" + "a" * 20_001),
    "cell length in JSON": lambda: table([{"name": "a" * 20_001}], "t.json"),
    "YAML depth": lambda: table("[" * 100_000, "t.yaml"),
    "YAML aliases": lambda: table(ALIASES, "t.yaml"),
    "YAML values": lambda: table("[" + "1," * 500_001 + "]", "t.json"),
    "zip bomb": lambda: sheet(b" " * 51_000_000),
    "workbook elements": lambda: sheet(b"<row/>" * 1_000_001),
    "workbook rows": lambda: sheet(b"<row><c><v>1</v></c></row>" * 50_001),
    "ODS repeated rows": lambda: table(ods(ods_row("a", attributes='table:number-rows-repeated="999999999"')), "t.ods"),
    "ODS repeated cells": lambda: table(ods(ods_row(ods_cell("a", 'table:number-columns-repeated="99999"'))), "t.ods"),
    "megapixels": lambda: huge_png(10_001),
    "gigapixels": lambda: huge_png(100_000),
    "WOFF bomb": huge_woff,
    "SVG size": lambda: drawing(" " * 5_000_001),
    "SVG elements": lambda: drawing("<g/>" * 10_001),
    "SVG uses": lambda: drawing('<rect id="g0" width="1" height="1"/>' + USES),
    "SVG depth": lambda: drawing("<g>" * 3000 + "</g>" * 3000),
    "SVG style rules": lambda: drawing("<style>" + "g{fill:red}" * 2001 + "</style>"),
    "SVG entities": lambda: drawing("<text>&e9;</text>", f'<!DOCTYPE svg [<!ENTITY e0 "ha">{ENTITIES}]>'),
    "SVG in itself": lambda: drawing('<image href="a.svg"/>'),
    "SVG in SVG": lambda: drawing('<image href="b.svg"/>' * 200, b='<rect width="1" height="1"/>' * 200),
    "expression length": lambda: text("{{ '" + "a" * 1000 + "' | length }}"),
    "expression depth": lambda: text("{{ " + "(" * 400 + "1" + ")" * 400 + " }}"),
    "number": lambda: text("{{ 9 ** 99 }}"),
    "list length": lambda: text("{{ range(10001) | length }}"),
    "joined lists": lambda: text("{{ (range(6000) + range(6000)) | length }}"),
    "flattened lists": lambda: text("{{ [range(6000), range(6000)] | flatten | length }}"),
    "copied rows": lambda: text("{{ [{'n': 10001}] | copies('n') | length }}"),
    "text length": lambda: text("{{ 'abc' | times(9999) | times(9999) }}"),
    "doubling text": lambda: doubling("ha", "v ~ v"),
    "doubling list": lambda: doubling([1], "v + v"),
    "doubling nest": lambda: doubling([1], "[v, v]"),
    "expanding a nest": lambda: doubling([], "[v, v]", "v60 | expand | length"),
    "repeat": lambda: pack({"rect": {"repeat": 10**9}}),
    "nested repeats": lambda: pack(nested(4, DOT)),
    "work in repeats": lambda: pack(nested(2, {"rect": {"if": "range(10000) | sum < 0"}})),
    "sums in repeats": lambda: pack(nested(2, {"rect": {"if": "+".join(["(" + "1+" * 40 + "1)"] * 11) + " < 0"}})),
    "text in repeats": lambda: pack(nested(2, {"text": "{{ 'é ' | times(9999) }}{{ item }}"})),
    "heavy faces": lambda: pack(nested_dots(6), table=list("abcdefghijklmnopqrst")),
    "heavy components": lambda: write(
        {"pack.yaml": {"components": {f"c{i}": {"front": {"elements": [nested_dots(6)]}} for i in range(20)}}}, "p"
    ),
    "pictures of pictures": pictures_of_pictures,
    "art in repeats": lambda: pack(
        {"image": {"repeat": 9999, "file": "a.svg"}}, files={"a.svg": svg('<rect width="1" height="1"/>' * 3000)}
    ),
    "one table many times": lambda: write(
        {
            "pack.yaml": {"tables": {f"t{i}": {"table": "t.csv"} for i in range(999)}},
            "t.csv": ",".join(f"c{i}" for i in range(100)) + "\n" + ("a," * 99 + "a\n") * 1000,
        },
        "p",
    ),
    "pages": lambda: pack(DOT, size="1500mm", copies=1000),
    "elements": lambda: pack(*[DOT] * (limits.ELEMENTS + 1)),
    "layout in itself": lambda: layout(elements=[{"use": {"layout": "a.yaml"}}]),
    "length": lambda: pack(DOT, size="5001mm"),
    "poster sheets": lambda: pack(DOT, size="4000mm"),
    "document pages": lambda: pack(
        size="page", front={"flow": [{"section": {"repeat": 300, "elements": [{"paragraph": "a"}, {"break": "page"}]}}]}
    ),
}


def measure(name):
    """Built in a child process, whose memory would otherwise count as the check's."""
    with tempfile.TemporaryDirectory() as folder:
        build = f"import os; from {__spec__.name} import CASES; os.chdir({folder!r}); print(CASES[{name!r}]())"
        source = subprocess.check_output([sys.executable, "-c", build], text=True).strip()
        start, command = time.perf_counter(), ["timeout", "20", sys.executable, "-m", "generator", "check", source]
        with subprocess.Popen(
            [*command, "--json"], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as process:
            output = process.stdout.read()
            usage = os.wait4(process.pid, 0)[2]
        codes = sorted({problem["code"] for problem in json.loads(output)["problems"]}) if output else "no answer"
        times = f"{time.perf_counter() - start:5.1f} s ({usage.ru_utime + usage.ru_stime:4.1f} s CPU)"
        print(f"{name:24}{times}{usage.ru_maxrss / 1024:6.0f} MB  {codes}", flush=True)


if __name__ == "__main__":
    for case in sys.argv[1:] or CASES:
        measure(case)
