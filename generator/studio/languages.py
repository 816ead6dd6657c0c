"""The languages that the page lists: those that a source has words in, and those of the cover and footers."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from generator.core.language_names import NAMES
from generator.files.bundled import BUNDLED
from generator.packs.model import Pack
from generator.tables.translations import languages_of


def known_languages() -> dict[str, object]:
    shipped = sorted(file.stem for file in (BUNDLED / "templates/common/words").glob("*.yaml"))
    return {"names": NAMES, "shipped": shipped}


def written_in(pack: Pack) -> str:
    """Empty if it isn't known. The built-in games are in English."""
    return pack.language or ("en" if pack.rules else "")


def own_languages(pack: Pack) -> list[str]:
    """Its own, and those of its words, its translated columns and its translated rules."""
    codes = {written_in(pack), *pack.node["words"].entries()}
    for table in pack.tables.values():
        codes.update(languages_of(table.headers).values())
    for part in pack.components.values():
        if isinstance(part.markdown.value, str):
            codes.update(_of_document(pack, PurePosixPath(part.markdown.value.replace("\\", "/"))))
    return sorted(filter(None, codes))


def _of_document(pack: Pack, name: PurePosixPath) -> Iterable[str]:
    """As in `rules.fr.md` or `fr/rules.md`."""
    root = pack.folder.root.resolve()
    folder = (root / name.parent).resolve()
    if not (folder.is_relative_to(root) and folder.is_dir()):
        return
    code = r"([a-z]{2}(?:-[A-Za-z]{2,4})?)"
    beside = re.compile(rf"{re.escape(name.stem)}[._-]{code}{re.escape(name.suffix)}")
    for path in folder.iterdir():
        found = beside.fullmatch(path.name) or ((path / name.name).is_file() and re.fullmatch(code, path.name))
        if found and found[1][:2] in NAMES:
            yield found[1]
