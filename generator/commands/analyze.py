"""analyze: odds and simulations."""

from pathlib import Path

from generator.build.job import Job, collecting
from generator.build.pieces.seeds import setup_title
from generator.build.result import Options, Progress, Result, StrPath
from generator.build.saving import save
from generator.build.settings import Printing
from generator.build.sources.declared import add_standard_page, charted_decks, read_own_rules
from generator.build.sources.project import Project
from generator.build.sources.setups import get_setup
from generator.core.options import options_in_words
from generator.core.plaintext import json_bytes
from generator.games.protocol import Answer, Setup
from generator.output.writing import write_files
from generator.rules.declared import analysis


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
    """Work out the odds of a game, a pack or a table, and unless `write` is false print its report."""
    with collecting() as problems:
        job = Job(source, options, printing, problems, progress)
        project = job.project
        chosen = get_setup(project, "analyze", seed, setup)
        problems.stop_on_errors()
        answer = _answer(project, chosen, chosen.seed or str(1 if seed is None else seed))
        problems.stop_on_errors()
        lines, saved = list(answer.lines), [(f"{project.pack.id}-analysis.json", json_bytes(answer.data))]
        files: tuple[Path, ...] = ()
        if write and (report := job.kit(chosen, answer.facts).printed_by("analyze")):
            written = save(job.pages(report, "analysis"), out, extra=saved)
            files, lines = written.files, [*lines, "", written.text]
        elif write and out is not None:
            files = write_files(Path(out), job.owner, "analysis", saved, problems)
        return Result(answer.data, "\n".join(lines), tuple(problems), files)


def _answer(project: Project, setup: Setup[object], seed: str) -> Answer:
    """A game's own analysis, if it has one; and that of what the pack declares, if it has none or declares odds."""
    pack, game = project.pack, project.game
    by_game = game.analyze(setup) if game else None
    if by_game and not pack.node["odds"].given:
        return by_game
    own_rules = project.own_rules or read_own_rules(pack)
    report = analysis.analyze(own_rules, charted_decks(pack, own_rules), setup.options, seed, project.services.progress)
    data, sections = report.to_json(), report.sections()
    if sections:
        add_standard_page(pack, "report", "builtin:common/report", ("analyze",), always=by_game is not None)
    facts = {"odds": data["odds"], "report": sections, "options": options_in_words(setup.options)}
    lines = list(report.lines()) or ["There are no odds, no deals, and no columns of numbers or kinds to chart."]
    if by_game:
        return Answer({**data, **by_game.data}, [*by_game.lines, *lines], {**facts, **by_game.facts})
    return Answer(
        {"id": pack.id, "seed": seed, **data}, [setup_title(pack.name, setup.seed, setup.edition), *lines], facts
    )
