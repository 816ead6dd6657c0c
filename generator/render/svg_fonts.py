"""The fonts of a build, cut down to its characters, for embedding in SVG."""

import base64
import io
import logging
from collections.abc import Iterable, Iterator

from generator.core.scene import Group, Item, Run, Scene, SceneFont, Text


def data_uri(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def runs_in(items: Iterable[Item]) -> Iterator[Run]:
    for item in items:
        if isinstance(item, Text):
            yield from item.runs
        elif isinstance(item, Group):
            yield from runs_in(item.items)


def font_faces(scenes: Iterable[Scene]) -> dict[SceneFont, str]:
    """A CSS rule for each font that the Scenes use."""
    characters: dict[SceneFont, set[str]] = {}
    for scene in scenes:
        for run in runs_in(scene.items):
            characters.setdefault(run.font, set()).update(run.text)
    return {font: _font_face(font, used) for font, used in characters.items()}


def _font_face(font: SceneFont, characters: set[str]) -> str:
    """Without layout features, or a browser would kern what was measured unkerned."""
    from fontTools import subset
    from fontTools.ttLib import TTFont

    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True)
    small = TTFont(io.BytesIO(font.embeddable(characters)), recalcTimestamp=False)
    # The subsetter could drop these itself, but would first spend a second on reading them.
    for table in ("GSUB", "GPOS", "GDEF", "kern"):
        if table in small:
            del small[table]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=sorted(map(ord, characters)))
    subsetter.subset(small)
    small.flavor = "woff"
    small.save(file := io.BytesIO())
    return f"@font-face{{font-family:{font.key};src:url({data_uri('font/woff', file.getvalue())})}}"
