"""A pack in the language of a build: its name, its titles and its `about`, and pnpkit's own phrases."""

from msgspec.structs import replace

from generator.build.sources.project import Project
from generator.core.language_names import language_name
from generator.core.node import Node
from generator.core.phrases import ENGLISH, IN_THE_MARGINS, PART_NAMES, PLACEHOLDER, Phrase, Phrases
from generator.core.problems import BadValue, did_you_mean, quote
from generator.core.words import key_of
from generator.files.bundled import BUILTIN, BUNDLED
from generator.files.documents import read_document
from generator.packs.about import About, read_about
from generator.packs.model import WORDS_KEYS, Pack
from generator.text.languages import parse_language
from generator.text.names import printable, without_emoji
from generator.text.typefaces import Typeface

_LONGEST_IN_A_MARGIN = 80


def take_words(project: Project, typeface: Typeface) -> None:
    pack = project.pack
    project.words = _own_words(pack, pack.printed_in)
    if pack.printed_in:
        project.phrases = _phrases_in(pack.printed_in, project.words, typeface, pack.notes)
        _retitle(pack, project.words, project.phrases)


def _titled(pack: Pack) -> list[str]:
    """What `titles` can name: parts, deals, and the columns that head a setup sheet's lists."""
    columns = [key for table in pack.tables.values() for key in table.headers]
    return [*pack.components, *pack.node["deal"].entries(), *columns]


def _own_words(pack: Pack, language: str) -> Node:
    """Its entry in the pack's `words`, if it has one. Those of all languages are checked."""
    entries = {}
    for written, entry in pack.node["words"].entries().items():
        try:
            entries[parse_language(written)] = entry.only(*WORDS_KEYS)
        except BadValue as fault:
            entry.reject(fault)
        read_about(entry["about"])
        _phrases(entry["phrases"])
        entry["titles"].only(*_titled(pack))
    nothing = Node(None, pack.node.problems)
    return entries.get(language, entries.get(language.partition("-")[0], nothing))


def _phrases_in(language: str, words: Node, typeface: Typeface, notes: list[str]) -> Phrases:
    """The pack's own come first, then those that are shipped, then the English."""
    base = language.partition("-")[0]
    phrases = _phrases(words["phrases"])
    for key, phrase in phrases.items():
        if key in IN_THE_MARGINS and isinstance(phrase, str):
            phrases[key] = printable(without_emoji(phrase, typeface), typeface, _LONGEST_IN_A_MARGIN)
    name = f"common/words/{base}.yaml"
    if (path := BUNDLED / "templates" / name).is_file():
        phrases = _phrases(read_document(path, BUILTIN + name, words.problems)) | phrases
    elif base not in ("", "en") and (lacking := len(ENGLISH.all) - len(phrases)):
        what = f"{lacking} phrases of the cover and footers" if phrases else "The cover and footers"
        advice = f"A pack can give them in {language_name(language)}, under 'words'; docs/phrases.yaml lists them."
        notes.append(f"{what} are in English. {advice}")
    return Phrases(phrases)


def _phrases(node: Node) -> dict[str, Phrase]:
    phrases: dict[str, Phrase] = {}
    for written, entry in node.only(*ENGLISH.all).entries().items():
        key = key_of(written)
        if key not in ENGLISH.all:
            continue
        english = "".join(ENGLISH.all[key])
        known = set(PLACEHOLDER.findall(english))
        forms = [item.text() for item in entry.items(required=True)]
        unknown = [name for form in forms for name in PLACEHOLDER.findall(form) if name not in known]
        may_be_a_pair = isinstance(ENGLISH.all[key], tuple)
        if unknown:
            hint = did_you_mean(unknown[0], sorted(known))
            entry.error("bad-value", f"{quote('{' + unknown[0] + '}')} stands for nothing in this phrase.", hint)
        elif len(forms) == 1:
            phrases[key] = forms[0]
        elif len(forms) == 2 and may_be_a_pair:
            phrases[key] = forms[0], forms[1]
        elif forms:
            hint = "Give one text" + (", or a list of two: for one, and for several." if may_be_a_pair else ".")
            entry.error("wrong-type", f"This phrase has {len(forms)} forms.", hint)
    return phrases


def _retitle(pack: Pack, words: Node, phrases: Phrases) -> None:
    """Its name, its parts' titles and its `about`."""
    pack.name = words["name"].text(pack.name)
    is_bare = pack.as_written is not None or pack.is_folder_of_pictures
    for name, part in pack.components.items():
        has_plain_name = name in PART_NAMES and (is_bare or not part.node["title"].given)
        usual = phrases.say(name) if has_plain_name else part.title
        if part.is_standard and part.title == "Setup":
            usual = phrases.say("setup")
        title = words["titles"][name].text(usual)
        if title != part.title:
            pack.components[name] = replace(part, title=title)
    own, about = read_about(words["about"]), pack.about
    pack.about = About(
        tagline=own["tagline"] or about["tagline"],
        players=own["players"] or about["players"],
        time=own["time"] or about["time"],
        notice=own["notice"] or about["notice"],
        credit=own["credit"] or about["credit"],
        needs=own["needs"] or about["needs"],
        assembly=own["assembly"] or about["assembly"],
    )
