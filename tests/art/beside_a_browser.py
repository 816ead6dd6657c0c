"""SVG files, drawn by pnpkit and by Chromium: `python -m tests.art.beside_a_browser [FOLDER]`.

With no folder, it draws the samples, and 1,000 seeded mixtures of them.
"""

import base64
import io
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

from generator.art.pictures import Pictures
from generator.core.geometry import moved
from generator.core.node import Node
from generator.core.problems import InputError, Problems
from generator.core.scene import Group, Scene
from generator.files.folder import Folder
from generator.render.raster import Shot, as_pdf, rasterize
from generator.text.shipped import builtin_path
from generator.text.theme_fonts import ThemeFonts
from tests.art.svg_samples import DRAWN, HEAD, whole
from tests.browser import chromium

SIDE = 200
ALIKE = 48
_ACROSS = 10


def by_pnpkit(drawing):
    """The picture, and what was said of it."""
    problems = Problems()
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "a.svg").write_text(drawing, "utf-8")
        folder = Folder(Path(scratch), "")
        try:
            art = Pictures(folder, ThemeFonts(Node(None, problems), folder), problems, {}).load("a.svg")
        except InputError as error:
            return None, list(error.problems)
    scale = SIDE / max(art.width, art.height)
    centred = moved((SIDE - art.width * scale) / 2, (SIDE - art.height * scale) / 2, scale)
    pdf = as_pdf([Scene(SIDE, SIDE, (Group(art.items, centred),))])
    # Drawn larger, because PDFium moves text and clips to whole pixels.
    return rasterize(pdf, Shot(0, 3 * SIDE, 3 * SIDE)).reduce(3), list(problems)


def _with_font(drawing):
    """The browser gets the font that the samples name."""
    rules = ""
    for style in range(4) if "mono" in drawing else ():
        if style == 0 or "bold" in drawing or "italic" in drawing:
            data = base64.b64encode(builtin_path("mono", style).read_bytes()).decode()
            look = f"font-weight:{700 if style & 1 else 400};font-style:{'italic' if style & 2 else 'normal'}"
            rules += f"@font-face{{font-family:mono;{look};src:url(data:font/ttf;base64,{data})}}"
    start, end, rest = drawing.rpartition("</svg>")
    return f"{start}<style>{rules}text{{text-rendering:geometricPrecision}}</style>{end}{rest}" if rules else drawing


def by_browser(browser, drawings):
    page = browser.new_page(viewport={"width": SIDE * _ACROSS, "height": SIDE * _ACROSS}, offline=True)
    for start in range(0, len(drawings), _ACROSS**2):
        batch = [_with_font(drawing).encode() for drawing in drawings[start : start + _ACROSS**2]]
        html = f"<style>body{{margin:0}}img{{float:left;width:{SIDE}px;height:{SIDE}px;object-fit:contain}}</style>"
        html += "".join(f'<img src="data:image/svg+xml;base64,{base64.b64encode(data).decode()}">' for data in batch)
        page.set_content(html)
        sheet = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        for index in range(len(batch)):
            left, top = index % _ACROSS * SIDE, index // _ACROSS * SIDE
            yield sheet.crop((left, top, left + SIDE, top + SIDE))
    page.close()


def difference(ours, theirs):
    """The most that any spot differs, from 0 to 255, once smoothed edges are blurred away."""
    blurred = (image.filter(ImageFilter.GaussianBlur(2.5)) for image in (ours, theirs))
    return max(high for _, high in ImageChops.difference(*blurred).getextrema())


def mixture(seed):
    """A sample within groups that pass down styles, transforms and clips."""
    chance = random.Random(seed)
    around = [
        *[
            'fill="teal"',
            'fill="url(#o)"',
            'fill-opacity=".6"',
            'opacity=".7"',
            'color="purple"',
            'fill-rule="evenodd"',
        ],
        *['stroke="green" stroke-width="3"', 'stroke-linejoin="round"', 'paint-order="stroke"', 'font-size="12"'],
        *['transform="rotate(15 50 50)"', 'transform="scale(.8 .6)"', 'clip-path="url(#w)"', 'letter-spacing="2"'],
    ]
    body = chance.choice([body for body in DRAWN.values() if HEAD not in body])
    for attributes in chance.sample(around, 3):
        body = f"<g {attributes}>{body}</g>"
    shared = '<linearGradient id="o"><stop stop-color="lime"/><stop offset="1"/></linearGradient>'
    return whole(f'{shared}<clipPath id="w"><circle cx="50" cy="50" r="36"/></clipPath>{body}')


def main(folder=None):
    if folder:
        drawings = {str(path): path.read_text("utf-8") for path in sorted(Path(folder).rglob("*.svg"))}
    else:
        drawings = {name: whole(body) for name, body in DRAWN.items()}
        drawings |= {f"mixture {seed}": mixture(seed) for seed in range(1000)}
    tally = Counter()
    with chromium() as browser:
        for name, theirs in zip(drawings, by_browser(browser, list(drawings.values())), strict=True):
            ours, problems = by_pnpkit(drawings[name])
            verdict = "reported" if problems else "alike" if difference(ours, theirs) < ALIKE else "DIFFERENT"
            tally[verdict] += 1
            if verdict != "alike":
                print(verdict, name, *(problem.message for problem in problems))
    print(dict(tally))
    return 1 if tally["DIFFERENT"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
