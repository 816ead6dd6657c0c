"""A cell with its translation. Whatever tests it, looks it up or names something by it sees the original."""

from collections.abc import Mapping


class Translated(str):
    """It is its original, and equals and hashes as that. Only `str()`, and so `show`, gives the translation."""

    words: str

    def __str__(self) -> str:
        return self.words


def translated(source: str, words: str) -> str:
    """Plain text, if there is no original or they are the same."""
    if not source or source == words:
        return words
    cell = Translated(source)
    cell.words = words
    return cell


def is_translated(value: object) -> bool:
    """Or a list with such a cell."""
    return type(value) is Translated or (type(value) is list and Translated in map(type, value))


def original(value: object) -> object:
    """Of a cell, or of each in a list."""
    if type(value) is Translated:
        return str.__str__(value)
    if type(value) is list:
        return [str.__str__(item) if type(item) is Translated else item for item in value]
    return value


def as_printed(name: str, row: Mapping[str, object]) -> str:
    """A name that was taken from this row before it was translated."""
    for cell in row.values():
        if type(cell) is Translated and " ".join(cell.split()) == name:
            return translated(name, " ".join(cell.words.split()))
    return name
