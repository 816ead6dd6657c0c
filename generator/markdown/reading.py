"""A Markdown file to a Document."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypedDict, cast

from markdown_it.tree import SyntaxTreeNode

from generator.core import limits
from generator.core.plaintext import without_terminal_colors
from generator.core.problems import Place, Problems, quote, refuse
from generator.files.reading import decode, read_bytes
from generator.markdown.blocks import BlockReader
from generator.markdown.front_matter import ABOUT_KEYS, split_front_matter
from generator.markdown.inline import Inline
from generator.markdown.model import Block, Document, Entry, Heading, List, Mark, Quote
from generator.markdown.source import MarkdownText
from generator.markdown.syntax import parser


class _Definition(TypedDict):
    label: str
    map: list[int]


def read_markdown(path: Path, name: str, problems: Problems, encoding: str | None = None) -> Document:
    text = decode(read_bytes(path, name, limits.MARKDOWN_BYTES), name, problems, encoding, keeps_fence=True)
    entries, text = split_front_matter(without_terminal_colors(text), name, problems)
    source, markdown, env = MarkdownText(text, name, problems), parser(), dict[str, object]()
    _limit_paragraphs(source)
    tree = SyntaxTreeNode(markdown.parse(source.text, env))
    inline = Inline(source, markdown, env)
    reader = BlockReader(inline)
    document = Document(source.origin(1))
    for key in ABOUT_KEYS:
        if key in entries and entries[key].given:
            line, written = entries[key].place.line or 1, ", ".join(item.text() for item in entries[key].items())
            document.about[key] = inline.words(source.with_slots(written, line), line)
    if "contents" in entries:
        document.contents = entries["contents"].flag(True)
    blocks = [*reader.read(tree.children)]
    if not blocks:
        refuse("missing-value", "The file has no text.", "Write the rules in it.", Place(name, 1))
    document.blocks = _with_levels(_without_title(blocks, document)) + _notes(reader)
    source.warn_of_habits()
    _warn_of_unused(inline)
    return document


def _limit_paragraphs(source: MarkdownText) -> None:
    """The parser's time grows faster than a paragraph's length."""
    length = 0
    for number, line in enumerate(source.lines, 1):
        starts_block = not line.strip() or re.match(r"\s*(?:[-*+] |\d+[.)] |\|)", line)
        length = len(line) + (0 if starts_block else length)
        if length > limits.TEXT_LENGTH:
            message = f"This paragraph has more than {limits.TEXT_LENGTH:,} characters."
            refuse("limit", message, "Split it. Keep a picture in a file of its own.", source.place(number))


def headings(blocks: Iterable[Block]) -> Iterator[Heading]:
    """Also those in lists and quotes."""
    for block in blocks:
        if isinstance(block, Heading):
            yield block
        elif isinstance(block, Quote):
            yield from headings(block.blocks)
        elif isinstance(block, List):
            yield from headings(inner for entry in block.entries for inner in entry.blocks)


def _without_title(blocks: list[Block], document: Document) -> list[Block]:
    """The first heading is the title if it is the only one of the first level, or if it repeats the title."""
    index, first = next(((i, block) for i, block in enumerate(blocks) if isinstance(block, Heading)), (0, None))
    if first is None or first.level > 1:
        return blocks
    given = document.about.get("title")
    is_alone = sum(heading.level == 1 for heading in headings(blocks)) == 1
    if given.parts == first.words.parts if given else is_alone:
        document.about["title"], document.anchors = first.words, first.anchors
        return blocks[:index] + blocks[index + 1 :]
    return blocks


def _with_levels(blocks: list[Block]) -> list[Block]:
    top = min((block.level for block in blocks if isinstance(block, Heading)), default=2)
    return [block._replace(level=block.level - top + 2) if isinstance(block, Heading) else block for block in blocks]


def _notes(reader: BlockReader) -> list[Block]:
    source, used = reader.source, reader.inline.cited.notes
    entries: list[Entry] = []
    for label, (number, line) in used.items():
        if label in reader.notes:
            entries.append(reader.notes[label]._replace(marker=f"{number}."))
        else:
            source.error(line, f"There is no note {quote(label)}.", f"Add a line '[^{label}]: its text'.")
    for label, note in reader.notes.items():
        if label not in used:
            source.warn(
                note.origin.place.line or 1, f"Nothing points to the note {quote(label)}.", f"Write [^{label}]."
            )
            entries.append(note._replace(marker="•"))
    return [Mark("rule", entries[0].origin), List(tuple(entries), is_note=True)] if entries else []


def _warn_of_unused(inline: Inline) -> None:
    """A line such as `[Gold]: five` defines a link, and so prints nothing. `[//]: #` is a common way to comment."""
    defined = cast("dict[str, _Definition]", inline.env.get("references", {}))
    unused = [(label, each) for label, each in defined.items() if label not in inline.cited.links]
    unused += [(each["label"], each) for each in cast("list[_Definition]", inline.env.get("duplicate_refs", []))]
    for label, definition in unused:
        if label not in ("//", "COMMENT"):
            hint = "Remove it; or if it is text, write \\[ for its first bracket."
            inline.source.warn(
                definition["map"][0] + 1, "This defines a link that isn't used, and prints nothing.", hint
            )
