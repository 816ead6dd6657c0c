"""What layouts draw with: a pack's colours, fonts, icons and pictures, and the ink and bleed of this build."""

from collections.abc import Mapping
from dataclasses import dataclass

from generator.art.icons import Icons
from generator.art.pictures import Pictures
from generator.core.colors import Color
from generator.core.problems import Problems
from generator.packs.model import Pack
from generator.text.theme_fonts import ThemeFonts


@dataclass(frozen=True)
class Assets:
    palette: Mapping[str, Color]
    fonts: ThemeFonts
    pictures: Pictures
    icons: Icons
    low_ink: bool
    bleed: float


def load_assets(pack: Pack, problems: Problems, *, low_ink: bool = False, bleed: float = 0.0) -> Assets:
    theme = pack.theme
    fonts = ThemeFonts(theme.node["fonts"], pack.folder)
    held = {name: data for table in pack.tables.values() for name, data in table.pictures.items()}
    pictures = Pictures(pack.folder, fonts, problems, held)
    icons = Icons(theme.node["icons"], theme.colors, pictures)
    return Assets(theme.colors, fonts, pictures, icons, low_ink, bleed)
