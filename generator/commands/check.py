"""check: find the faults of packs, tables, setups and situations."""

import os
from pathlib import Path

from generator.build.job import Job
from generator.build.result import Options, Progress, Result, StrPath
from generator.build.settings import Printing
from generator.build.sheets.planning import plan_kit
from generator.build.sources.file_kinds import game_documents
from generator.build.sources.project import open_project
from generator.build.sources.setups import game_of, get_setup, read_setup
from generator.build.sources.situations import referee
from generator.core.node import Node
from generator.core.plaintext import json_bytes
from generator.core.problems import InputError, Problems
from generator.core.words import count_of
from generator.exports.kinds import export_kinds
from generator.files.bundled import builtin_games
from generator.files.inputs import recording_inputs
from generator.output.owners import Owner
from generator.output.writing import write_files


@recording_inputs()
def check(
    *sources: StrPath,
    strict: bool = False,
    pack: StrPath | None = None,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    essentials: bool = False,
    printing: Printing | None = None,
    out: StrPath | None = None,
    progress: Progress = None,
) -> Result:
    """Validate games, packs, tables, setups and situations. Faults are returned, not raised.

    With `strict`, warnings fail the check too.
    """
    found, notes = Problems(), []
    everything = sources == ("all",) and not os.path.exists("all")
    for source in [f"builtin:{name}" for name in builtin_games()] if everything else sources:
        problems = Problems()
        try:
            if documents := game_documents(source, problems, for_a_pack=pack is not None):
                for document in documents:
                    found.extend(_check_document(document, pack, seed, options))
            else:
                job = Job(source, options, printing, problems, progress, essentials=essentials)
                notes += job.project.pack.notes
                _check_pack(job, seed, setup)
        except InputError as error:
            problems.extend(error.problems)
        found.extend(problems)
    listed = tuple(found)
    ok = not (listed if strict else found.errors)
    data = {"ok": ok, "problems": [problem.to_json() for problem in listed]}
    counts = f"{count_of(found.errors, 'error')}, {count_of(len(listed) - found.errors, 'warning')}"
    files: tuple[Path, ...] = ()
    if out is not None:
        files = write_files(Path(out), _owner(sources), "check", [("check.json", json_bytes(data))], found)
    return Result(data, "\n".join([*notes, f"{'Passed' if ok else 'Failed'}: {counts}."]), tuple(found), files, ok)


def _owner(sources: tuple[StrPath, ...]) -> Owner:
    paths = tuple(map(Path, sources))
    return Owner(paths[0].stem if paths else "", paths)


def _check_pack(job: Job, seed: object, setup: StrPath | None) -> None:
    """Everything that a build does, short of drawing files. With no seed given, the result is always the same."""
    kit = job.kit(get_setup(job.project, "kit", "1" if seed is None and setup is None else seed, setup))
    export_kinds(kit, {})
    chosen = kit.printed_by("kit")
    if chosen:
        plan_kit(kit, chosen, cover=not job.essentials)
    kit.faces.check_rest([component for component in kit.designs.components() if component.commands != ("analyze",)])
    if own_rules := job.project.own_rules:
        from generator.build.other_seeds import check_other_seeds

        check_other_seeds(kit, own_rules)
    prints_otherwise = job.project.pack.node["odds"].given or job.project.pack.node["deal"].given
    if not chosen and (job.essentials or not prints_otherwise):
        job.nothing_to("print")


def _check_document(document: Node, pack: StrPath | None, seed: object, options: Options) -> Problems:
    problems = Problems()
    document = Node(document.value, problems, document.place)
    try:
        project = open_project(pack or f"builtin:{game_of(document)}", options, problems)
        game = project.rules("check a setup against")
        if any(document[key].given for key in ("kind", *game.situation_keys)):
            referee(project, document, seed)
        else:
            read_setup(project, document, "check", seed)
    except InputError as error:
        problems.extend(error.problems)
    return problems
