"""From markdown-it's tree to blocks. What it would pass over in silence is printed, or reported."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from markdown_it.tree import SyntaxTreeNode

from generator.core import limits
from generator.core.problems import quote, refuse
from generator.markdown.inline import Inline
from generator.markdown.model import (
    Block,
    Code,
    Entry,
    Heading,
    List,
    Mark,
    Paragraph,
    Picture,
    PictureRow,
    Quote,
    TableBlock,
    TableCell,
    Words,
)

_BULLETS = "•–·"
_MARKS = {
    "break": re.compile(r"\\(?:pagebreak|newpage)|<!--\s*(?:page ?break|newpage)\s*-->", re.IGNORECASE),
    "contents": re.compile(r"\[toc\]|\[\[_?toc_?\]\]|<!--\s*(?:toc|contents)\s*-->", re.IGNORECASE),
}
_TASK = re.compile(r"\[([ xX])\]\s+")
_ALERT = re.compile(r"\[!(\w{1,30})\][ \t]*")
_OWN_ANCHOR = re.compile(r"\s*\{#([\w-]+)\}$")
_SLIPS = (
    (re.compile(r"#{1,6}[^\W\d].*"), "is no heading", "Put a space after the #, or write \\#."),
    (
        re.compile(r"(?=.*\|)(?=.*--)[-|: ]+"),
        "makes no table",
        "Give the header and this line the same number of cells, and leave an empty line above them.",
    ),
    (re.compile(r"(?:[-*+]|\d{1,3}[.)]) +\S.*"), "is no entry of a list", "Leave an empty line above, or indent less."),
    (re.compile(r"\|.*\|"), "is no row of a table", "Put a line such as |---|---| under the header, and no empty one."),
    (re.compile(r":::.*|!!! .*|\+\+\+"), "means nothing here", "Write a box as a > quote, and front matter in YAML."),
)


class BlockReader:
    def __init__(self, inline: Inline) -> None:
        self.inline, self.source = inline, inline.source
        self.notes: dict[str, Entry] = {}
        self._anchors: dict[str, int] = {}
        self._depth = self._lists_deep = 0

    def read(self, nodes: Iterable[SyntaxTreeNode]) -> tuple[Block, ...]:
        blocks: list[Block] = []
        self._depth += 1
        for node in nodes:
            line = _line_of(node)
            if self._depth > limits.MARKDOWN_DEPTH:
                message = f"Lists and quotes nest more than {limits.MARKDOWN_DEPTH} deep."
                refuse("limit", message, "Use headings.", self.source.place(line))
            blocks += self._block(node, line)
        self._depth -= 1
        return tuple(blocks)

    def _block(self, node: SyntaxTreeNode, line: int) -> Iterator[Block]:
        origin = self.source.origin(line)
        if node.type == "paragraph":
            yield from self._paragraph(node.children[0].content, line)
        elif node.type == "html_block":
            yield from self._html(node.content.strip(), line)
        elif node.type == "heading":
            yield self._heading(node.children[0].content, int(node.tag[1]), line)
        elif node.type in ("bullet_list", "ordered_list"):
            yield self._list(node)
        elif node.type == "blockquote":
            if alert := _opening(node, _ALERT):
                node.children[0].children[0].to_tokens()[0].content = _labelled(alert)
            yield Quote(self.read(node.children), origin)
        elif node.type in ("fence", "code_block"):
            yield self._code(node, line)
        elif node.type == "table":
            yield TableBlock(tuple(self._row(row) for part in node.children for row in part.children))
        elif node.type == "hr":
            yield Mark("rule", origin)
        else:
            self._note(node, line)

    def _paragraph(self, text: str, line: int) -> Iterator[Block]:
        for kind, pattern in _MARKS.items():
            if pattern.fullmatch(text):
                yield Mark(kind, self.source.origin(line))
                return
        self._warn_of_slip(text, line)
        for are_pictures, group in groupby(self.inline.read(text, line), lambda found: isinstance(found, Picture)):
            if are_pictures:
                yield PictureRow(tuple(found for found in group if isinstance(found, Picture)))
            else:
                yield from (Paragraph(found) for found in group if isinstance(found, Words))

    def _warn_of_slip(self, text: str, line: int) -> None:
        for pattern, fault, hint in _SLIPS:
            for number, written in enumerate(text.split("\n"), line):
                if pattern.fullmatch(written.strip()):
                    shown = quote(self.source.as_typed(written.strip()))
                    self.source.warn(number, f"{shown} {fault}, and prints as typed.", hint)
                    return

    def _html(self, text: str, line: int) -> Iterator[Block]:
        if hidden := re.match(r"<(script|style)[\s>]", text, re.IGNORECASE):
            self.source.warn(line, f"The HTML <{hidden[1]}> and all within it are left out.", "Style it in a layout.")
            return
        if text.startswith("<!--") and "-->" not in text:
            hint = "End it with -->."
            refuse(
                "markdown", "This comment never ends, and would hide all that follows.", hint, self.source.place(line)
            )
        yield from self._paragraph(text, line)

    def _heading(self, text: str, level: int, line: int) -> Heading:
        own = _OWN_ANCHOR.search(text[-200:])
        text = text.removesuffix(own[0]) if own else text
        # As GitHub names them, so that links which work there work here.
        slug = re.sub(r"[^\w -]", "", re.sub(r"\]\([^)]*\)|</?\w+>", "", self.source.as_typed(text)).lower())
        slug = slug.replace(" ", "-")
        earlier = self._anchors.get(slug, 0)
        self._anchors[slug] = earlier + 1
        anchors = (f"line {line}", f"{slug}-{earlier}" if earlier else slug, *([own[1].lower()] if own else []))
        return Heading(self.inline.words(text, line), level, anchors)

    def _list(self, node: SyntaxTreeNode) -> List:
        entries, bullet = [], _BULLETS[self._lists_deep % len(_BULLETS)]
        outer_depth = self._lists_deep
        if node.type == "bullet_list":
            self._lists_deep += 1
        for number, item in enumerate(node.children, int(node.attrs.get("start", 1))):
            marker = f"{number}." if node.type == "ordered_list" else bullet
            if task := _opening(item, _TASK):
                item.children[0].children[0].to_tokens()[0].content = task.string[task.end() :]
                box = "☐" if task[1] == " " else "☑"
                marker = box if marker == bullet else f"{marker} {box}"
            entries.append(Entry(marker, self.read(item.children), self.source.origin(_line_of(item))))
        self._lists_deep = outer_depth
        return List(tuple(entries))

    def _code(self, node: SyntaxTreeNode, line: int) -> Code:
        text = self.source.as_typed(node.content).removesuffix("\n")
        count = node.content.count("\n")
        if node.type == "fence" and node.map and node.map[1] - node.map[0] < count + 2:
            self.source.warn(line, "This code never ends, so all that follows prints as code.", "Close it with ```.")
        elif node.type == "fence" and node.info.strip() in ("mermaid", "math", "dot", "plantuml"):
            self.source.warn(
                line, f"This {node.info.strip()} prints as code.", "Save it as SVG, and show that picture."
            )
        elif node.type == "fence" and len(node.info.split()) > 1:
            self.source.warn(line, f"{quote(node.info)} isn't printed.", "Start the code on the line below the ```.")
        first_line = line + 1 if node.type == "fence" else line
        return Code(text.expandtabs(4), self.source.origin(first_line, count))

    def _row(self, row: SyntaxTreeNode) -> tuple[TableCell, ...]:
        line, cells = _line_of(row), []
        written = re.sub(r"\\.|^[\s>]*\|?|\|\s*$", "", self.source.slotted_lines[line - 1]).split("|")
        if any(cell.strip() for cell in written[len(row.children) :]):
            message = f"This row has {len(written)} cells, and its header {len(row.children)}: the rest would be lost."
            hint = "Add a column to the header, or write \\| for a bar that is text."
            self.source.error(line, message, hint)
        for cell in row.children:
            found = self.inline.read(cell.children[0].content, line, in_cell=True)
            parts = [part for each in found if isinstance(each, Words) for part in each.parts]
            pictures = tuple(each for each in found if isinstance(each, Picture))
            align = str(cell.attrs.get("style", "start")).removeprefix("text-align:")
            cells.append(TableCell(Words(tuple(parts), self.source.origin(line)), pictures, align))
        return tuple(cells)

    def _note(self, node: SyntaxTreeNode, line: int) -> None:
        label = node.meta["label"].lower()
        if label in self.notes:
            self.source.error(line, f"There are two notes called {quote(label)}.", "Give each a name of its own.")
        self.notes[label] = Entry("", self.read(node.children), self.source.origin(line))


def _line_of(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 1


def _opening(node: SyntaxTreeNode, pattern: re.Pattern[str]) -> re.Match[str] | None:
    """At the start of its first paragraph."""
    if node.children and node.children[0].type == "paragraph":
        return pattern.match(node.children[0].children[0].content)
    return None


def _labelled(alert: re.Match[str]) -> str:
    """GitHub's `> [!TIP]` becomes a word in bold."""
    return f"**{alert[1].capitalize()}:** {alert.string[alert.end() :]}".replace(" \n", "\n", 1)
