"""Writing a build's files: all of them or none, and never at the cost of anyone else's."""

import contextlib
import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from generator.core.problems import Place, refuse

LEDGER = ".pnpkit"
"""A folder with a list, for each kind of build, of the files that it last wrote."""


def json_bytes(document: object) -> bytes:
    return (json.dumps(document, indent=1, ensure_ascii=False) + "\n").encode("utf-8", "backslashreplace")


def write_files(folder: Path, job: str, files: Iterable[tuple[str, bytes]]) -> tuple[Path, ...]:
    """Everything is written aside first, then moved into place. What `job` wrote before and no longer does is
    removed, unless someone has changed it since.
    """
    missing = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    stage, written = None, {}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        stage = Path(tempfile.mkdtemp(prefix=f"{LEDGER}-", dir=folder))
        for index, (name, data) in enumerate(files):
            (stage / str(index)).write_bytes(data)
            written[name] = hashlib.sha256(data).hexdigest()
            assert len(written) == index + 1, f"two files are called {name}"
        (stage / str(len(written))).write_bytes(json_bytes(written))
        ledger = f"{LEDGER}/{job}.json"
        stale = {name: digest for name, digest in _read_ledger(folder / ledger).items() if name not in written}
        _move_in(stage, [folder / name for name in (*written, ledger)])
    except OSError as error:
        hint = "Check the folder's permissions and free space, close the file if it is open, or choose another with -o."
        refuse("cannot-write", f"The output can't be written: {error.strerror or error}.", hint, Place(str(folder)))
    finally:
        if stage:
            shutil.rmtree(stage, ignore_errors=True)
        for path in missing:
            with contextlib.suppress(OSError):
                path.rmdir()
    _remove_stale(folder, stale)
    return tuple(folder / name for name in written)


def _move_in(stage: Path, targets: list[Path]) -> None:
    """If one move fails, or is interrupted, the earlier files are put back."""
    done: list[tuple[Path, Path | None]] = []
    try:
        for index, target in enumerate(targets):
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                raise OSError(f"{target.name} is a folder")
            earlier = stage / f"{index}.old" if os.path.lexists(target) else None
            done.append((target, earlier))
            if earlier:
                _keep(target, earlier)
            (stage / str(index)).replace(target)
    except BaseException:
        for target, earlier in done:
            with contextlib.suppress(OSError):
                if earlier:
                    earlier.replace(target)
                else:
                    target.unlink()
        raise


def _keep(target: Path, earlier: Path) -> None:
    """A link leaves the old file in place until the new one replaces it."""
    try:
        os.link(target, earlier, follow_symlinks=False)
    except (OSError, NotImplementedError):
        target.replace(earlier)


def _read_ledger(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _remove_stale(folder: Path, stale: dict[str, str]) -> None:
    root = folder.resolve()
    for name, digest in stale.items():
        with contextlib.suppress(OSError, ValueError, TypeError):
            path = (root / name).resolve()
            if path.is_relative_to(root) and hashlib.sha256(path.read_bytes()).hexdigest() == digest:
                path.unlink()
                while (path := path.parent) != root:
                    path.rmdir()
