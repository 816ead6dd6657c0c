"""Writing small packs, and reading real output back."""

import ctypes
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import pypdfium2.raw as pdfium
import yaml

from generator.core.offsets import runs_of
from generator.core.pathdata import parse_path

MM = 72 / 25.4


def write(files, folder="."):
    """Text and bytes are written as they are, and anything else as JSON, which is YAML too."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, str | bytes) else json.dumps(content, indent=1, ensure_ascii=False)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
    return Path(folder)


def small_game(**components):
    """A game that deals as Cyber Cycles does, but has only these parts, or one plain card, and so builds quickly."""
    shutil.copytree(Path(__file__).parents[1] / "data" / "cyber-cycles", "game")
    pack = yaml.safe_load(Path("game/pack.yaml").read_text("utf-8"))
    pack["components"] = components or {"card": {"front": {"elements": [{"rect": {"fill": "red"}}]}}}
    del pack["cover"]
    return write({"pack.yaml": pack}, "game")


def manifest(folder, name="manifest.json"):
    return json.loads(Path(folder, name).read_text("utf-8"))["pieces"]


def cut_lines(path):
    """Each layer of a cut file, as runs of points in millimetres."""
    root = ElementTree.parse(path).getroot()
    assert root.get("viewBox") == f"0 0 {root.get('width')} {root.get('height')}".replace("mm", "")
    return {layer.get("id"): [run for each in layer for run in runs_of(parse_path(each.get("d")))] for layer in root}


class Pdf:
    """Pages count from 1, and lengths are millimetres from the top left."""

    def __init__(self, path):
        self.document = pypdfium2.PdfDocument(Path(path).read_bytes())

    def __len__(self):
        return len(self.document)

    def size(self, page):
        return tuple(side / MM for side in self.document[page - 1].get_size())

    def text(self, page=None):
        pages = range(len(self)) if page is None else [page - 1]
        return " ".join(" ".join(self.document[i].get_textpage().get_text_range() for i in pages).split())

    def text_in(self, entry):
        """The words inside a manifest entry's box."""
        top = self.size(entry["page"])[1] - entry["y"]
        box = entry["x"], top - entry["height"], entry["x"] + entry["width"], top
        words = self.document[entry["page"] - 1].get_textpage().get_text_bounded(*(v * MM for v in box))
        return " ".join(words.split())

    def characters(self, page):
        """Each as (character, (left, top, right, bottom), size in points)."""
        height, text = self.size(page)[1], self.document[page - 1].get_textpage()
        for index in range(text.count_chars()):
            char = chr(pdfium.FPDFText_GetUnicode(text, index))
            if not char.isspace():
                left, bottom, right, top = (v / MM for v in text.get_charbox(index))
                pdfium.FPDFText_GetMatrix(text, index, ctypes.byref(m := pdfium.FS_MATRIX()))
                size = pdfium.FPDFText_GetFontSize(text, index) * abs(m.a * m.d - m.b * m.c) ** 0.5
                yield char, (left, height - top, right, height - bottom), size

    def is_blank(self, page):
        return not list(self.document[page - 1].get_objects())

    def image(self, page, dpi=100):
        return self.document[page - 1].render(scale=dpi / 72).to_pil().convert("RGB")
