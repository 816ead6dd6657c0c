"""The manual's examples, read from its pages and run in the current folder."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from click.testing import CliRunner

import generator
from generator.cli import main
from tests.support import write

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PICTURES = ROOT / "output" / "pictures"
WALKTHROUGHS = (
    "tutorial.md",
    "packs.md",
    "commands.md",
    "setups.md",
    "playtesting.md",
    "folded.md",
    "shapes.md",
    "rulebooks.md",
    "recipes.md",
)
GALLERIES = ("layouts.md", "elements.md", "text.md")
_BLOCK = re.compile(
    r"(?:^`(?P<file>[\w./-]+)`:\n\n)?^```(?P<language>\w*)\n(?P<text>.*?)^```\n"
    r"(?:\n!\[[^\]]*\]\(\.\./output/pictures/(?P<picture>[\w-]+)\.png\))?",
    re.MULTILINE | re.DOTALL,
)


@dataclass(frozen=True)
class Block:
    file: str | None
    language: str
    text: str
    picture: str | None

    def commands(self):
        """Of a console block: the arguments of each command, and the lines that it is said to print."""
        for command in re.split(r"(?m)^\$ pnpkit ", self.text)[1:]:
            typed, *shown = command.splitlines()
            yield shlex.split(typed), [line.strip() for line in shown]

    @property
    def is_document(self):
        return "\nflow:" in f"\n{self.text}"


def blocks(page):
    return [Block(**match.groupdict()) for match in _BLOCK.finditer((DOCS / page).read_text("utf-8"))]


def walk_through(page):
    """Do what a reader of the page would, and yield each block once it is done."""
    for block in blocks(page):
        if block.file:
            write({block.file: block.text})
        elif block.language == "python":
            exec(block.text, {})
        elif block.language == "console":
            for arguments, shown in block.commands():
                run = CliRunner().invoke(main, arguments, catch_exceptions=False)
                assert run.exit_code == any(" error [" in line for line in shown), (arguments, run.output)
                for line in shown:
                    assert line in run.output, (arguments, line, run.output)
        else:
            assert block.language == "text", f"This example in {page} is never run:\n{block.text}"
        yield block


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
