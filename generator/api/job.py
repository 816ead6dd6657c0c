"""One run of a command that prints."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import NoReturn

from generator.api.cover import printing_steps
from generator.api.designs import Design, Proof
from generator.api.output import write_files
from generator.api.printing import Printout, pieces_of, plan_kit
from generator.api.project import open_project
from generator.api.result import Options, Progress, Result, StrPath
from generator.api.settings import Printing, settle
from generator.core.problems import InputError, Problems, refuse
from generator.core.words import count_of, slug
from generator.games.protocol import Json, Setup
from generator.layout.assets import Assets
from generator.layout.compiler import Library


@contextmanager
def collecting() -> Iterator[Problems]:
    """When one fault ends the work, those found before it are still reported."""
    problems = Problems()
    try:
        yield problems
    except InputError as error:
        problems.extend(error.problems)
        raise InputError(problems) from None


def file_tag(text: str) -> str:
    """Different texts give different names, even where they differ only in characters that a name can't have."""
    name = slug(text)
    return name if name == text else f"{name}-{hashlib.sha256(ascii(text).encode()).hexdigest()[:6]}"


class Job:
    def __init__(
        self,
        source: StrPath,
        options: Options,
        printing: Printing | None,
        problems: Problems,
        progress: Progress = None,
    ) -> None:
        self.problems = problems
        self.settings = settle(printing, problems)
        self.project = open_project(source, options, problems, progress)
        low_ink, bleed = self.settings.ink == "low", self.settings.press.bleed
        self.library = Library(Assets(self.project.pack, problems, low_ink=low_ink, bleed=bleed))

    def proof(self, setup: Setup, facts: Json | None = None) -> Proof:
        return Proof(self.project, setup, self.library, self.settings.press, facts)

    def folder(self, setup: Setup, out: StrPath | None) -> Path:
        name = self.project.pack.id
        default = name if setup.seed is None else f"{name}-{file_tag(setup.seed)}"
        return Path("output", default) if out is None else Path(out)

    def nothing_to(self, verb: str) -> NoReturn:
        """An earlier error is the likelier cause, so it is reported instead."""
        self.problems.stop_on_errors()
        hint = "Check the table's rows and copies, and each component's 'in' and 'if'."
        refuse("nothing-to-print", f"There is nothing to {verb}.", hint, self.project.pack.node.place)

    def printout(
        self, designs: list[tuple[Design, int]], tag: str, *, cover: bool = False, stock: str | None = None
    ) -> Printout:
        if not designs:
            self.nothing_to("print")
        proof = designs[0][0].proof
        plan = plan_kit(proof, pieces_of(designs, proof.press), cover=cover, stock=stock)
        if not plan.pages:
            self.problems.stop_on_errors()
            refuse("nothing-to-print", f"Nothing here is printed on {stock}.", "Leave out --stock.")
        return Printout(proof, plan, self.settings, tag)

    def write(
        self, printout: Printout, out: StrPath | None, *, extra: Iterable[tuple[str, bytes]] = (), draft: bool = False
    ) -> Result:
        """Draw, finish the check, and only then touch the disk."""
        proof, plan = printout.proof, printout.plan
        pdf = printout.pdf()
        proof.check_rest(proof.components("kit"))
        if not draft:
            self.problems.stop_on_errors()
        folder = self.folder(proof.setup, out)
        main = folder / f"{printout.stem}.pdf"
        had_pdf = os.path.exists(main)
        files = write_files(folder, printout.tag or "kit", chain(printout.files(pdf), extra))
        if had_pdf and not os.path.exists(main):
            proof.pack.notes.append(f"Removed the earlier {main.name}; add --format pdf to have it too.")
        stocks = plan.sheets_by_stock()
        data = {
            "ok": not self.problems.errors,
            "id": proof.pack.id,
            "seed": proof.setup.seed,
            "folder": str(folder),
            "files": [str(file) for file in files],
            "pages": len(plan.pages),
            "sheets": len(plan.sheets),
            "stock": stocks,
            "printing": self.settings.values(),
            "notes": proof.pack.notes,
            "problems": [problem.to_json() for problem in self.problems],
        }
        needed = " and ".join(f"{count} of {stock}" for stock, count in stocks.items() if count)
        title = ", ".join(filter(None, (proof.pack.name, proof.seed_note)))
        lines = [f"{title}: {count_of(len(plan.pages), 'page')} on {count_of(len(plan.sheets), 'sheet')} ({needed})"]
        details = [*proof.pack.notes, *self.settings.summary()]
        if self.settings.press.backs == "manual" and not printout.tag.startswith(("paper", "card")):
            details.append(printing_steps(plan, self.settings.press)[-1])
        tops = dict.fromkeys(folder / file.relative_to(folder).parts[0] for file in files)
        lines += [f"  {line}" for line in (*details, *(f"Wrote {top}" for top in tops))]
        return Result(data, "\n".join(lines), tuple(self.problems), files, not self.problems.errors)


def every_design(proof: Proof, command: str) -> list[tuple[Design, int]]:
    return [(design, design.copies) for component in proof.components(command) for design in proof.designs(component)]
