"""For a bare table: the sheet, the size and the columns' roles, as they were chosen."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from flask import Flask, Response, abort, jsonify, request, send_file

from generator.build.sources.project import used_up
from generator.core.lengths import SIZES
from generator.core.problems import InputError, Problems, TableFile, UsageError
from generator.core.words import key_of
from generator.packs.bare_table import BareTable, read_bare_table
from generator.packs.column_roles import cell_text
from generator.packs.table_options import OPTIONS
from generator.studio.answering import asked_choices
from generator.studio.sources import Source, Sources, is_table
from generator.studio.table_packs import pack_command, pack_name, zipped_pack
from generator.tables.reading import list_names, sheet_names
from generator.tables.translations import languages_of

_READING = ("sheet", "encoding", "header", "block", "breaks", "expand")
_SAMPLE = 60


class ColumnView(TypedDict):
    name: str
    """What an option calls it."""
    header: str
    sample: str
    roles: list[str]
    """Options' names, such as title; or focus, labelled, translation or omit. A title may name the picture too."""
    language: str
    """If it translates another column."""


class TableView(TypedDict):
    sheets: list[str]
    sheet: str
    sheet_label: str
    languages: list[str]
    sizes: list[tuple[str, float, float]]
    columns: list[ColumnView]
    command: str
    """It makes the pack."""
    can_download: bool


def add_table_routes(app: Flask, sources: Sources) -> None:
    def asked() -> tuple[Source, dict[str, str]]:
        source = sources.get(request.args.get("source", ""))
        if source is None or not is_table(source.location):
            abort(404, "There is no such table here. Drop it again.")
        return source, {key_of(key): value for key, value in asked_choices().options}

    @app.get("/api/table")
    def table() -> Response:
        return jsonify(table_view(*asked(), request.args.get("language", "")))

    @app.get("/api/table/pack.zip")
    def table_as_pack() -> Response:
        source, options = asked()
        if source.kind != "upload":
            abort(403, "The studio hands out no file that it follows. Drop the table on the page to keep it as a pack.")
        archive = zipped_pack(source, options, request.args.get("language") or None)
        return send_file(archive, "application/zip", True, f"{pack_name(source)}.zip")


def table_view(source: Source, options: Mapping[str, str], language: str = "") -> TableView:
    """If an option is at fault, the table is read without it, since these lists are the way to mend it."""
    reading = {key: value for key, value in options.items() if key in _READING}
    path = Path(source.location)
    bare = _read(path, options) or _read(path, reading)
    file = bare.source.file if bare else None
    lists = list_names(path, options.get("encoding"))
    sheet = (file.sheet or "") if isinstance(file, TableFile) else options.get("sheet", "")
    columns = _columns(bare) if bare else []
    languages = sorted({column["language"] for column in columns if column["language"]})
    if languages and language and (translated := _read(path, options, language)):
        printed = _columns(translated)
        shown = {column["name"] for column in printed}
        gone = [column for column in columns if column["name"] not in shown]
        columns = printed + [column | {"roles": ["translation"]} for column in gone]
    return TableView(
        sheets=lists or sheet_names(path),
        sheet=sheet or (bare.source.list_key if bare else ""),
        sheet_label="List" if lists else "Sheet",
        languages=languages,
        sizes=[(name, *size) for name, size in SIZES.items()],
        columns=columns,
        command=pack_command(source, options),
        can_download=source.kind == "upload",
    )


def _read(path: Path, options: Mapping[str, str], language: str = "") -> BareTable | None:
    """The build reports what is wrong."""
    given: dict[str, object] = {key: value for key, value in options.items() if key in OPTIONS and key != "font"}
    with suppress(InputError, UsageError):
        return read_bare_table(path, path.name, used_up(given, OPTIONS), Problems(), language)
    return None


def _columns(bare: BareTable) -> list[ColumnView]:
    columns, languages = [], languages_of(bare.source.headers)
    for key, (number, header) in bare.source.headers.items():
        cells = (cell_text(row[key]) for row in bare.source.rows)
        sample = " ".join(next(filter(None, cells), "").split())
        roles = [role for role, column in bare.roles.items() if column == key]
        if not roles and not sample:
            continue
        # In `omit`, a comma parts two names.
        name = str(number) if "," in key and number else key
        roles = roles or ["labelled" if key in bare.labelled else "omit"]
        language = languages.get(key, "") if any(map(str.isalpha, sample)) else ""
        columns.append(ColumnView(name=name, header=header, sample=sample[:_SAMPLE], roles=roles, language=language))
    return columns
