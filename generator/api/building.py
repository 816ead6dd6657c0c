"""kit, reference and setup."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from generator.api.designs import Design, Proof
from generator.api.job import Job, collecting, every_design, file_tag
from generator.api.output import json_bytes, write_files
from generator.api.result import Options, Progress, Result, StrPath
from generator.api.settings import Printing
from generator.core import limits
from generator.core.chance import fresh_seed
from generator.core.problems import UsageError, did_you_mean, quote
from generator.core.words import key_of
from generator.packs.files import builtin_games


def kit(
    source: StrPath,
    *,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    only: Sequence[str] = (),
    stock: str | None = None,
    draft: bool = False,
    printing: Printing | None = None,
    out: StrPath | None = None,
    progress: Progress = None,
) -> Result:
    """Print a play-at-home kit of a game, a pack or a table; or, for "all", of every built-in game."""
    if stock not in (None, "paper", "card"):
        raise UsageError("--stock is paper or card.")
    only = [only] if isinstance(only, str) else only
    if source == "all" and not os.path.exists("all"):
        if options or setup or only:
            raise UsageError("--set, --setup and --only belong to one game: name it in place of 'all'.")
        return _all_kits(seed, stock, draft, printing, out, progress)
    with collecting() as problems:
        job = Job(source, options, printing, problems, progress)
        proof = job.proof(job.project.setup("kit", seed, setup))
        designs = [chosen for part in only for chosen in _select(proof, part)] if only else every_design(proof, "kit")
        tag = "-".join(filter(None, (stock, f"only-{file_tag('-'.join(only).replace(':', '-'))}" if only else "")))
        printout = job.printout(designs, tag, cover=not only, stock=stock)
        saved = [(f"setup-{tag}.json" if tag else "setup.json", json_bytes(job.project.document(proof.setup)))]
        return job.write(printout, out, extra=saved if job.project.game else (), draft=draft)


def _all_kits(
    seed: str | int | None,
    stock: str | None,
    draft: bool,
    printing: Printing | None,
    out: StrPath | None,
    progress: Progress,
) -> Result:
    seed = fresh_seed() if seed is None else seed
    results = [
        kit(
            f"builtin:{name}",
            seed=seed,
            stock=stock,
            draft=draft,
            printing=printing,
            progress=progress,
            out=out and Path(out, name),
        )
        for name in builtin_games()
    ]
    return Result(
        [result.data for result in results],
        "\n".join(result.text for result in results),
        tuple(problem for result in results for problem in result.problems),
        tuple(file for result in results for file in result.files),
        all(result.ok for result in results),
    )


def _select(proof: Proof, part: str) -> list[tuple[Design, int]]:
    """'snacks' is a component; 'snacks:Apple' one copy of each piece of that name; 'snacks:#3' one of row 3."""
    name, _, piece = part.partition(":")
    available = {key_of(c.name): c for c in proof.components() if c.commands != ("analyze",)}
    if key_of(name) not in available:
        proof.problems.stop_on_errors()
        if name in proof.pack.components:
            needs = proof.pack.components[name].condition.value or "pnpkit analyze"
            raise UsageError(f"{quote(name)} is not part of the kit with these options (--set). It needs: {needs}")
        raise UsageError(f"There is no part {quote(name)}. {did_you_mean(name, (c.name for c in available.values()))}")
    designs = proof.designs(available[key_of(name)])
    if not piece:
        return [(design, design.copies) for design in designs]
    found = [d for d in designs if piece in (d.name, f"#{d.index}")] or [
        d for d in designs if key_of(d.name) == key_of(piece)
    ]
    if not found:
        raise UsageError(f"{quote(name)} has no piece {quote(piece)}. {did_you_mean(piece, (d.name for d in designs))}")
    return [(design, 1) for design in found]


def reference(
    source: StrPath,
    *,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    printing: Printing | None = None,
    out: StrPath | None = None,
    progress: Progress = None,
) -> Result:
    """Print the reference sheets alone."""
    with collecting() as problems:
        job = Job(source, options, printing, problems, progress)
        unseeded = seed is None and setup is None
        # Reference sheets don't depend on the deal, so any will do, and no seed is printed.
        chosen = job.project.setup("reference", "1" if unseeded else seed, setup)
        proof = job.proof(replace(chosen, seed=None) if unseeded else chosen)
        return job.write(job.printout(every_design(proof, "reference"), "reference"), out)


def setup(
    source: StrPath,
    *,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    count: int | None = None,
    write: bool = True,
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
        job = Job(source, options, printing, problems, progress)
        project = job.project
        game = project.rules("set up")
        setups = [project.setup("setup", seed, setup)]
        for number in range(2, (count or 1) + 1):
            setups.append(project.setup("setup", f"{setups[0].seed}-{number}"))
            project.services.progress("Dealing", number, count or 1)
        documents = [project.document(each) for each in setups]
        lines = []
        for each in setups:
            seeded = "" if each.seed is None else f", seed {each.seed}, edition {each.edition}"
            lines += [f"{project.pack.name}{seeded}", *game.describe(each), ""]
        files: tuple[Path, ...] = ()
        if write:
            digits = len(str(len(setups)))
            names = [
                f"{project.pack.id}-setup" + (f"-{n:0{digits}}" if len(setups) > 1 else "")
                for n in range(1, len(setups) + 1)
            ]
            saved = [(f"{name}.json", json_bytes(document)) for name, document in zip(names, documents, strict=True)]
            if designs := [design for each in setups for design in every_design(job.proof(each), "setup")]:
                written = job.write(job.printout(designs, "setup"), out, extra=saved)
                files = written.files
                lines.append(written.text)
            else:
                files = write_files(job.folder(setups[0], out), "setup", saved)
                lines += [f"Wrote {file}" for file in files]
        return Result(documents[0] if count is None else documents, "\n".join(lines).rstrip(), tuple(problems), files)
