"""analyze: odds and simulations."""

from pathlib import Path

from generator.build.job import Job, collecting
from generator.build.result import Options, Progress, Result, StrPath
from generator.build.saving import save
from generator.build.settings import Printing
from generator.build.setups import get_setup
from generator.core.plaintext import json_bytes
from generator.output.writing import write_files


def analyze(
    source: StrPath,
    *,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    write: bool = True,
    printing: Printing | None = None,
    out: StrPath | None = None,
    progress: Progress = None,
) -> Result:
    """Work out a game's odds, and unless `write` is false print its report."""
    with collecting() as problems:
        job = Job(source, options, printing, problems, progress)
        game = job.project.rules("analyze")
        chosen = get_setup(job.project, "analyze", seed, setup)
        answer = game.analyze(chosen)
        problems.stop_on_errors()
        lines, saved = list(answer.lines), [(f"{job.project.pack.id}-analysis.json", json_bytes(answer.data))]
        files: tuple[Path, ...] = ()
        if write and (report := job.kit(chosen, answer.facts).printed_by("analyze")):
            written = save(job.pages(report, "analysis"), out, extra=saved)
            files, lines = written.files, [*lines, "", written.text]
        elif write and out is not None:
            files = write_files(Path(out), job.owner, "analysis", saved, problems)
        return Result(answer.data, "\n".join(lines), tuple(problems), files)
