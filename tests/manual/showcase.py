"""The README's four pictures: a kit, setups, reference sheets, and a fault that the check finds."""

import re
import textwrap
from pathlib import Path

from click.testing import CliRunner
from PIL import Image, ImageDraw, ImageFont

import generator
from generator.cli import main
from generator.text.shipped import builtin_path
from tests.manual.spreads import TABLE, Kit, lay, scaled

SIZE = 1000, 380
A4 = generator.Printing(paper="a4")


def _table(*placed):
    """Each is an image, its height, and the place of its top left corner. They may run off the edge."""
    table = Image.new("RGB", SIZE, TABLE)
    for image, height, x, y in placed:
        lay(table, scaled(image, height / image.height), x, y)
    return table


def _piece(result, component, pattern="*"):
    return Image.open(min((result.files[0].parent / "png" / "pieces" / component).glob(f"{pattern}.png")))


def _page(result, component=None):
    """The first page that the component is on; or else the first of all."""
    named = {file.suffix: file for file in result.files if file.suffix == ".pdf" or file.name.startswith("manifest")}
    printed = Kit(named[".pdf"], named[".json"].name)
    number = min(entry["page"] for entry in printed.entries if entry["component"] == component) if component else 1
    return printed.pdf.image(number, 110)


def kit():
    printing = generator.Printing(paper="a4", formats=["pdf", "png"], dpi=110)
    made = generator.kit("cyber-cycles", seed="42", printing=printing)
    return _table(
        (_page(made), 340, 20, 20),
        (_piece(made, "board"), 340, 278, 20),
        (_piece(made, "cycles"), 340, 679, 20),
        (_piece(made, "terrain", "*jump*-front*"), 162, 828, 20),
        (_piece(made, "terrain", "*slowdown*-front*"), 162, 828, 198),
    )


def setups():
    generator.new("isle", game="island")
    building = generator.setup("ebbwall", seed="42", printing=A4)
    island = generator.setup("isle", seed="1", printing=A4)
    return _table((_page(building, "floors"), 665, 20, 20), (_page(island), 665, 510, 20))


def references():
    games = "cyber-cycles", "ai-v-ai", "ebbwall"
    pages = [_page(generator.reference(game, printing=A4), "reference") for game in games]
    return _table(*((page, 434, 20 + 327 * place, 20) for place, page in enumerate(pages)))


def _terminal(command, output, font):
    screen = Image.new("RGBA", (696, 340))
    pen = ImageDraw.Draw(screen)
    pen.rounded_rectangle((0, 0, screen.width - 1, screen.height - 1), 12, "#1c2029")
    width = int((screen.width - 44) / font.getlength("m"))
    y = 20
    for line in (f"$ {command}", *output.splitlines()):
        color = "#9fd8a8" if "hint:" in line else "#ff9d94" if re.search(r"error \[", line) else "#f2f2f2"
        for part in textwrap.wrap(line.strip(), width, break_on_hyphens=False):
            pen.text((22, y), part, color, font)
            y += 31
        y += 8
    assert y < screen.height, output
    return screen


def check():
    generator.new("my-game")
    table = Path("my-game/cards.csv")
    wordy = "The Swift and Winding Current that Runs under the Old Stone Bridge and down to the Fireflies"
    table.write_text(table.read_text("utf-8").replace("Swift Current", wordy), "utf-8")
    output = CliRunner().invoke(main, ["check", "my-game"]).output
    draft = generator.kit("my-game", draft=True, printing=generator.Printing(paper="a4", backs="none"))
    printed = Kit(draft.files[0])
    card = printed.face(next(entry for entry in printed.entries if entry["name"] == wordy), 200)
    mono = ImageFont.truetype(builtin_path("mono"), 24)
    return _table((card, 340, 20, 20), (_terminal("pnpkit check my-game", output, mono), 340, 284, 20))


PICTURES = {"readme-kit": kit, "readme-setups": setups, "readme-references": references, "readme-check": check}
