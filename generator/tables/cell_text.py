"""What happens to a cell's text, in a table of any format."""

from generator.core.plaintext import without_terminal_colors
from generator.core.problems import Problems, quote
from generator.tables.model import Table

_SPREADSHEET_ERRORS = frozenset(
    (
        *("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#SPILL!", "#CALC!", "#ERROR!"),
        *("#NV", "#BEZUG!", "#WERT!", "#ZAHL!", "#NOM?", "#VALEUR!", "#NOMBRE!", "#¡REF!", "#¡VALOR!", "#¡DIV/0!"),
        *("Err:502", "Err:504", "Err:508", "Err:522"),
    )
)
_MOST_WORDS_KEPT_TOGETHER = 3


def tidied(cell: str) -> str:
    """Without the spaces around it, and without what pasting from a web page or a terminal leaves in it."""
    if "\x1b" in cell:
        cell = without_terminal_colors(cell)
    cell = cell.strip()
    # Nobody means a whole sentence to stay on one line.
    if "\xa0" in cell and " " not in cell:
        words = [word for word in cell.split() if any(map(str.isalpha, word))]
        if len(words) > _MOST_WORDS_KEPT_TOGETHER:
            return cell.replace("\xa0", " ")
    return cell


def warn_of_error_values(table: Table, problems: Problems) -> None:
    """An export keeps a failed formula as plain text, which would print."""
    for row in table.rows:
        for key, cell in row.items():
            if type(cell) is str and cell in _SPREADSHEET_ERRORS:
                message = f"{quote(cell)} is a spreadsheet's error, and prints as it stands."
                problems.warn("cell-error", message, "Mend its formula, and export again.", row.place_of(key))
