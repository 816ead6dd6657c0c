"""A pack's translated columns and values, and what its deals show of them."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, cast

from generator.build.sources.project import Project
from generator.core.language_names import language_name
from generator.core.problems import Problems, quote
from generator.core.translated import Translated, as_printed, original
from generator.core.words import key_of, listing, show
from generator.rules.boards import Space

if TYPE_CHECKING:
    from generator.rules.declared.sheet import Shown
from generator.build.pieces.untranslated import unprinted_columns
from generator.tables.model import Table
from generator.tables.translation_faults import warn_of_named_language, warn_of_other_numbers
from generator.tables.translations import has_language, note_on, translate, translation_columns, versions_in
from generator.text.keywords import Keywords

_ON_THE_COVER = ("tagline", "players", "needs", "assembly", "notice")


def note_translations(project: Project) -> None:
    """What will be translated, and what won't. A bare table has said so itself."""
    pack, language = project.pack, project.pack.printed_in
    if not language or pack.as_written:
        return
    is_foreign = bool(pack.language) and pack.language.partition("-")[0] != language.partition("-")[0]
    is_translated, notes = False, []
    for table in pack.tables.values():
        warn_of_named_language(table, language, project.problems)
        if has_language(table.headers, language):
            is_translated = True
            notes += note_on(table, language, unprinted=unprinted_columns(pack, table))
        elif is_foreign and translation_columns(table.headers, language) and _is_written_in(table, pack.language):
            own, wanted = language_name(pack.language), language_name(language)
            message = f"This table is in {own}. It has translations, but none into {wanted}."
            hint = f"Add columns such as name_{language}."
            project.problems.warn("missing-translation", message, hint, table.place_of())
        elif language != pack.language:
            notes += note_on(table, language)
    if is_foreign and pack.tables and not (is_translated or pack.rules):
        notes.append(f"No table has columns in {language_name(language)}, such as name_{language}.")
    has_words = bool(project.words and project.words.given)
    if language != pack.language and (is_translated or has_words or is_foreign or pack.rules):
        notes += _note_on_cover(project)
    if pack.rules and language.partition("-")[0] != "en":
        notes.append(f"What the rules of {pack.rules} put on its pieces is not translated.")
    pack.notes += dict.fromkeys(notes)


def _is_written_in(table: Table, language: str) -> bool:
    """With both `name` and `name_fr`, the plain column isn't French, even if the pack prints in French by default."""
    versions = versions_in(tuple(table.headers), language)
    return not any(each.wanted and stem in table.headers for stem, each in versions.items())


def translate_pack(project: Project, keywords: Keywords | None) -> None:
    """Its tables and values, once its rules have dealt from the originals. A bare table was, as it was read."""
    pack = project.pack
    if pack.as_written:
        return
    for mapping in _mappings([[table.rows for table in pack.tables.values()], pack.values.value]):
        translate(mapping, pack.printed_in, project.problems)
    for table in pack.tables.values() if pack.printed_in else ():
        warn_of_other_numbers(table, project.problems)
    if keywords:
        for table in pack.tables.values():
            _check_keywords(table, keywords, project.problems)


def _note_on_cover(project: Project) -> list[str]:
    pack = project.pack
    lacking = [key for key in _ON_THE_COVER if pack.node["about"][key].given]
    if project.words:
        lacking = [key for key in lacking if not project.words["about"][key].given]
    note = f"Not in {language_name(pack.printed_in)} on the cover: {listing(lacking)}. Give them under 'words'."
    return [note] if lacking else []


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
    mappings = list(_mappings(list(facts.values())))
    for mapping in mappings:
        translate(mapping, project.pack.printed_in, project.problems)
    _abbreviate([mapping for mapping in mappings if isinstance(mapping, Space)])
    for deal in cast("list[Shown]", facts.get("deals", [])):
        _retitle_deal(deal, project)


def _abbreviate(spaces: list[Space]) -> None:
    """Anew, from the names that are printed."""
    spaces = sorted(spaces, key=lambda space: space.kind)
    names = [show(as_printed(space.title, space)) for space in spaces]
    if names != [space.title for space in spaces]:
        from generator.rules.declared.decks import short_names

        for space, short in zip(spaces, short_names(names), strict=True):
            space.short = short


def _retitle_deal(deal: "Shown", project: Project) -> None:
    say = project.phrases.say
    titles = {"name": say("name_heading"), "text": say("text_heading")}
    titles |= project.titles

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
