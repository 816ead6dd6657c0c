"""A pack's translated columns and values, and what its deals show of them."""

from collections.abc import Iterator, Mapping
from typing import cast

from generator.build.project import Project
from generator.core.problems import Problems, quote
from generator.core.translated import Translated, original
from generator.core.words import key_of, listing
from generator.packs.model import Pack
from generator.rules.declared.sheet import Shown
from generator.tables.model import Table
from generator.tables.translations import has_language, note_on, translate, translation_columns
from generator.text.keywords import Keywords

_ON_THE_COVER = ("tagline", "players", "needs", "assembly", "notice")


def translate_pack(project: Project, keywords: Keywords | None) -> None:
    """Its tables and values, once its rules have dealt from the originals."""
    pack, problems, language = project.pack, project.problems, project.pack.printed_in
    if pack.as_written:
        # A bare table's were translated as it was read.
        return
    is_translated = False
    for mapping in _mappings([[table.rows for table in pack.tables.values()], pack.values.value]):
        is_translated |= translate(mapping, language, problems)
    is_foreign = bool(pack.language) and pack.language.partition("-")[0] != language.partition("-")[0]
    notes = []
    for table in pack.tables.values():
        if has_language(table.headers, language):
            notes += note_on(table, language)
            if keywords:
                _check_keywords(table, keywords, problems)
        elif is_foreign and translation_columns(table.headers, language):
            message = f"This table is in {pack.language}. It has translations, but none into {language}."
            problems.warn("missing-translation", message, f"Add columns such as name_{language}.", table.place_of())
        elif language != pack.language:
            notes += note_on(table, language)
    has_words = bool(project.words and project.words.given)
    if language != pack.language and (is_translated or has_words or is_foreign or pack.rules):
        notes += _note_on_cover(project)
    if pack.rules and not language.startswith("en"):
        notes.append(f"What the rules of {pack.rules} put on its pieces is not translated.")
    pack.notes += [note for note in dict.fromkeys(notes) if note not in pack.notes]


def _note_on_cover(project: Project) -> list[str]:
    pack: Pack = project.pack
    lacking = [key for key in _ON_THE_COVER if pack.node["about"][key].given]
    if project.words:
        lacking = [key for key in lacking if not project.words["about"][key].given]
    return [f"Not in {pack.printed_in} on the cover: {listing(lacking)}. Give them under 'words'."] if lacking else []


def _check_keywords(table: Table, keywords: Keywords, problems: Problems) -> None:
    for row in table.rows:
        for key, cell in row.items():
            if isinstance(cell, Translated) and keywords.count_in(cell.words) < keywords.count_in(cell):
                message = f"A keyword of {quote(original(cell))} is not styled in its translation."
                hint = "List the translated word under the theme's 'keywords' too."
                problems.warn("missing-translation", message, hint, row.place_of(key))


def translate_facts(facts: Mapping[str, object], project: Project) -> None:
    """What was dealt holds copies of the rows, which were made before those were translated."""
    if project.pack.rules:
        return
    for mapping in _mappings(list(facts.values())):
        translate(mapping, project.pack.printed_in, project.problems)
    for deal in cast("list[Shown]", facts.get("deals", [])):
        _retitle_deal(deal, project)


def _retitle_deal(deal: Shown, project: Project) -> None:
    say = project.phrases.say
    titles = {"name": say("name_heading"), "text": say("text_heading")}
    if project.words:
        titles |= {key_of(key): node.text("") for key, node in project.words["titles"].entries().items()}

    def header(written: str) -> str:
        return titles.get(key_of(written)) or written

    deal["title"] = titles.get(key_of(deal["name"])) or deal["title"]
    deal["name_header"], deal["text_header"] = header(deal["name_header"]), header(deal["text_header"])
    deal["headers"] = list(map(header, deal["headers"]))
    for number, hand in enumerate(deal["lists"], 1):
        if hand["title"]:
            hand["title"] = say("hand", title=deal["title"], number=number, count=len(deal["lists"]))


def _mappings(value: object) -> Iterator[dict[str, object]]:
    """Rows too, at any depth. Each comes once, though spaces hold each other."""
    pending, seen = [value], set()
    while pending:
        item = pending.pop()
        if isinstance(item, dict | list | tuple) and id(item) not in seen:
            seen.add(id(item))
            if isinstance(item, dict):
                yield item
            pending += reversed(list(item.values()) if isinstance(item, dict) else item)
