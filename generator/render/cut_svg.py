"""The lines for a cutting machine, as an SVG file at true size."""

from collections.abc import Sequence

from generator.core.geometry import Outline
from generator.render.svg_values import number, path_data


def cut_svg(size: tuple[float, float], cuts: Sequence[Outline], folds: Sequence[Outline]) -> bytes:
    """Machines' programs tell lines apart by their layer or by their colour, so the two kinds differ in both."""
    width, height = map(number, size)
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
        f' width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">',
    ]
    # Folds come first, since a piece that is cut loose may shift.
    for name, color, outlines in (("folds", "#0000ff", folds), ("cuts", "#ff0000", cuts)):
        pen = f'fill="none" stroke="{color}" stroke-width="0.1"'
        if paths := [f'<path d="{path_data(outline)}" {pen}/>' for outline in outlines if outline.segments]:
            lines += [f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}">', *paths, "</g>"]
    return "\n".join([*lines, "</svg>\n"]).encode()
