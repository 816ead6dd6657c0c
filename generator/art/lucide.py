"""Lucide's icons, as outlines on a square of 24. Its files hold only plain shapes, with nothing but their sizes."""

import re
import struct
import zlib
from functools import cache

from generator.core.geometry import Outline, together
from generator.core.pathdata import parse_path
from generator.text.shipped import package_folder

_SHAPE = re.compile(r"<(path|circle|ellipse|rect|line|polyline|polygon)\s([^>]*)>")
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)"')
_ZIP_ENTRY = struct.Struct("<4s14xI4xHH")
"""Its mark, the size of its packed file, and those of its name and of a field that follows that."""


@cache
def packed_icons() -> dict[str, bytes]:
    """By name. The zipfile module would take as long to list them as twenty cards do to print."""
    archive = (package_folder("lucide") / "lucide.zip").read_bytes()
    icons: dict[str, bytes] = {}
    start = 0
    while True:
        mark, size, name_size, extra_size = _ZIP_ENTRY.unpack_from(archive, start)
        if mark != b"PK\x03\x04":
            return icons
        start += _ZIP_ENTRY.size
        name = archive[start : start + name_size].decode().removesuffix(".svg")
        start += name_size + extra_size + size
        icons[name] = archive[start - size : start]


@cache
def lucide_outline(name: str) -> Outline:
    svg = zlib.decompress(packed_icons()[name], -zlib.MAX_WBITS).decode()
    shapes = [(tag, dict(_ATTRIBUTE.findall(attributes))) for tag, attributes in _SHAPE.findall(svg)]
    return together(parse_path(_path_data(tag, attributes)) for tag, attributes in shapes)


def _path_data(tag: str, attributes: dict[str, str]) -> str:
    def number(*names: str) -> float:
        return next((float(attributes[name]) for name in names if name in attributes), 0.0)

    if tag == "path":
        return attributes["d"]
    if tag == "line":
        return f"M{number('x1')} {number('y1')} {number('x2')} {number('y2')}"
    if tag in ("polyline", "polygon"):
        return f"M{attributes['points']}{'Z' if tag == 'polygon' else ''}"
    across, down = number("r", "rx", "ry"), number("r", "ry", "rx")
    if tag == "rect":
        return _rectangle(number("x"), number("y"), number("width"), number("height"), across, down)
    left, right, y = number("cx") - across, number("cx") + across, number("cy")
    return f"M{left} {y} A{across} {down} 0 1 1 {right} {y} A{across} {down} 0 1 1 {left} {y}"


def _rectangle(x: float, y: float, width: float, height: float, across: float, down: float) -> str:
    across, down = min(across, width / 2), min(down, height / 2)
    right, bottom, corner = x + width, y + height, f"A{across} {down} 0 0 1"
    if not across:
        return f"M{x} {y} H{right} V{bottom} H{x} Z"
    return (
        f"M{x + across} {y} H{right - across} {corner} {right} {y + down} "
        f"V{bottom - down} {corner} {right - across} {bottom} "
        f"H{x + across} {corner} {x} {bottom - down} "
        f"V{y + down} {corner} {x + across} {y} Z"
    )
