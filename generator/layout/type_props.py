"""The properties of type."""

from typing import Annotated, TypedDict

from generator.layout.properties import ColorOrNone, Distance, Distances, Flag, FontSize, Name, between, choice


class InlineProps(TypedDict, total=False):
    """Those that can change within a line."""

    font: Name
    size: FontSize
    color: ColorOrNone
    bold: Flag
    italic: Flag
    underline: Flag
    strike: Flag
    upper: Flag
    spacing: Annotated[float, between(-0.2, 2)]


class TypeProps(InlineProps, total=False):
    leading: Annotated[float, between(0.5, 5)]
    paragraph_gap: Distance
    align: Annotated[str, choice("start", "left", "center", "right", "justify")]
    hyphenate: Flag
    outline: ColorOrNone
    outline_width: Distance
    shadow: ColorOrNone
    shadow_offset: Distances
    markup: Flag
    keywords: Flag
