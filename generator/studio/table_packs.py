"""Keep as a pack: what `new --from` makes of a table, as a command to type or as a zip file."""

import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO

from generator.commands.new import new
from generator.core.plaintext import plain_line
from generator.core.problems import InputError, UsageError, refuse
from generator.core.shell import command_line, path_argument
from generator.core.words import slug
from generator.studio.sources import Source, check_font


def pack_name(source: Source) -> str:
    return slug(Path(source.typed).stem) or "my-pack"


def pack_command(source: Source, options: Mapping[str, str]) -> str:
    words = ["pnpkit", "new", pack_name(source), "--from", path_argument(source.typed)]
    for key, value in options.items():
        words += ["--set", f"{key}={value}"]
    return plain_line(command_line(*words))


def zipped_pack(source: Source, options: Mapping[str, str], language: str | None) -> IO[bytes]:
    """What `pnpkit new --from` writes, in a file that is gone once it is closed."""
    table, font = Path(source.location), options.get("font", "")
    check_font(table, options)
    # A font's file is copied into the pack, so it has to be one that came with the table.
    if "." in font and not (table.parent / font).is_file():
        refuse("missing-file", "The font's file didn't come with the table.", "Drop it on this page.")
    archive = tempfile.TemporaryFile()  # noqa: SIM115 - the response closes it
    try:
        with tempfile.TemporaryDirectory(prefix="pnpkit-pack-") as scratch, zipfile.ZipFile(archive, "w") as zipped:
            for file in new(Path(scratch, pack_name(source)), game=table, options=options, language=language).files:
                zipped.write(file, file.relative_to(scratch))
    except (InputError, UsageError, OSError) as error:
        archive.close()
        refuse("cannot-write", f"The pack can't be made. {_reason(error, source)}", "Put that right, and try again.")
    archive.seek(0)
    return archive


def _reason(error: Exception, source: Source) -> str:
    if isinstance(error, OSError):
        return f"{error.strerror}."
    message = error.problems[0].message if isinstance(error, InputError) else str(error)
    return message.replace(source.location, source.typed)
