"""The text of one block: from Markdown's marks, links and HTML to words in pnpkit's markup, and pictures."""

import html
import re
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec import Struct, field

from generator.core.problems import quote
from generator.markdown.model import PageOf, Picture, Value, Words
from generator.markdown.source import MarkdownText
from generator.text.scripts import is_ideographic

_BACKSLASH = "\0"
"""Whether one must be doubled depends on what follows it, which is known only at the end."""
_SAME_TAGS = {tag: tag for tag in ("b", "i", "u", "s", "sup", "sub", "small")}
_TAGS = _SAME_TAGS | {"strong": "b", "em": "i", "del": "s", "strike": "s", "ins": "u", "mark": "b", "cite": "i"}
_CODE_TAGS = ("code", "kbd", "tt", "samp")
_LINE_TAGS = re.compile(
    "p|div|center|details|summary|h[1-6]|hr|[uod]l|li|d[dt]|table|tr|blockquote|pre|fig\\w+|section"
)
_OTHER_TAGS = re.compile("a|span|font|big|abbr|t[dh]|t(?:head|body|foot)|caption|picture|html|body")
_TAG = re.compile(r"<(/?)([a-zA-Z][\w-]*)(=?)")
_ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""")
_WIDTH = re.compile(r"""\{\s*width\s*=\s*["']?([^\s"'}]{1,20})["']?\s*\}""")
_SLIPS = (
    (re.compile(r"\{%.{0,200}?%\}"), "Only {{ values }} are worked out."),
    (re.compile(r"\{\{.{0,30}"), "Close it with }} on the same line, or write \\{{ if it is text."),
    (re.compile(r"!?\[\[[^\]]{1,200}\]\]"), "Write a link as [words](#heading), and a picture as ![](file)."),
    (re.compile(r"\[[^\]]{0,200}\](?:\(.{0,30}|\[[^\]]{0,99}\])"), "Check its brackets, and that its target exists."),
    (re.compile(r"\^\[[^\]]{1,999}\]"), "Write a note as [^1], with a line '[^1]: its text'."),
    (re.compile(r"\*\*[^\s*].{0,30}|.{0,30}[^\s*]\*\*"), "Put ** on both sides, with no space or punctuation inside."),
)


class Cited(Struct):
    """What the text so far has pointed to."""

    links: set[str] = field(default_factory=set)
    notes: dict[str, tuple[int, int]] = field(default_factory=dict)
    """By label: its number, and the line that first has it."""


def _escaped(text: str, *, icons: bool = False) -> str:
    return re.sub(r"([*<])" if icons else r"([*<:])", r"\\\1", text.replace("\\", _BACKSLASH))


def _finished(markup: str) -> str:
    doubled = re.sub(r"\0(?=[*<:\\\0]|$)", r"\\\\", markup)
    return doubled.replace(_BACKSLASH, "\\")


class Inline:
    def __init__(self, source: MarkdownText, markdown: MarkdownIt, env: dict[str, object]) -> None:
        self.source, self.markdown, self.env = source, markdown, env
        self.cited = Cited()

    def read(self, text: str, line: int, *, in_cell: bool = False) -> list[Words | Picture]:
        """In their order. Words that would print nothing are left out."""
        tokens = self.markdown.inline.parse(text, self.markdown, self.env, [])
        return _Reader(self, text, line, in_cell).read(tokens)

    def words(self, text: str, line: int) -> Words:
        """For where no picture can stand."""
        parts: list[str | Value | PageOf] = []
        for found in self.read(text, line):
            if isinstance(found, Picture):
                hint = "Put it on a line of its own; or name it under theme.icons, and write :its-name: here."
                self.source.warn(line, "A picture can't stand in a heading or a caption, and is left out.", hint)
            else:
                parts += [" ", *found.parts] if parts else found.parts
        return Words(tuple(parts), self.source.origin(line, text.count("\n") + 1))


class _Reader:
    def __init__(self, inline: Inline, text: str, line: int, in_cell: bool) -> None:
        self.inline, self.source, self.line, self.in_cell = inline, inline.source, line, in_cell
        self.origin = self.source.origin(line, text.count("\n") + 1)
        self.found: list[Words | Picture] = []
        self.parts: list[str | Value | PageOf] = []
        self.has_words = self.has_words_on_line = False
        self.open: list[tuple[str, str]] = []
        """The tags in force, each with the one that closes it, so that they can go on after a picture."""
        self.links: list[Token] = []

    def read(self, tokens: list[Token]) -> list[Words | Picture]:
        for index, token in enumerate(tokens):
            before, after = tokens[max(index - 1, 0)], tokens[min(index + 1, len(tokens) - 1)]
            if token.type == "softbreak":
                is_unspaced = is_ideographic(before.content[-1:] or " ") and is_ideographic(after.content[:1] or " ")
                self._add("" if is_unspaced else " ")
            elif token.type == "image":
                self._image(token, after)
            elif token.type == "link_close":
                self._end_link(before.content)
            else:
                self._token(token)
            if token.type in ("softbreak", "hardbreak"):
                self.line, self.has_words_on_line = self.line + 1, False
        self._end_words()
        return self.found

    def _token(self, token: Token) -> None:
        if token.type == "text":
            self._text(token.content)
        elif token.type == "text_special":
            self._literal(token.content)
        elif token.type == "code_inline":
            self._add("<style=code>")
            self._literal(token.content)
            self._add("</style>")
        elif token.type == "hardbreak":
            self._add("\n")
        elif token.type == "html_inline":
            self._html(token.content)
            self.line += token.content.count("\n")
        elif token.type == "link_open":
            self.links.append(token)
        elif token.type == "footnote_ref":
            notes, label = self.inline.cited.notes, token.meta["label"].lower()
            number, _ = notes.setdefault(label, (len(notes) + 1, self.line))
            self._add(f"<sup>{number}</sup>")
        else:
            self._switch(f"<{_TAGS[token.tag]}>", f"</{_TAGS[token.tag]}>", is_end=token.nesting < 0)

    def _add(self, part: str | Value | PageOf) -> None:
        if isinstance(part, str) and self.parts and isinstance(self.parts[-1], str):
            self.parts[-1] += part
        else:
            self.parts.append(part)

    def _note_words(self, text: str) -> None:
        if text.strip():
            self.has_words = self.has_words_on_line = True

    def _literal(self, text: str) -> None:
        self._note_words(text)
        self._add(_escaped(self.source.as_typed(text)))

    def _text(self, text: str) -> None:
        for pattern, hint in _SLIPS:
            if slip := pattern.search(text):
                self.source.warn(self.line, f"{quote(self.source.as_typed(slip[0]))} prints as typed.", hint)
        self._note_words(text)
        for part in self.source.with_values(text):
            self._add(_escaped(part, icons=True) if isinstance(part, str) else part)

    def _switch(self, start: str, end: str, *, is_end: bool) -> None:
        if not is_end:
            self.open.append((start, end))
            self._add(start)
        elif matching := [index for index, (_, closing) in enumerate(self.open) if closing == end]:
            del self.open[matching[-1]]
            self._add(end)
        else:
            self.source.warn(self.line, f"{quote(end)} closes nothing, and is left out.", "Open it in this paragraph.")

    def _end_words(self) -> None:
        self._add("".join(end for _, end in reversed(self.open)))
        if self.has_words:
            parts = tuple(_finished(part) if isinstance(part, str) else part for part in self.parts)
            self.found.append(Words(parts, self.origin))
        self.parts, self.has_words = ["".join(start for start, _ in self.open)], False

    def _end_link(self, shown: str) -> None:
        """Paper can't be clicked, so a link says where it leads."""
        link = self.links.pop()
        self.inline.cited.links.add(link.meta.get("label", ""))
        target, title = str(link.attrs["href"]), str(link.attrs.get("title", ""))
        if target.startswith("#"):
            self._add(PageOf(unquote(target[1:]).lower(), self.source.origin(self.line)))
        elif target and shown.rstrip("/") not in (target.rstrip("/"), re.sub(r"^\w+:/*|/$", "", target)):
            self._literal(f" ({target.removeprefix('mailto:')})")
        if title:
            self._literal(f" ({title})")

    def _image(self, token: Token, after: Token) -> None:
        self.inline.cited.links.add(token.meta.get("label", ""))
        width = _WIDTH.match(after.content) if after.type == "text" else None
        if width:
            after.content = after.content[width.end() :]
        caption = str(token.attrs.get("title") or token.content)
        self._picture(str(token.attrs["src"]), caption, width[1] if width else "")

    def _picture(self, name: str, caption: str, width: str) -> None:
        if self.has_words_on_line and not self.in_cell:
            hint = "Give it a line of its own; or name it under theme.icons, and write :its-name: here."
            self.source.warn(self.line, "This picture is printed below the words before it, not among them.", hint)
        self._end_words()
        self.has_words_on_line = False
        source = Words(self.source.with_values(name), self.source.origin(self.line))
        self.found.append(Picture(source, self.inline.words(caption, self.line), width))

    def _html(self, written: str) -> None:
        if written.startswith("<!--"):
            return
        tag = _TAG.match(written)
        is_end, name = (bool(tag[1]), tag[2].lower().replace("colour", "color")) if tag else (False, "")
        attributes = {key.lower(): html.unescape("".join(rest)) for key, *rest in _ATTRIBUTE.findall(written)}
        if name == "br":
            self._add("\n")
        elif name in _TAGS:
            self._switch(f"<{_TAGS[name]}>", f"</{_TAGS[name]}>", is_end=is_end)
        elif name in _CODE_TAGS:
            self._switch("<style=code>", "</style>", is_end=is_end)
        elif tag and name in ("color", "style") and (is_end or tag[3]):
            self._switch(written, f"</{name}>", is_end=is_end)
        elif name == "img" and "src" in attributes:
            width = attributes.get("width", "")
            caption = attributes.get("title") or attributes.get("alt", "")
            self._picture(attributes["src"], caption, f"{width}px" if width.isdecimal() else width)
        else:
            self._other_html(written, name, is_end, attributes.get("href", ""))

    def _other_html(self, written: str, name: str, is_end: bool, target: str) -> None:
        if _LINE_TAGS.fullmatch(name) or _OTHER_TAGS.fullmatch(name):
            if self.has_words and is_end and _LINE_TAGS.fullmatch(name):
                self._add("\n")
            elif name in ("td", "th"):
                self._add(" ")
            lost = f", with its link to {quote(target)}" if target else ""
            message, hint = f"The HTML tag <{name}> is left out{lost}. Its words are kept.", "Write it in Markdown."
        else:
            self._literal(written)
            message, hint = f"{quote(written)} prints as typed.", "If that is meant, write \\< for its first bracket."
        if not is_end:
            self.source.note_habit(self.line, message, hint)
