"""A folder with no pack.yaml: whether it holds finished cards, and those as a pack."""

import os
from collections.abc import Mapping
from pathlib import Path

from generator.core import limits
from generator.core.node import Node
from generator.core.options import OptionValue
from generator.core.picture_endings import has_picture_ending
from generator.core.problems import InputError, Place, Problems, quote, refuse
from generator.core.words import first_few, listing
from generator.files.folder import Folder
from generator.files.picture_names import folded
from generator.output.lists import LISTS, read_lists
from generator.output.owners import Owner
from generator.packs.model import Pack
from generator.tables.reading import SUFFIXES, Reading, read_table

_MAY_BE_NOTES = (".txt", ".json")
_OTHER_PICTURES = (".tif", ".tiff", ".bmp", ".heic", ".heif", ".avif")
_LEFT_BY_SYSTEMS = ("thumbs.db", "desktop.ini", "__macosx")
_DEEPEST_OUTPUT = 3
_MOST_NAMED = 5


def is_picture_folder(root: Path) -> bool:
    """It has pictures, but no pack, no table that they could be the art of, and no other source's output."""
    if not root.is_dir() or os.path.lexists(root / "pack.yaml"):
        return False
    names = _own_entries(root)
    pictures = _pictures_among(names, root)
    if not pictures or any(_is_table(root / name, pictures) for name in names):
        return False
    own = Owner("", (root,)).key(root)
    return all(each.owner == own for each in read_lists(root))


def _own_entries(root: Path) -> list[str]:
    """Without what is hidden, and what a build wrote, here or into a folder above."""
    try:
        names = sorted(os.listdir(root))
    except OSError:
        return []
    real = root.resolve()
    folders = [real, *real.parents][: _DEEPEST_OUTPUT + 1]
    written = {folder / name for folder in folders for each in read_lists(folder) for name in each.files}
    visible = [name for name in names if not name.startswith((".", "~$")) and name.lower() not in _LEFT_BY_SYSTEMS]
    return [name for name in visible if real / name not in written]


def _pictures_among(names: list[str], root: Path) -> list[str]:
    return [name for name in names if has_picture_ending(name) and os.path.isfile(root / name)]


def _is_table(path: Path, pictures: list[str]) -> bool:
    """A README or a program's data file is none, unless it is a table that names some of the pictures."""
    suffix = path.suffix.lower()
    if suffix not in SUFFIXES or not os.path.isfile(path):
        return False
    if suffix not in _MAY_BE_NOTES:
        return True
    try:
        table = read_table(path, path.name, Problems(), Reading())
    except InputError:
        return False
    known = {folded(name) for file in pictures for name in (file, file.rpartition(".")[0])}
    return any(folded(str(cell)) in known for row in table.rows for cell in row.values())


def open_picture_folder(root: Path, label: str, options: Mapping[str, OptionValue], problems: Problems) -> Pack:
    from generator.art.measuring import picture_size
    from generator.art.pictures import Pictures
    from generator.packs.finished.deck import pack_from_pictures
    from generator.packs.finished.sizes import Measure
    from generator.text.theme_fonts import ThemeFonts

    folder, names = Folder(root, label), _own_entries(root)
    files = _pictures_among(names, root)
    if len(files) > limits.PIECES:
        refuse("limit", f"There are more than {limits.PIECES:,} pictures.", "Split the folder.", Place(label))
    pictures = Pictures(folder, ThemeFonts(Node(None, problems), folder), problems, {})
    measures = {}
    for file in files:
        try:
            measures[file] = Measure(*picture_size(file, pictures))
        except InputError as error:
            problems.extend(error.problems)
    if not measures:
        problems.stop_on_errors()
    pack = pack_from_pictures(folder, measures, options, problems)
    _tell_what_is_left_out(sorted(set(names) - set(files)), pack, problems)
    return pack


def _tell_what_is_left_out(names: list[str], pack: Pack, problems: Problems) -> None:
    root, label = pack.folder.root, pack.folder.label
    strays = []
    for name in names:
        if name.lower().endswith(_OTHER_PICTURES):
            message = "Pictures of this kind aren't read, so it is left out."
            problems.warn("bad-image", message, "Save it as PNG, JPEG or SVG.", Place(label + name))
        elif name != "output" and not (root / name / LISTS).exists():
            strays.append(quote(f"{name}/" if os.path.isdir(root / name) else name))
    if strays:
        pack.notes.append(f"Left out: {listing(first_few(strays, _MOST_NAMED))}.")
