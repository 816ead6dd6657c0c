"""What layouts draw with: a pack's colours, fonts, icons and pictures, and the ink and bleed of this build."""

from collections.abc import Mapping

from msgspec import Struct

from generator.art.emoji import Emoji
from generator.art.icons import Icons
from generator.art.pictures import Pictures
from generator.core.colors import Color
from generator.core.problems import Problems
from generator.expressions.values import full_names
from generator.packs.model import Pack
from generator.text.theme_fonts import ThemeFonts


class Assets(Struct, frozen=True):
    palette: Mapping[str, Color]
    fonts: ThemeFonts
    pictures: Pictures
    icons: Icons
    low_ink: bool
    bleed: float
    language: str
    emoji: Emoji
    has_emphasis: bool
    """Some of its tables' cells have words that stand out."""
    full_names: Mapping[str, str] = {}
    """For hints: how an expression reads each of the pack's tables, deals, options and values."""


def load_assets(
    pack: Pack, problems: Problems, *, low_ink: bool = False, bleed: float = 0.0, language: str = ""
) -> Assets:
    """`language` takes the place of the pack's."""
    theme = pack.theme
    fonts = ThemeFonts(theme.node["fonts"], theme.font_folder or pack.folder, theme.fonts_like_body)
    held = {name: data for table in pack.tables.values() for name, data in table.pictures.items()}
    pictures = Pictures(pack.folder, fonts, problems, held)
    icons = Icons(theme.node["icons"], theme.colors, pictures)
    has_emphasis = any(table.has_emphasis for table in pack.tables.values())
    language = language or pack.language
    holders = {
        "tables": pack.tables,
        "game": pack.node["deal"].value,
        "options": pack.options,
        "values": pack.values.value,
    }
    names = full_names(holders)
    return Assets(theme.colors, fonts, pictures, icons, low_ink, bleed, language, Emoji(fonts), has_emphasis, names)
