"""A new pack's files, into a folder that holds none."""

import contextlib
import os
from pathlib import Path

from generator.core.problems import Place, refuse


def create_folder(folder: Path, files: dict[str, bytes]) -> tuple[Path, ...]:
    """All of the files or none. Hidden entries, such as .git, don't count against an empty folder."""
    made: list[Path] = []
    place = Place(str(folder))
    try:
        if os.path.lexists(folder) and (not folder.is_dir() or any(n[0] != "." for n in os.listdir(folder))):
            refuse("cannot-write", "This is not an empty folder.", "Name a folder that doesn't exist yet.", place)
        for name, data in files.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    made.append(parent)
            with path.open("xb") as file:
                made.append(path)
                file.write(data)
    except BaseException as error:
        for path in reversed(made):
            with contextlib.suppress(OSError):
                if path.is_dir():
                    path.rmdir()
                else:
                    path.unlink()
        if not isinstance(error, OSError):
            raise
        hint = "Check the folder's permissions and free space, or name another."
        refuse("cannot-write", f"The pack can't be written: {error.strerror or error}.", hint, place)
    return tuple(folder / name for name in files)
