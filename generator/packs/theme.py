"""A pack's colours."""

from itertools import combinations

from generator.core.colors import confused_by, parse_color
from generator.core.node import Node
from generator.core.problems import BadValue
from generator.packs.model import Theme

KEYS = ("colors", "fonts", "styles", "keywords", "icons")
DEFAULT_COLORS = {"ink": "#1c2230", "muted": "#596070", "line": "#b9bec9", "accent": "#1f5f8b"}
_COMPARED = 64


def read_theme(node: Node) -> Theme:
    node.only(*KEYS)
    colors = dict(DEFAULT_COLORS)
    own: dict[str, Node] = {}
    for name, entry in node["colors"].entries().items():
        try:
            if text := entry.text():
                colors[name.lower()] = parse_color(text, colors)
                own[name.lower()] = entry
        except BadValue as error:
            entry.reject(error)
    for one, other in combinations(list(own)[:_COMPARED], 2):
        if kind := confused_by(colors[one], colors[other]):
            message = f"Players with {kind} will confuse '{one}' and '{other}'."
            own[other].warn("color-blind", message, "Make one of them clearly lighter or darker.")
    return Theme(colors, node)
