"""A workbook's own bold, italic and struck words, as markup for a text that prints their cell."""

from collections.abc import Iterable, Mapping

from generator.core.located import Emphasis, Row
from generator.text.markup import escape


def with_emphasis(text: str, rows: Iterable[object], *, reads_markup: bool) -> str | None:
    """None if it has none. `rows` are the values that it may have come from."""
    for row in rows:
        if isinstance(row, Row) and (marked := _marked(text, row, getattr(row, "emphasis", {}), reads_markup)):
            return marked
    return None


def _marked(text: str, row: Row, cells: Mapping[str, Emphasis], reads_markup: bool) -> str | None:
    def typed(words: str) -> str:
        if not reads_markup:
            return escape(words)
        # It would undo the tag that follows.
        return words + "\\" if words.endswith("\\") and not words.endswith("\\\\") else words

    def marked(words: str, others: list[str]) -> str:
        if not others:
            return typed(words)
        cell = "".join(_tagged(typed(part.text), part.tags) for part in cells[others[0]])
        return cell.join(marked(around, others[1:]) for around in words.split(others[0]))

    if text in cells:
        return marked(text, [text])
    # A cell that looks alike throughout may be a single digit, and another cell may only quote this one.
    within = [cell for cell in cells if len(cells[cell]) > 1 and cell in text][:8]
    return marked(text, sorted(within, key=len, reverse=True)) if within and text not in row.values() else None


def _tagged(words: str, tags: tuple[str, ...]) -> str:
    return "".join(f"<{tag}>" for tag in tags) + words + "".join(f"</{tag}>" for tag in reversed(tags))
