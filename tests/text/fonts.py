"""Small fonts for the tests, whose every glyph is a bar."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation


def bar_font(chars, family="Bars", *, features="", heavier=0, flavor=None, blank="", permission=0, default_weight=400):
    """Each is half an em wide. With `heavier`, it is variable, and so much wider at weight 700."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for point in ((100, 700), (400, 700), (400, 0)):
        pen.lineTo(point)
    pen.closePath()
    bar, empty = pen.glyph(), TTGlyphPen(None).glyph()
    names = {ord(char): f"u{ord(char):X}" for char in {*chars, " "}}
    order, builder = [".notdef", *sorted(names.values())], FontBuilder(1000, isTTF=True)
    unseen = {names[ord(char)] for char in blank + " "}
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: empty if name in unseen else bar for name in order})
    builder.setupHorizontalMetrics(dict.fromkeys(order, (500, 100)))
    builder.setupHorizontalHeader(ascent=900, descent=-100)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family.replace(" ", "")})
    builder.setupOS2(fsType=permission, usWeightClass=default_weight)
    builder.setupPost()
    if features:
        builder.addOpenTypeFeatures(features)
    if heavier:
        builder.setupFvar([("wght", default_weight, default_weight, 700, "Weight")], [])
        moves = [(0, 0), (0, 0), (heavier, 0), (heavier, 0), (0, 0), (heavier, 0), (0, 0), (0, 0)]
        builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, moves)] for name in order if name not in unseen})
    builder.font.flavor = flavor
    builder.save(file := io.BytesIO())
    return file.getvalue()


def as_body(font, name="own.ttf"):
    return {"files": {name: font}, "top": {"theme": {"fonts": {"body": name}}}}
