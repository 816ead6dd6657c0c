"""The YAML between two lines of dashes at the top of a Markdown file."""

import re

from generator.core.node import Node
from generator.core.problems import Problems, did_you_mean, quote
from generator.core.words import key_of
from generator.files.documents import parse_document

ABOUT_KEYS = ("title", "subtitle", "author", "version", "date")
KEYS = (*ABOUT_KEYS, "contents")
# Without a key on its first line, it is a rule with text below it.
_FRONT_MATTER = re.compile(r"\s*---[ \t]*(\n(?:#.*\n|\n)*[\w-]+:(?=\s)(?s:.*?)\n)(?:---|\.\.\.)[ \t]*(?=\n|\Z)")


def split_front_matter(text: str, name: str, problems: Problems) -> tuple[dict[str, Node], str]:
    """Its known entries, and the rest of the text with its lines where they were."""
    found = _FRONT_MATTER.match(text)
    if not found:
        return {}, text
    above = "\n" * text.count("\n", 0, found.start(1))
    entries = {}
    for key, node in parse_document(above + found[1], name, problems).entries().items():
        if key_of(key) in KEYS:
            entries[key_of(key)] = node
        else:
            node.warn("markdown", f"{quote(key)} means nothing here, and isn't printed.", did_you_mean(key, KEYS))
    return entries, "\n" * found[0].count("\n") + text[found.end() :]
