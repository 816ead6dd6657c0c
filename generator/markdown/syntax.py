"""The dialect: CommonMark with tables, strikethrough and footnotes, and some things that it would misread."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote import footnote_plugin

_OWN_TAG = re.compile(r"""<(?:colou?r|style)=["']?[#\w-]{1,40}["']?>""", re.IGNORECASE)
_SPACED_PICTURE = re.compile(r"""!\[([^\]\n]{0,999})\]\(([^()"<>\n]{1,300}?)(?: +"([^"\n]{0,999})")?\)""")
_TIMES = re.compile("(?<=[0-9\ufdd1])\\*(?=[0-9\ufdd0])")
_DEEPEST = 60
"""markdown-it leaves out whatever lies deeper, so the reader must refuse well before that."""


class _Parser(MarkdownIt):
    """Addresses are only printed, so they stay as they were typed."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


def parser() -> MarkdownIt:
    markdown = _Parser("commonmark", {"store_labels": True, "maxNesting": _DEEPEST})
    # Each block's text is parsed later, by itself. Unjoined, an escaped character can be told from a bare one.
    markdown.enable(["table", "strikethrough"]).disable(["inline", "text_join"])
    footnote_plugin(markdown, inline=False, move_to_end=False, always_match_refs=True)
    markdown.inline.ruler.before("emphasis", "times", _as_token(_TIMES, "text_special"))
    markdown.inline.ruler.before("autolink", "own_tag", _as_token(_OWN_TAG, "html_inline"))
    markdown.inline.ruler.after("image", "spaced_picture", _spaced_picture)
    return markdown


def _as_token(pattern: re.Pattern[str], kind: str) -> Callable[[StateInline, bool], bool]:
    def rule(state: StateInline, silent: bool) -> bool:
        found = pattern.match(state.src, state.pos, state.posMax)
        if not found:
            return False
        if not silent:
            state.push(kind, "", 0).content = found[0]
        state.pos = found.end()
        return True

    return rule


def _spaced_picture(state: StateInline, silent: bool) -> bool:
    """Files and pieces have spaces in their names, which CommonMark allows only within < >."""
    found = _SPACED_PICTURE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("image", "img", 0)
        token.content, token.attrs = found[1], {"src": found[2].strip(), "title": found[3] or ""}
    state.pos = found.end()
    return True
