"""Finding a theme's keywords in a text."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from generator.text.markup import Span, Tag
from generator.text.scripts import is_unspaced


def _is_letter(char: str) -> bool:
    """Of a script whose words stand apart. Korean words run on into their particles."""
    return bool(char) and unicodedata.category(char)[0] in "LMN" and not (is_unspaced(char) or "가" <= char <= "힣")


def _is_inside_word(text: str, index: int) -> bool:
    return _is_letter(text[index - 1 : index]) and _is_letter(text[index : index + 1])


class Keywords:
    """Each is found as a whole word: as it is written, with a capital first, or all in capitals."""

    def __init__(self, words: Iterable[str]) -> None:
        self._written: dict[str, str] = {}
        for word in words:
            plain = " ".join(unicodedata.normalize("NFC", word).split())
            self._written[plain] = word
            for form in (plain[:1].upper() + plain[1:], plain.upper()):
                self._written.setdefault(form, word)
        self._by_letter: dict[str, list[str]] = {}
        """Longest first."""
        for form in sorted(filter(None, self._written), key=len, reverse=True):
            self._by_letter.setdefault(form[0], []).append(form)
        self._first_letters = re.compile("|".join(map(re.escape, self._by_letter)) or "(?!)")

    def _found_in(self, text: str) -> Iterator[tuple[int, str]]:
        spaced, done = re.sub(r"\s", " ", text), 0
        for match in self._first_letters.finditer(spaced):
            start = match.start()
            if start < done or _is_inside_word(text, start):
                continue
            for form in self._by_letter[match[0]]:
                if spaced.startswith(form, start) and not _is_inside_word(text, start + len(form)):
                    yield start, form
                    done = start + len(form)
                    break

    def occur_in(self, text: str) -> bool:
        return any(self._found_in(unicodedata.normalize("NFC", text)))

    def count_in(self, text: str) -> int:
        """How many different ones."""
        return len({self._written[form] for _, form in self._found_in(unicodedata.normalize("NFC", text))})

    def marked(self, spans: Iterable[Span]) -> Iterator[Span]:
        """A keyword's tag is the outermost, so that a colour or style written around it wins."""
        for span in spans:
            if span.is_icon:
                yield span
                continue
            text, done = unicodedata.normalize("NFC", span.text), 0
            for start, form in self._found_in(text):
                yield Span(text[done:start], span.tags)
                done = start + len(form)
                yield Span(text[start:done], (Tag("keyword", self._written[form]), *span.tags))
            yield Span(text[done:], span.tags)
