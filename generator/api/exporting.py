"""export."""

import re
from dataclasses import replace
from urllib.parse import quote as escape_url

from generator.api.job import Job, collecting, every_design
from generator.api.ordering import Order
from generator.api.output import write_files
from generator.api.result import Options, Progress, Result, StrPath
from generator.api.settings import Printing
from generator.api.simulator import Table
from generator.core.problems import UsageError
from generator.core.words import count_of
from generator.render.cardprinters import BLEED, PRINTERS


def export(
    source: StrPath,
    *,
    to: str,
    base_url: str | None = None,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    printing: Printing | None = None,
    out: StrPath | None = None,
    progress: Progress = None,
) -> Result:
    """Write a kit for Tabletop Simulator ("tts"), The Game Crafter ("tgc") or MakePlayingCards ("mpc").

    Of `printing`, only `ink` and `paper` count. `base_url` is where the pictures of "tts" will be hosted.
    """
    if to not in ("tts", *PRINTERS):
        raise UsageError("--to is tts, tgc or mpc.")
    if base_url is not None and to != "tts":
        raise UsageError("--base-url goes with --to tts.")
    if base_url is not None and not re.fullmatch(r"(?i)https?://[^\s/?#]+[^\s?#]*", base_url):
        raise UsageError("--base-url is the web address of a folder, such as https://example.org/my-game/")
    printing = printing or Printing()
    # Low ink in the user's settings is meant for their own printer.
    printing = replace(printing, ink=printing.ink or "color", bleed=0 if to == "tts" else BLEED)
    with collecting() as problems:
        job = Job(source, options, printing, problems, progress)
        proof = job.proof(job.project.setup("kit", seed, setup))
        designs = [design for design, _ in every_design(proof, "kit")]
        proof.check_rest(proof.components("kit"))
        problems.stop_on_errors()
        if not designs:
            job.nothing_to("export")
        folder = job.folder(proof.setup, out)

        def address(name: str) -> str:
            return f"{base_url.rstrip('/')}/{escape_url(name)}" if base_url else (folder / to / name).resolve().as_uri()

        target = Table(proof, designs, address) if to == "tts" else Order(proof, designs, PRINTERS[to])
        files = write_files(folder, to, ((f"{to}/{name}", data) for name, data in target.files()))
        data = {
            "ok": True,
            "id": proof.pack.id,
            "seed": proof.setup.seed,
            "to": to,
            "folder": str(folder / to),
            "files": [str(file) for file in files],
            "components": target.components,
            "skipped": target.skipped,
            "notes": proof.pack.notes,
            "problems": [problem.to_json() for problem in problems],
        }
        lines = [f"{c['title']}: {count_of(c['count'], 'piece')}, as {c['as']}" for c in target.components]
        lines += [f"Left out, for want of a size: {', '.join(target.skipped)}"] if target.skipped else []
        if to == "tts":
            lines.append(
                f"Upload the pictures to {base_url}" if base_url else "The pictures load on this computer only."
            )
        lines += [*proof.pack.notes, f"Wrote {files[-1]} and {count_of(len(files) - 1, 'picture')}"]
        title = ", ".join(filter(None, (proof.pack.name, proof.seed_note)))
        return Result(data, "\n  ".join([f"{title}, for {target.name}", *lines]), tuple(problems), files)
