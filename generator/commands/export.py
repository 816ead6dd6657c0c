"""export: a kit for online play, or for a card printer."""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from generator.build.job import Job, collecting, joined_tags
from generator.build.kit import Chosen, Kit
from generator.build.reprints.holdings import read_earlier
from generator.build.reprints.since import Difference, as_held, compare, seed_after
from generator.build.result import Options, Progress, Result, StrPath
from generator.build.saving import output_folder
from generator.build.selection import Selection
from generator.build.settings import Printing
from generator.build.sheets.manifest import manifest_bytes, manifest_name
from generator.build.sources.setups import get_setup
from generator.core.plaintext import plain_line
from generator.core.problems import UsageError, refuse
from generator.core.words import count_of
from generator.exports.card_printer_images import BLEED, PRINTERS
from generator.exports.card_printers import PrinterOrder
from generator.exports.kinds import export_kinds
from generator.exports.tabletop_simulator import TabletopExport, saved_objects_folder
from generator.output.writing import folders_of_others, write_files

_WEB_FOLDER = re.compile(r"https?://[^\s/?#]+[^\s?#]*", re.IGNORECASE)
Target = TabletopExport | PrinterOrder


def export(
    source: StrPath,
    *,
    to: str,
    base_url: str | None = None,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    essentials: bool = False,
    only: Sequence[str] = (),
    where: str | None = None,
    since: StrPath | None = None,
    kind: Mapping[str, str] | None = None,
    printing: Printing | None = None,
    out: StrPath | None = None,
    progress: Progress = None,
) -> Result:
    """Write a kit for Tabletop Simulator ("tts"), The Game Crafter ("tgc") or MakePlayingCards ("mpc").

    Of `printing`, only `ink`, `paper`, `picture_dpi` and `language` count.
    `base_url` is where the pictures of "tts" will be hosted. `kind` gives parts their kinds of object, by name.
    """
    if to not in ("tts", *PRINTERS):
        raise UsageError("--to is tts, tgc or mpc.")
    if base_url is not None and to != "tts":
        raise UsageError("--base-url goes with --to tts.")
    if base_url is not None and not (_WEB_FOLDER.fullmatch(base_url) and base_url.isprintable()):
        raise UsageError("--base-url is the web address of a folder, such as https://example.org/my-game/")
    printing, selection = printing or Printing(), Selection.of(only, where)
    # Low ink, booklets and coarse pictures in the user's settings are meant for their own printer.
    bleed = 0 if to == "tts" else BLEED
    ink = printing.ink or ("color" if since is None else None)
    printing = dataclasses.replace(printing, ink=ink, cutter="none", booklet=False, bleed=bleed)
    with collecting() as problems:
        earlier = None if since is None else read_earlier(since)
        job = Job(source, options, printing, problems, progress, essentials=essentials, earlier=earlier)
        seed = seed_after(earlier, job.project, seed, setup) if earlier else seed
        kit = job.kit(get_setup(job.project, "kit", seed, setup))
        kinds = export_kinds(kit, kind or {})
        chosen = _chosen(kit, selection, kinds)
        kit.check_rest(pictures_later=True)
        problems.stop_on_errors()
        if not chosen:
            job.nothing_to("export")
        found = None
        if earlier:
            found = compare(earlier, kit, chosen, is_whole=selection.is_whole and not essentials, backs=True)
            chosen = found.missing
        folder = output_folder(kit.pack.id, kit.setup.seed, out)
        within = job.tagged(joined_tags(to, selection.tag, found.tag if found else ""))
        settings = job.settings if printing.picture_dpi else replace(job.settings, picture_dpi=None)
        target: Target | None = None
        if chosen and to == "tts":
            target = TabletopExport(kit, chosen, kinds, folder / within, base_url, settings)
        elif chosen:
            target = PrinterOrder(kit, chosen, PRINTERS[to], folders_of_others(folder, job.owner, within), settings)
        named = kit.with_pictures_intact(_files(kit, target, within, found))
        files = write_files(folder, job.owner, within, named, problems, kit.pack.notes)
        data = {
            "ok": True,
            "id": kit.pack.id,
            "seed": kit.setup.seed,
            "to": to,
            "folder": str(folder / within),
            "files": [str(file) for file in files],
            "components": target.components if target else [],
            "skipped": target.skipped if target else [],
            "notes": kit.pack.notes,
            "problems": [problem.to_json() for problem in problems],
        }
        lines = _summary(kit, target, files, base_url)
        if found:
            data["since"] = found.to_json()
            lines += found.summary(folder / manifest_name(within))
        return Result(data, "\n  ".join(map(plain_line, lines)), tuple(problems), files)


def _chosen(kit: Kit, selection: Selection, kinds: Mapping[str, str]) -> list[Chosen]:
    """What --only names is exported even if its pack leaves it out."""
    chosen = _without_storage(kit, selection.choose(kit), kinds)
    if selection.only:
        return chosen
    parts = dict.fromkeys(each.design.component.name for each in chosen)
    if left_out := [name for name in parts if kinds.get(name) == "none"]:
        if len(left_out) == len(parts):
            refuse("nothing-to-print", "Every part is left out.", "Give one another kind than 'none'.")
        kit.pack.notes.append(f"Left out, as asked: {', '.join(left_out)}")
    return [each for each in chosen if each.design.component.name not in left_out]


def _without_storage(kit: Kit, chosen: list[Chosen], kinds: Mapping[str, str]) -> list[Chosen]:
    """Boxes and dividers are of no use on a screen, and are no cards. One that is given a kind is exported as that."""
    parts = {each.design.component.name: each.design.component.folding for each in chosen}
    left_out = [name for name, folding in parts.items() if folding and folding.decks]
    left_out = [name for name in left_out if kinds.get(name, "none") == "none"]
    if left_out and len(left_out) == len(parts):
        refuse("nothing-to-print", "Boxes and dividers aren't exported.", "Print them at home, with: pnpkit kit")
    if left_out:
        kit.pack.notes.append(f"Left out, as boxes and dividers are for printing at home: {', '.join(left_out)}")
    return [each for each in chosen if each.design.component.name not in left_out]


def _files(kit: Kit, target: Target | None, within: str, found: Difference | None) -> Iterator[tuple[str, bytes]]:
    """The manifest has no pages, but serves a later --since. It lies beside the folder, which may get uploaded."""
    held = found.kept.copy() if found else Counter()
    for batch in target.batches if target else ():
        for each in batch.designs:
            held[as_held(kit, each.design, each.copies[0])] += len(each.copies)
    yield manifest_name(within), manifest_bytes(kit, None, [], held, found)
    for name, data in target.files() if target else ():
        yield f"{within}/{name}", data


def _summary(kit: Kit, target: Target | None, files: tuple[Path, ...], base_url: str | None) -> list[str]:
    if target is None:
        return [f"{kit.title}: nothing to export", *kit.pack.notes, f"Wrote {files[0]}"]
    lines = [f"{kit.title}, for {target.name}"]
    forms = target.objects() if isinstance(target, TabletopExport) else [part["as"] for part in target.components]
    for part, form in zip(target.components, forms, strict=True):
        lines.append(f"{part['title']}: {count_of(part['count'], 'piece')}, as {form}")
    if target.skipped:
        lines.append(f"Left out, for want of a size: {', '.join(target.skipped)}")
    if isinstance(target, TabletopExport):
        lines.append(f"Copy {files[-1].name} into {saved_objects_folder()}")
        lines.append(f"Upload the pictures to {base_url}" if base_url else "The pictures load on this computer only.")
    return [*lines, *kit.pack.notes, f"Wrote {files[-1]}, {count_of(len(files) - 2, 'picture')} and {files[0].name}"]
