"""One run of a command that prints: from its source and flags to kits, and from those to pages."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from msgspec.structs import replace

from generator.build.kit import Chosen, Kit
from generator.build.reprints.holdings import Earlier
from generator.build.result import Options, Progress, StrPath
from generator.build.settings import Printing, settle
from generator.build.sheets.pages import Pages
from generator.build.sheets.planning import plan_kit
from generator.build.sources.languages import note_translations, translate_pack
from generator.build.sources.project import open_project
from generator.build.sources.shape_files import trace_shapes
from generator.build.sources.wording import take_words
from generator.core.problems import InputError, Problems, quote, refuse
from generator.core.words import key_of, listing
from generator.expressions.known import keep_parsed
from generator.files.inputs import recording_inputs
from generator.games.protocol import Setup
from generator.layout.assets import load_assets
from generator.layout.budget import Budget
from generator.layout.face import Memory
from generator.layout.library import Library
from generator.output.owners import Owner
from generator.packs.model import Pack
from generator.press.model import Plan

if TYPE_CHECKING:
    from generator.build.reprints.since import Difference


@contextmanager
def collecting() -> Iterator[Problems]:
    """When one fault ends the work, those found before it are still reported. The files read are recorded."""
    problems = Problems()
    try:
        with recording_inputs():
            yield problems
    except InputError as error:
        problems.extend(error.problems)
        raise InputError(problems) from None
    finally:
        keep_parsed()


def joined_tags(*tags: str | None) -> str:
    return "-".join(filter(None, tags))


def _owner(pack: Pack, options: Options) -> Owner:
    """Its file is a pack.yaml or a bare table. Each sheet of a bare workbook is a source of its own."""
    if pack.is_folder_of_pictures:
        return Owner(pack.id, (pack.folder.root,))
    file = pack.folder.root / Path(pack.node.place.file or "").name
    given = {key_of(key): value for key, value in (options or {}).items()}
    sheet = "" if "sheet" in pack.options else key_of(given.get("sheet", ""))
    return Owner(pack.id, (file,), sheet)


class Job:
    def __init__(
        self,
        source: StrPath,
        options: Options,
        printing: Printing | None,
        problems: Problems,
        progress: Progress = None,
        *,
        essentials: bool = False,
        earlier: Earlier | None = None,
    ) -> None:
        self.problems, self.essentials = problems, essentials
        self.settings = settle(printing, problems, earlier)
        is_saved = "language" in self.settings.from_file
        self.project = open_project(source, options, problems, progress, self.settings.language, if_it_has=is_saved)
        pack = self.project.pack
        if is_saved and pack.printed_in != self.settings.language:
            from_file = tuple(key for key in self.settings.from_file if key != "language")
            self.settings = replace(self.settings, language="", from_file=from_file)
        if earlier:
            self._tell_what_is_kept(earlier)
        if essentials and not pack.marks_essentials:
            problems.stop_on_errors()
            hint = (
                "Leave out --essentials, or give 'essential: true' to each component that play needs, in a pack.yaml."
            )
            refuse("no-essentials", f"{pack.name} marks no part as essential.", hint, pack.node.place)
        self.owner = _owner(pack, options)
        low_ink, bleed = self.settings.ink == "low", self.settings.sheets.bleed
        assets = load_assets(pack, problems, low_ink=low_ink, bleed=bleed, language=self.settings.language)
        trace_shapes(pack, assets.pictures)
        self.library = Library(assets, pack.theme.node, problems)
        self.memory, self.budget = Memory(), Budget()
        take_words(self.project, assets.fonts.typeface("body"))
        note_translations(self.project)
        self._is_translated = not pack.printed_in

    def _tell_what_is_kept(self, earlier: Earlier) -> None:
        pack = self.project.pack
        said = {"paper": f"paper {earlier.paper}", "ink": f"ink {earlier.ink}"}
        if earlier.language != pack.language:
            said["language"] = f"language {quote(earlier.language)}" if earlier.language else "no language"
        elif "language" in self.settings.from_earlier:
            # It is the pack's own, which needs no asking for.
            self.settings = replace(self.settings, language="")
        if kept := [said[key] for key in self.settings.from_earlier if key in said]:
            pack.notes.append(f"As in the earlier build: {listing(kept)}.")

    def kit(self, setup: Setup[object], facts: Mapping[str, object] | None = None, *, keep_faces: bool = False) -> Kit:
        sheets = self.settings.sheets
        if not self._is_translated:
            translate_pack(self.project, self.library.keywords.words if self.library.keywords else None)
            self._is_translated = True
        return Kit(
            self.project,
            setup,
            self.library,
            self.memory,
            self.budget,
            sheets,
            facts=facts,
            keep_faces=keep_faces,
            essentials=self.essentials,
        )

    def tagged(self, tag: str) -> str:
        """The files of the essentials, or of another language, lie beside the whole kit's, and don't replace them."""
        language = self.settings.language if self.settings.language != self.project.pack.language else ""
        return joined_tags(tag, "essentials" if self.essentials else "", language)

    def pages(
        self,
        chosen: list[Chosen],
        tag: str,
        *,
        cover: bool = False,
        stock: str | None = None,
        changes: "Difference | None" = None,
    ) -> Pages:
        if not chosen:
            self.nothing_to("print")
        kit = chosen[0].kit
        plan = plan_kit(kit, chosen, cover=cover, stock=stock, changes=changes, for_svg="svg" in self.settings.formats)
        if not plan.pages:
            self.problems.stop_on_errors()
            refuse("nothing-to-print", f"Nothing here is printed on {stock}.", "Leave out --stock.")
        return Pages(kit, plan, self.settings, self.owner, self.tagged(tag))

    def no_pages(self, kit: Kit, tag: str) -> Pages:
        """For a build that has only its manifest to write."""
        return Pages(kit, Plan([], []), replace(self.settings, formats=()), self.owner, self.tagged(tag))

    def nothing_to(self, verb: str) -> NoReturn:
        """An earlier error is the likelier cause, so it is reported instead."""
        self.problems.stop_on_errors()
        hint = "Check the table's rows and copies, and each component's 'in' and 'if'."
        if self.essentials:
            hint = "No essential part is left with these options. Leave out --essentials, or check each 'essential'."
        refuse("nothing-to-print", f"There is nothing to {verb}.", hint, self.project.pack.node.place)
