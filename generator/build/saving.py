"""From pages to their files in the output folder, and the summary of what was written."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import IO, TYPE_CHECKING

from generator.build.result import Result, StrPath
from generator.build.sheets.assembly import box_notes, steps_without_cover
from generator.build.sheets.cover import COVER
from generator.build.sheets.cut_files import cut_files
from generator.build.sheets.instructions import binding_steps, printing_steps
from generator.build.sheets.manifest import manifest_file, manifest_name
from generator.build.sheets.pages import Pages
from generator.build.sources.project import Project
from generator.core.plaintext import plain_line
from generator.core.problems import refuse
from generator.core.words import count_of, file_tag
from generator.files.reading import read_bytes
from generator.output.names import is_same_file, on_disk
from generator.output.writing import write_files

if TYPE_CHECKING:
    from generator.render.pdf import PdfWriter

_PDF_IN_MEMORY = 4_000_000
"""Bytes. A larger PDF waits in a temporary file."""


def output_folder(pack_id: str, seed: str | None, out: StrPath | None) -> Path:
    if out is not None:
        return Path(on_disk(os.fspath(out)))
    return Path("output", on_disk(pack_id if seed is None else f"{pack_id}-{file_tag(seed)}"))


def sparing_setup(
    files: list[tuple[str, bytes]], project: Project, setup_file: StrPath | None, folder: Path
) -> list[tuple[str, bytes]]:
    """A setup that is saved back to the file that it came from stays as it was written, unless --set changed it.

    If the file left places open, what was dealt is saved beside it.
    """
    if setup_file is None or project.given:
        return files
    spared = []
    for name, data in files:
        is_its_own_file = is_same_file(folder / name, Path(setup_file))
        if is_its_own_file and project.dealt_afresh:
            spared.append((f"{name.removesuffix('.json')}-dealt.json", data))
            continue
        spared.append((name, read_bytes(folder / name, name) if is_its_own_file else data))
    return spared


def save(pages: Pages, out: StrPath | None, *, extra: Iterable[tuple[str, bytes]] = (), draft: bool = False) -> Result:
    """Draw, finish the check, and only then touch the output folder."""
    kit = pages.kit
    folder, formats = output_folder(kit.pack.id, kit.setup.seed, out), pages.settings.formats
    drawn = pages.draw()
    # PNGs are drawn from the same PDF, unless they need finer bitmaps than it has.
    serves_png = "png" in formats and not drawn.has_bitmaps
    with tempfile.SpooledTemporaryFile(_PDF_IN_MEMORY) as pdf:
        if "pdf" in formats or serves_png:
            _write_pdf(pages, drawn, pdf)
        del drawn
        kit.check_rest(pictures_later=not draft)
        if not draft:
            kit.problems.stop_on_errors()
        named: Iterable[tuple[str, bytes | IO[bytes]]] = chain(_files(pages, pdf, serves_png), extra)
        if not draft:
            named = kit.with_pictures_intact(named)
        files = write_files(folder, pages.owner, pages.tag or "kit", named, kit.problems, kit.pack.notes)
    main = folder / on_disk(f"{pages.stem}.pdf")
    if main not in files and os.path.exists(main):
        advice = "add --format pdf to renew it" if pages.plan.pages else "don't print it"
        kit.pack.notes.append(f"{main.name} is from an earlier build; {advice}.")
    kit.pack.notes += box_notes(pages.plan)
    ok = not kit.problems.errors
    data = {
        "ok": ok,
        "id": kit.pack.id,
        "seed": kit.setup.seed,
        "folder": str(folder),
        "files": [str(file) for file in files],
        "pages": len(pages.plan.pages),
        "sheets": len(pages.plan.sheets),
        "stock": pages.plan.sheets_by_stock(),
        "printing": pages.settings.to_json(),
        "notes": kit.pack.notes,
        "problems": [problem.to_json() for problem in kit.problems],
    }
    if pages.difference:
        data["since"] = pages.difference.to_json()
    return Result(data, _summary(pages, folder, files), tuple(kit.problems), files, ok)


def _write_pdf(pages: Pages, drawn: "PdfWriter", file: IO[bytes]) -> None:
    try:
        pages.write_pdf(drawn, file)
        file.flush()
    except OSError as error:
        hint = "Make room in the folder for temporary files, or name another in TMPDIR."
        refuse("cannot-write", f"The PDF can't be put together: {error.strerror or error}.", hint)


def _files(pages: Pages, pdf: IO[bytes], serves_png: bool) -> Iterator[tuple[str, bytes | IO[bytes]]]:
    formats = pages.settings.formats
    if "pdf" in formats:
        yield f"{pages.stem}.pdf", pdf
    if "svg" in formats:
        from generator.build.sheets.images import svg_files

        yield from svg_files(pages)
    if "png" in formats:
        from generator.build.sheets.images import png_files

        yield from png_files(pages, pdf if serves_png else None)
    yield from cut_files(pages)
    yield manifest_file(pages)


def _summary(pages: Pages, folder: Path, files: tuple[Path, ...]) -> str:
    kit, plan, settings = pages.kit, pages.plan, pages.settings
    needed = " and ".join(f"{count} of {stock}" for stock, count in plan.sheets_by_stock().items() if count)
    lines = [f"{kit.title}: {count_of(len(plan.pages), 'page')} on {count_of(len(plan.sheets), 'sheet')} ({needed})"]
    if not plan.pages:
        lines = [f"{kit.title}: nothing to print"]
    lines += kit.pack.notes + (settings.summary() if plan.pages else [])
    if pages.difference:
        lines += pages.difference.summary(folder / manifest_name(pages.tag))
    if plan.pages and settings.sheets.backs == "manual" and not pages.tag.startswith(("paper", "card")):
        lines.append(printing_steps(plan, settings.sheets)[-1])
    if not any(each.piece.component == COVER for page in plan.pages for each in page.placements):
        lines += steps_without_cover(plan, settings.sheets)
    if pages.tag:
        lines += [step.replace("**", "") for step in binding_steps(plan, settings.sheets)]
    tops = dict.fromkeys(folder / file.relative_to(folder).parts[0] for file in files)
    lines += [f"Wrote {top}" for top in tops]
    return "\n  ".join(map(plain_line, lines))
