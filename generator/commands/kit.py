"""kit: a whole play-at-home kit, or parts of it."""

import os
from collections.abc import Sequence
from pathlib import Path

from generator.build.job import Job, collecting
from generator.build.kit import Chosen, Kit
from generator.build.result import Options, Progress, Result, StrPath
from generator.build.saving import file_tag, output_folder, save, sparing_setup
from generator.build.settings import Printing
from generator.build.setups import get_setup, setup_document
from generator.core.plaintext import json_bytes
from generator.core.problems import UsageError, did_you_mean, quote
from generator.core.words import key_of
from generator.files.bundled import builtin_games
from generator.rules.chance import fresh_seed


def kit(
    source: StrPath,
    *,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    only: Sequence[str] = (),
    stock: str | None = None,
    draft: bool = False,
    essentials: bool = False,
    printing: Printing | None = None,
    out: StrPath | None = None,
    progress: Progress = None,
) -> Result:
    """Print a play-at-home kit of a game, a pack or a table; or, for "all", of every built-in game.

    With `essentials`, print only the least that plays.
    """
    if stock not in (None, "paper", "card"):
        raise UsageError("--stock is paper or card.")
    only = [only] if isinstance(only, str) else only
    if source == "all" and not os.path.exists("all"):
        if options or setup or only:
            raise UsageError("--set, --setup and --only belong to one game: name it in place of 'all'.")
        return _all_kits(seed, stock, draft, essentials, printing, out, progress)
    with collecting() as problems:
        job = Job(source, options, printing, problems, progress, essentials=essentials)
        whole = job.kit(get_setup(job.project, "kit", seed, setup))
        chosen = [each for part in only for each in _select(whole, part)] if only else whole.printed_by("kit")
        pages = job.pages(chosen, _tag(stock, only), cover=not (only or essentials), stock=stock)
        saved = []
        if job.project.game:
            name = f"setup-{pages.tag}.json" if pages.tag else "setup.json"
            saved.append((name, json_bytes(setup_document(job.project, whole.setup))))
        folder = output_folder(whole.pack.id, whole.setup.seed, out)
        return save(pages, folder, extra=sparing_setup(saved, job.project, setup, folder), draft=draft)


def _tag(stock: str | None, only: Sequence[str]) -> str:
    """What sets the files of a part apart from those of the whole kit."""
    words = [stock] if stock else []
    if only:
        words += ["only", file_tag("-".join(only).replace(":", "-"))]
    return "-".join(words)


def _all_kits(
    seed: str | int | None,
    stock: str | None,
    draft: bool,
    essentials: bool,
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
            essentials=essentials,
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


def _select(whole: Kit, part: str) -> list[Chosen]:
    """'snacks' is a component; 'snacks:Apple' one copy of each piece of that name; 'snacks:#3' one of row 3."""
    name, _, piece = part.partition(":")
    available = {key_of(c.name): c for c in whole.designs.components() if c.commands != ("analyze",)}
    if key_of(name) not in available:
        whole.problems.stop_on_errors()
        if name in whole.pack.components and whole.essentials:
            others = ", ".join(component.name for component in available.values())
            raise UsageError(f"{quote(name)} is not among the essentials ({others}). Leave out --essentials.")
        if name in whole.pack.components:
            needs = whole.pack.components[name].condition.value or "pnpkit analyze"
            raise UsageError(f"{quote(name)} is not part of the kit with these options (--set). It needs: {needs}")
        raise UsageError(f"There is no part {quote(name)}. {did_you_mean(name, (c.name for c in available.values()))}")
    designs = whole.designs.of(available[key_of(name)])
    if not piece:
        return whole.choose(designs)
    found = [d for d in designs if piece in (d.name, f"#{d.index}")]
    if not found:
        found = [d for d in designs if key_of(d.name) == key_of(piece)]
    if not found:
        raise UsageError(f"{quote(name)} has no piece {quote(piece)}. {did_you_mean(piece, (d.name for d in designs))}")
    return [Chosen(whole, design, 1) for design in found]
