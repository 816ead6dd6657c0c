"""What dropped files are: a pack, a table with its art, finished cards, or more for what was dropped before."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from generator.core.picture_endings import has_picture_ending
from generator.core.problems import quote, refuse
from generator.core.words import listing
from generator.output.lists import LISTS
from generator.studio.drops import Files, Name
from generator.studio.named_pictures import MOST_READ, all_tables, cells_of, named_among, where_named

_PACK = "pack.yaml"
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_MAY_BE_NOTES = (".txt", ".json", ".yaml", ".yml")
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

    @property
    def is_finished_cards(self) -> bool:
        return not (self.is_table or self.is_pack)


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


def _tables(files: Files) -> list[Name]:
    """A README or a program's data file is none, if there is a spreadsheet, or if it names none of the pictures."""
    tables = all_tables(files)
    if spreadsheets := [name for name in tables if not _may_be_notes(name)]:
        return _nearest(spreadsheets)
    if pictures := _pictures(files):
        tables = [name for name in tables[:MOST_READ] if named_among(pictures, cells_of({name: files[name]}))]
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
    came_first = earlier and is_loose and earlier.is_finished_cards and not _pictures(own)
    kept = earlier.files if earlier and (is_saved_again or came_first) else {}
    # Files that were picked one by one have lost their folders.
    if is_loose and _pictures(kept | own):
        cells = cells_of({table: own[table]})
        own = where_named(kept, cells) | where_named(own, cells)
    return Arranged(_fonts(kept) | own, table.name, is_table=True, is_added=is_saved_again)


def _fonts(files: Files) -> Files:
    return {name: path for name, path in files.items() if name.suffix.lower() in FONT_SUFFIXES}


def _added_to(earlier: Arranged, files: Files) -> Arranged | None:
    """None for a folder of pictures that has nothing to do with it: that is a deck of its own."""
    pictures, is_loose = _pictures(files), all(len(name.parts) == 1 for name in files)
    if not pictures and (earlier.is_finished_cards or not _fonts(files)):
        return None
    note = f"Added {_counted(pictures or list(files))}."
    if earlier.is_finished_cards:
        return replace(earlier, files=earlier.files | files, is_added=True, note=note) if is_loose else None
    cells = cells_of(earlier.files) | {str(name) for name in _pictures(earlier.files)}
    is_named = bool(named_among(pictures, cells))
    if pictures and not is_named and not is_loose:
        return None
    if pictures and not is_named and earlier.is_table:
        note += f" No cell of {earlier.name} has such a name, so nothing has changed."
    return replace(earlier, files=earlier.files | where_named(files, cells, earlier.files), is_added=True, note=note)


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
