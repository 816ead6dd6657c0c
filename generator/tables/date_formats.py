"""A date or a time as a spreadsheet shows it. XLSX stores both as a number of days."""

import re
from datetime import datetime, timedelta
from functools import lru_cache

from generator.tables.format_codes import literal, sections_of

_UNIT = re.compile(r"\[?(y+|m+|d+|h+|s+)\]?", re.IGNORECASE)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_STAND_INS = {"mm-dd-yy": "yyyy-mm-dd"}
"""This one code stands for the reader's own short date, which the file doesn't record."""
_SECONDS_IN = {"h": 3600, "m": 60}


@lru_cache(maxsize=256)
def is_date(code: str) -> bool:
    return any(_UNIT.fullmatch(token) for section in sections_of(code) for token in section)


def shown_as_date(days: float, code: str, epoch: datetime) -> str:
    tokens = sections_of(_STAND_INS.get(code, code))[0]
    codes = [token.lower() for token in tokens]
    seconds = round(days * 86400)
    moment = epoch + timedelta(seconds=seconds)
    if 0 < days < 60 and epoch.year < 1900:
        # Spreadsheets count a 29 February 1900.
        moment += timedelta(days=1)
    minutes = _positions_of_minutes(codes)
    parts = []
    for index, unit in enumerate(codes):
        if unit == "am/pm":
            parts.append("AM" if moment.hour < 12 else "PM")
        elif not _UNIT.fullmatch(unit):
            parts.append(literal(tokens[index]))
        elif unit.startswith("["):
            elapsed = seconds // _SECONDS_IN.get(unit[1], 1)
            parts.append(str(elapsed).zfill(len(unit) - 2))
        elif index in minutes and len(unit) <= 2:
            parts.append(str(moment.minute).zfill(len(unit)))
        else:
            parts.append(_part(moment, unit, twelve_hours="am/pm" in codes))
    return "".join(parts)


def _positions_of_minutes(codes: list[str]) -> set[int]:
    """An m is the month, unless it follows hours or comes before seconds."""
    positions = [index for index, code in enumerate(codes) if _UNIT.fullmatch(code)]
    letters = "".join(codes[index].strip("[]")[0] for index in positions)
    return {positions[match.start()] for match in re.finditer(r"(?<=h)m|m(?=s)", letters)}


def _part(moment: datetime, unit: str, *, twelve_hours: bool) -> str:
    letter, length = unit[0], len(unit)
    if letter == "y":
        return str(moment.year) if length > 2 else str(moment.year)[-2:]
    if letter in "md" and length > 2:
        name = _MONTHS.split()[moment.month - 1] if letter == "m" else _DAYS.split()[moment.weekday()]
        return name[:3] if length == 3 else name
    hour = moment.hour
    if twelve_hours:
        hour = hour % 12 or 12
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    return str(numbers[letter]).zfill(length)
