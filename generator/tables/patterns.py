"""Naming several columns at once, as `fr_*` does."""

from collections import Counter
from collections.abc import Iterable
from fnmatch import fnmatchcase

from generator.core.words import key_of

_FEWEST_ALIKE = 3


def keys_matching(name: str, keys: Iterable[str]) -> list[str]:
    """Only * is special."""
    pattern = key_of(name).replace("[", "[[]").replace("?", "[?]")
    return [key for key in keys if fnmatchcase(key, pattern)]


def shared_starts(keys: Iterable[str]) -> list[str]:
    """A pattern for each first word that several of them have."""
    starts = Counter(key.partition("_")[0] for key in keys if "_" in key)
    return [f"{start}_*" for start, count in starts.items() if count >= _FEWEST_ALIKE]
