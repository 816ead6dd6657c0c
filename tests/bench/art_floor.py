"""The floor for art: `art_floor.py FOLDER OUT.pdf` shrinks each picture to a card's width at 300 dpi, and checks
nothing. It uses one core.
"""

import csv
import io
import sys
from pathlib import Path

from PIL import Image
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import inch
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen import canvas

WIDTH, HEIGHT = 2.5 * inch, 3.5 * inch


def shrunk(path):
    with Image.open(path) as picture:
        picture.thumbnail((750, 750), Image.Resampling.LANCZOS, reducing_gap=1)
        picture.save(jpeg := io.BytesIO(), "jpeg", quality=90, subsampling=0)
    return ImageReader(jpeg)


if __name__ == "__main__":
    rl_config.useA85 = False
    folder, pdf = Path(sys.argv[1]), canvas.Canvas(sys.argv[2], A4)
    with open(folder / "deck.csv", encoding="utf-8") as table:
        for index, card in enumerate(csv.DictReader(table)):
            row, column = divmod(index % 9, 3)
            if index and not row and not column:
                pdf.showPage()
            left, bottom = A4[0] / 2 + (column - 1.5) * WIDTH, A4[1] / 2 + (0.5 - row) * HEIGHT
            pdf.drawImage(shrunk(folder / card["image"]), left, bottom + HEIGHT / 3, WIDTH, WIDTH / 1.5)
            pdf.drawString(left + 12, bottom + HEIGHT - 24, card["name"])
    pdf.save()
