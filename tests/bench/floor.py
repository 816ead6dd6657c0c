"""The floor: `floor.py DECK.csv OUT.pdf` draws the deck with bare ReportLab, and checks nothing."""

import csv
import sys

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfgen import canvas

TINTS = {"Creature": "salmon", "Spell": "lightblue", "Item": "khaki", "Land": "lightgreen"}
WIDTH, HEIGHT = 63.5 * mm, 88.9 * mm


def draw_card(pdf, card, left, bottom):
    pdf.roundRect(left + 6, bottom + 6, WIDTH - 12, HEIGHT - 12, 8)
    pdf.circle(left + 28, bottom + 184, 14)
    pdf.setFillColor(TINTS[card["type"]])
    pdf.rect(left + 11, bottom + 207, WIDTH - 22, 34, stroke=False, fill=True)
    pdf.setFillGray(0)
    pdf.setFont("Body", 12)
    for key, x, y in (("name", WIDTH / 2, 220), ("cost", 28, 180)):
        pdf.drawCentredString(left + x, bottom + y, card[key])
    rules = pdf.beginText(left + 17, bottom + 130)
    rules.setFont("Body", 9)
    rules.textLines(simpleSplit(card["text"], "Body", 9, WIDTH - 34))
    pdf.drawText(rules)


if __name__ == "__main__":
    pdfmetrics.registerFont(ttfonts.TTFont("Body", "Vera.ttf"))
    pdf = canvas.Canvas(sys.argv[2], A4, initialFontName="Body")
    xs = [A4[0] / 2 + (i - 1.5) * WIDTH for i in range(4)]
    ys = [A4[1] / 2 + (1.5 - i) * HEIGHT for i in range(4)]
    with open(sys.argv[1], encoding="utf-8") as table:
        for index, card in enumerate(csv.DictReader(table)):
            if index % 9 == 0:
                if index:
                    pdf.showPage()
                pdf.grid(xs, ys)
            draw_card(pdf, card, xs[index % 3], ys[index % 9 // 3 + 1])
    pdf.save()
