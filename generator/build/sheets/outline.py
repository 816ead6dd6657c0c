"""A PDF's bookmarks: each part, and under a rulebook its headings in the order in which they are read."""

from generator.build.kit import Chosen
from generator.core.scene import Bookmark
from generator.press.model import Piece, Plan


def outline(plan: Plan) -> list[tuple[Bookmark, int]]:
    """Each with the index of its page in the file."""
    firsts: dict[str, int] = {}
    books: dict[str, Piece] = {}
    leaves: dict[tuple[Piece, int], int] = {}
    for index, page in enumerate(plan.pages):
        for placement in page.placements:
            piece = placement.piece
            firsts.setdefault(piece.title, index)
            if piece.pages and placement.face == "front":
                books.setdefault(piece.title, piece)
                leaves[piece, placement.leaf] = index
    entries = []
    for title, first in firsts.items():
        entries.append((Bookmark(title, 0), first))
        chosen = books[title].design if title in books else None
        if isinstance(chosen, Chosen) and not chosen.design.component.secret:
            for leaf, scene in enumerate(chosen.scenes("front", books[title].copy)):
                for heading, level in scene.bookmarks:
                    # A PDF's outline can't skip a level, as headings may.
                    entries.append(
                        (Bookmark(heading, min(level, entries[-1][0].level + 1)), leaves[books[title], leaf])
                    )
    return entries
