"""A pack with one setup: all that there is to print of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from generator.build.about import about_as_built
from generator.build.pieces.designs import Design, Designs
from generator.build.pieces.faces import Faces
from generator.build.pieces.seeds import printed_seed, setup_title
from generator.build.pieces.untranslated import note_labels
from generator.build.scope import kit_scope, pack_variable
from generator.build.sources.project import Project
from generator.core.problems import Problems
from generator.core.scene import Scene
from generator.expressions.values import Scope
from generator.games.protocol import Setup
from generator.layout.budget import Budget
from generator.layout.face import Memory
from generator.layout.library import Library
from generator.packs.model import Pack
from generator.press.footer import Lettering
from generator.press.model import SheetSettings

T = TypeVar("T")


def _reader_for(pack: Pack) -> type[Designs]:
    if not any(component.folding for component in pack.components.values()):
        return Designs
    from generator.build.pieces.folded_designs import FoldedDesigns

    return FoldedDesigns


class Kit:
    """`facts` are added to what layouts see as `game`. With `essentials`, it is only the least that plays."""

    def __init__(
        self,
        project: Project,
        setup: Setup[object],
        library: Library,
        memory: Memory,
        budget: Budget,
        sheets: SheetSettings,
        *,
        facts: Mapping[str, object] | None = None,
        keep_faces: bool = False,
        essentials: bool = False,
    ) -> None:
        self.project, self.pack, self.setup, self.sheets = project, project.pack, setup, sheets
        self.essentials = essentials
        self.assets, self.problems = library.assets, library.problems
        self.lettering = Lettering(self.pack.name, library.assets.fonts.typeface("body"), project.phrases)
        self.seed = printed_seed(setup.seed, library.assets.fonts.typeface("body"), library.problems)
        general = kit_scope(project, setup, self.seed, library.assets, facts or {}, essentials)
        about = about_as_built(project, general, budget)
        self.scope: Scope = {**general, "pack": pack_variable(project, about)}
        self.designs = _reader_for(self.pack)(
            self.pack, self.scope, sheets, library.problems, budget, essentials, project.phrases
        )
        self.faces = Faces(self.designs, library, memory, budget, self.seed, keep_all=keep_faces)

    @property
    def seed_notes(self) -> tuple[str, ...]:
        if self.setup.seed is None:
            return ()
        say = self.project.phrases.say
        edition = say("edition", edition=self.setup.edition)
        return tuple(f"{say('seed', seed=seed)}, {edition}" for seed in dict.fromkeys(self.seed))

    @property
    def title(self) -> str:
        return setup_title(self.pack.name, self.setup.seed, self.setup.edition)

    def least(self) -> "Kit":
        """The same setup, as `--essentials` prints it."""
        tools = self.faces.tools
        return Kit(
            self.project, self.setup, self.faces.library, tools.memory, tools.budget, self.sheets, essentials=True
        )

    def set_otherwise(self, paper: str, bleed: float, booklet: bool, language: str) -> "Kit":
        """The same kit, to be looked at: its problems aren't reported. `language` sets its type, not its words."""
        sheets = replace(self.sheets, paper=paper, bleed=bleed, booklet=booklet)
        if (sheets, language) == (self.sheets, self.assets.language):
            return self
        ignored = Problems()
        library = Library(replace(self.assets, bleed=bleed, language=language), self.pack.theme.node, ignored)
        return Kit(self.project, self.setup, library, Memory(), Budget(), sheets, essentials=self.essentials)

    def choose(self, designs: Iterable[Design]) -> list["Chosen"]:
        return [Chosen(self, design, range(1, design.copies + 1)) for design in designs]

    def printed_by(self, command: str) -> list["Chosen"]:
        return self.choose(self.designs.printed_by(command))

    def check_rest(self, *, pictures_later: bool = False) -> None:
        """With `pictures_later`, pass the files through `with_pictures_intact`, and no bitmap is decoded twice."""
        self.faces.check_rest(self.designs.components("kit"), pictures_later=pictures_later)
        note_labels(self.pack, self.faces.texts.values(), self.project.titles)

    def with_pictures_intact(self, files: Iterable[T]) -> Iterator[T]:
        """Pictures are read as files are made. One that proves damaged, or has changed meanwhile, fails the build."""
        yield from files
        self.assets.pictures.prove_all()
        self.problems.stop_on_errors()


class Chosen(Struct, frozen=True):
    """A design that is to be printed, and which of its copies, from 1."""

    kit: Kit
    design: Design
    copies: Sequence[int]

    def scenes(self, face: str = "front", copy: int | None = None) -> list[Scene]:
        return self.kit.faces.scenes(self.design, face, copy or self.copies[0])

    @property
    def is_numbered(self) -> bool:
        design = self.design
        return design.copies > 1 and any(self.kit.faces.is_numbered(design, face) for face in design.component.faces)

    def by_look(self) -> list["Chosen"]:
        """Itself; or one for each copy, if they may differ."""
        return [replace(self, copies=(copy,)) for copy in self.copies] if self.is_numbered else [self]
