"""A build's files into its folder."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import IO

from generator.core.problems import Place, Problems, quote, refuse
from generator.core.words import count_of, listing
from generator.files.locks import locked
from generator.output.changes import Changes, KeptFile, NewFile
from generator.output.lists import digest_of, read_lists
from generator.output.names import on_disk, without_case
from generator.output.owners import Owner
from generator.output.staging import Stage, staging

_NAMED = 4


def write_files(
    folder: Path,
    owner: Owner,
    job: str,
    files: Iterable[tuple[str, bytes | IO[bytes]]],
    problems: Problems,
    notes: list[str] | None = None,
) -> tuple[Path, ...]:
    """Everything is written aside first, then moved into place. `job` sets a source's kinds of build apart.

    What this job wrote before for this owner is replaced or removed. Any other file in the way gets another name,
    and a warning. `notes` is told of what is removed.
    """
    folder = Path(on_disk(str(folder)))
    try:
        with staging(folder) as stage:
            new = _stage_all(stage, files)
            with locked(folder):
                changes = Changes(stage, owner, job, new)
                changes.make()
    except OSError as error:
        hint = "Check the folder's permissions and free space, close the file if it is open, or choose another with -o."
        refuse("cannot-write", f"The output can't be written: {error.strerror or error}.", hint, Place(str(folder)))
    _report(changes.kept, folder, problems)
    if changes.removed and notes is not None:
        names = [path.name for path in changes.removed]
        gone = listing(names) if len(names) <= _NAMED else count_of(len(names), "file")
        notes.append(f"Removed what an earlier build of this wrote, and this one doesn't: {gone}.")
    return tuple(folder / name for name in new)


def folders_of_others(folder: Path, owner: Owner, within: str) -> set[str]:
    """The folders in `folder`/`within` that hold files of another source."""
    key = owner.key(folder)
    names = [name for each in read_lists(folder) if each.owner not in ("", key) for name in each.files]
    parents = {PurePosixPath(name).parent for name in names if os.path.exists(folder / name)}
    return {without_case(parent.name) for parent in parents if str(parent.parent) == within}


def _stage_all(stage: Stage, files: Iterable[tuple[str, bytes | IO[bytes]]]) -> dict[str, NewFile]:
    new, taken = {}, set()
    for name, data in files:
        if without_case(name) in taken:
            message = f"Two files of this build would be called {quote(name, 200)}."
            refuse("cannot-write", message, "Rename the pack's folder, or the table.", Place(str(stage.path.parent)))
        taken.add(without_case(name))
        new[on_disk(name)] = _staged(stage, data)
    return new


def _staged(stage: Stage, data: bytes | IO[bytes]) -> NewFile:
    if isinstance(data, bytes):
        return NewFile(stage.add(data), digest_of(data))
    path, digest = stage.add(b""), hashlib.sha256()
    data.seek(0)
    with path.open("wb") as file:
        while chunk := data.read(2**20):
            file.write(chunk)
            digest.update(chunk)
    return NewFile(path, digest.hexdigest())


def _report(kept: list[KeptFile], folder: Path, problems: Problems) -> None:
    by_source: dict[str, list[str]] = {}
    for name, new_name, written_for in kept:
        if written_for is None:
            message = f"pnpkit didn't write this file, or it has been changed since. It is kept as {new_name}."
            problems.warn("file-kept", message, "Delete that if you don't need it.", Place(str(folder / name)))
        else:
            by_source.setdefault(written_for, []).append(f"{name} as {new_name}")
    for written_for, moves in by_source.items():
        if len(moves) > _NAMED:
            moves[_NAMED:] = [f"{count_of(len(moves) - _NAMED, 'more file')} in the same way"]
        source = f"another source, {quote(written_for)}," if written_for else "another source"
        message = f"Files of {source} were in the way. Kept {listing(moves)}."
        problems.warn("file-kept", message, "Give each source a folder of its own with -o.", Place(str(folder)))
