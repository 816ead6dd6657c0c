"""resolve: referee one situation."""

import os
from pathlib import Path

from generator.build.job import collecting
from generator.build.result import Options, Result, StrPath
from generator.build.sources.project import open_project
from generator.build.sources.setups import game_of
from generator.build.sources.situations import referee
from generator.core.plaintext import json_bytes
from generator.files.documents import read_document
from generator.output.owners import Owner
from generator.output.writing import write_files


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
        files: tuple[Path, ...] = ()
        if out is not None:
            owner = Owner(Path(file).stem, (Path(file),))
            files = write_files(Path(out), owner, "resolve", [("answer.json", json_bytes(answer.data))], problems)
        return Result(answer.data, "\n".join(answer.lines), tuple(problems), files)
