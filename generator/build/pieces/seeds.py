"""A seed on paper and in the terminal, in a form that can be typed again."""

import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from generator.core.plaintext import plain_line, typed_seed
from generator.core.problems import Place, Problems
from generator.expressions.values import PlainlyText, Scope
from generator.text.markup import escape
from generator.text.names import printable
from generator.text.scripts import INVISIBLE
from generator.text.typefaces import Typeface

SHORT = 24
"""Characters that any place for a seed has room for."""
_LONGEST = 200


class PrintedSeed(NamedTuple):
    whole: str
    short: str
    """For where the whole doesn't fit."""


def setup_title(game: str, seed: str | None, edition: int) -> str:
    """For the terminal, which needs no font of ours and has room for any seed."""
    name = plain_line(game)
    return name if seed is None else f"{name}, seed {typed_seed(seed)}, edition {edition}"


def printed_seed(seed: str | None, typeface: Typeface, problems: Problems) -> PrintedSeed:
    if seed is None:
        return PrintedSeed("", "")
    typed = typed_seed(seed)
    whole = printable(typed, typeface, _LONGEST)
    if check_typeable(seed, problems):
        if len(typed) > _LONGEST:
            warn_of_long_seed(problems)
        elif whole != typed:
            _warn("The fonts can't set some characters of the seed, so their codes are printed instead.", problems)
    return PrintedSeed(whole, printable(whole, typeface, SHORT))


def with_fitting_seed(
    scope: Scope, seed: PrintedSeed, markup: bool, problems: Problems, lay_out: Callable[[Scope, Problems], object]
) -> Scope:
    """A face gets the whole seed, unless trying it out shows a fault that the short form doesn't cause."""
    if not seed.whole:
        return scope

    def scope_with(text: str) -> Scope:
        return {**scope, "seed": PlainlyText(escape(text) if markup else text)}

    def faults_with(text: str) -> set[tuple[str, Place]]:
        lay_out(scope_with(text), found := Problems())
        return {(problem.code, Place.of(problem)) for problem in found}

    if seed.short != seed.whole and (faults := faults_with(seed.whole)) and not faults <= faults_with(seed.short):
        warn_of_long_seed(problems)
        return scope_with(seed.short)
    return scope_with(seed.whole)


def check_typeable(seed: str, problems: Problems) -> bool:
    """Whether someone who sees it, on paper or in the terminal, would type the same characters."""
    if not seed.isprintable() or INVISIBLE.search(seed):
        fault = "a character that doesn't show"
    elif "  " in seed:
        fault = "several spaces in a row"
    elif unicodedata.normalize("NFC", seed) != seed:
        fault = "a letter that a keyboard would spell another way"
    else:
        return True
    _warn(f"The seed has {fault}.", problems)
    return False


def warn_of_long_seed(problems: Problems) -> None:
    _warn("The seed is too long for a place where it is printed, and is cut short there.", problems)


def _warn(message: str, problems: Problems) -> None:
    hint = f"It can't be typed again from that. Keep the setup file, or use up to {SHORT} Latin letters and digits."
    problems.warn("unprintable-seed", message, hint)
