"""export: a kit for online play, or for a card printer."""

import re
from dataclasses import replace

from generator.build.job import Job, collecting
from generator.build.result import Options, Progress, Result, StrPath
from generator.build.saving import output_folder
from generator.build.settings import Printing
from generator.build.setups import get_setup
from generator.core.plaintext import plain_line
from generator.core.problems import UsageError
from generator.core.words import count_of
from generator.exports.card_printer_images import BLEED, PRINTERS
from generator.exports.card_printers import PrinterOrder
from generator.exports.tabletop_simulator import TabletopExport, saved_objects_folder
from generator.output.writing import folders_of_others, write_files

_WEB_FOLDER = re.compile(r"https?://[^\s/?#]+[^\s?#]*", re.IGNORECASE)


def export(
    source: StrPath,
    *,
    to: str,
    base_url: str | None = None,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    essentials: bool = False,
    printing: Printing | None = None,
    out: StrPath | None = None,
    progress: Progress = None,
) -> Result:
    """Write a kit for Tabletop Simulator ("tts"), The Game Crafter ("tgc") or MakePlayingCards ("mpc").

    Of `printing`, only `ink`, `paper`, `picture_dpi` and `language` count.
    `base_url` is where the pictures of "tts" will be hosted.
    """
    if to not in ("tts", *PRINTERS):
        raise UsageError("--to is tts, tgc or mpc.")
    if base_url is not None and to != "tts":
        raise UsageError("--base-url goes with --to tts.")
    if base_url is not None and not (_WEB_FOLDER.fullmatch(base_url) and base_url.isprintable()):
        raise UsageError("--base-url is the web address of a folder, such as https://example.org/my-game/")
    printing = printing or Printing()
    # Low ink and coarse pictures in the user's settings are meant for their own printer.
    printing = replace(printing, ink=printing.ink or "color", bleed=0 if to == "tts" else BLEED)
    with collecting() as problems:
        job = Job(source, options, printing, problems, progress, essentials=essentials)
        kit = job.kit(get_setup(job.project, "kit", seed, setup))
        designs = kit.designs.printed_by("kit")
        kit.check_rest(pictures_later=True)
        problems.stop_on_errors()
        if not designs:
            job.nothing_to("export")
        folder = output_folder(kit.pack.id, kit.setup.seed, out)
        within = job.tagged(to)
        settings = job.settings if printing.picture_dpi else replace(job.settings, picture_dpi=None)
        target: TabletopExport | PrinterOrder
        if to == "tts":
            target = TabletopExport(kit, designs, folder / within, base_url, settings)
        else:
            target = PrinterOrder(kit, designs, PRINTERS[to], folders_of_others(folder, job.owner, within), settings)
        named = ((f"{within}/{name}", data) for name, data in target.files())
        files = write_files(folder, job.owner, within, kit.with_pictures_intact(named), problems, kit.pack.notes)
        data = {
            "ok": True,
            "id": kit.pack.id,
            "seed": kit.setup.seed,
            "to": to,
            "folder": str(folder / within),
            "files": [str(file) for file in files],
            "components": target.components,
            "skipped": target.skipped,
            "notes": kit.pack.notes,
            "problems": [problem.to_json() for problem in problems],
        }
        lines = [f"{c['title']}: {count_of(c['count'], 'piece')}, as {c['as']}" for c in target.components]
        if target.skipped:
            lines.append(f"Left out, for want of a size: {', '.join(target.skipped)}")
        if to == "tts":
            lines.append(f"Copy {files[-1].name} into {saved_objects_folder()}")
            hosting = f"Upload the pictures to {base_url}" if base_url else "The pictures load on this computer only."
            lines.append(hosting)
        lines += [*kit.pack.notes, f"Wrote {files[-1]} and {count_of(len(files) - 1, 'picture')}"]
        text = "\n  ".join(map(plain_line, [f"{kit.title}, for {target.name}", *lines]))
        return Result(data, text, tuple(problems), files)
