"""Results of many files: exports, and a kit with its files for a cutting machine."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from generator.build.result import Result
from generator.build.settings import Printing
from generator.commands.export import export
from generator.commands.kit import kit
from generator.core.plaintext import json_text
from generator.core.problems import UsageError
from generator.core.words import count_of, listing, short_digest
from generator.exports.tabletop_simulator import local_address, saved_objects_folder
from generator.studio.results.order import Order, Outcome

_HOW_TO = "How to load it.txt"
_ONLY_ONE = "{} is the only file to load. Any other JSON file here just lists what was exported."


def exported(to: str, order: Order) -> Outcome:
    """The ink, the bleed and the like are for printing at home, so they don't count here."""
    choices = order.choices
    arguments = order.arguments("kit")
    arguments["printing"] = Printing(paper=order.printing.paper, language=order.printing.language)
    left_out = {part: "none" for part in choices.skip if part in order.project.pack.components}
    base_url = (order.own.get("hosted") or None) if to == "tts" else None
    try:
        result = export(
            order.source.location, to=to, base_url=base_url, essentials=choices.essentials, kind=left_out, **arguments
        )
    except UsageError as error:
        raise UsageError(str(error).replace("--base-url is", "--hosted: Give")) from None
    data, files = result.data, _files_of(result, order)
    written = Path(data["folder"])
    some = f"parts-{short_digest(sorted(left_out), 4)}" if left_out else ""
    name = order.named(data["id"], data["seed"], written.name, some)
    notes = [f"It has {count_of(sum(part['count'] for part in data['components']), 'piece')}."]
    if data["skipped"]:
        notes.append(f"Left out, for want of a size: {listing(data['skipped'])}")
    if to == "tts":
        saved = result.files[-1].relative_to(written.parent).as_posix()
        if base_url:
            first = f"Unzip it, and upload the pictures in {written.name} to {base_url}"
        else:
            home = _downloads() / name
            files[saved] = _pointing_at(files[saved], written.parent.resolve(), home)
            first = f"Unzip it to {home}, where it looks for its pictures. They load on this computer only."
        steps = _steps(first, saved)
        files[_HOW_TO] = "\n".join([*steps, "", _ONLY_ONE.format(saved), ""]).encode("utf-8", "replace")
        notes += steps
    return Outcome(f"{name}.zip", _zipped(files), result.problems, [*notes, *data["notes"]])


def _steps(first: str, saved: str) -> list[str]:
    load = f"In Tabletop Simulator, start a game, open Objects, then Saved Objects, and choose {Path(saved).stem}."
    return [f"1. {first}", f"2. Copy {saved} into {saved_objects_folder()}", f"3. {load}"]


def _downloads() -> Path:
    from platformdirs import user_downloads_path

    return user_downloads_path().resolve()


def _pointing_at(saved: bytes, written: Path, home: Path) -> bytes:
    """The saved object names its pictures where they were written, and that folder is about to go."""
    old, new = (json_text(local_address(folder))[1:-1].encode() for folder in (written, home))
    return saved.replace(old, new)


def cut_files(order: Order) -> Outcome:
    arguments = order.arguments("kit")
    result = kit(order.source.location, only=order.only, essentials=order.choices.essentials, **arguments)
    cutter = result.data["printing"].get("cutter")
    if not cutter:
        raise UsageError("--cutter: Choose a cutting machine first.")
    pdf = order.as_pdf(result)
    notes = ["The folder 'cut' has the files for each sheet, by the number that is printed on it."]
    name = f"{pdf.name.removesuffix('.pdf')}-{cutter}.zip"
    data = _zipped(_files_of(result, order))
    return Outcome(name, data, result.problems, notes, manifest=pdf.manifest, holds_whole_kit=not order.only)


def _files_of(result: Result, order: Order) -> dict[str, bytes]:
    return {file.relative_to(order.out).as_posix(): file.read_bytes() for file in result.files}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so the same files give the same bytes. Pictures and PDFs are packed already."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data)
    return buffer.getvalue()
