"""Printed pages and pieces, laid out as on a table."""

from collections import Counter
from itertools import zip_longest

from PIL import Image, ImageFilter, ImageOps, ImageStat

from tests.support import Pdf, manifest

TABLE = "#e9e6df"
WIDTH, HEIGHT, PAGES_HEIGHT, GAP = 1500, 800, 480, 24
_LARGE_MM, _POSTER_MM = 140, 300


class Kit:
    def __init__(self, pdf, entries="manifest.json"):
        self.folder, self.pdf = pdf.parent, Pdf(pdf)
        self.entries = manifest(self.folder, entries)

    def face(self, entry, dpi, inset=0.3):
        """A piece, cut from its page just inside the lines."""
        x, y = entry["x"], entry["y"]
        box = x + inset, y + inset, x + entry["width"] - inset, y + entry["height"] - inset
        cut = self.pdf.image(entry["page"], dpi).crop([round(mm * dpi / 25.4) for mm in box])
        return cut.rotate(entry["rotation"], expand=True)

    def components(self, without):
        """The PNG files of each, fronts first and as varied as can be."""
        for folder in sorted((self.folder / "png" / "pieces").iterdir()):
            if folder.name in without:
                continue
            fronts = sorted(folder.glob("*-front*.png"))
            order = sorted(range(len(fronts)), key=lambda index: index * 0.381966 % 1)
            backs = sorted(folder.glob("*-back*.png"))
            yield [fronts[i] for i in order[:3]] + backs[:1] + [fronts[i] for i in order[3:]]


def lay(table, image, x, y):
    image = image.convert("RGBA")
    shadow = Image.new("L", (image.width + 24, image.height + 24))
    shadow.paste(85, (12, 12), image)
    table.paste("#3a352b", (x - 12, y - 10), shadow.filter(ImageFilter.GaussianBlur(2.5)))
    table.paste(image, (x, y), image)


def scaled(image, scale):
    return image.resize((round(image.width * scale), round(image.height * scale)), Image.Resampling.LANCZOS)


def _row(table, images, middle):
    gap = (table.width - 2 * GAP - sum(image.width for image in images)) / max(len(images) - 1, 1)
    x = GAP
    for image in images:
        lay(table, image, round(x), middle - image.height // 2)
        x += image.width + gap


def in_a_row(images):
    size = sum(image.width + GAP for image in images) + GAP, max(image.height for image in images) + 2 * GAP
    table = Image.new("RGB", size, TABLE)
    _row(table, images, table.height // 2)
    return table


def _colorfulness(image):
    return ImageStat.Stat(image.convert("RGB").reduce(8).convert("HSV")).mean[1]


def _on_paper(image):
    return ImageOps.expand(image.convert("RGB"), max(image.size) // 28, "white")


def spread(kit, dpi, without=()):
    """The cover, boards and sheets above, and the small pieces below."""
    large, small = [], []
    for files in kit.components(without):
        images = [Image.open(file) for file in files[:12]]
        (large if max(images[0].size) / dpi * 25.4 > _LARGE_MM else small).append(images)
    large.sort(key=lambda images: (max(images[0].size) / dpi * 25.4 < _POSTER_MM, -_colorfulness(images[0])))
    pages = [kit.pdf.image(1, dpi), *(_on_paper(image) for turn in zip_longest(*large) for image in turn if image)]
    sheets = Counter(entry["page"] for entry in kit.entries if entry["face"] == "front")
    pages += [kit.pdf.image(page, dpi) for page, count in sheets.most_common(3) if count > 1][::-1]
    chosen = []
    for page in pages:
        if sum(each.width / each.height for each in (*chosen, page)) * PAGES_HEIGHT < WIDTH * 1.1:
            chosen.append(page)
    height = min((WIDTH - GAP * (len(chosen) + 1)) / sum(each.width / each.height for each in chosen), 560)
    table = Image.new("RGB", (WIDTH, HEIGHT), TABLE)
    room = HEIGHT - 3 * GAP - height if small else 0
    _row(table, [scaled(page, height / page.height) for page in chosen], round(HEIGHT - room - GAP * bool(small)) // 2)
    if small:
        _row(table, _pieces(small, room), round(HEIGHT - GAP - room / 2))
    return table


def _pieces(components, height):
    """At one scale, taking from each component in turn until the row is full."""
    scale = min(height / max(images[0].height for images in components), 1.2)
    taken, used = [[] for _ in components], GAP
    for turn in zip_longest(*components):
        for own, image in zip(taken, turn, strict=True):
            if image and used + image.width * scale + GAP * 0.7 <= WIDTH - GAP * 0.3:
                own.append(scaled(image, scale))
                used += own[-1].width + GAP * 0.7
    return [image for own in taken for image in own]
