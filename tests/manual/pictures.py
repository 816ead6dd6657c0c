"""Redraws output/pictures/ from real output, and docs/schema/: python -m tests.manual.pictures [GROUP]..."""

import contextlib
import os
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageOps

import generator
from generator.files.bundled import builtin_games
from tests.manual import schemas, showcase
from tests.manual.examples import PICTURES, print_specimen, specimens
from tests.manual.reader import walk_through
from tests.manual.spreads import Kit, in_a_row, spread
from tests.support import Pdf, cut_lines

UNSHOWN = {
    "ai-v-ai": ("strategy", "odds"),
    "cso": ("scif-mats", "mats", "setup", "formula-copies", "refinery-formulas", "twins", "spies-a", "stacks-b", "ore"),
    "cyber-cycles": ("map", "score", "team-cards"),
    "ebbwall": ("blank-cards",),
}
"""Spoilers, blank forms, and parts that look like another."""


def save(name, image, colors=128):
    image = image.convert("RGB")
    palette = image.quantize(colors, Image.Quantize.MAXCOVERAGE, kmeans=2)
    palette.save(PICTURES / f"{name}.png", optimize=True)


def printed_part(page):
    """The top of a page, down to where its text ends, with a margin."""
    above_footer = page.crop((0, 0, page.width, page.height * 9 // 10))
    left, top, right, bottom = ImageChops.invert(above_footer).getbbox()
    return page.crop((left - 20, top - 20, right + 20, bottom + 20))


def examples():
    for block in specimens():
        faces = []
        for ink in ("color", "low") if block.picture.endswith("low-ink") else ("color",):
            pdf, entries, *_ = print_specimen(block.text, document=block.is_document, ink=ink).files
            kit = Kit(pdf, entries.name)
            if block.is_document:
                faces.append(printed_part(kit.pdf.image(1, 100)))
            else:
                faces.append(kit.face(kit.entries[0], 125))
        save(block.picture, in_a_row(faces))


def tutorial():
    for block in walk_through("tutorial.md"):
        if block.picture:
            kit = Kit(Path("output/snacks/snacks.pdf"))
            cards = [entry for entry in kit.entries if entry["component"] != "box"]
            fronts = list({entry["name"]: entry for entry in cards if entry["face"] == "front"}.values())
            backs = [entry for entry in cards if entry["face"] == "back"]
            save(block.picture, in_a_row([kit.face(entry, 95) for entry in fronts[:3] + backs[:1]]))


def setups():
    for block in walk_through("setups.md"):
        if block.picture == "setup-sheet":
            save(block.picture, in_a_row([printed_part(Pdf("output/cave-1/cave-setup.pdf").image(1, 70))]))
        elif block.picture:
            starter = block.picture.removeprefix("starter-")
            generator.new(starter, game=starter)
            printing = generator.Printing(paper="a4", backs="none")
            pdf = Pdf(generator.kit(starter, seed="1", printing=printing).files[0])
            save(block.picture, in_a_row([pdf.image(page, 56) for page in (1, 2, 3)]), 256)


def shapes():
    for block in walk_through("shapes.md"):
        if block.picture == "shapes":
            files = sorted(Path("output/armoury/png/pieces").glob("*/*.png"))
            save(block.picture, in_a_row([Image.open(file) for file in files]), 256)
        elif block.picture:
            kit = kit_built_by(block)
            dpi = 110 if block.picture == "folded-standees" else 80
            save(block.picture, in_a_row([kit.face(entry, dpi, -0.3) for entry in kit.entries]), 256)
    hexagons = generator.kit("armoury", only=["land"], printing=generator.Printing(paper="a4"))
    save("hexagons", in_a_row([printed_part(ImageOps.expand(Pdf(hexagons.files[0]).image(1, 90), 20, "white"))]))
    printing = generator.Printing(paper="a4", cutter="silhouette", bleed=1.5)
    files = generator.kit("armoury", only=["shields", "keys", "land"], printing=printing).files
    sheet = Pdf(files[0]).image(1, 70)
    overlaid = Image.blend(sheet, Image.new("RGB", sheet.size, "white"), 0.7)
    for line in cut_lines(files[1])["cuts"]:
        ImageDraw.Draw(overlaid).line([(x * 70 / 25.4, y * 70 / 25.4) for x, y in line], "red")
    save("cutter", in_a_row([sheet, overlaid]))


def built_by(block):
    """The PDF that a console block's last command writes to the folder that ends its line."""
    *_, command = block.commands()
    return next(Path(command.words[-1]).glob("*.pdf"))


def kit_built_by(block):
    path = built_by(block)
    return Kit(path, next(path.parent.glob("manifest*.json")).name)


def rulebooks():
    for block in walk_through("rulebooks.md"):
        if block.picture:
            pdf = Pdf(built_by(block))
            pages = [pdf.image(page + 1, 75) for page in range(len(pdf))]
            if block.picture == "rulebook-booklet":
                pages = [page.rotate(turn, expand=True) for page, turn in zip(pages, (90, -90), strict=True)]
            save(block.picture, in_a_row([ImageOps.expand(page, 1, "gray") for page in pages]), 256)


def kits():
    def picture(source):
        printing = generator.Printing(paper="a4", formats=["pdf", "png"], dpi=110)
        return spread(
            Kit(generator.kit(source, seed="1", printing=printing).files[0]), printing.dpi, UNSHOWN.get(source, ())
        )

    generator.new("starter")
    save("starter", picture("starter"), 256)
    for game in builtin_games():
        save(game, picture(game), 256)


def readme():
    for name, draw in showcase.PICTURES.items():
        save(name, draw(), 256)


def main(names):
    PICTURES.mkdir(parents=True, exist_ok=True)
    groups = {"examples": examples, "tutorial": tutorial, "setups": setups, "kits": kits, "schemas": schemas.main}
    groups |= {"shapes": shapes, "rulebooks": rulebooks, "readme": readme}
    for name in names or groups:
        with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
            os.environ |= {"PNPKIT_SETTINGS": str(Path(scratch, "none.yaml")), "LC_ALL": "C.UTF-8"}
            groups[name]()
        print(f"Redrew {name}")


if __name__ == "__main__":
    main(sys.argv[1:])
