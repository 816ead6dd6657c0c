"""Whatever is done to a file, the answer is a kit or a message. PNPKIT_ROUNDS=500 tries harder."""

import copy
import json
import os
import random
from pathlib import Path

import pytest
import yaml

from generator.files.bundled import builtin_games
from tests.packs.builders import encoded, font, halves, ods, ods_row, svg, unzipped, xlsx, zipped
from tests.support import write

ROUNDS = int(os.environ.get("PNPKIT_ROUNDS", "8"))
ROWS = [
    ["name", "type", "cost", "text", "qty"],
    ["Apple", "Sweet", 1, "Heal **2** :heart:", 2],
    ["Brie", "Rich", 2, "é", 1],
]
CSV = "".join(",".join(map(str, row)) + "\n" for row in ROWS)
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
TABLES = {
    "t.csv": CSV.encode(),
    "t.txt": CSV.replace(",", "\t").encode("utf-16"),
    "t.yaml": yaml.safe_dump(RECORDS).encode(),
    "t.json": json.dumps(RECORDS).encode(),
    "t.xlsx": xlsx(s=[*ROWS, ["Fig", "Sweet", (0.5, "# ?/?"), (7, "000"), 1]]),
    "t.ods": ods(*(ods_row(*row) for row in ROWS)),
}
PACK = yaml.safe_load("""
pack.yaml:
  format: 1
  name: Snacks
  about: {tagline: Eat, needs: [A die]}
  options: {big: {type: flag, default: false}, n: {type: integer, default: 1, min: 0, max: 3}}
  values: {bonus: 2}
  theme:
    colors: {jam: "#802040"}
    fonts: {heading: {regular: a.ttf}, fallback: [a.ttf]}
    icons: {dot: {path: M2 2L9 9, color: jam}}
    styles: {loud: {bold: true}}
  tables: {types: {table: [Sweet, Rich]}}
  components:
    cards:
      table: t.csv
      size: poker
      shape: rect
      front: card.yaml
      back: {elements: [{rect: {fill: jam}}]}
      hidden: true
      total: 3
      if: not options.big
      columns: {name: {unique: true}, cost: {type: integer, min: 0, default: 0}, type: {references: types.name}}
card.yaml:
  let: {worth: "{{ cost * values.bonus }}"}
  parts: {pip: [{ellipse: {size: 2, fill: jam}}]}
  elements:
    - rect: {height: 16mm, fill: {linear: [white, jam 20%], angle: 45}, radius: 2, bleed: true, low: hide}
    - text: {x: 5, y: 5, width: 50, height: 8, text: "{{ name | upper }} {{ worth }}", min_size: 8, style: loud}
    - image: {file: a.svg, y: 17, size: 10, fit: fill, rotate: 10, opacity: 0.5}
    - image: {file: a.png, x: 20, y: 17, size: 2}
    - line: {x1: 1, y1: 30, x2: 60, dash: [1, 1], arrow: end, stroke_width: 0.3}
    - polygon: {x: 40, y: 17, size: 9, sides: 5, inner: 0.5}
    - path: {d: M0 0L9 9, view: [9, 9], x: 50, y: 17, width: 9}
    - grid: {x: 5, y: 70, width: 20, height: 10, columns: 2, rows: 2, elements: [{icon: dot}]}
    - column:
        x: 5
        y: 32
        right: 5
        height: 36
        gap: 1
        padding: 1
        elements:
          - paragraph: "{{ text }}"
          - list: {items: [a, b], numbered: true}
          - row: {height: 3, elements: [{use: {part: pip, repeat: cost}}]}
""")
ART = {
    "a.svg": svg(
        '<linearGradient id="g"><stop offset="0.1" stop-color="red"/>'
        '<stop offset="1" stop-opacity="0.5"/></linearGradient>'
        '<g opacity="0.5" transform="rotate(9)">'
        '<path d="M0 0L9 9h9z" fill="url(#g)" stroke="red" stroke-dasharray="1 2"/>'
        '<text x="5" y="50" font-size="9">Hi</text><image href="a.png" width="9" height="9"/></g>'
    ).encode(),
    "a.png": encoded(halves((20, 20))),
    "a.ttf": font("Sncks"),
}
SCRAPS = [
    *(bytes([byte]) for byte in b"\0\t\n\r\"',;:#-*&![]{}<>\\|%.09\xff\xc3"),
    *(b"{{", b"}}", b"1e999", b"nan", b"9" * 30, b"\xef\xbb\xbf", "‮²٣😀".encode(), b"\\ud800", b"\n---\n"),
]
ODD = [
    *(None, True, 0, -1, 0.5, 10**14, "", " ", "x", "²", "nan", "1e999", "-5mm", "0%", "900%", "9" * 5000, "a\nb", "☃"),
    *(
        [],
        [[]],
        [None],
        [1, "a"],
        {},
        {"a": 1},
        [{"a": []}],
        "{{",
        "{{ 1 / 0 }}",
        "{{ row }}",
        "{{ [] }}",
        "{{ cost }}",
    ),
]


def scratched(data, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice((0, 0, 1, 1, 3, 20))
        data = data[:start] + chance.choice((chance.choice(SCRAPS), b"", data[start:end] * 2)) + data[end:]
    return data if chance.random() < 0.9 else data[: chance.randrange(len(data) + 1)]


def slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def muddled(document, chance):
    """Well-formed, but with a value missing, odd, or taken from elsewhere."""
    document = copy.deepcopy(document)
    for _ in range(chance.randint(1, 2)):
        if places := list(slots(document)):
            (owner, key), (other, other_key) = chance.choices(places, k=2)
            if (roll := chance.random()) < 0.15:
                del owner[key]
            else:
                owner[key] = copy.deepcopy(other[other_key] if roll < 0.35 else chance.choice(ODD))
    return json.dumps(document, indent=1).encode()


def damaged(name, data, chance):
    if name.endswith((".xlsx", ".ods")) and chance.random() < 0.8:
        parts = unzipped(data)
        part = chance.choice([part for part in parts if part.endswith(("sheet1.xml", "content.xml", "styles.xml"))])
        return zipped(parts | {part: scratched(parts[part], chance)})
    if name.endswith((".yaml", ".json")) and chance.random() < 0.7:
        return muddled(yaml.safe_load(data), chance)
    return scratched(data, chance)


def assert_answers(cli, name, data, *command):
    """The intact file passes, so that the damage is all that is wrong. Each seed names its case."""
    write({name: data})
    assert cli(*command).status == 0
    for seed in range(ROUNDS):
        Path(name).write_bytes(damaged(name, data, random.Random(f"{name} {seed}")))
        try:
            run = cli(*command, "--json")
        except Exception as error:
            raise AssertionError(f"Seed {seed} crashed.") from error
        problems = run.json.get("problems", [])
        assert run.status == any(problem["severity"] == "error" for problem in problems), seed
        assert all(p["message"] and p["hint"] and p["code"] != "internal" for p in problems), seed


@pytest.mark.parametrize("name", TABLES)
def test_tables(cli, name):
    assert_answers(cli, name, TABLES[name], "check", name)


@pytest.mark.parametrize("name", [*PACK, *ART, "t.csv"])
def test_packs(cli, name):
    files = {file: yaml.safe_dump(document).encode() for file, document in PACK.items()} | ART | {"t.csv": CSV.encode()}
    write(files, "p")
    assert_answers(cli, f"p/{name}", files[name], "kit", "p")


@pytest.mark.parametrize("game", builtin_games())
def test_setups(cli, game):
    assert_answers(cli, "s.json", cli("setup", game, "--seed", "1", "--json").out.encode(), "check", "s.json")
