"""What the page is told of a build, as JSON."""

from typing import NotRequired, TypedDict

ProblemView = dict[str, str | int | None]


class PartView(TypedDict):
    id: str
    title: str
    count: int
    secret: bool


class PageView(TypedDict):
    number: int
    titles: list[str]
    back: bool
    secrets: list[str]
    """The secret parts whose fronts it shows."""
    stock: str
    size: tuple[float, float]
    picture: str


class FaceView(TypedDict):
    face: str
    size: tuple[float, float]
    picture: str


class PieceView(TypedDict):
    id: str
    """As --only names it."""
    part: str
    name: str
    copies: int
    faces: list[FaceView]
    problems: list[int]
    """Their positions in the kit's list."""


class KitView(TypedDict):
    """It names its pictures by their keys."""

    ok: bool
    broken: bool
    id: str
    seed: str | None
    printing: dict[str, str]
    """The paper, and what came from the settings file, as the address would have them."""
    notes: list[str]
    parts: list[PartView]
    only: list[str]
    stock: dict[str, int]
    pages: list[PageView]
    pieces: list[PieceView]
    problems: list[ProblemView]


class BuildReport(TypedDict):
    stamp: str
    kind: str
    about: dict[str, object]
    kit: KitView | None
    ok: bool
    problems: list[ProblemView]
    command: str
    implied: dict[str, str]
    """What the address left open, and chance or the settings file decided."""
    parts: NotRequired[list[PartView]]
    """If none was chosen, so that there is no kit to list them."""
    stale: NotRequired[bool]
    """`kit` is the last good one, not this build's."""
