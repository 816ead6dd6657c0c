"""What the studio may open: the games, the SOURCE it was started on, and uploads. A request names them by id alone."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from generator.core.problems import did_you_mean, quote, refuse
from generator.files.bundled import BUILTIN, builtin_games
from generator.files.picture_names import PICTURE_SUFFIXES
from generator.studio.arranging import FONT_SUFFIXES
from generator.studio.preview import is_table
from generator.studio.uploads import Uploads
from generator.tables.reading import SUFFIXES

UPLOAD_BYTES = 20_000_000
UPLOAD_FILES = 200
"""Of one request. A larger drop comes in pieces."""
TABLES = SUFFIXES
PICTURES = PICTURE_SUFFIXES
_WATCHED = 5_000
_OWN = "pack"


class Source(Struct, frozen=True):
    """`location` is what a command is given, and `typed` what one would type for it."""

    id: str
    kind: str
    location: str
    typed: str

    def stamp(self) -> str:
        """Changes whenever a file is saved. Only the SOURCE that the studio was started on is followed."""
        if self.kind != "pack":
            return ""
        path, digest = Path(self.location), hashlib.sha256()
        if is_table(path):
            files = [
                str(path),
                *(file for file in _walk(path.parent) if file.lower().endswith(PICTURES + FONT_SUFFIXES)),
            ]
        else:
            files = list(_walk(path.parent if path.name == "pack.yaml" else path))
        for file in files:
            try:
                status = os.stat(file)
            except OSError:
                continue
            digest.update(ascii((file, status.st_mtime_ns, status.st_size, status.st_ino)).encode())
        return digest.hexdigest()[:16]


def _walk(root: Path) -> Iterator[str]:
    """Nearest first and bounded, since a table may lie in a home folder. Editors' scratch files don't count."""
    queue, seen = [str(root)], 0
    for folder in queue:
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError:
            continue
        for entry in entries:
            if entry.name.startswith((".", "~$")) or entry.name.endswith("~") or entry.name == "output":
                continue
            seen += 1
            if seen > _WATCHED:
                return
            if entry.is_dir(follow_symlinks=False):
                queue.append(entry.path)
            else:
                yield entry.path


class Sources:
    def __init__(self, given: str | None, uploads: Path) -> None:
        self.uploads = Uploads(uploads)
        self._known = {
            name: Source(name, "game", BUILTIN + name, BUILTIN + name if os.path.exists(name) else name)
            for name in builtin_games()
        }
        self.first = ""
        if given is None:
            return
        if not given.startswith(BUILTIN) and os.path.exists(given):
            self.first = _OWN
            self._known[_OWN] = Source(_OWN, "pack", given, given)
        elif (name := given.removeprefix(BUILTIN)) in self._known:
            self.first = name
        else:
            hint = f"Name a table, a pack's folder or a game. {did_you_mean(name, self._known)}"
            refuse("missing-file", f"There is no game, folder or file {quote(given, 200)}.", hint)

    def listed(self) -> list[Source]:
        return list(self._known.values())

    def get(self, name: str) -> Source | None:
        if upload := self.uploads.get(name):
            return Source(name, "upload", str(upload.location), upload.content.name)
        return self._known.get(name)
