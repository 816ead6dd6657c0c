"""The manual's examples, as they stand on its pages."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

import generator
from tests.support import write

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PICTURES = ROOT / "output" / "pictures"
PAGES = ["../README.md", *sorted(path.relative_to(DOCS).as_posix() for path in DOCS.rglob("*.md"))]
GALLERIES = ("layouts.md", "elements.md", "text.md")
"""Their layouts are drawn in one pack, which `print_specimen` makes."""

_FILE = re.compile(r"`([\w./-]+)`:")
_PICTURE = re.compile(r"!\[[^\]]*\]\(\.\./output/pictures/([\w-]+)\.png\)")


@dataclass(frozen=True)
class Command:
    words: list[str]
    shown: list[str]
    """Lines that it is said to print."""


@dataclass(frozen=True)
class Block:
    language: str
    """That of its fence; or `inline`, for a command within a sentence or a table."""
    text: str
    file: str | None = None
    picture: str | None = None

    def commands(self):
        """A console block has a prompt before each, and output after it. In the others, each line is one."""
        typed = self.text if self.language == "console" else re.sub(r"(?m)^(?=.)", "$ ", self.text)
        before, *commands = re.split(r"(?m)^\$ ", typed)
        assert not before, f"This is no command: {before}"
        for command in commands:
            line, *shown = command.splitlines()
            yield Command(shlex.split(re.sub(r"\s+# .*", "", line)), [each.strip() for each in shown])

    @property
    def is_document(self):
        return "\nflow:" in f"\n{self.text}"


def tokens(page):
    return MarkdownIt().enable("table").parse((DOCS / page).read_text("utf-8"))


def blocks(page):
    """In reading order. A line above a block may name its file, and a picture below may show its result."""
    found = tokens(page)
    prose = {place: token.content for place, token in enumerate(found) if token.type == "inline"}
    for place, token in enumerate(found):
        if token.type in ("fence", "code_block"):
            file = _FILE.fullmatch(prose.get(place - 2, ""))
            picture = _PICTURE.fullmatch(prose.get(place + 2, ""))
            yield Block(token.info, token.content, file and file[1], picture and picture[1])
        elif token.type == "html_block" and "<pre" in token.content:
            yield Block("html", token.content)
        for child in token.children or ():
            if child.type == "code_inline" and re.match(r"(pnpkit|make|python|pip) ", child.content):
                yield Block("inline", child.content)


def specimens():
    return [block for page in GALLERIES for block in blocks(page) if block.picture]


def print_specimen(layout, *, document=False, ink="color"):
    """Print a layout as the galleries say they do: in the starter pack, for the row of its first card."""
    if not Path("gallery").exists():
        generator.new("gallery")
        write({block.file: block.text for page in GALLERIES for block in blocks(page) if block.file}, "gallery")
        with open("gallery/pack.yaml", "a", encoding="utf-8") as pack:
            for name, size in (("piece", "90mm x 36mm"), ("document", "page")):
                pack.write(f"  {name}: {{from: cards, size: {size}, front: {name}.yaml, in: [reference]}}\n")
            pack.write("deal: {valley: {lay: cards, board: {hex: [3, 4]}}}\n")
    name = "document" if document else "piece"
    write(
        {"piece.yaml": "elements: [rect: {}]", "document.yaml": "flow: [rect: {}]", f"{name}.yaml": layout}, "gallery"
    )
    printing = generator.Printing(paper="a4", marks="none", ink=ink)
    return generator.kit("gallery", only=[f"{name}:#1"], seed=1, printing=printing, out="printed")
