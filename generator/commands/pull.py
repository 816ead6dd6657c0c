"""pull: save a Google Sheet, or refresh those that a pack's tables link to."""

import os
from pathlib import Path

from msgspec import Struct

from generator.build.result import Result, StrPath
from generator.core.node import Node
from generator.core.problems import Place, Problems, UsageError, quote, refuse
from generator.core.shell import command_line, path_argument
from generator.core.words import is_address, listing
from generator.files.documents import read_document
from generator.files.folder import Folder
from generator.files.formats import check_format
from generator.output.fetched import save_fetched
from generator.packs.named_tables import table_file
from generator.tables.google_sheets import FORMATS, download, export_address

_ENDINGS = listing([f".{kind}" for kind in FORMATS], "or")


class _Sheet(Struct, frozen=True):
    file: Path
    address: str
    place: Place


def pull(source: StrPath, *, out: StrPath | None = None) -> Result:
    """Save a link-shared Google Sheet as the file `out`; or, given a pack, refresh each table that has a `link`.

    No file is changed unless every sheet arrives.
    """
    source, problems = os.fspath(source), Problems()
    if is_address(source):
        sheets = [_linked_sheet(source, out)]
    elif out is None:
        sheets = _sheets_of_pack(Path(source), problems)
    else:
        raise UsageError("-o goes with a sheet's link. A pack names its own files.")
    fetched = {sheet.file: download(sheet.address, _kind(sheet.file), sheet.place) for sheet in sheets}
    changed = save_fetched(fetched)
    lines = [_told(file, file in changed, changed.get(file)) for file in fetched]
    lines.append(f"Print it with: {command_line('pnpkit', 'kit', path_argument(os.fspath(out or source)))}")
    data = {"ok": True, "files": list(map(str, fetched)), "changed": list(map(str, changed))}
    return Result(data, "\n".join(lines), tuple(problems), tuple(fetched))


def _kind(file: Path) -> str:
    return file.suffix.lower().removeprefix(".")


def _linked_sheet(link: str, out: StrPath | None) -> _Sheet:
    if out is None or _kind(Path(out)) not in FORMATS:
        raise UsageError(f"Name the file to save, as in -o cards.xlsx. It may end in {_ENDINGS}.")
    file, place = Path(out), Place(os.fspath(out))
    return _Sheet(file, export_address(link, _kind(file), Place()), place)


def _sheets_of_pack(source: Path, problems: Problems) -> list[_Sheet]:
    """Only pack.yaml is read: its tables may be missing or at fault until they are pulled."""
    root = source.parent if source.name == "pack.yaml" else source
    if not os.path.isfile(root / "pack.yaml"):
        hint = 'Name a pack\'s folder, or a link and a file: pnpkit pull "https://docs.google.com/…" -o cards.xlsx'
        refuse("missing-file", f"There is no pack in {quote(source, 200)}.", hint)
    folder, name = Folder(root, ""), (root / "pack.yaml").as_posix()
    pack = read_document(folder.find("pack.yaml", Place(name)), name, problems)
    check_format(pack["format"])
    entries = [*pack["tables"].entries().values(), *pack["components"].entries().values()]
    sheets: dict[Path, _Sheet] = {}
    for entry in entries:
        sheet = _sheet_of_table(entry, folder, root) if entry["link"].given else None
        if sheet and sheets.setdefault(sheet.file, sheet).address != sheet.address:
            message = f"Two different links are saved as {quote(sheet.file.name)}."
            entry["link"].error("bad-link", message, "Give each its own file.")
    problems.stop_on_errors()
    if not sheets:
        hint = "Beside its 'table: cards.xlsx', write 'link:' and the sheet's address."
        refuse("missing-value", "No table of this pack has a link.", hint, pack.place)
    return list(sheets.values())


def _sheet_of_table(entry: Node, folder: Folder, root: Path) -> _Sheet | None:
    table, link = entry["table"], entry["link"]
    name = table_file(table.value)[0] if isinstance(table.value, str) else ""
    if _kind(Path(name)) not in FORMATS:
        link.error(
            "bad-link", "There is no file to save this sheet as.", f"Give 'table' a name that ends in {_ENDINGS}."
        )
        return None
    inside = folder.to_write(name, table.place).relative_to(folder.root)
    if _kind(inside) != _kind(Path(name)) or any(part.startswith(".") for part in inside.parts):
        table.error("bad-link", f"{quote(name)} is hidden, or leads to another kind of file.", "Name a plain file.")
        return None
    return _Sheet(root / inside, export_address(link.text(), _kind(inside), link.place), link.place)


def _told(file: Path, is_changed: bool, kept: Path | None) -> str:
    if not is_changed:
        return f"{file} is up to date."
    return f"Wrote {file}" + (f", and kept the earlier one as {kept.name}" if kept else "")
