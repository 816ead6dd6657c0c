"""Sheets that were fetched, in place of the files that they were saved as before."""

import contextlib
import os
import shutil
from pathlib import Path

from generator.core.problems import Place, refuse


def save_fetched(fetched: dict[Path, bytes]) -> dict[Path, Path | None]:
    """The files that changed, each with where its earlier content is kept. All are written before any is replaced."""
    staged: dict[Path, Path] = {}
    changed: dict[Path, Path | None] = {}
    try:
        for file, data in fetched.items():
            if file.exists() and file.read_bytes() == data:
                continue
            file.parent.mkdir(parents=True, exist_ok=True)
            staged[file] = file.with_name(f".{file.name}.{os.getpid()}.part")
            with staged[file].open("xb") as part:
                part.write(data)
        for file, path in staged.items():
            changed[file] = _keep(file)
            os.replace(path, file)
    except OSError as error:
        hint = "Close it in your spreadsheet program, and check the folder's permissions and free space."
        refuse("cannot-write", f"The sheet can't be saved: {error.strerror or error}.", hint, Place(str(file)))
    finally:
        for path in staged.values():
            with contextlib.suppress(OSError):
                path.unlink()
    return changed


def _keep(file: Path) -> Path | None:
    """It may hold changes that were made here, and not in the sheet."""
    if not file.exists():
        return None
    kept = file.with_name(f"{file.name}.before-pull")
    # It may be a link, which must not be written through.
    kept.unlink(missing_ok=True)
    shutil.copy2(file, kept)
    return kept
