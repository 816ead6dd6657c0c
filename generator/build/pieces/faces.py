"""From designs to their faces, laid out and checked when asked for."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from generator.build.pieces.backs import Backs, check_has_back
from generator.build.pieces.clues import FaceTexts, Texts
from generator.build.pieces.designs import Design, Designs, Fields, called, row_scope
from generator.build.pieces.fingerprints import Fingerprints
from generator.build.pieces.names import check_names
from generator.build.pieces.rulebooks import Rulebooks, as_booklet
from generator.build.pieces.seeds import PrintedSeed, with_fitting_seed
from generator.build.pieces.shipped_layouts import DesignProblems
from generator.core import limits
from generator.core.geometry import Box
from generator.core.node import Node
from generator.core.picture_endings import has_picture_ending
from generator.core.problems import BadValue, Place, Problem, Problems, did_you_mean, quote, refuse
from generator.core.scene import Scene
from generator.core.shapes import RECTANGLE, Shape
from generator.core.words import listing
from generator.expressions.values import Scope
from generator.inspect.report import FaceReport
from generator.layout.budget import Budget, allowance
from generator.layout.drawing import lay_out
from generator.layout.elements import KINDS
from generator.layout.face import Face, Memory, Tools
from generator.layout.library import Library
from generator.layout.model import Layout
from generator.layout.numbering import PieceNumbers, has_own_piece
from generator.packs.model import Component
from generator.packs.usual_columns import CARD, as_read, shipped_front
from generator.press.binding import blank_edge

if TYPE_CHECKING:
    from generator.build.pieces.picture_faces import PictureFace

_KEPT = 64
_RULEBOOK = "builtin:common/rulebook"
_PICTURES_DEEP = 3
FaceKey = tuple[Design, str, int]
"""A design, 'front' or 'back', and a copy. The first stands for all that look the same."""


class Look(Struct, frozen=True):
    fingerprint: str
    is_numbered: bool
    texts: Texts


class Faces:
    """Unless told to `keep_all` it keeps only the latest few, so a deck of any size needs little memory."""

    def __init__(
        self,
        designs: Designs,
        library: Library,
        memory: Memory,
        budget: Budget,
        seed: PrintedSeed,
        *,
        keep_all: bool = False,
    ) -> None:
        self.designs, self.library, self.problems = designs, library, designs.problems
        self.tools = Tools(library.assets, KINDS, library.find, self._find_piece, memory, budget)
        self.problems_of: dict[Design, list[Problem]] = {}
        """The build's own list has a fault that many designs share only once."""
        self._seed, self.keeps_all = seed, keep_all
        self.spare_steps = 0
        """What the faces so far have left of their allowances."""
        self._layouts: dict[tuple[str, str, str], Layout] = {}
        self._with_own_piece: set[Layout] = set()
        self._picture_faces: dict[Layout, PictureFace] = {}
        self._kept: dict[FaceKey, list[Scene]] = {}
        self._kept_steps = 0
        self._taken: dict[FaceKey, list[Scene]] = {}
        self._checked: dict[FaceKey, str] = {}
        """Each with its fingerprint."""
        self._fingerprints = Fingerprints()
        self.texts: dict[FaceKey, Texts] = {}
        """Of each front that has been drawn."""
        self._face_texts = FaceTexts()
        self._numbered: set[tuple[Design, str]] = set()
        self._pictured: set[tuple[Design, str]] = set()
        self.shown_in: dict[Design, dict[Design, None]] = {}
        """For each document that has been drawn, the pieces that it has pictures of."""
        self._shown: dict[Design, None] = {}
        self._backs = Backs()
        self._pictures_deep = self._heavy_faces = 0
        self._rulebooks = Rulebooks(designs, library.assets)
        if designs.sheets.booklet:
            designs.bind = self._bound

    def scenes(self, design: Design, face: str = "front", copy: int = 1) -> list[Scene]:
        """One Scene, or a document's pages."""
        wanted = self._key(design, face, copy)
        if wanted in self._kept:
            return self._kept[wanted]
        if wanted in self._taken:
            return self._taken[wanted]
        if design.component.is_page and not self._pictures_deep:
            self._shown = self.shown_in.setdefault(design, {})
        scenes = [self._fold(*wanted)] if design.net else self._lay_out(*wanted)
        if not self._pictures_deep:
            self._shown = {}
        if wanted not in self._checked:
            self._checked[wanted] = self._fingerprints.of(scenes, design.shape_of(face))
            if face == "front":
                self.texts[wanted] = self._face_texts.of(scenes[0].items)
        too_heavy = self._kept_steps > limits.BUILD_STEPS // 2 and not self._pictures_deep
        if (len(self._kept) > _KEPT or too_heavy) and not self.keeps_all:
            self._kept = {key: kept for key, kept in self._kept.items() if key[0].component.is_page}
            self._kept_steps = 0
        self._kept[wanted] = scenes
        return scenes

    def fingerprint(self, design: Design, face: str, copy: int = 1) -> str:
        wanted = self._key(design, face, copy)
        if wanted not in self._checked:
            self.scenes(*wanted)
        return self._checked[wanted]

    def is_numbered(self, design: Design, face: str) -> bool:
        """Whether its copies may differ, which drawing the first one tells."""
        if (design, face, 1) not in self._checked:
            self.scenes(design, face)
        return (design, face) in self._numbered

    def _key(self, design: Design, face: str, copy: int) -> FaceKey:
        return design, face, copy if copy > 1 and self.is_numbered(design, face) else 1

    def what_is_known(self) -> tuple[int, ...]:
        """It changes whenever a face leaves something behind that bears on later faces, or on the result."""
        emoji = self.library.assets.emoji
        return len(list(self.problems)), len(self._layouts), self._backs.count, self._heavy_faces, emoji.are_used

    def look_of(self, design: Design, face: str, copy: int) -> Look:
        fingerprint = self.fingerprint(design, face, copy)
        return Look(fingerprint, (design, face) in self._numbered, self.texts.get(self._key(design, face, copy), ()))

    def note_checked(self, faces: Iterable[tuple[FaceKey, Look]], spare_steps: int) -> None:
        """They were drawn in another process, which found nothing."""
        for (design, face, copy), look in faces:
            key = design, face, copy if look.is_numbered else 1
            self._checked[key] = look.fingerprint
            if face == "front":
                self.texts[key] = look.texts
            if look.is_numbered:
                self._numbered.add((design, face))
        self.tools.budget.top_up(spare_steps)

    def take_front(self, design: Design, scene: Scene, look: Look, spare_steps: int) -> None:
        """Likewise, with its Scene."""
        key = design, "front", 1
        if key not in self._checked:
            self.note_checked([(key, look)], spare_steps)
            self._taken[key] = [scene]

    def tools_of(self, library: Library) -> Tools:
        if library is self.library:
            return self.tools
        return replace(self.tools, assets=library.assets, find_layout=library.find)

    def check_rest(self, components: list[Component], *, pictures_later: bool = False) -> None:
        """Lay out whatever printing didn't, so that every build is a whole check.

        With `pictures_later`, a build that may still succeed leaves damaged bitmaps to be found as its files are made.
        """
        pack = self.designs.pack
        flat = [part for each in pack.components.values() for part in each.flat_parts]
        layouts = [(each, self._layout(each, face)) for each in flat for face in each.faces]
        layouts = [(component, layout) for component, layout in layouts if not component.is_standard]
        for component in components:
            check_has_back(component, components)
            for design in self.designs.of(component):
                for face in component.faces:
                    if self.is_numbered(design, face):
                        for copy in range(2, design.copies + 1):
                            self.fingerprint(design, face, copy)
        cover = self.library.load(pack.node["cover"]) if pack.node["cover"].given else None
        check_names(self.designs, layouts, cover, self.tools)
        self.library.check_parts([layout for _, layout in layouts] + ([cover] if cover else []))
        if self.problems.errors or not pictures_later:
            self.library.assets.pictures.prove_all()

    def _library_of(self, component: Component) -> Library:
        return self.library.unthemed if component.is_standard else self.library

    def _layout(self, component: Component, face: str) -> Layout:
        key = component.name, component.panel, face
        if key not in self._layouts:
            node = component.front if face == "front" else component.back
            library = self._library_of(component)
            is_rulebook = component.markdown.given and face == "front"
            if is_rulebook:
                layout = library.load_all(Node(_RULEBOOK, self.problems), node)
            elif isinstance(node.value, str) and has_picture_ending(node.value):
                layout = self._picture_layout(node, face, is_panel=bool(component.panel))
            else:
                layout = library.load(node)
            self._layouts[key] = layout
            if has_own_piece(layout):
                self._with_own_piece.add(layout)
            if layout.flow is not None and not (component.is_page and face == "front"):
                node.error("bad-value", "A layout with 'flow' is the front of a document.", "Give it 'size: page'.")
        return self._layouts[key]

    def _picture_layout(self, node: Node, face: str, *, is_panel: bool) -> Layout:
        from generator.build.pieces.picture_faces import PictureFace

        picture = PictureFace(node, face, self.library.assets.pictures, is_panel=is_panel)
        layout = self.library.load(picture.layout())
        self._picture_faces[layout] = picture
        return layout

    def _fold(self, design: Design, face: str, copy: int) -> Scene:
        """Each panel is laid out and checked as a piece of its own."""
        from generator.build.pieces.flap_words import flap_words
        from generator.build.pieces.folded_faces import folded_scene

        assert design.net and design.panels
        panels = design.panels[face]
        art = [self.scenes(panel, "front", copy)[0] for panel in panels]
        for panel in panels:
            if found := self.problems_of.pop(panel, None):
                self.problems_of.setdefault(design, []).extend(found)
            if (panel, "front") in self._numbered:
                self._numbered.add((design, face))
        net = design.net if face == "front" else design.net.from_behind()
        scene = folded_scene(net, art, self.library.assets, flap_words(design, net, self.designs.phrases))
        return replace(scene, shared=design.copies > 1 and (design, face) not in self._numbered)

    def _bound(self, design: Design) -> Design:
        return as_booklet(design, self.designs.sheets, self._layout(design.component, "front").flow is not None)

    def _lay_out(self, design: Design, face: str, copy: int) -> list[Scene]:
        component, own = design.component, DesignProblems(design, face, self.problems)
        row = self._row_of(design, face, own)
        report = FaceReport(own, row, Box(0, 0, design.width, design.height), when_crowded=component.when_crowded)
        layout, budget = self._layout(component, face), self.tools.budget
        is_new, allowed = (design, face, copy) not in self._checked, allowance(design.width, design.height)
        if is_new:
            budget.top_up(allowed)
        tools = self.tools_of(self._library_of(component))
        drawing = Face(tools, layout, report, component.markup, paid=not is_new and self._is_paid(design, face))
        drawing.is_back = face == "back"
        if is_new:
            drawing.affordable = allowed + budget.most_excess(layout.place, lambda: self._count_alike(component, face))
        margin = 0 if component.is_page else component.shape.safe_margin(design.width, design.height)
        if component.has_own_page_size:
            margin = blank_edge(design.width, design.height)
        book = self._rulebooks.of(component)

        def try_out(scope: Scope, problems: Problems) -> None:
            trial = Face(tools, layout, FaceReport(problems, row, report.whole), component.markup, paid=True)
            lay_out(trial, scope, design.shape_of(face), margin, book)

        scope = row_scope(self.designs.scope, row, design.index)
        piece = PieceNumbers(number=design.first + copy - 1, count=self.designs.total(component), copy=copy)
        if layout not in self._with_own_piece:
            scope.setdefault("piece", piece)
        if layout in self._picture_faces:
            scope |= self._picture_faces[layout].fitting(design.width, design.height)
        if book:
            scope = self._rulebooks.with_book(scope, design)
        if "seed" not in design.row:
            scope = with_fitting_seed(scope, self._seed, component.markup, own, try_out)
        scenes = lay_out(drawing, scope, design.shape_of(face), margin, book)
        # Shared art and reused drawings are quick to lay out, but must still be put on the page.
        drawing.work(max(sum(budget.weight(scene.items) for scene in scenes) // 2 - drawing.steps, 0))
        self._kept_steps += drawing.steps
        if is_new:
            spare = allowed * len(scenes) - drawing.steps
            budget.note_excess(layout.place, -spare)
            self.spare_steps += spare
            self._heavy_faces += spare < 0
        if piece.tells_copies_apart:
            self._numbered.add((design, face))
        if face == "back":
            scenes = [self._backs.compared(design, scenes[0], own)]
        elif design.copies > 1 and not piece.tells_copies_apart:
            scenes = [replace(scene, shared=True) for scene in scenes]
        if found := list(own):
            self.problems_of.setdefault(design, []).extend(found)
        return scenes

    def _row_of(self, design: Design, face: str, problems: Problems) -> Fields:
        """A card that built without its stand-ins must still build, so one that can't take them gets a warning."""
        component = design.component
        row = as_read(design.row, component.stand_ins)
        if row is design.row or face != "front" or shipped_front(component) != CARD:
            return row
        found, whole = Problems(), Box(0, 0, design.width, design.height)
        trial = Face(
            self.tools, self._layout(component, face), FaceReport(found, row, whole), component.markup, paid=True
        )
        margin = component.shape.safe_margin(design.width, design.height)
        lay_out(trial, row_scope(self.designs.scope, row, design.index), design.shape, margin)
        fault = next((each for each in found if each.severity == "error"), None)
        if fault is None:
            return row
        columns = listing(quote(key) for keys in component.stand_ins.values() for key in keys)
        message = f"{quote(design.name)} prints without {columns}. {fault.message}"
        problems.warn("unprinted-column", message, f"{fault.hint} Or add the column to 'omit'.", Place.of(fault))
        return design.row

    def _count_alike(self, component: Component, face: str) -> int:
        """The faces that have this one's layout, also those of other components."""

        def written(each: Component) -> object:
            return (each.front if face == "front" else each.back).value

        flat = [part for each in self.designs.pack.components.values() for part in each.flat_parts]
        alike = [each for each in flat if written(each) == written(component)]
        return sum(max(len(self.designs.known_rows(each)), 1) for each in alike)

    def _is_paid(self, design: Design, face: str) -> bool:
        """A face is drawn again for free for its pages, but only once for pictures, which could ask for ever."""
        if not self._pictures_deep:
            return True
        first_time = (design, face) not in self._pictured
        self._pictured.add((design, face))
        return first_time

    def _find_piece(self, name: str, piece: str, face: str) -> tuple[Scene, Shape]:
        components = self.designs.pack.components
        if name not in components:
            raise BadValue(f"There is no component {quote(name)}.", did_you_mean(name, components))
        component = components[name]
        designs = self.designs.of(component)
        if not designs and component.size.place in self.problems.faulty:
            # Its size has been reported, and whatever pictures it is not at fault.
            return Scene(1, 1, ()), RECTANGLE
        design = next(iter(called(designs, piece) if piece else designs), None)
        if design:
            self._shown[design] = None
            design, face = design.as_seen(face)
        if design is None or face not in design.component.faces:
            hint = did_you_mean(piece, [d.name for d in designs[:500]])
            raise BadValue(f"{component.title} has no {face} of {quote(piece)}.", hint)
        if self._pictures_deep >= _PICTURES_DEEP:
            refuse("layout-cycle", "A piece shows a picture of itself.", "Picture another.", component.node.place)
        self._pictures_deep += 1
        try:
            return self.scenes(design, face)[0], design.shape_of(face)
        finally:
            self._pictures_deep -= 1
