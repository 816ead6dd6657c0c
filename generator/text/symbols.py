"""A small font of game symbols, drawn here, so that suits, stars, ticks and arrows print as real text."""

import math

from generator.core.geometry import Box, Matrix, Outline, ellipse, moved, polyline, rectangle, then, turned
from generator.core.pathdata import parse_path
from generator.text.truetype import Contours, truetype_file

# Drawn in a square of 100, y down. Each glyph is its solid outlines and the holes in them.
_Drawing = tuple[list[Outline], list[Outline]]
_SOLIDS = {
    "♥♡❤": "M50 96C38 76 4 56 4 30C4 2 42 -2 50 26C58 -2 96 2 96 30C96 56 62 76 50 96Z",
    "♦♢": "M50 0Q66 28 88 50Q66 72 50 100Q34 72 12 50Q34 28 50 0Z",
    "♠♤": "M50 0C62 20 94 38 94 60C94 84 64 88 54 70Q56 90 68 100H32Q44 90 46 70C36 88 6 84 6 60C6 38 38 20 50 0Z",
    "♣♧": "M37 41A22 22 0 1 1 63 41A22 22 0 1 1 54 68Q56 90 68 100H32Q44 90 46 68A22 22 0 1 1 37 41Z",
    "◆◇": "M50 2L98 50L50 98L2 50Z",
}
_TICK = "M2 56L15 43L36 64L85 8L99 21L37 92Z"
_CROSS = "M8 21L21 8L50 37L79 8L92 21L63 50L92 79L79 92L50 63L21 92L8 79L37 50Z"
_ARROWS = {
    "→↘↓↙←↖↑↗": "M0 44H76L56 24L65 15L100 50L65 85L56 76L76 56H0Z",
    "⇒⇘⇓⇙⇐⇖⇑⇗": "M0 31H63L51 19L59 11L98 50L59 89L51 81L63 69H0V59H73L82 50L73 41H0Z",
    "➡⬊⬇⬋⬅⬉⬆⬈": "M0 36H54V10L100 50L54 90V64H0Z",
}
_BOTH_WAYS = {
    "↔↕": "M0 50L30 20V44H70V20L100 50L70 80V56H30V80Z",
    "⇔⇕": "M-4 50L30 14V34H70V14L104 50L70 86V66H30V86Z",
}
_PIPS = ("4", "26", "246", "0268", "02468", "023568")
_TWINS = {"✔": "✓", "✘": "✗", "✕": "✗", "✖": "✗", "►": "▶", "◄": "◀", "➔": "➡", "➜": "➡", "⭐": "★", "⬤": "●"}


def _shrunk(scale: float, y: float = 50) -> Matrix:
    return moved(50 * (1 - scale), y * (1 - scale), scale)


def _star(points: int, inner: float) -> Outline:
    spokes = [(math.pi * i / points, inner if i % 2 else 54) for i in range(2 * points)]
    centre = 54 if points % 2 else 50
    return polyline([(50 + r * math.sin(a), centre - r * math.cos(a)) for a, r in spokes], closed=True)


def _drawings() -> dict[str, _Drawing]:
    square = rectangle(Box(4, 4, 92, 92))
    solids = [(chars, parse_path(data), 50.0) for chars, data in _SOLIDS.items()]
    solids += [("●○", ellipse(square.box), 50), ("■□", square, 50), ("★☆", _star(5, 22), 54), ("✦✧", _star(4, 18), 50)]
    glyphs: dict[str, _Drawing] = {}
    for chars, outline, centre in solids:
        glyphs |= dict.fromkeys(chars, ([outline], []))
        glyphs[chars[1]] = [outline], [outline.through(_shrunk(0.78 if chars[0] in "●■" else 0.62, centre))]
    triangle = parse_path("M50 6L98 92H2Z")
    for quarter, (solid, hollow) in enumerate(zip("▲▶▼◀", "△▷▽◁", strict=True)):
        turn = turned(90 * quarter, 50, 50)
        glyphs[solid] = [triangle.through(turn)], []
        glyphs[hollow] = [triangle.through(turn)], [triangle.through(then(_shrunk(0.66, 64), turn))]
    for step, table in ((45, _ARROWS), (90, _BOTH_WAYS)):
        for chars, data in table.items():
            for i, char in enumerate(chars):
                glyphs[char] = [parse_path(data).through(turned(step * i, 50, 50))], []
    frame, inside = square.through(_shrunk(1.08)), square.through(_shrunk(0.9))
    glyphs["☐"] = [frame], [inside]
    for bare, boxed, data in (("✓", "☑", _TICK), ("✗", "☒", _CROSS)):
        glyphs[bare] = [parse_path(data)], []
        glyphs[boxed] = [frame, parse_path(data).through(_shrunk(0.66))], [inside]
    for char, pips in zip("⚀⚁⚂⚃⚄⚅", _PIPS, strict=True):
        dots = [ellipse(Box(18 + int(p) % 3 * 23, 18 + int(p) // 3 * 23, 18, 18)) for p in pips]
        glyphs[char] = [frame, *dots], [inside]
    return glyphs | {twin: glyphs[char] for twin, char in _TWINS.items()}


def build_symbol_font() -> bytes:
    from fontTools.pens.areaPen import AreaPen
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.pens.reverseContourPen import ReverseContourPen

    drawings, glyphs = _drawings(), []
    for solids, holes in drawings.values():
        pen = Contours()
        for outline, is_hole in [(o, False) for o in solids] + [(o, True) for o in holes]:
            contour, area = RecordingPen(), AreaPen()
            draw = {"M": contour.moveTo, "L": contour.lineTo, "C": contour.curveTo, "Z": contour.closePath}
            for op, c in outline.through((7.4, 0, 0, -7.4, 60, 715)).segments:
                draw[op](*zip(c[::2], c[1::2], strict=True))
            contour.replay(area)
            contour.replay(ReverseContourPen(pen) if (area.value > 0) != is_hole else pen)
        glyphs.append((pen, 860))
    return truetype_file("pnpkitSymbols", 1000, glyphs, list(drawings))
