"""The files of a pack that prints what a bare table does, with its choices written out to be changed."""

import json
import re
from pathlib import Path

from generator.core.problems import Place, Problems
from generator.core.translated import original
from generator.core.words import key_of, show
from generator.files.bundled import BUNDLED
from generator.files.documents import read_document
from generator.files.reading import read_bytes
from generator.packs.bare_table import BareTable
from generator.packs.column_roles import cell_text
from generator.packs.yaml_text import as_yaml, literally, quoted_text
from generator.tables.translations import translation_columns

_NAMES = {
    "headline": "name",
    "body": "text",
    "kind": "type",
    "badge": "cost",
    "picture": "image",
}
_OPTIONAL_NAMES = {"card_subtitle": "subtitle", "card_flavor": "flavor", "picture_focus": "focus"}
_RESERVED = "row box true false none and or not in is if else loop item looks look"
OWN_FILES = ("pack.yaml", "card.yaml", "fitted.yaml", "back.yaml")

_CARD = """\
# The front of each card. It starts from pnpkit's default card, and says which column goes where.
extends: fitted.yaml
let:
{names}

# To change a part, give its id (band, title, badge, art, type, text, foot). New elements are drawn on top.
# elements:
#   - rect: {{id: band, fill: black}}
#   - text: {{id: title, font: slab}}
#   - icon: {{name: star, right: 5, bottom: 5, size: 6}}
"""
_FITTED = """\
# What pnpkit measured when it made this pack. Type size and picture height are fitted to the `typical` card, so if
# your cards grow much wordier, put a wordier one's text here.
extends: builtin:common/{card}
let:
  whole_deck:
{deck}
"""
_BACK = """\
# The back of each card.
extends: builtin:common/card-back
let:
  label: {label}
  color: accent
  emblem: sparkle
"""


def pack_files(bare: BareTable, path: Path) -> dict[str, bytes]:
    """By their names in the pack. The table, its pictures and its font are copied as they are."""
    table = path.name.replace("#", "-")
    if table.lower() in OWN_FILES:
        table = f"table-{table}"
    card = "card-full-art" if bare.choices.art == "full" else "card"
    columns = _ColumnNames(bare, card)
    deck = "\n".join(f"    {key}: {as_yaml(literally(value))}" for key, value in bare.deck.values.items())
    texts = {
        "pack.yaml": _pack(bare, table),
        "card.yaml": _CARD.format(names="\n".join(f"  {line}" for line in _names(bare, columns))),
        "fitted.yaml": _FITTED.format(card=card, deck=deck),
    }
    if bare.pack.components["cards"].back.given:
        words = columns.cell("back") if "back" in bare.deck.origins else literally(bare.deck.table.rows[0]["back"])
        texts["back.yaml"] = _BACK.format(label=as_yaml(words))
    files = {name: text.encode() for name, text in texts.items()}
    return files | {table: read_bytes(path, str(path))} | _pictures(bare) | _font_files(bare)


class _ColumnNames:
    """How a layout names the table's own columns."""

    def __init__(self, bare: BareTable, card: str) -> None:
        self._bare = bare
        self._hidden = set(_RESERVED.split())
        for name in (card, "card-back"):
            layout = read_document(BUNDLED / "templates" / "common" / f"{name}.yaml", name, Problems())
            self._hidden |= layout["let"].entries().keys()

    def expression(self, name: str) -> str:
        """`name` is that of the default card's column."""
        key = self._bare.deck.origins[name]
        is_plain = re.fullmatch(r"[^\W\d_]\w*", key) and key.isidentifier() and key not in self._hidden
        written = key if is_plain else f"row[{quoted_text(key)}]"
        is_text = all(isinstance(row[key], str) for row in self._bare.source.rows)
        return written if is_text else f"{written} | string"

    def cell(self, name: str) -> str:
        return "{{ " + self.expression(name) + " }}" if name in self._bare.deck.origins else ""


def _names(bare: BareTable, columns: _ColumnNames) -> list[str]:
    origins = bare.deck.origins
    names = {name: columns.cell(column) for name, column in _NAMES.items()}
    names |= {name: columns.cell(column) for name, column in _OPTIONAL_NAMES.items() if column in origins}
    if "focus" in origins:
        names["picture_focus"] = f"{{{{ {columns.expression('focus')} | default('{_usual_focus(bare)}') }}}}"
    elif "focus" in bare.source.headers:
        names["picture_focus"] = _usual_focus(bare)
    lines = [f"{name}: {as_yaml(value)}" for name, value in names.items()]
    if missing := _missing_pictures(bare):
        cell = columns.expression("image")
        picture = as_yaml(f"{{{{ '' if {cell} in no_picture else {cell} }}}}")
        lines[list(names).index("picture")] = f"picture: {picture}"
        lines.insert(0, f"no_picture: {as_yaml(literally(missing))}    # cells that name no file yet")
    if bare.choices.art == "crop":
        lines.append("crop_picture: true")
    return lines + _looks(bare, columns) + _labelled_lines(bare, columns)


def _usual_focus(bare: BareTable) -> str:
    return "50% 40%" if bare.choices.art == "full" else "50% 30%"


def _looks(bare: BareTable, columns: _ColumnNames) -> list[str]:
    """A type that is also the title has no column of its own on the card."""
    deck = bare.deck
    if not deck.type_key:
        first = deck.table.rows[0]
        return [f"hue: {as_yaml(first['color'])}", f"emblem: {first['icon']}"]
    pairs = zip(bare.source.rows, deck.table.rows, strict=True)
    looks = {original(cell_text(row[deck.type_key])): (card["color"], card["icon"]) for row, card in pairs}
    kind = columns.expression(next(name for name, key in deck.origins.items() if key == deck.type_key))
    return [
        "looks:    # each type's colour, and its icon from lucide.dev/icons",
        *(f"  {as_yaml(name)}: {{color: {as_yaml(color)}, icon: {icon}}}" for name, (color, icon) in looks.items()),
        "look: " + as_yaml(f"{{{{ looks[{kind}] | default({{'color': 'accent', 'icon': 'sparkle'}}) }}}}"),
        'hue: "{{ look.color }}"',
        'emblem: "{{ look.icon }}"',
    ]


def _labelled_lines(bare: BareTable, columns: _ColumnNames) -> list[str]:
    if not bare.deck.lines:
        return []
    lines = ["labelled_lines:    # one or two to a line; `width` is that of the widest label and value, in ems"]
    # Once the pack is printed in one language, the others' columns are no lines of their own.
    translations = [] if bare.pack.printed_in else translation_columns(bare.source.headers, "")
    for line in bare.deck.lines:
        for index, (name, label, width) in enumerate(line):
            value = columns.cell(name)
            if bare.deck.origins[name] in translations:
                value = f"{{{{ '' if pack.language else {columns.expression(name)} }}}}"
            field = f"label: {as_yaml(literally(label))}, value: {as_yaml(value)}, width: {as_yaml(width)}"
            lines.append(f"  {' ' if index else '-'} - {{{field}}}")
    return lines


def _pack(bare: BareTable, table: str) -> str:
    component, choices, reading = bare.pack.components["cards"], bare.choices, bare.choices.reading
    sheet = reading.sheet or getattr(bare.source.file, "sheet", None) or bare.source.list_key
    keys: dict[str, object] = {
        "table": f"{table}#{sheet}" if sheet else table,
        "encoding": reading.encoding,
        "header": None if reading.header else False,
        "block": reading.block,
        "breaks": reading.breaks,
        "expand": reading.expand,
        "name": bare.deck.origins.get("name") or bare.deck.origins.get("text"),
        # Left unsaid, a column of copies that is added later is found.
        "copies": bare.source.copies_key if choices.copies or "copies" in bare.deck.origins else None,
        "size": choices.size,
        "front": "card.yaml",
        "back": "back.yaml" if component.back.given else None,
        "hidden": True if component.hidden else None,
        "markup": None if choices.markup else False,
    }
    lines = [
        "# Change the cards in the table and their look in card.yaml, then run `pnpkit kit` on this folder.",
        "format: 1",
        f"name: {as_yaml(bare.pack.name)}",
    ]
    if language := bare.pack.printed_in:
        lines.append(f"language: {json.dumps(language)}    # what it prints in, unless --language says otherwise")
    lines += _words_to_fill(bare)
    if font := bare.pack.theme.node["fonts"]["body"].value:
        lines += [
            "theme:",
            "  fonts:",
            f"    body: {as_yaml(font)}",
            f"    condensed: {as_yaml(font)}    # titles and labels",
        ]
    lines += ["components:", "  cards:"]
    lines += [f"    {key}: {as_yaml(value)}" for key, value in keys.items() if value not in (None, "")]
    omitted = as_yaml([bare.source.headers[key].written for key in bare.omitted])
    lines.append(f"    omit: {omitted}    # left out on purpose; any other column that doesn't print is reported")
    return "\n".join([*lines, ""])


def _words_to_fill(bare: BareTable) -> list[str]:
    labels = [column.label for line in bare.deck.lines for column in line] + [bare.deck.values["badge_label"]]
    keys = [key for key in dict.fromkeys(map(key_of, filter(None, labels))) if key in bare.source.headers]
    if not keys:
        return []
    return [
        "# To print the cards' labels in another language, take the # off these lines and translate them:",
        "# words:",
        "#   fr:",
        "#     titles:",
        *(f"#       {as_yaml(key)}: {as_yaml(bare.source.headers[key].written)}" for key in keys),
    ]


def _missing_pictures(bare: BareTable) -> list[str]:
    key = bare.deck.origins.get("image")
    if not key:
        return []
    pairs = zip(bare.source.rows, bare.deck.table.rows, strict=True)
    return list(dict.fromkeys(cell_text(row[key]) for row, card in pairs if row[key] != "" and not card["image"]))


def _pictures(bare: BareTable) -> dict[str, bytes]:
    names = dict.fromkeys(show(row.get("image")) for row in bare.deck.table.rows)
    folder = bare.pack.folder
    files = [name for name in names if name and name not in bare.source.pictures]
    return {name: read_bytes(folder.listed(name, Place(name)), name) for name in files}


def _font_files(bare: BareTable) -> dict[str, bytes]:
    folder, font = bare.pack.theme.font_folder, bare.pack.theme.node["fonts"]["body"].value
    if folder is None or not isinstance(font, dict):
        return {}
    return {name: read_bytes(folder.root / name, name) for name in font.values()}
