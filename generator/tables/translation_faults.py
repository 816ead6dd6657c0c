"""Translations that would go wrong in silence: a header that names its language in words, and a stale number."""

import re

from generator.core.language_names import NAMES
from generator.core.problems import Problems, quote
from generator.core.translated import Translated, original
from generator.core.words import key_of
from generator.tables.model import Table

_OWN_NAMES = {
    "de": "deutsch",
    "es": "espa[ñn]ol",
    "fr": "fran[çc]ais",
    "it": "italiano",
    "nl": "nederlands",
    "pt": "portugu[êe]s",
}
_BETWEEN_THOUSANDS = r"(?<=\d)[\s.,'’](?=\d{3}(?!\d))"


def warn_of_named_language(table: Table, language: str, problems: Problems) -> None:
    """It isn't taken for the code, since a card for learning words prints 'Word' beside 'Word (French)'."""
    base = language.partition("-")[0]
    if base not in NAMES:
        return
    names = "|".join(filter(None, (NAMES[base].lower(), _OWN_NAMES.get(base))))
    for key, header in table.headers.items():
        found = re.fullmatch(rf"(.+?)_?[_(\[](?:{names})[)\]]?|(?:{names})_(.+)", key_of(key))
        if found and (stem := found[1] or found[2]) in table.headers:
            plain = table.headers[stem].written
            message = f"{quote(header.written)} isn't read as the translation of {quote(plain)}."
            hint = f"Give the language by its code: {quote(f'{plain} ({base})')}."
            problems.warn("missing-translation", message, hint, table.place_of(key))


def warn_of_other_numbers(table: Table, problems: Problems) -> None:
    """Either may spell a number out, so each must have one that the other lacks."""
    for row in table.rows:
        for key, cell in row.items():
            if isinstance(cell, Translated):
                own, translated = _numbers_in(str(original(cell))), _numbers_in(cell.words)
                if own - translated and translated - own:
                    message = f"This has other numbers than its original, {quote(original(cell))}."
                    problems.warn("missing-translation", message, "Was only one of them changed?", row.place_of(key))


def _numbers_in(text: str) -> set[int]:
    return set(map(int, re.findall(r"\d{1,15}", re.sub(_BETWEEN_THOUSANDS, "", text))))
