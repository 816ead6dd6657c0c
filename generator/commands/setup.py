"""setup: deal random setups, and print their sheets."""

from pathlib import Path

from generator.build.job import Job, collecting
from generator.build.pieces.seeds import check_typeable, setup_title
from generator.build.result import Options, Progress, Result, StrPath
from generator.build.saving import output_folder, save, sparing_setup
from generator.build.settings import Printing
from generator.build.sources.setups import get_setup, setup_document
from generator.core import limits
from generator.core.plaintext import json_bytes
from generator.core.problems import UsageError
from generator.games.protocol import Setup
from generator.output.writing import write_files


def setup(
    source: StrPath,
    *,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    count: int | None = None,
    write: bool = True,
    essentials: bool = False,
    printing: Printing | None = None,
    out: StrPath | None = None,
    progress: Progress = None,
) -> Result:
    """Deal a setup, or with `count` a list of them, and unless `write` is false print their sheets.

    The setups of seed 42 have the seeds 42, 42-2, 42-3 and so on, so each can be dealt again alone.
    """
    if count is not None and (not 1 <= count <= limits.SETUPS or (setup and count > 1)):
        raise UsageError(f"--count is 1 to {limits.SETUPS}, and doesn't go with --setup.")
    with collecting() as problems:
        job = Job(source, options, printing, problems, progress, essentials=essentials)
        project = job.project
        game = project.rules("set up")
        setups = [get_setup(project, "setup", seed, setup)]
        for number in range(2, (count or 1) + 1):
            setups.append(get_setup(project, "setup", f"{setups[0].seed}-{number}"))
            project.services.progress("Dealing", number, count or 1)
        problems.stop_on_errors()
        documents = [setup_document(project, each) for each in setups]
        lines = []
        for each in setups:
            check_typeable(each.seed or "", problems)
            lines += [setup_title(project.pack.name, each.seed, each.edition), *game.describe(each), ""]
        files: tuple[Path, ...] = ()
        if write:
            files, summary = _write(job, setups, documents, setup, out)
            lines.append(summary)
        else:
            lines += project.pack.notes
        return Result(documents[0] if count is None else documents, "\n".join(lines).rstrip(), tuple(problems), files)


def _write(
    job: Job,
    setups: list[Setup[object]],
    documents: list[dict[str, object]],
    setup_file: StrPath | None,
    out: StrPath | None,
) -> tuple[tuple[Path, ...], str]:
    pack_id, digits = job.project.pack.id, len(str(len(setups)))
    saved = []
    for number, document in enumerate(documents, 1):
        ending = f"-{number:0{digits}}" if len(setups) > 1 else ""
        saved.append((f"{pack_id}-{job.tagged('setup')}{ending}.json", json_bytes(document)))
    folder = output_folder(pack_id, setups[0].seed, out)
    saved = sparing_setup(saved, job.project, setup_file, folder)
    sheets = [chosen for each in setups for chosen in job.kit(each).printed_by("setup")]
    if sheets:
        written = save(job.pages(sheets, "setup"), out, extra=saved)
        return written.files, written.text
    files = write_files(folder, job.owner, job.tagged("setup"), saved, job.problems)
    return files, "\n".join(f"Wrote {file}" for file in files)
