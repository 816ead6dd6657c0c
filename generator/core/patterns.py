"""Regular expressions that are compiled when first used. A wide range of characters takes a millisecond to compile."""

import re
from typing import cast


class _Waiting:
    def __init__(self, source: str, flags: int) -> None:
        self._source, self._flags = source, flags

    def __getattr__(self, name: str) -> object:
        value = getattr(re.compile(self._source, self._flags), name)
        setattr(self, name, value)
        return value


def pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """Call its methods. It can't be passed to the functions of `re`."""
    return cast("re.Pattern[str]", _Waiting(source, flags))
