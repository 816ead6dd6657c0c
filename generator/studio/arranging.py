"""What dropped files are: a pack, a table with its art, finished cards, or more for what was dropped before."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from generator.core.problems import InputError, Problems, quote, refuse
from generator.core.words import listing
from generator.files.picture_names import folded, has_picture_ending
from generator.output.lists import LISTS
from generator.studio.drops import Files, Name, safe_name
from generator.tables.reading import SUFFIXES, Reading, read_table, sheet_names

_PACK = "pack.yaml"
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_MAY_BE_NOTES = (".txt", ".json", ".yaml", ".yml")
_MOST_READ = 30
_WHAT_WORKS = "Drop a spreadsheet with its pictures, a pack, or finished cards: as files, a folder or a zip file."


class Arranged(Struct, frozen=True):
    files: Files
    """By their names in the source's own folder."""
    name: str
    """The table's, or else the folder's."""
    is_table: bool = False
    is_added: bool = False
    """It is the earlier upload, with more in it."""
    note: str = ""

    @property
    def is_pack(self) -> bool:
        return not self.is_table and Name(_PACK) in self.files


class SeveralTables(Exception):
    """Only whoever dropped them knows which is the deck."""

    def __init__(self, names: list[str]) -> None:
        self.names = names


def arrange(dropped: Files, earlier: Arranged | None, table: str = "") -> Arranged:
    """`earlier` is the upload that they were dropped on, and `table` the answer to SeveralTables."""
    files = _without_output(dropped)
    if not files:
        refuse("wrong-type", "There is nothing to print in that.", _WHAT_WORKS)
    packs = _nearest(name for name in files if name.name == _PACK)
    tables = _tables(files)
    if packs and not any(len(name.parts) < len(packs[0].parts) and not _may_be_notes(name) for name in tables):
        return _pack(files, packs)
    if len(tables) > 1:
        tables = [name for name in tables if str(name) == table] or tables
    if len(tables) > 1:
        raise SeveralTables(sorted(map(str, tables)))
    if tables:
        return _table(files, tables[0], earlier)
    if earlier and (added := _added_to(earlier, files)):
        return added
    return _finished_cards(files)


def _without_output(files: Files) -> Files:
    """An earlier build's folder has pictures and a manifest, but is no source."""
    built = {Name(*name.parts[: name.parts.index(LISTS)]) for name in files if LISTS in name.parts}
    inner = {folder for folder in built if any(not name.is_relative_to(folder) for name in files)}
    inner -= {name.parent for name in files if name.name == _PACK}
    return {name: path for name, path in files.items() if inner.isdisjoint(name.parents)}


def _nearest(names: Iterable[Name]) -> list[Name]:
    listed = list(names)
    depth = min((len(name.parts) for name in listed), default=0)
    return [name for name in listed if len(name.parts) == depth]


def _within(files: Files, folder: Name) -> Files:
    return {name.relative_to(folder): path for name, path in files.items() if folder in name.parents}


def _may_be_notes(name: Name) -> bool:
    return name.suffix.lower() in _MAY_BE_NOTES


def _pictures(files: Iterable[Name]) -> list[Name]:
    return [name for name in files if has_picture_ending(name.name)]


def _all_tables(files: Files) -> list[Name]:
    return [name for name in files if name.suffix.lower() in SUFFIXES and LISTS not in name.parts]


def _tables(files: Files) -> list[Name]:
    """A README or a program's data file is none, if there is a spreadsheet, or if it names none of the pictures."""
    tables = _all_tables(files)
    if spreadsheets := [name for name in tables if not _may_be_notes(name)]:
        return _nearest(spreadsheets)
    if pictures := _pictures(files):
        tables = [name for name in tables[:_MOST_READ] if named_among(pictures, cells_of({name: files[name]}))]
    return _nearest(tables)


def _pack(files: Files, packs: list[Name]) -> Arranged:
    if len(packs) > 1:
        folders = listing([quote(name.parent.name) for name in sorted(packs)[:5]])
        refuse("wrong-type", f"There are {len(packs)} packs in that: {folders}.", "Drop one pack's folder.")
    folder = packs[0].parent
    return Arranged(_within(files, folder), folder.name or "my-pack")


def _table(files: Files, table: Name, earlier: Arranged | None) -> Arranged:
    own = _within(files, table.parent)
    is_loose = len(table.parts) == 1
    if earlier and earlier.is_pack and len(files) == 1 and table in earlier.files:
        return replace(earlier, files=earlier.files | files, is_added=True, note=f"Replaced {table.name}.")
    is_saved_again = bool(earlier and is_loose and earlier.is_table and earlier.name == table.name)
    came_first = earlier and is_loose and not earlier.is_table and not earlier.is_pack and not _pictures(own)
    kept = earlier.files if earlier and (is_saved_again or came_first) else {}
    # Files that were picked one by one have lost their folders.
    if is_loose and _pictures(kept | own):
        cells = cells_of({table: own[table]})
        own = _where_named(kept, cells) | _where_named(own, cells)
    return Arranged(_fonts(kept) | own, table.name, is_table=True, is_added=is_saved_again)


def _fonts(files: Files) -> Files:
    return {name: path for name, path in files.items() if name.suffix.lower() in FONT_SUFFIXES}


def _added_to(earlier: Arranged, files: Files) -> Arranged | None:
    """None for a folder of pictures that has nothing to do with it: that is a deck of its own."""
    pictures, is_loose = _pictures(files), all(len(name.parts) == 1 for name in files)
    if not pictures and not (_fonts(files) and (earlier.is_table or earlier.is_pack)):
        return None
    note = f"Added {_counted(pictures or list(files))}."
    if not earlier.is_table and not earlier.is_pack:
        return replace(earlier, files=earlier.files | files, is_added=True, note=note) if is_loose else None
    cells = cells_of(earlier.files) | {str(name) for name in _pictures(earlier.files)}
    is_named = bool(named_among(pictures, cells))
    if pictures and not is_named and not is_loose:
        return None
    if pictures and not is_named and earlier.is_table:
        note += f" No cell of {earlier.name} has such a name, so nothing has changed."
    return replace(earlier, files=earlier.files | _where_named(files, cells, earlier.files), is_added=True, note=note)


def _finished_cards(files: Files) -> Arranged:
    pictures = _nearest(_pictures(files))
    if not pictures:
        what = f"{quote(next(iter(files)).name)} is not a table or a picture."
        refuse("unreadable-file", what if len(files) == 1 else "There is no table or picture in that.", _WHAT_WORKS)
    folders = sorted({name.parent for name in pictures})
    if len(folders) > 1:
        named = listing([quote(folder.name) for folder in folders[:5]])
        hint = "Put finished cards together in one folder; or drop the art with its table."
        refuse("wrong-type", f"The pictures are in several folders, {named}, and there is no table.", hint)
    note = ""
    if len(pictures) == 1:
        note = f"{pictures[0].name} is taken as a finished card. If it is art for a table, add that table now."
    return Arranged(_within(files, folders[0]), folders[0].name or "cards", note=note)


def _counted(names: list[Name]) -> str:
    return names[0].name if len(names) == 1 else f"{len(names):,} files"


def cells_of(files: Files) -> set[str]:
    """Of every sheet of every table. One that can't be read is reported when it is built."""
    cells: set[str] = set()
    for name in _all_tables(files)[:_MOST_READ]:
        for sheet in sheet_names(files[name])[:_MOST_READ] or [""]:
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


def _where_named(files: Files, cells: set[str], there: Iterable[Name] = ()) -> Files:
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
