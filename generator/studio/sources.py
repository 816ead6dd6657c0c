"""What the studio may open: the games, the SOURCE it was started on, and uploads. A request names them by id alone."""

import hashlib
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec import Struct

from generator.build.result import StrPath
from generator.build.settings import settings_path
from generator.core.picture_endings import PICTURE_SUFFIXES
from generator.core.problems import UsageError, did_you_mean, quote, refuse
from generator.core.words import key_of
from generator.files.bundled import BUILTIN, builtin_games
from generator.studio.arranging import FONT_SUFFIXES
from generator.studio.uploads import Uploads
from generator.studio.wording import for_upload

UPLOAD_BYTES = 20_000_000
UPLOAD_FILES = 200
"""Of one request. A larger drop comes in pieces."""
_WATCHED = 5_000
_OWN = "pack"


class Source(Struct, frozen=True):
    """`location` is what a command is given, and `typed` what one would type for it."""

    id: str
    kind: str
    location: str
    typed: str

    def stamp(self) -> str:
        """Changes with any file that a build reads and the user may save."""
        digest = hashlib.sha256()
        for file in (*self._followed(), str(settings_path())):
            try:
                status = os.stat(file)
            except OSError:
                continue
            # A file may be emptied and written within one tick of the disk's clock.
            digest.update(ascii((file, status.st_mtime_ns, status.st_size, status.st_ino)).encode())
        return digest.hexdigest()[:16]

    def _followed(self) -> list[str]:
        """Only the SOURCE that the studio was started on is followed."""
        if self.kind != "pack":
            return []
        path = Path(self.location)
        if not is_table(path):
            return list(_walk(path.parent if path.name == "pack.yaml" else path))
        beside = [file for file in _walk(path.parent) if file.lower().endswith(PICTURE_SUFFIXES + FONT_SUFFIXES)]
        return [str(path), *beside]

    def without_folder(self, text: str) -> str:
        """Where an upload is kept means nothing to the user."""
        if self.kind != "upload":
            return text
        folder = os.path.dirname(self.location)
        text = for_upload(text).replace(self.location, self.typed)
        return text.replace(folder + os.sep, "").replace(folder, "the dropped files")


def is_table(source: StrPath) -> bool:
    return os.path.isfile(source) and os.path.basename(source) != "pack.yaml"


def check_font(source: StrPath, options: Mapping[str, str]) -> None:
    """A request names no path."""
    fonts = [value for key, value in options.items() if key_of(key) == "font"]
    if is_table(source) and any(re.search(r"[/\\:]|^~", font) for font in fonts):
        raise UsageError("--set font: Here, a font is given by its name, or by the name of a file beside the table.")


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
