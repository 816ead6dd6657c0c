"""Small colour profiles, written out by hand, so that the right colours can be worked out without a profile reader."""

import struct
from itertools import product

D50 = (0.9642, 1.0, 0.8249)
ADOBE_PRIMARIES = ((0.60974, 0.31111, 0.01947), (0.20528, 0.62567, 0.06087), (0.14919, 0.06322, 0.74457))
PRESS_GREEN = (40, 160, 70)
_PRESS_GREEN_AS_LAB = (58.1, -48, 37)


def _numbers(values):
    return b"".join(struct.pack(">i", round(value * 65536)) for value in values)


def _xyz(values):
    return b"XYZ \0\0\0\0" + _numbers(values)


def _gamma(value):
    return b"curv\0\0\0\0" + struct.pack(">IH2x", 1, round(value * 256))


def _profile(kind, space, connection, tags):
    tags = {b"wtpt": _xyz(D50), **tags}
    table, body, start = b"", b"", 132 + 12 * len(tags)
    for name, content in tags.items():
        table += name + struct.pack(">2I", start + len(body), len(content))
        body += content
    head = struct.pack(">I4xI", start + len(body), 0x02100000) + kind + space + connection + bytes(12) + b"acsp"
    return (head.ljust(68, b"\0") + _numbers(D50)).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


def adobe_rgb():
    tags = {}
    for letter, primary in zip((b"r", b"g", b"b"), ADOBE_PRIMARIES, strict=True):
        tags |= {letter + b"XYZ": _xyz(primary), letter + b"TRC": _gamma(2.2)}
    return _profile(b"mntr", b"RGB ", b"XYZ ", tags)


def linear_grey():
    return _profile(b"mntr", b"GRAY", b"XYZ ", {b"kTRC": _gamma(1)})


def press():
    """Cyan with yellow prints as PRESS_GREEN, no ink as white, and every other mix as black."""
    labs = {(0, 0, 0, 0): (100, 0, 0), (1, 0, 1, 0): _PRESS_GREEN_AS_LAB}
    grid = b""
    for inks in product((0, 1), repeat=4):
        lightness, a, b = labs.get(inks, (0, 0, 0))
        grid += bytes((round(lightness * 2.55), round(a + 128), round(b + 128)))
    straight, identity = bytes(range(256)), _numbers((1, 0, 0, 0, 1, 0, 0, 0, 1))
    table = b"mft1\0\0\0\0" + bytes((4, 3, 2, 0)) + identity + straight * 4 + grid + straight * 3
    return _profile(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table})
