"""What `--set` can choose for a bare table."""

from collections.abc import Mapping

from msgspec import Struct

from generator.core.options import Option, OptionValue
from generator.core.words import key_of, to_flag
from generator.packs.column_roles import (
    ROLES,
)
from generator.packs.default_card import ART_FORMS
from generator.tables.reading import Reading

OPTIONS = {
    option.name: option
    for option in (
        Option("title", "text", "", "The column of titles, or none."),
        Option("text", "text", "", "The column of body text, or none."),
        Option("type", "text", "", "The column that gives colour and emblem, or none."),
        Option("number", "text", "", "The column for the corner badge, or none."),
        Option("subtitle", "text", "", "The column of subtitles, or none."),
        Option("flavor", "text", "", "The column of flavour text, or none."),
        Option("omit", "text", "", "Columns to leave out, such as notes,fr_*; or none."),
        Option("labels", "text", "", "Words to print in place of headers, such as cost=Coût,range=Portée."),
        Option("picture", "text", "", "The column of pictures, or none."),
        Option("art", "choice", "whole", "Show each picture whole, crop it to its box, or cover the card.", ART_FORMS),
        Option("copies", "text", "", "The column of copies, a number for every row, or none."),
        Option("size", "text", "poker", "A named size, or one such as 40mm x 60mm."),
        Option("back", "text", "no", "yes for backs with the deck's name; or their words, or a column."),
        Option("font", "text", "", "A font's file, or its name: built in, or installed on this computer."),
        Option("sheet", "text", "", "The sheet of a workbook."),
        Option("encoding", "text", "", "The encoding of a text file, such as windows-1252."),
        Option("header", "flag", True, "Whether a row of headers comes first."),
        Option("block", "text", "", "Of tables that stand one below the other: a number, or all."),
        Option("breaks", "text", "", "yes if \\n or %n stands for a new line; or your own mark."),
        Option("expand", "flag", False, "Whether {{ name }} in a cell stands for that column's cell."),
        Option("markup", "flag", True, "Whether **bold**, *italic* and :icons: are read in cells."),
    )
}


class TableChoices(Struct, frozen=True):
    """The values of OPTIONS."""

    columns: dict[str, str]
    """For each role that was set, the column as it was named."""
    art: str
    copies: str
    size: str
    back: str
    font: str
    omit: str
    markup: bool
    reading: Reading

    @classmethod
    def read(cls, given: Mapping[str, OptionValue]) -> "TableChoices":
        typed = {key: str(given.get(key, option.default)) for key, option in OPTIONS.items()}
        header = bool(given.get("header", True))
        return cls(
            columns={role: typed[role] for role in (*ROLES, "picture") if typed[role]},
            art=typed["art"],
            copies=typed["copies"],
            size=typed["size"] or "poker",
            back=typed["back"] or "no",
            font=typed["font"],
            markup=bool(given.get("markup", True)),
            omit=typed["omit"],
            reading=Reading(
                typed["sheet"] or None,
                typed["encoding"] or None,
                header,
                in_any_words=True,
                block=key_of(typed["block"]),
                breaks=typed["breaks"],
                expand=to_flag(given.get("expand")),
            ),
        )
