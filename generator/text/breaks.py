"""Where a text may be parted: into clusters, and into lines. Both are Unicode's rules, through ICU."""

import re
from functools import lru_cache
from itertools import accumulate, pairwise

from generator.core.patterns import pattern
from generator.text.model import TypeRules
from generator.text.scripts import COMPLEX, encodable, is_ideographic

PICTURE = "\ufffc"
"""It stands for an icon."""
_BETWEEN_PICTURES = pattern(f"(?<={PICTURE})(?={PICTURE})")
_BEFORE_COUNTED_SIGN = pattern(f"\\d (?=[{PICTURE}\u25a0-\u27bf\u2b50\U0001f300-\U0001faff])")
"""Icons, symbols and emoji."""
_SHORT_PREFIX = pattern(r"(?<!\S)\w{1,2}-(?=\w)")
"""As in X-ray and re-roll, which are kept whole."""
_NEVER_FIRST = frozenset(
    "、。，．・：；？！ー々〜…‥ゝゞヽヾ）］｝〕〉》」』】〙〗’”ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ％,.:;?!)]}%"
)
_NEVER_LAST = frozenset("（［｛〔〈《「『【〘〖‘“([{")


def clusters_of(text: str) -> list[str]:
    """Each letter with its marks, and each emoji whole."""
    if text.isascii() or max(text) < "\u0300":
        return list(text)
    from icu4py.breakers import CharacterBreaker

    ends = list(accumulate(map(len, CharacterBreaker(encodable(text), "und")), initial=0))
    return [text[start:end] for start, end in pairwise(ends)]


@lru_cache(maxsize=2048)
def line_starts_by(rules: TypeRules, text: str) -> frozenset[int]:
    starts = (line_starts if rules.is_fine else loose_line_starts)(text, rules.language)
    if rules.binds_signs:
        starts -= {match.end() for match in _BEFORE_COUNTED_SIGN.finditer(text)}
    return frozenset(starts)


def line_starts(text: str, language: str) -> set[int]:
    """Where a line may start. An icon keeps with the word or number that it touches, as a letter would."""
    from icu4py.breakers import LineBreaker

    # Strictly, so that no Japanese line starts with a small kana or a long-vowel mark. Korean keeps its words whole.
    base = language.partition("-")[0] or "und"
    locale = "ko@lb=strict;lw=phrase" if base == "ko" else f"{base}@lb=strict"
    words = LineBreaker(encodable(text).replace(PICTURE, "a"), locale)
    starts = {*accumulate(map(len, words)), *(match.start() for match in _BETWEEN_PICTURES.finditer(text))}
    starts |= _starts_in_addresses(text)
    return starts - {match.end() for match in _SHORT_PREFIX.finditer(text)} if "-" in text else starts


def loose_line_starts(text: str, language: str) -> set[int]:
    """After any space too, for text that fits no other way. Packs of format 1 were fitted to these."""
    if COMPLEX.search(text):
        return line_starts(text, language)
    starts, last = _starts_in_addresses(text), 0
    for index in range(1, len(text)):
        before, after = text[index - 1], text[index]
        after_hyphen = before == "-" and after.isalpha() and index - last > 3
        if before in " \u200b" or before == after == PICTURE or after_hyphen or _may_part(before, after):
            starts.add(last := index)
    return starts


def _starts_in_addresses(text: str) -> set[int]:
    """A long web address may also be parted after the signs in it."""
    if "://" not in text:
        return set()
    addresses = re.finditer(r"(?<=://)\S{24,}", text)
    return {each.start() + sign.end() for each in addresses for sign in re.finditer(r"[/?&=_-](?=\w)", each[0])}


def _may_part(before: str, after: str) -> bool:
    if after in _NEVER_FIRST or after == " " or before in _NEVER_LAST:
        return False
    return is_ideographic(before) or is_ideographic(after) or before == "—"
