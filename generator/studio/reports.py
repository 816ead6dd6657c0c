"""What the page is told of a build, as JSON."""

from typing import NotRequired, TypedDict

ProblemView = dict[str, str | int | None]


class PartView(TypedDict):
    id: str
    title: str
    count: int


class PageView(TypedDict):
    number: int
    titles: list[str]
    back: bool
    stock: str
    size: tuple[float, float]
    picture: str


class FaceView(TypedDict):
    face: str
    size: tuple[float, float]
    picture: str


class PieceView(TypedDict):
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
    stale: NotRequired[bool]
    """`kit` is the last good one, not this build's."""
