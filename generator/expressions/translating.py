"""What is made of a translated cell is made of its original too, so that `type | lower == 'spell'` still holds."""

from collections.abc import Callable, Sequence
from functools import wraps

from generator.core import limits
from generator.core.problems import quote
from generator.core.translated import Translated, is_translated, original, translated
from generator.expressions.values import bounded, text, too_much
from generator.expressions.watching import doubt

_MAY_BE_TRANSLATED = frozenset((Translated, list))


def in_both_languages(function: Callable[..., object]) -> Callable[..., object]:
    """For a filter that makes text, or a list of texts."""

    @wraps(function)
    def both(*arguments: object) -> object:
        words = function(*arguments)
        if not any(map(is_translated, arguments)):
            return words
        return _paired(function(*map(original, arguments)), words)

    return both


def _paired(source: object, words: object) -> object:
    if isinstance(source, str) and isinstance(words, str):
        return translated(source, words)
    if not (isinstance(source, list) and isinstance(words, list)):
        return words
    if len(source) == len(words):
        return list(map(_paired, source, words))
    message = f"{quote(text(words))} has {len(words)} parts, but its original has {len(source)}."
    doubt("missing-translation", message, "Give it the same parts in the same order, or tests of them fail.", "")
    return words


def run_together(parts: Sequence[object]) -> str:
    """Between colons, as in `:{{ element }}:`, a cell names an icon, and isn't translated."""
    texts, length = [], 0
    for part in parts:
        texts.append(text(part))
        length += len(texts[-1])
        if length > 2 * limits.TEXT_LENGTH:
            raise too_much("too long a text")
    if _MAY_BE_TRANSLATED.isdisjoint(map(type, parts)):
        return "".join(texts)
    sources = [text(original(part)) for part in parts]
    for index in range(1, len(parts) - 1):
        if sources[index - 1].endswith(":") and sources[index + 1].startswith((":", "=")):
            texts[index] = sources[index]
    return translated(bounded("".join(sources)), bounded("".join(texts)))
