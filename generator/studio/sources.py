"""What the studio may open: the games, the SOURCE it was started on, and uploads. A request names them by id alone."""

import hashlib
import os
import re
import secrets
import shutil
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from generator.core.problems import did_you_mean, quote, refuse
from generator.core.words import slug
from generator.files.bundled import BUILTIN, builtin_games
from generator.files.picture_names import PICTURE_SUFFIXES
from generator.output.names import on_disk
from generator.studio.preview import is_table
from generator.tables.reading import SUFFIXES

UPLOAD_BYTES = 20_000_000
UPLOAD_FILES = 200
TABLES = SUFFIXES
PICTURES = PICTURE_SUFFIXES
_UPLOADS_KEPT = 16
_WATCHED = 5_000
_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_OWN = "pack"


@dataclass(frozen=True)
class Source:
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
            files = [str(path), *(file for file in _walk(path.parent) if file.lower().endswith(PICTURES + _FONTS))]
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
        self._uploads, self._lock = uploads, threading.Lock()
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
        with self._lock:
            return [source for source in self._known.values() if source.kind != "upload"]

    def get(self, name: str) -> Source | None:
        return self._known.get(name)

    def add(self, files: list[tuple[str, bytes]]) -> Source:
        """One table, and any pictures that it names, or else finished cards, in a folder of their own."""
        named = {_plain_name(name): data for name, data in files}
        tables = [name for name in named if name.lower().endswith(TABLES)]
        hint = "Drop one CSV, TSV, XLSX, ODS, YAML or JSON file, with any pictures that it names; or finished cards."
        for name in named:
            if not name.lower().endswith(TABLES + PICTURES) or name.lower() == "pack.yaml":
                refuse("unreadable-file", f"{quote(name)} is not a table or a picture.", hint)
        if len(tables) > 1 or not named:
            refuse("wrong-type", f"That is {len(tables) or 'no'} tables.", hint)
        folder = self._uploads / f"upload-{secrets.token_hex(6)}"
        # Finished cards take their title from their folder.
        typed = tables[0] if tables else "cards"
        target = folder if tables else folder / typed
        target.mkdir(parents=True)
        for name, data in named.items():
            (target / on_disk(name)).write_bytes(data)
        source = Source(folder.name, "upload", str(folder / on_disk(typed)), typed)
        with self._lock:
            self._known[source.id] = source
            for old in [s.id for s in self._known.values() if s.kind == "upload"][:-_UPLOADS_KEPT]:
                del self._known[old]
                shutil.rmtree(self._uploads / old, ignore_errors=True)
        return source


def _plain_name(name: str) -> str:
    """The name as it was, so that cells still find their pictures, unless some platform would misread it."""
    stem, suffix = os.path.splitext(re.split(r"[\\/]", name)[-1])
    usual = re.fullmatch(r"\w[\w .,()+&'-]*", stem) and len(stem.encode()) < 200 and not slug(stem).endswith("_")
    return (stem if usual else slug(stem)) + re.sub(r"[^\w.]", "", suffix)[:10]
