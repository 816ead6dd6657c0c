"""Style sheets and `style` attributes: which declarations win on each element."""

import re
from typing import NamedTuple

import cssselect2
import tinycss2
from tinycss2 import ast

from generator.art.svg.source import SvgSource
from generator.art.svg.tree import Declaration
from generator.core.problems import quote

MOST_RULES = 2_000
_PLAIN_CSS = "Write the style as plain rules, or as attributes."
_NEVER_ON_PAPER = re.compile(r"\(\s*(prefers-color-scheme\s*:\s*dark|prefers-reduced-motion[^)]*)\s*\)")
_ONLY_ON_DEMAND = ("keyframes", "-webkit-keyframes", "font-face", "charset", "page")
"""At-rules that do nothing until an animation or a font's name asks for them, which is reported there."""
_FONT = re.compile(
    r"(?P<words>(?:(?:[a-z-]+|[1-9]00)\s+){0,4}?)(?P<size>[\d.]+[a-z%]+|[\w-]*(?:small|medium|large)r?)"
    r"(?:\s*/\s*\S+)?\s+(?P<family>.+)",
    re.IGNORECASE | re.DOTALL,
)


class _Block(NamedTuple):
    normal: dict[str, Declaration]
    important: dict[str, Declaration]


class StyleSheet:
    def __init__(self, source: SvgSource) -> None:
        self._source = source
        self._matcher = cssselect2.Matcher()
        self._count = 0

    def add(self, css: str, media: str, line: int) -> None:
        self._count += css.count("{")
        if self._count > MOST_RULES:
            self._source.too_much(f"has more than {MOST_RULES:,} style rules")
        if self._holds_on_paper(media, line):
            self._add_rules(tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True), line)

    def declarations(
        self, element: cssselect2.ElementWrapper, own_style: str, line: int | None
    ) -> dict[str, Declaration]:
        blocks: list[_Block] = [block for *_, pseudo, block in self._matcher.match(element) if not pseudo]
        if own_style:
            blocks.append(self._block(tinycss2.parse_component_value_list(own_style), line or 1))
        winners: dict[str, Declaration] = {}
        for block in blocks:
            winners |= block.normal
        for block in blocks:
            winners |= block.important
        return winners

    def _holds_on_paper(self, media: str, line: int) -> bool:
        queries = [query.strip() for query in media.lower().split(",")]
        if any(query in ("", "all", "print") for query in queries):
            return True
        if not all(_NEVER_ON_PAPER.fullmatch(query) for query in queries):
            self._source.warn(f"The rules for the media {quote(media.strip())} are ignored.", line, _PLAIN_CSS)
        return False

    def _add_rules(self, rules: list[ast.Node], first_line: int) -> None:
        for rule in rules:
            line = first_line + rule.source_line - 1
            if rule.type == "qualified-rule":
                self._add_rule(rule, first_line)
            elif rule.type == "error":
                self._source.warn("Part of a style sheet can't be read.", line, _PLAIN_CSS)
            elif rule.lower_at_keyword == "media":
                if self._holds_on_paper(tinycss2.serialize(rule.prelude), line):
                    inner = tinycss2.parse_rule_list(rule.content or [], skip_comments=True, skip_whitespace=True)
                    self._add_rules(inner, first_line)
            elif rule.lower_at_keyword == "import":
                self._source.warn("Style sheets from other files are left out.", line, "Copy their rules in.")
            elif rule.lower_at_keyword not in _ONLY_ON_DEMAND:
                self._source.warn(f"The rule {quote('@' + rule.at_keyword)} is ignored.", line, _PLAIN_CSS)

    def _add_rule(self, rule: ast.QualifiedRule, first_line: int) -> None:
        block = self._block(rule.content, first_line)
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except (cssselect2.SelectorError, NotImplementedError, SyntaxError):
            selectors = []
        if not selectors or any(selector.pseudo_element for selector in selectors):
            message = f"The selector {quote(tinycss2.serialize(rule.prelude).strip())} is ignored."
            self._source.warn(message, first_line + rule.source_line - 1, "Select by class or by id.")
        for selector in selectors:
            self._matcher.add_selector(selector, block)

    def _block(self, tokens: list[ast.Node], first_line: int) -> _Block:
        block = _Block({}, {})
        for entry in tinycss2.parse_blocks_contents(tokens, skip_comments=True, skip_whitespace=True):
            line = first_line + entry.source_line - 1
            if entry.type != "declaration":
                self._source.warn("Part of a style can't be read.", line, _PLAIN_CSS)
                continue
            name = entry.name if entry.name.startswith("--") else entry.lower_name
            value = tinycss2.serialize(token for token in entry.value if token.type != "comment").strip()
            winners = block.important if entry.important else block.normal
            for part, part_value in _longhands(name, value).items():
                winners[part] = Declaration(part_value, line)
        return block


def _longhands(name: str, value: str) -> dict[str, str]:
    """A shorthand that can't be taken apart keeps its name, and is reported under it."""
    if name == "marker":
        return dict.fromkeys(("marker-start", "marker-mid", "marker-end"), value)
    font = _FONT.fullmatch(value) if name == "font" else None
    if font is None:
        return {name: value}
    parts = dict.fromkeys(("font-style", "font-weight", "font-variant"), "normal")
    for word in font["words"].lower().split():
        if word in ("italic", "oblique"):
            parts["font-style"] = word
        elif word in ("bold", "bolder", "lighter") or word.isdigit():
            parts["font-weight"] = word
        elif word != "normal":
            parts["font-variant" if word == "small-caps" else "font-stretch"] = word
    return parts | {"font-size": font["size"], "font-family": font["family"]}
