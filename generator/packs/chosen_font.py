"""The font that `--set font=` gives a bare table, as a theme."""

import os
import re
from pathlib import Path

from msgspec.structs import replace

from generator.core.node import Node
from generator.core.problems import Place, Problems
from generator.files.folder import Folder
from generator.packs.model import Theme
from generator.packs.theme import read_theme

_OTHER_STYLES = {"bold": "Bold", "italic": "Italic", "bold_italic": "BoldItalic"}


def theme_with_font(written: str, beside: Path, problems: Problems) -> Theme:
    """A file is looked for in the table's folder, and then as the shell would."""

    def theme_of(font: object) -> Theme:
        node = Node({"fonts": {"body": font}} if font else None, problems, Place(field="--set font"))
        # The default card's titles and labels are in `condensed`.
        return replace(read_theme(node), fonts_like_body=("condensed",) if font else ())

    for path in (beside / written, Path(os.path.expanduser(written))):
        if "." in path.name and os.path.isfile(path):
            path = path.resolve()
            return replace(theme_of(_with_its_styles(path)), font_folder=Folder(path.parent, ""))
    return theme_of(Path(written).name if "." in written else written)


def _with_its_styles(regular: Path) -> dict[str, str]:
    """Lora-Regular.ttf brings Lora-Bold.ttf and the rest, if they lie beside it."""
    family = re.sub("-Regular$", "", regular.stem)
    files = {style: f"{family}-{word}{regular.suffix}" for style, word in _OTHER_STYLES.items()}
    return {"regular": regular.name} | {
        style: name for style, name in files.items() if (regular.parent / name).is_file()
    }
