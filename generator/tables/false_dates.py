"""A spreadsheet turns a typed 1/2 or 3-4 into a date without asking."""

import re
from collections.abc import Mapping
from datetime import date

from generator.core.problems import Place, Problems, quote
from generator.core.words import show
from generator.tables.model import Table
from generator.tables.vocabulary import words_of

_DATE_HEADER = (
    r"\w*(dates?|datum|day|birthday|geburtstag)|when|year|month|born|died|created|updated|modified|edited|changed|added"
    r"|released?|due|deadline|jour|annee|tag|jahr|fecha|dia|data|giorno|dato|дата|\w*(日|日付|日時)"
)
_MONTH = r"(Jan|Feb|Mar|Mrz|Apr|May|Mai|Jun|Jul|Aug|Sep|Oct|Okt|Nov|Dec|Dez)"
_EXPORTED = rf"\d\d?-{_MONTH}|\d\d\. {_MONTH}|{_MONTH}-\d\d|\d\d?月\d\d?日"
_SMALL_NUMBERS = r"[+-]?\d{1,3}( ?[/.,–-] ?\d{1,3})?\+?"
_LARGEST_USUAL_PART = 12


def warn_of_false_dates(table: Table, dates: Mapping[tuple[int, int], date], problems: Problems) -> None:
    """`dates` are a workbook's cells that hold one, by row and column."""
    for key, header in table.headers.items() if dates else ():
        own: dict[Place, tuple[date, str]] = {}
        others = []
        for row in table.rows:
            place, text = row.place_of(key), show(row[key])
            day = dates.get((place.line or 0, place.column or 0))
            if day and any(map(str.isdigit, text)):
                own[place] = day, text
            else:
                others.append(text)
        if not own or _is_for_dates(header.written):
            continue
        days = [day for day, _ in own.values()]
        # What is typed without a year gets that of the day on which it is typed.
        look_typed = len({day.year for day in days}) == 1 and all(day.day <= _LARGEST_USUAL_PART for day in days)
        among_numbers = any(re.fullmatch(_SMALL_NUMBERS, text) for text in others)
        for place, (day, text) in own.items():
            if look_typed or among_numbers or not _shows_year(text, day):
                _warn(text, place, problems)


def warn_of_exported_dates(table: Table, problems: Problems) -> None:
    """In a text file, only the way in which a spreadsheet writes them gives them away."""
    for row in table.rows:
        for key, cell in row.items():
            is_short = type(cell) is str and 3 < len(cell) < 8 and (cell[0].isdigit() or cell[-1].isdigit())
            if is_short and re.fullmatch(_EXPORTED, str(cell)) and not _is_for_dates(table.headers[key].written):
                _warn(str(cell), row.place_of(key), problems)


def _is_for_dates(header: str) -> bool:
    return any(re.fullmatch(_DATE_HEADER, word) for word in words_of(header))


def _shows_year(text: str, day: date) -> bool:
    return str(day.year) in text or len(re.findall(r"\d+|[^\W\d]{3,}", text)) > 2


def _warn(text: str, place: Place, problems: Problems) -> None:
    message = f"This cell holds the date {quote(text)}. Was it typed as something like 1/2 or 3-4?"
    hint = "Format the column as text and type it again. If dates are meant, put the word 'date' in its header."
    problems.warn("ambiguous-number", message, hint, place)
