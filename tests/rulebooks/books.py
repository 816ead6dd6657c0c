"""Printing a rulebook, and reading its pages back."""

import generator
from tests.support import Pdf, manifest, write

CARDS = {
    "table": [{"name": "Deer Path", "text": "# *Run* [far](away)"}, {"name": "Owl", "text": "{{ 7*7 }}"}],
    "front": {"elements": [{"text": {"x": 5, "y": 5, "right": 5, "text": "Card {{ name }}"}}]},
}
FILLER = "Move your animal along the trail, and take whatever you find there. "


def pack(text, *, files=None, cards=CARDS, **rules):
    components = {"cards": cards, "rules": {"markdown": "rules.md", "size": "a5", **rules}}
    written = {"name": "Trail", "values": {"hand": 3}, "components": components}
    return write({"pack.yaml": written, "rules.md": text, **(files or {})}, "trail")


class Book:
    def __init__(self, source, *, only=("rules",), **printing):
        printing = generator.Printing(**{"paper": "a4", **printing})
        self.result = generator.kit(source, only=only, seed=1, printing=printing, out="out")
        self.pdf = Pdf(self.result.files[0])
        listed = next(file for file in self.result.files if file.name.startswith("manifest"))
        entries = [entry for entry in manifest(".", listed) if entry["component"] == "rules"]
        self.entries = sorted(entries, key=lambda entry: entry.get("part", 1))
        self.pages = [self.pdf.text_in(entry) for entry in self.entries]
        self.text = " ".join(self.pages)
        self.problems = [(problem.code, problem.line) for problem in self.result.problems]


def chapters(count):
    """One to a page."""
    return "\n\n\\pagebreak\n\n".join(f"Leaf{number}x" for number in range(1, count + 1))
