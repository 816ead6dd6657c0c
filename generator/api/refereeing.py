"""resolve and analyze."""

import os
from dataclasses import replace
from pathlib import Path

from generator.api.job import Job, collecting, every_design
from generator.api.output import json_bytes, write_files
from generator.api.project import Project, game_of, open_project
from generator.api.result import Options, Progress, Result, StrPath
from generator.api.settings import Printing
from generator.core.chance import fresh_seed
from generator.core.node import Node
from generator.games.protocol import Answer
from generator.packs.documents import read_document


def referee(project: Project, situation: Node, seed: object) -> Answer:
    game = project.rules("resolve")
    project.check_envelope(situation)
    terms = project.terms("resolve", seed, situation)
    answer = game.resolve(situation, replace(terms, seed=fresh_seed()) if terms.seed is None else terms)
    project.problems.stop_on_errors()
    return answer


def resolve(
    file: StrPath,
    *,
    pack: StrPath | None = None,
    seed: str | int | None = None,
    options: Options = None,
    out: StrPath | None = None,
) -> Result:
    """Referee the situation in a file, step by step. With `out`, the answer is also saved there."""
    with collecting() as problems:
        situation = read_document(Path(file), os.fspath(file), problems)
        answer = referee(open_project(pack or f"builtin:{game_of(situation)}", options, problems), situation, seed)
        files = () if out is None else write_files(Path(out), "resolve", [("answer.json", json_bytes(answer.data))])
        return Result(answer.data, "\n".join(answer.lines), tuple(problems), files)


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
        chosen = job.project.setup("analyze", seed, setup)
        answer = game.analyze(chosen)
        problems.stop_on_errors()
        lines, saved = list(answer.lines), [(f"{job.project.pack.id}-analysis.json", json_bytes(answer.data))]
        files: tuple[Path, ...] = ()
        if write and (designs := every_design(job.proof(chosen, answer.facts), "analyze")):
            written = job.write(job.printout(designs, "analysis"), out, extra=saved)
            files, lines = written.files, [*lines, "", written.text]
        elif write and out is not None:
            files = write_files(Path(out), "analysis", saved)
        return Result(answer.data, "\n".join(lines), tuple(problems), files)
