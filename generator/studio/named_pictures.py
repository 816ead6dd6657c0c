"""Which dropped pictures a table's cells name, and in which folder they expect each."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from generator.core.picture_endings import has_picture_ending
from generator.core.problems import InputError, Problems
from generator.files.picture_names import folded
from generator.output.lists import LISTS
from generator.studio.drops import Files, Name, safe_name
from generator.tables.reading import SUFFIXES, Reading, read_table, sheet_names

MOST_READ = 30
"""Of tables, and of a workbook's sheets."""


def all_tables(files: Files) -> list[Name]:
    return [name for name in files if name.suffix.lower() in SUFFIXES and LISTS not in name.parts]


def cells_of(files: Files) -> set[str]:
    """Of every sheet of every table. One that can't be read is reported when it is built."""
    cells: set[str] = set()
    for name in all_tables(files)[:MOST_READ]:
        for sheet in sheet_names(files[name])[:MOST_READ] or [""]:
            with suppress(InputError):
                cells.update(_cells(files[name], sheet))
    return cells


def _cells(path: Path, sheet: str) -> Iterator[str]:
    for row in read_table(path, path.name, Problems(), Reading(sheet or None, block="none")).rows:
        yield from (cell.strip().strip('"“”') for cell in row.values() if isinstance(cell, str) and "\n" not in cell)


def _spellings(name: Name) -> set[str]:
    """A cell may leave out the ending."""
    return {folded(name.name), folded(name.stem)}


def _last_part(cell: str) -> str:
    return folded(cell).replace("\\", "/").rpartition("/")[2]


def named_among(pictures: Iterable[Name], cells: set[str]) -> list[Name]:
    named = set(map(_last_part, cells))
    return [name for name in pictures if not named.isdisjoint(_spellings(name))]


def where_named(files: Files, cells: set[str], there: Iterable[Name] = ()) -> Files:
    """dragon.png replaces the dragon.png that is `there`; or else goes to art/dragon.png, if a cell expects it so."""
    expected: dict[str, set[Name]] = defaultdict(set)
    for cell in cells:
        with suppress(InputError):
            if (name := safe_name(cell)) and len(name.parts) > 1:
                expected[folded(name.name)].add(name.parent)
    present: dict[str, set[Name]] = defaultdict(set)
    for name in there:
        present[folded(name.name)].add(name)
    placed: Files = {}
    for name, path in files.items():
        places = {folder / name.name for spelling in _spellings(name) for folder in expected[spelling]}
        place = _place_of(name, present[folded(name.name)], places) if has_picture_ending(name.name) else name
        is_taken = place != name and (place in files or place in placed)
        placed[name if is_taken else place] = path
    return placed


def _place_of(name: Name, present: set[Name], expected: set[Name]) -> Name:
    """A folder that it came with decides among several, and is never exchanged for another."""

    def agrees(place: Name) -> bool:
        return all(folded(a) == folded(b) for a, b in zip(name.parts[::-1], place.parts[::-1], strict=False))

    for places in (present, expected):
        if len(fitting := list(filter(agrees, places))) == 1:
            return fitting[0]
    return name
