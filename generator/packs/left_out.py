"""The columns of a bare table that are not for printing."""

import re
from collections.abc import Collection, Mapping

from generator.core.patterns import pattern
from generator.core.picture_endings import PICTURE_ENDING
from generator.core.problems import Problems, quote
from generator.core.shell import command_line
from generator.core.words import is_address, key_of, listing
from generator.packs.column_roles import find_column, named_column, working_columns
from generator.tables.model import Table
from generator.tables.patterns import keys_matching
from generator.tables.vocabulary import words_of

_COLOR = "colou?r|couleur|farbe|colore|kleur"
_LOOK = pattern(rf".*({_COLOR}|pos|position|layout|template|style|css|fill|stroke)(fond|texte?|code|hex)?|bg|fg|hex")
"""Such a header may be the game's own, as in 'Card colour', so the cells decide."""
_TYPE_SETTING = pattern(
    rf"(text|title|name|font|body|texte|titre|schrift)({_COLOR}|size|taille|grosse|align|alignment)"
    r"|(.*(text|title|name|body))?font(name|family|face|size|weight|style)?|schriftart"
    r"|.*(text|title|name)(bold|italic|underline|police|gras|italique|souligne)|.*couleurtexte"
)
_CODE = pattern(r"#[0-9a-fA-F]{3,8}|(rgb|hsl)a?\(.*\)|[a-z]+(_[a-z0-9]+)+|[a-z]+[A-Z]\w*")
_PICTURE_HEADER = pattern(r"image|img|art(work)?|picture|photo|illustration|icon|icone|bild|imagen")
_PICTURE_ADDRESS = pattern(f"{PICTURE_ENDING}([?#]|$)", re.IGNORECASE)


def left_out(
    table: Table, columns: Mapping[str, list[str]], omit: str, given: Collection[str | None], problems: Problems
) -> set[str]:
    """`omit` is that option. A column that is `given` a role is never left out."""
    found = _named(table, omit, problems).difference(given)
    if "none" in map(key_of, omit.split(",")):
        return found
    free = {key: cells for key, cells in columns.items() if key not in found and key not in given and any(cells)}
    working = [key for key in working_columns(columns) if key in free]
    styling = [key for key, cells in free.items() if _is_styling(table.headers[key].written, cells)]
    on_the_web = [key for key, cells in free.items() if _are_pictures_on_the_web(key, cells)]
    if not any(any(cells) for key, cells in columns.items() if key not in (*found, *styling, *on_the_web)):
        styling, on_the_web = [], []
    for keys, what in ((working, "working notes"), (styling, "another tool's styling")):
        if keys:
            headers = listing(quote(table.headers[key].written) for key in keys)
            table.notes.append(f"Left out as {what}: {headers}. To print every column: --set omit=none.")
    for key in on_the_web:
        message = "This column names pictures on the web. A build never fetches any, so it is left out."
        ending = command_line("--set", f"omit={key}")
        hint = f"Save them beside the table, and write their files' names here. Or end this warning with {ending}"
        problems.warn("missing-image", message, hint, table.place_of(key))
    return found.union(working, styling, on_the_web)


def _named(table: Table, omit: str, problems: Problems) -> set[str]:
    found: set[str] = set()
    for name in [omit] if find_column(table, omit) else filter(str.strip, omit.split(",")):
        if not find_column(table, name) and (matching := keys_matching(name, table.headers)):
            found.update(matching)
        elif key := named_column(table, "omit", name, problems):
            found.add(key)
    return found


def _is_styling(header: str, cells: list[str]) -> bool:
    words = "".join(words_of(header))
    if _TYPE_SETTING.fullmatch(words):
        return all(len(cell) < 40 for cell in cells)
    return bool(_LOOK.fullmatch(words)) and all(_CODE.fullmatch(cell) for cell in cells if cell)


def _are_pictures_on_the_web(key: str, cells: list[str]) -> bool:
    if not all(is_address(cell) for cell in cells if cell):
        return False
    is_headed = any(_PICTURE_HEADER.fullmatch(word) for word in words_of(key))
    return is_headed or all(_PICTURE_ADDRESS.search(cell) for cell in cells if cell)
