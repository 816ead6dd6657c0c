"""new: start a pack."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from generator.build.result import Options, Result, StrPath
from generator.build.schemas import schema_files
from generator.build.settings import read_language
from generator.build.sources.project import refuse_address, used_up
from generator.core.problems import UsageError, did_you_mean, quote, refuse
from generator.core.shell import command_line, path_argument
from generator.core.words import first_few, is_address, key_of, listing
from generator.files.bundled import BUILTIN, BUNDLED, builtin_games
from generator.output.new_folder import create_folder
from generator.tables.reading import SUFFIXES

_SCHEMAS = ".schema"
_STARTERS = BUNDLED / "templates" / "starters"
_LAYOUT = re.compile(rb"^(elements|flow|extends|styles):", re.MULTILINE)


def new(
    folder: StrPath, *, game: StrPath | None = None, options: Options = None, language: str | None = None
) -> Result:
    """Start a pack in a new or empty folder: a small example, or with `game` a copy of that starter or game.

    If `game` is a table's file, the pack prints what that table does with these `options`, in that `language`.
    """
    game = None if game is None else os.fspath(game)
    if game is not None and is_address(game):
        refuse_address(game)
    if game is not None and (game.lower().endswith(SUFFIXES) or (os.path.isfile(game) and "." in game)):
        return _from_table(Path(folder), game, options, read_language(language))
    if options:
        raise UsageError("--set goes with a table: pnpkit new DIR --from cards.csv --set size=tarot")
    if language:
        raise UsageError("--language goes with a table: pnpkit new DIR --from cards.csv --language fr")
    target, source = Path(folder), BUNDLED / "templates" / "starter"
    if game is not None:
        source = _source(game)
        game = source.name
    own = {name: _with_schema(name, data) for name, data in _read(source)}
    files = create_folder(target, own | _schemas())
    typed = {verb: command_line("pnpkit", verb, path_argument(str(target))) for verb in ("kit", "setup", "analyze")}
    lines = [
        f"Started {target}{f' from {game}' if game else ''}: {', '.join(own)}",
        f"  Edit pack.yaml and its tables, then print it with: {typed['kit']}",
    ]
    if source.parent == _STARTERS:
        lines += [f"  Deal a setup with: {typed['setup']}", f"  Work out its odds with: {typed['analyze']}"]
    data = {"ok": True, "folder": str(target), "from": game, "files": [str(file) for file in files]}
    return Result(data, "\n".join(lines), files=files)


def _from_table(target: Path, table: str, options: Options, language: str) -> Result:
    from generator.build.job import collecting
    from generator.packs.bare_table import read_bare_table
    from generator.packs.from_table import OWN_FILES, pack_files
    from generator.packs.table_options import OPTIONS

    given = {key_of(key): value for key, value in (options or {}).items()}
    with collecting() as problems:
        bare = read_bare_table(Path(table), table, used_up(given, OPTIONS), problems, language)
        problems.stop_on_errors()
        own = pack_files(bare, Path(table))
    own |= {name: _with_schema(name, data) for name, data in own.items() if name in OWN_FILES}
    files = create_folder(target, own | _schemas())
    typed = command_line("pnpkit", "kit", path_argument(str(target)))
    lines = [
        f"Started {target} from {table}: {listing(first_few(own, 8))}",
        *(f"  {note}" for note in bare.pack.notes),
        f"  The pack has its own copy of the table. Edit that and card.yaml, then print it with: {typed}",
    ]
    data = {"ok": True, "folder": str(target), "from": table, "files": [str(file) for file in files]}
    return Result(data, "\n".join(lines), tuple(problems), files)


def _schemas() -> dict[str, bytes]:
    return {f"{_SCHEMAS}/{name}": data for name, data in schema_files().items()}


def _source(name: str) -> Path:
    sources = {game: BUNDLED / "data" / game for game in builtin_games()}
    if name.startswith(BUILTIN):
        name = name.removeprefix(BUILTIN)
    else:
        sources |= {pack.parent.name: pack.parent for pack in sorted(_STARTERS.glob("*/pack.yaml"))}
    if name not in sources:
        refuse("unknown-game", f"There is no game or starter {quote(name)}.", did_you_mean(name, sources))
    return sources[name]


def _read(source: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(source.rglob("*")):
        if path.is_file() and not path.name.startswith("."):
            yield path.relative_to(source).as_posix(), path.read_bytes()


def _with_schema(name: str, data: bytes) -> bytes:
    """Editors that use the YAML language server find a file's schema by a comment on its first line."""
    if name == "pack.yaml":
        kind = "pack"
    elif name.endswith(".yaml") and _LAYOUT.search(data):
        kind = "layout"
    else:
        return data
    return f"# yaml-language-server: $schema={'../' * name.count('/')}{_SCHEMAS}/{kind}.schema.json\n".encode() + data
