"""kit: a whole play-at-home kit, or parts of it."""

import os
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from generator.build.job import Job, collecting, joined_tags
from generator.build.kit import Kit
from generator.build.reprints.holdings import Earlier, read_earlier
from generator.build.result import Options, Progress, Result, StrPath
from generator.build.saving import output_folder, save, sparing_setup
from generator.build.selection import Selection
from generator.build.settings import Printing
from generator.build.sheets.pages import Pages
from generator.build.sources.setups import get_setup, setup_document
from generator.core.plaintext import json_bytes
from generator.core.problems import UsageError
from generator.files.bundled import builtin_games
from generator.rules.chance import fresh_seed


def kit(
    source: StrPath,
    *,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    only: Sequence[str] = (),
    where: str | None = None,
    since: StrPath | None = None,
    stock: str | None = None,
    draft: bool = False,
    essentials: bool = False,
    printing: Printing | None = None,
    out: StrPath | None = None,
    progress: Progress = None,
) -> Result:
    """Print a play-at-home kit of a game, a pack or a table; or, for "all", of every built-in game.

    With `essentials`, print only the least that plays. With `since`, only what differs from the build of that manifest.
    """
    if stock not in (None, "paper", "card"):
        raise UsageError("--stock is paper or card.")
    selection = Selection.of(only, where)
    if source == "all" and not os.path.exists("all"):
        if options or setup or since is not None or not selection.is_whole:
            raise UsageError(
                "--set, --setup, --only, --where and --since belong to one game: name it in place of 'all'."
            )
        return _all_kits(seed, stock, draft, essentials, printing, out, progress)
    with collecting() as problems:
        earlier = None if since is None else read_earlier(since)
        job = Job(source, options, printing, problems, progress, essentials=essentials, earlier=earlier)
        if earlier:
            from generator.build.reprints.since import seed_after

            seed = seed_after(earlier, job.project, seed, setup)
        whole = job.kit(get_setup(job.project, "kit", seed, setup))
        if earlier:
            pages = _changed_pages(job, whole, selection, stock, earlier)
        else:
            has_cover = selection.is_whole and not essentials
            pages = job.pages(selection.choose(whole), joined_tags(stock, selection.tag), cover=has_cover, stock=stock)
        saved = []
        if job.project.game:
            name = f"setup-{pages.tag}.json" if pages.tag else "setup.json"
            saved.append((name, json_bytes(setup_document(job.project, whole.setup))))
        folder = output_folder(whole.pack.id, whole.setup.seed, out)
        return save(pages, folder, extra=sparing_setup(saved, job.project, setup, folder), draft=draft)


def _changed_pages(job: Job, whole: Kit, selection: Selection, stock: str | None, earlier: Earlier) -> Pages:
    from generator.build.reprints.since import compare

    chosen = selection.choose(whole)
    if not chosen:
        job.nothing_to("print")
    chosen = [each for each in chosen if stock in (None, each.design.component.stock)]
    is_whole = selection.is_whole and not (stock or job.essentials)
    found = compare(earlier, whole, chosen, is_whole=is_whole, backs=whole.sheets.backs != "none")
    tag = joined_tags(stock, selection.tag, found.tag)
    pages = job.no_pages(whole, tag)
    if found.missing:
        # The cover is on paper, and is worth its sheet only for the list of what to take out.
        has_cover = bool(found.take_out) and stock != "card"
        pages = job.pages(found.missing, tag, cover=has_cover, changes=found)
    return replace(pages, difference=found)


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
