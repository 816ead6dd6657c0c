"""A bare table's columns, under the names that `builtin:common/card` reads. How the card looks is all in that file."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypedDict
from unicodedata import normalize

from msgspec import Struct

from generator.core.translated import translated
from generator.packs.emblems import emblems
from generator.tables.model import Table
from generator.text.fonts import BOLD
from generator.text.measure import widest_line

Columns = Mapping[str, list[str]]
_COLUMN_FOR_ROLE = {"title": "name", "number": "cost", "picture": "image"}
_COLUMN_FOR_NAME = {
    "headline": "name",
    "body": "text",
    "kind": "type",
    "badge": "cost",
    "hue": "color",
    "emblem": "icon",
    "card_subtitle": "subtitle",
    "card_flavor": "flavor",
}
ART_FORMS = ("whole", "crop", "full")
NAME_COLUMN = "piece"
"""What a card is called in the manifest and in messages, whether or not it has a title."""
_MOST_TYPES = 60
_MOST_SINGLE_LINES = 3
_PAIRED_WIDTHS = (6.0, 8.4, 16.0)
"""In ems, about half a line: of a small card, of a poker card, and of one that lies on its side."""
_LINE_BREAK_WEIGHT = 25
"""When cards are ranked by how much they say, a new line counts as this many characters."""


class Field(TypedDict):
    """One column's part of a labelled line."""

    label: str
    value: str
    width: float


class CardWords(TypedDict):
    lead: str
    text: str
    flavor: str
    lines: list[list[Field]]


class WholeDeck(TypedDict):
    """The layout's value of that name, which describes each key."""

    typical: CardWords
    has_heading: bool
    has_type: bool
    pictures: str
    badge_width: float
    badge_label: str
    badge_label_width: float


class _Labelled(NamedTuple):
    """A column that has no role."""

    key: str
    label: str
    width: float


class DefaultDeck(Struct, frozen=True):
    table: Table
    names: dict[str, object]
    """What the layout's `let` is given."""
    values: WholeDeck
    """The pack's values. Cells reach the layout by them, since text written into a layout would be read as one."""
    origins: dict[str, str]
    """For the columns of `table`, the keys of those that they come from."""
    type_key: str
    """The source's column that gives colours and emblems, if any does."""
    lines: list[list[_Labelled]]


def as_deck(
    source: Table,
    columns: Columns,
    roles: Mapping[str, str],
    others: Sequence[str],
    back: str,
    pictures: list[str],
    own_labels: Mapping[str, str],
) -> DefaultDeck:
    """`roles` and `others` hold keys of `columns`. `back` is for all backs, unless a column has that role.

    `pictures` are the files that the picture column means. `own_labels` are printed in place of headers.
    """
    origins = {_COLUMN_FOR_ROLE.get(role, role): key for role, key in roles.items()}
    fields = {f"field{index}": key for index, key in enumerate(others)}
    origins |= fields
    types = columns[origins["type"]] if "type" in origins else [""] * len(source.rows)
    type_is_title = "type" in origins and "name" not in origins and "cost" not in origins
    if type_is_title:
        origins["name"] = origins["type"]
    if "type" in origins and origins["type"] == origins.get("name"):
        del origins["type"]
        type_is_title = True
    cells = {name: columns[key] for name, key in origins.items()}
    if pictures:
        cells["image"] = pictures
    labels = {name: own_labels.get(key, source.headers[key].written) for name, key in origins.items()}

    printed = {name: list(map(str, column)) for name, column in cells.items()}
    lines = _paired([_labelled(key, labels[key], printed[key]) for key in fields])
    values = _whole_deck(printed, labels.get("cost", ""), lines)
    if "name" in cells and not type_is_title:
        cells[NAME_COLUMN] = cells["name"]
    else:
        cells[NAME_COLUMN] = [translated(_opening(text), _opening(str(text))) for text in cells.get("text") or types]
    cells["icon"], cells["color"] = _icons_and_colors(types)
    if back:
        cells.setdefault("back", [back] * len(source.rows))
    # As cells, the labels have a place at which their faults can be reported.
    for name in labels.keys() & {*fields, "cost"}:
        cells[f"{name}_label"] = [labels[name]] * len(source.rows)
        origins[f"{name}_label"] = origins[name]
    return DefaultDeck(
        _table(source, origins, cells), _names(cells, lines), values, origins, roles.get("type", ""), lines
    )


def _opening(text: str) -> str:
    return " ".join(text.split()[:6])[:40]


def _labelled(key: str, label: str, cells: list[str]) -> _Labelled:
    space = 0.6
    return _Labelled(key, label, widest_line([label], "condensed") + space + widest_line(cells, "sans", BOLD))


def _paired(columns: list[_Labelled]) -> list[list[_Labelled]]:
    """With many columns, narrow neighbours are offered one line. The layout parts those that don't fit on it."""
    lines = [[column] for column in columns]
    if len(columns) <= _MOST_SINGLE_LINES:
        return lines
    for most in _PAIRED_WIDTHS:
        joined: list[list[_Labelled]] = []
        for line in lines:
            pair = joined[-1] + line if joined else []
            if len(pair) == 2 and all(column.width <= most for column in pair):
                joined[-1] = pair
            else:
                joined.append(line)
        lines = joined
    return lines


def _whole_deck(cells: Columns, badge_label: str, lines: list[list[_Labelled]]) -> WholeDeck:
    if len(badge_label) < 2:
        badge_label = ""
    files = [file.lower() for file in cells.get("image", []) if file]
    pictures = "none"
    if files:
        pictures = "drawings" if all(file.endswith(".svg") for file in files) else "photos"
    return WholeDeck(
        typical=_typical(cells, lines),
        has_heading="name" in cells or "cost" in cells,
        has_type="type" in cells,
        pictures=pictures,
        badge_width=widest_line(cells.get("cost", []), "condensed", BOLD),
        badge_label=badge_label,
        badge_label_width=widest_line([badge_label], "condensed"),
    )


def _typical(cells: Columns, lines: list[list[_Labelled]]) -> CardWords:
    """The words of a card that says as much as nine in ten do."""
    count = len(next(iter(cells.values())))
    texts = cells.get("text", [""] * count)
    leads = cells.get("subtitle", [""] * count)
    flavors = cells.get("flavor", [""] * count)
    wordy = [leads, texts, flavors, *(cells[column.key] for line in lines for column in line)]

    def length(row: int) -> int:
        filled = [column[row] for column in wordy if column[row]]
        return sum(len(cell) + _LINE_BREAK_WEIGHT * (1 + cell.count("\n")) for cell in filled)

    row = sorted(range(count), key=lambda row: (length(row), [column[row] for column in wordy]))[count * 9 // 10]
    fields = [[Field(label=one.label, value=cells[one.key][row], width=one.width) for one in line] for line in lines]
    return CardWords(lead=leads[row], text=texts[row], flavor=flavors[row], lines=fields)


def _icons_and_colors(types: list[str]) -> tuple[list[str], list[str]]:
    """Of each row. Types that differ only in case, or in a last full stop, are one."""
    plain = {written: normalize("NFKC", written).casefold().rstrip(".") for written in dict.fromkeys(types)}
    # Sorted, so that moving a row changes no card.
    distinct = sorted(set(plain.values()))
    marks = list(emblems(distinct[:_MOST_TYPES]).values())
    mark_of = {name: marks[index % len(marks)] for index, name in enumerate(distinct)}
    own = [mark_of[plain[written]] for written in types]
    return [mark.icon for mark in own], [mark.color for mark in own]


def _table(source: Table, origins: Mapping[str, str], cells: Columns) -> Table:
    """Each cell still knows where it came from."""
    table = Table(source.file, source.line, {name: source.headers[key] for name, key in origins.items()}, [])
    for row, *values in zip(source.rows, *cells.values(), strict=True):
        table.add(row.line, zip(cells, values, strict=True))
        if emphasis := getattr(row, "emphasis", None):
            table.rows[-1].emphasis = emphasis
        if written := getattr(row, "written", None):
            table.rows[-1].written = {name: written[key] for name, key in origins.items() if key in written}
    return table


def _cell(column: str) -> str:
    return "{{ " + column + " }}"


def _names(cells: Columns, lines: list[list[_Labelled]]) -> dict[str, object]:
    def field(column: _Labelled) -> Field:
        return Field(label=_cell(f"{column.key}_label"), value=_cell(column.key), width=column.width)

    # The layout would find these columns by itself, but a bare name is much quicker than its fallbacks.
    names: dict[str, object] = {name: _cell(column) for name, column in _COLUMN_FOR_NAME.items() if column in cells}
    names["whole_deck"] = "{{ values }}"
    names["labelled_lines"] = [[field(column) for column in line] for line in lines]
    return names


def front_for(art: str, names: Mapping[str, object]) -> dict[str, object]:
    """`art` is one of ART_FORMS."""
    if art == "full":
        return {"extends": "builtin:common/card-full-art", "let": dict(names)}
    return {"extends": "builtin:common/card", "let": {**names, "crop_picture": art == "crop"}}
