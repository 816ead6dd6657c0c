"""What differs from language to language: its code, its capitals and its hyphens."""

import unicodedata
from functools import cache
from typing import TYPE_CHECKING

from generator.core.patterns import pattern
from generator.core.problems import BadValue, quote

if TYPE_CHECKING:
    from pyphen import Pyphen

_CODE = pattern(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|\d{3}))?")
_TWO_LETTERS = (
    "aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz ee el en eo "
    "es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is it iu ja jv ka "
    "kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng "
    "nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su "
    "sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu"
)
_MISTAKES = (
    "jp=ja cn=zh ua=uk cz=cs dk=da gr=el il=he iw=he us=en gb=en-GB eng=en ger=de deu=de fra=fr fre=fr spa=es ita=it "
    "jpn=ja rus=ru por=pt pol=pl nld=nl chi=zh zho=zh kor=ko"
)
_MEANT = dict(pair.split("=") for pair in _MISTAKES.split())
"""Countries and longer codes that people give instead."""
_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
_DICTIONARIES = {"en": "en_US", "no": "nb", "pt": "pt_PT"}
_GREEK_ACCENT = pattern("(?<=[Α-Ω])(\u0308?)\u0301")


def parse_language(written: str) -> str:
    """A BCP 47 code, in its usual spelling."""
    match = _CODE.fullmatch(written.strip().lower().replace("_", "-"))
    hint = "Give its code, such as en, de, pt-BR, ja or zh-Hant."
    if match and match[1] in _MEANT:
        hint = f"Did you mean {quote(_MEANT[match[1]])}?"
    elif match and (len(match[1]) == 3 or match[1] in _TWO_LETTERS.split()):
        return "-".join(filter(None, (match[1], (match[2] or "").title(), (match[3] or "").upper())))
    raise BadValue(f"{quote(written)} is no language's code.", hint)


def _base(language: str) -> str:
    return language.partition("-")[0]


def is_right_to_left(language: str) -> bool:
    return _base(language) in _RIGHT_TO_LEFT


def in_capitals(text: str, language: str) -> str:
    if _base(language) in ("tr", "az"):
        return text.replace("i", "İ").upper()
    if _base(language) == "el":
        return _GREEK_ACCENT.sub(r"\1", unicodedata.normalize("NFD", text.upper()))
    return text.upper()


@cache
def _dictionary_name(language: str) -> str | None:
    import pyphen

    name = language.replace("-", "_")
    if name not in pyphen.LANGUAGES:
        name = _base(language)
    found: str | None = pyphen.language_fallback(_DICTIONARIES.get(name, name))
    return found


def has_hyphens(language: str) -> bool:
    # Thai has a dictionary, for finding its words, but takes no hyphens.
    return bool(language) and _base(language) != "th" and _dictionary_name(language) is not None


def changes_only_hyphens(language: str) -> bool:
    """As against text that is set with no language: not its direction, nor its capitals."""
    return has_hyphens(language) and not is_right_to_left(language) and in_capitals("iά", language) == "iά".upper()


@cache
def _dictionary(language: str) -> "Pyphen":
    import pyphen

    return pyphen.Pyphen(lang=_dictionary_name(language), left=2, right=3)


def hyphen_places(word: str, language: str) -> list[int]:
    """Leaving out those at which the word's spelling would have to change."""
    if not has_hyphens(language) or len(word.lower()) != len(word):
        return []
    return [int(place) for place in _dictionary(language).positions(word) if not place.data]
