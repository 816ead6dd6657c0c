"""What designers call their columns, in the main European languages and Japanese.

Words are written here as they are compared: in small letters, with no accents on Latin ones, and the likeliest first.
"""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from generator.core.patterns import pattern

_WORDS = {
    "title": "name title heading nom titre titel nombre nome titulo titolo naam namn navn nimi nazwa tytul nazev jmeno "
    "nev nume bezeichnung название имя назва όνομα 名前 名称 名 タイトル 題名",
    "text": "text rules effect description body ability desc question prompt effects abilities rule texte effet "
    "beschreibung effekt texto descripcion testo tekst regles capacite regel regeln regeltext effekttext fahigkeit "
    "wirkung frage efecto habilidad reglas pregunta effetto descrizione abilita domanda efeito descricao habilidade "
    "pergunta beschrijving omschrijving vraag beskrivning beskrivelse teksti kuvaus opis efekt tresc popis leiras "
    "szoveg descriere текст описание эффект опис ефект κείμενο περιγραφή 効果 テキスト 効果テキスト "
    "説明 説明文 能力 本文",
    "type": "type kind category suit faction class element colour color group typ categorie kategorie tipo famille "
    "couleur classe farbe fraktion klasse gruppe categoria clase faccion palo fazione seme colore naipe cor soort "
    "kleur kategori tyyppi rodzaj kategoria druh tipus tip тип категория τύπος 種類 "
    "タイプ 種別 属性 分類 カテゴリ カテゴリー",
    "number": "cost value points score price mana rank level vp number power cout valeur kosten wert coste costo prix "
    "niveau preis punkte siegpunkte stufe valor precio puntos nivel valore prezzo punti livello custo preco pontos "
    "waarde prijs punten kostnad poang pris hinta pisteet koszt wartosc punkty cena стоимость цена очки вартість "
    "κόστος コスト 点数 得点 勝利点 価格 レベル",
    "flavor": "flavor flavour flavortext flavourtext fluff lore quote motto ambiance citation spruch zitat "
    "stimmungstext flufftext ambientacion cita lema ambientazione citazione ambientacao citacao sfeertekst citaat "
    "citat cytat цитата フレーバー フレーバーテキスト フレイバー フレイバーテキスト",
    "subtitle": "subtitle subheading tagline soustitre untertitel subtitulo sottotitolo ondertitel undertitel "
    "podtytul подзаголовок サブタイトル 副題",
    "copies": "qty quantity count copies qnty quantite qte exemplaires anzahl anz stuckzahl exemplare kopien cantidad "
    "duplication duplications "
    "copias ejemplares quantita copie qta quantidade qtd exemplares aantal exemplaren antal antall lukumaara kpl "
    "ilosc kopie pocet darabszam cantitate количество копии копий кількість αντίτυπα ποσότητα 枚数 部数 数量",
    "serial": "id # no nr num n° nº № index idx serial nummer numero numer lfd номер 番号 通し番号 連番",
}
_LOOKS = {
    "picture": "image picture art artwork img pic photo illustration portrait graphic bild imagen imagem immagine "
    "ilustracion afbeelding obraz изображение 画像 イラスト",
    "color": "color colour hue couleur farbe colore cor kleur farg kolor цвет 色",
    "icon": "icon symbol emblem icone icono icona symbole simbolo アイコン",
}
"""A bare table tells these by their cells."""
_RANKS = {role: {word: rank for rank, word in enumerate(words.split())} for role, words in (_WORDS | _LOOKS).items()}
_CARDS = (
    "card cards carte cartes karte karten carta cartas kaart kaarten kort kortti karta karty kart карты карт カード"
)
_ONE_CARD = ("card", "carte", "karte", "carta", "kaart", "カード")
_DECKS = "deck decks pile print paquet pioche stapel spiel mazo baraja mazzo baralho kortlek talii колоде デッキ 印刷"
_LINKS = "of the in per to de d du des la le l dans par der im pro del en el por di della nel da do no em van w в の"
_FILLERS = frozenset(f"{_CARDS} {_DECKS} {_LINKS}".split())
_COUNTED = frozenset(f"{_CARDS} {_DECKS}".split())
_NUMBER_OF = frozenset("# number no num nb nbr nbre n° nombre numero n amount menge zahl liczba число 数".split())  # noqa: SIM905
_PERHAPS_COPIES = frozenset(
    "amount amt x n nb nbr nbre nombre # num times frequency freq repeat repeats duplicates multiplicity print prints "  # noqa: SIM905
    "duplicate dupes dupe dups dup repetition repetitions instances occurrences multiples "
    "menge stuck stk haufigkeit unidades liczba sztuk maara 数 個数".split()
)
_COMPOUND = pattern(r"(card|karten|kaart|kort)(\w{3,})")
_JAPANESE_FILLER = pattern("(カード|デッキ|印刷|の)")
_FILE = ("file", "filename", "path")
_LONGEST = 60


class Meaning(NamedTuple):
    """The likelier of two sorts first."""

    looseness: int
    """0 for the word itself, 1 among words such as 'of the card', and 2 among any others."""
    rank: int


@lru_cache(maxsize=1024)
def words_of(header: str) -> tuple[str, ...]:
    """'Nom de la carte', 'cardName' and 'Kartenname' are all parted."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header[:_LONGEST]).lower()
    if not text.isascii():
        text = normalize("NFKC", text.replace("º", "°").replace("№", "#")).replace("ł", "l")
        text = normalize("NFC", re.sub("(?<=[a-z])[\u0300-\u036f]+", "", normalize("NFD", text)))
        text = _JAPANESE_FILLER.sub(r" \1 ", text)
    text = re.sub(r"\b(sub|sous)[ _-](?=tit)", r"\1", text)
    words: list[str] = []
    for word in re.findall(r"n°|#|[^\W_]+", text):
        compound = _COMPOUND.fullmatch(word)
        if compound and any(compound[2] in ranks for role, ranks in _RANKS.items() if role in _WORDS):
            words += compound.groups()
        else:
            words.append(word)
    return tuple(words)


def meaning(header: str, role: str) -> Meaning | None:
    """How surely a header names a role; None if it doesn't."""
    words, ranks = words_of(header), _RANKS[role]
    found = [ranks[word] for word in words if word in ranks]
    if not found:
        is_card = role == "title" and len(words) == 1 and words[0] in _ONE_CARD
        return Meaning(1, len(ranks)) if is_card else None
    if len(words) == 1:
        return Meaning(0, found[0])
    # 'Flavour text' is flavour, and 'number of copies' is copies.
    harmless = {"flavor": _RANKS["text"], "copies": _NUMBER_OF, "serial": ("number",), "picture": _FILE}.get(role, ())
    is_plain = all(word in ranks or word in _FILLERS or word in harmless for word in words)
    return Meaning(1 if is_plain else 2, min(found))


def names_role(header: str, role: str) -> bool:
    """With no other word that could change its sense."""
    found = meaning(header, role)
    return found is not None and found.looseness < 2


def names_title_or_text(header: str) -> bool:
    return names_role(header, "title") or names_role(header, "text")


def is_usual(header: str) -> bool:
    return len(header) <= _LONGEST and any(names_role(header, role) for role in _WORDS)


def names_cards(header: str) -> bool:
    """As 'Cards' and 'Deck' do."""
    return not _COUNTED.isdisjoint(words_of(header))


def says_copies(header: str) -> bool:
    """'Anzahl im Stapel' and 'No. of cards' do; 'Card no.' doesn't."""
    words = words_of(header)
    if names_role(header, "copies"):
        return True
    if len(words) < 3 or words[0] not in _NUMBER_OF or not _FILLERS.issuperset(words[1:]):
        return False
    # 'Numéro de la carte' tells one card from the next.
    return words[-1] in _DECKS.split() or words[-1] in ("cards", "cartes", "karten", "cartas", "kaarten")


def may_say_copies(header: str) -> bool:
    """'Amount' and 'Copies for 4' may; 'Word count' doesn't."""
    words = [word for word in words_of(header) if word != "count"]
    own = [word for word in words if word not in _FILLERS]
    if len(own) == 1 and own[0] in _PERHAPS_COPIES:
        return True
    counts_cards = len(words) > 1 and words[-1] in _COUNTED and words[0] in (*_NUMBER_OF, "in", "per", "im")
    return counts_cards or says_copies(header) or any(word in _RANKS["copies"] for word in words)
