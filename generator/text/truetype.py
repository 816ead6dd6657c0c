"""Writing small TrueType fonts: the one that holds the game symbols, and those that a PDF embeds.

fontTools could, and the tests have it read them. But to load it takes as long as to lay out a deck of fifty cards.
"""

import struct
from collections.abc import Sequence
from itertools import accumulate, pairwise

import uharfbuzz as hb

from generator.core.geometry import Point
from generator.core.scene import Cluster

_EM = 2000
"""Twice the usual, since a curve may start midway between two of a font's points."""
_FURTHEST = 16_383
"""So that the step from any point to any other fits in 16 bits."""
_CHECKSUM = 0xB1B0AFBA


class Contours:
    """A pen, as fontTools has them, that gathers one glyph's points."""

    def __init__(self) -> None:
        self.points: list[tuple[int, int, bool]] = []
        """Each with whether it is on the curve."""
        self.ends: list[int] = []
        self.scale, self.x, self.y = 1.0, 0.0, 0.0

    def lineTo(self, point: Point, is_on_curve: bool = True) -> None:
        self.points.append((round(point[0] * self.scale + self.x), round(point[1] * self.scale + self.y), is_on_curve))

    moveTo = lineTo

    def qCurveTo(self, *points: Point) -> None:
        for control in points[:-1]:
            self.lineTo(control, False)
        self.lineTo(points[-1])

    def curveTo(self, *points: Point) -> None:
        from fontTools.cu2qu import curve_to_quadratic

        x, y, _ = self.points[-1]
        start = (x - self.x) / self.scale, (y - self.y) / self.scale
        self.qCurveTo(*curve_to_quadratic((start, *points), 1 / self.scale)[1:])

    def closePath(self) -> None:
        start = self.ends[-1] + 1 if self.ends else 0
        if len(self.points) > start + 1 and self.points[-1] == self.points[start]:
            self.points.pop()
        self.ends.append(len(self.points) - 1)


def font_of_clusters(font: hb.Font, name: str, clusters: Sequence[Cluster]) -> bytes:
    """Each cluster becomes one glyph. Drawn anew, they are alike whatever kind of font they come from."""
    scale = _EM / font.face.upem
    glyphs = []
    for cluster in clusters:
        contours = Contours()
        for number, x, y in cluster.glyphs:
            contours.scale, contours.x, contours.y = scale, x * _EM, -y * _EM
            font.draw_glyph_with_pen(number, contours)
        glyphs.append((contours, round(cluster.advance * _EM)))
    return truetype_file(name, _EM, glyphs)


def _glyph(contours: Contours) -> tuple[bytes, int]:
    """Its record, and its left edge."""
    if not 0 < len(contours.points) <= 0x7FFF:
        return b"", 0
    xs, ys, flags = zip(*contours.points, strict=True)
    if min(*xs, *ys) < -_FURTHEST or max(*xs, *ys) > _FURTHEST:
        xs, ys = (tuple(min(max(number, -_FURTHEST), _FURTHEST) for number in own) for own in (xs, ys))
    count, ends = len(flags), contours.ends
    steps = [after - before for own in (xs, ys) for before, after in pairwise((0, *own))]
    head = struct.pack(f">5h{len(ends)}HH", len(ends), min(xs), min(ys), max(xs), max(ys), *ends, 0)
    record = head + bytes(flags) + struct.pack(f">{2 * count}h", *steps)
    return record + bytes(-len(record) % 4), min(xs)


def _character_map(characters: Sequence[str]) -> bytes:
    groups = sorted((ord(char), ord(char), number) for number, char in enumerate(characters, 1))
    head = struct.pack(">HHHHIHHIII", 0, 1, 3, 10, 12, 12, 0, 16 + 12 * len(groups), 0, len(groups))
    return head + b"".join(struct.pack(">III", *group) for group in groups)


def _names(name: str) -> bytes:
    """The family's, the full one and the PostScript one, all alike."""
    text, kinds = name.encode("utf-16-be"), (1, 4, 6)
    records = b"".join(struct.pack(">6H", 3, 1, 0x409, kind, len(text), 0) for kind in kinds)
    return struct.pack(">3H", 0, len(kinds), 6 + len(records)) + records + text


def truetype_file(name: str, em: int, glyphs: Sequence[tuple[Contours, int]], characters: Sequence[str] = ()) -> bytes:
    """`glyphs` has the outline and advance of each from number 1 on, and `characters` what they stand for."""
    glyphs = [(Contours(), em // 2), *((contours, min(max(advance, 0), 0x7FFF)) for contours, advance in glyphs)]
    records, lefts = zip(*(_glyph(contours) for contours, _ in glyphs), strict=True)
    advances, count = [advance for _, advance in glyphs], len(glyphs)
    points = min(max(len(contours.points) for contours, _ in glyphs), 0x7FFF)
    rings = min(max(len(contours.ends) for contours, _ in glyphs), 0x7FFF)
    ascent, descent, widest = em * 9 // 10, em // 5, max(advances)
    tables = {
        "OS/2": struct.pack(
            ">HhHH54xHHHhhhHH", 0, em // 2, 400, 5, 0x40, 0, 0xFFFF, ascent, -descent, 0, ascent, descent
        ),
        "cmap": _character_map(characters),
        "glyf": b"".join(records) or bytes(4),
        "head": struct.pack(
            ">IIIIHH16x4hHHhhh", 1 << 16, 1 << 16, 0, 0x5F0F3CF5, 3, em, -em, -em, 3 * em, 2 * em, 0, 8, 2, 1, 0
        ),
        "hhea": struct.pack(">IhhhHhhhh14xH", 1 << 16, ascent, -descent, 0, widest, min(lefts), 0, widest, 1, count),
        "hmtx": b"".join(struct.pack(">Hh", *metrics) for metrics in zip(advances, lefts, strict=True)),
        "loca": struct.pack(f">{count + 1}I", 0, *accumulate(map(len, records))),
        "maxp": struct.pack(">IHHH4xH16x", 1 << 16, count, points, rings, 2),
        "name": _names(name),
        "post": struct.pack(">I28x", 3 << 16),
    }
    return _packed(tables)


def _sum_of(data: bytes) -> int:
    return int(sum(struct.unpack(f">{len(data) // 4}I", data)) % 2**32)


def _packed(tables: dict[str, bytes]) -> bytes:
    power = len(tables).bit_length() - 1
    index = struct.pack(">I4H", 1 << 16, len(tables), 16 << power, power, 16 * len(tables) - (16 << power))
    body, starts = b"", {}
    for tag, table in tables.items():
        padded, starts[tag] = table + bytes(-len(table) % 4), 12 + 16 * len(tables) + len(body)
        index += struct.pack(">4sIII", tag.encode(), _sum_of(padded), starts[tag], len(table))
        body += padded
    file = bytearray(index + body)
    struct.pack_into(">I", file, starts["head"] + 8, (_CHECKSUM - _sum_of(bytes(file))) % 2**32)
    return bytes(file)
