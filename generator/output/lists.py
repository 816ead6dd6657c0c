"""The lists in `.pnpkit/`: for each source and kind of build, the files that it wrote."""

import hashlib
import json
import os
import re
from collections.abc import Collection
from pathlib import Path, PureWindowsPath

from msgspec import Struct

from generator.core import limits
from generator.core.patterns import pattern
from generator.output.names import on_disk

LISTS = ".pnpkit"
_FORMAT = 2
_DIGEST = pattern("[0-9a-f]{64}")
_IN_NO_NAME = pattern("[\0\ud800-\udc7f\udd00-\udfff]")


class FileList(Struct):
    """Release 1 wrote only `files`, so its lists have no `owner` and no `id`."""

    path: Path
    owner: str
    id: str
    job: str
    files: dict[str, str]
    """The digest of each, by its name."""

    def to_bytes(self) -> bytes:
        document = {"format": _FORMAT, "owner": self.owner, "id": self.id, "job": self.job, "files": self.files}
        return (json.dumps(document if self.owner else self.files, indent=1) + "\n").encode()

    def looks_like(self, pack_id: str, names: Collection[str]) -> bool:
        """Whether a list of release 1 is of this source. Only the names of its files can tell."""
        stem = re.escape(pack_id if self.job == "kit" else f"{pack_id}-{self.job}")
        tts = re.escape(f"tts/{pack_id}.json")
        named_after_it = re.compile(rf"{stem}\.pdf|{stem}(-0*1)?\.json|(svg|png)/pages/{stem}-0*1\.(svg|png)|{tts}")
        if any(named_after_it.fullmatch(name) for name in self.files):
            return True
        return len(self.files) > 1 and all(name in names for name in self.files)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_on_disk(path: Path) -> str | None:
    """None for what pnpkit never writes, such as a link, and for what it can't read."""
    try:
        if path.is_symlink() or not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (OSError, ValueError):
        return None


def read_lists(folder: Path) -> list[FileList]:
    """A damaged list is passed over. Its files then count as the user's, so that none is lost."""
    try:
        names = sorted(os.listdir(folder / LISTS))
    except (OSError, ValueError):
        return []
    lists = [_read_list(folder / LISTS / name) for name in names if name.endswith(".json")]
    return [each for each in lists if each]


def _read_list(path: Path) -> FileList | None:
    try:
        if not path.is_file() or path.stat().st_size > limits.FILE_BYTES:
            return None
        document = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    match document:
        case {"owner": str(owner), "id": str(pack_id), "job": str(job), "files": dict(files)}:
            return FileList(path, owner, pack_id, job, _sound_entries(files))
        case dict() if files := _sound_entries(document):
            return FileList(path, "", "", path.stem, files)
    return None


def _sound_entries(files: dict[str, object]) -> dict[str, str]:
    entries = {}
    for name, digest in files.items():
        if isinstance(digest, str) and _DIGEST.fullmatch(digest) and _is_name_inside(name):
            entries[on_disk(name)] = digest
    return entries


def _is_name_inside(name: str) -> bool:
    # As a path of Windows, which has the most ways to lead out of a folder.
    path = PureWindowsPath(name)
    return bool(path.parts) and not path.anchor and ".." not in path.parts and not _IN_NO_NAME.search(name)
