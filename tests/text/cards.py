"""One card for each text, read back from the PDF."""

import csv
import io

from tests.layout.printed import faces, problems

BOX = {"text": "{{ text }}", "x": 5, "y": 5, "width": 50, "size": 12}


def table(texts):
    file = io.StringIO()
    csv.writer(file).writerows([("text", "qty"), *((text, 1) for text in texts)])
    return file.getvalue()


def layout(box):
    return {"elements": [{"text": BOX | (box or {})}]}


def cards(*texts, box=None, **named):
    return faces(layout(box), table(texts), **named)


def card(text, **named):
    return cards(text, **named)[0]


def checked(*texts, box=None, **named):
    return problems(layout(box), table(texts), **named)


def width(printed, words):
    left, _, right, _ = printed.box(words)
    return right - left
