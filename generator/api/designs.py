"""A pack's components, for one setup: their rows, sizes and faces."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from generator.api.project import Project
from generator.core import limits
from generator.core.geometry import Box
from generator.core.lengths import BadValue, parse_size
from generator.core.located import Row
from generator.core.node import Node
from generator.core.problems import Place, did_you_mean, quote, refuse
from generator.core.scene import Scene
from generator.core.scripts import printable
from generator.core.words import show
from generator.games.protocol import Setup
from generator.layout.compiler import Library, compile_bare
from generator.layout.engine import fault_frame, lay_out
from generator.layout.expressions import Scope, compile_value, is_template
from generator.layout.functions import escape
from generator.layout.inspection import safe_margin
from generator.layout.model import Face, Layout
from generator.layout.placing import evaluate
from generator.packs.columns import read_copies
from generator.packs.model import Component
from generator.press.model import Press

_NAME_COLUMNS = ("name", "title", "id")
_SEED_LENGTH = 24


@dataclass(eq=False, slots=True)
class Design:
    """One row of a component. Its copies all look the same."""

    proof: "Proof"
    component: Component
    row: Mapping[str, Any]
    index: int
    name: str
    width: float
    height: float
    copies: int
    drawn: set[str] = field(default_factory=set)
    """The faces that have been laid out, and so checked."""

    @property
    def faces(self) -> tuple[str, ...]:
        return ("front", "back") if self.component.back.given else ("front",)

    @property
    def place(self) -> Place:
        return self.row.place_of() if isinstance(self.row, Row) else self.component.node.place

    def scenes(self, face: str = "front") -> list[Scene]:
        """One Scene, or a document's pages."""
        return self.proof.scenes(self, face)


class Proof:
    """Faces are laid out when asked for and only a few are kept, so a deck of any size needs little memory."""

    def __init__(
        self, project: Project, setup: Setup, library: Library, press: Press, facts: Scope | None = None
    ) -> None:
        self.project, self.setup, self.library, self.press = project, setup, library, press
        self.pack, self.problems = project.pack, project.problems
        seed = "" if setup.seed is None else printable(setup.seed, library.assets.typeface("body"), _SEED_LENGTH)
        self.seed_note = "" if setup.seed is None else f"seed {seed}, edition {setup.edition}"
        self.scope: Scope = {
            "pack": {"id": self.pack.id, "name": self.pack.name, **self.pack.about},
            "options": setup.options,
            "seed": escape(seed),
            "edition": setup.edition,
            "ink": "low" if library.assets.low_ink else "color",
            "values": self.pack.values.value or {},
            "tables": {name: table.rows for name, table in self.pack.tables.items()},
            "game": (project.game.facts(setup) if project.game else {}) | (facts or {}),
        }
        self._designs: dict[str, list[Design]] = {}
        self._layouts: dict[tuple[str, str], Layout] = {}
        self._recent: dict[tuple[Design, str], list[Scene]] = {}
        self._backs: dict[str, tuple[Design, Scene]] = {}
        self._picturing = 0

    def components(self, command: str | None = None) -> list[Component]:
        """Those that a command prints, with these options."""
        face = self.face(0, 0, {})
        wanted = [c for c in self.pack.components.values() if command is None or command in c.commands]
        return [
            c for c in wanted if (test := compile_bare(c.condition)) is None or evaluate(face, test, self.scope) is True
        ]

    def layout(self, component: Component, face: str) -> Layout:
        if (component.name, face) not in self._layouts:
            node = component.front if face == "front" else component.back
            layout = self._layouts[component.name, face] = self.library.load(node)
            if layout.flow is not None and not (component.is_page and face == "front"):
                node.error("bad-value", "A layout with 'flow' is the front of a document.", "Give it 'size: page'.")
        return self._layouts[component.name, face]

    def designs(self, component: Component) -> list[Design]:
        if component.name not in self._designs:
            self._designs[component.name] = designs = self._read_designs(component)
            count = sum(design.copies for design in designs)
            if component.total not in (None, count) and component.size.place not in self.problems.faulty:
                message = f"{component.title} has {count} pieces, not {component.total}."
                component.node["total"].error("wrong-total", message, "Correct the copies, or the total.")
            if sum(design.copies for every in self._designs.values() for design in every) > limits.PIECES:
                message = f"There are more than {limits.PIECES:,} pieces."
                refuse("limit", message, "Check the numbers of copies, or split the pack.", component.node.place)
        return self._designs[component.name]

    def _rows(self, component: Component) -> list[Any]:
        if component.table is not None:
            if not component.table.rows:
                message = "The table has headers but no rows."
                self.problems.warn("empty-table", message, "Add a row for each piece.", component.table.place_of())
            return component.table.rows
        if not component.source:
            return [{}]
        lists = {
            k: v for k, v in self.scope["game"].items() if isinstance(v, list) and all(isinstance(r, dict) for r in v)
        }
        if component.source not in lists:
            hint = did_you_mean(component.source, [*self.pack.tables, *lists])
            component.node["from"].error("unknown-table", f"There is no table {quote(component.source)}.", hint)
        return lists.get(component.source, [])

    def _read_designs(self, component: Component) -> list[Design]:
        rows, designs, size = self._rows(component), [], None
        first = rows[0] if rows else {}
        name_key = component.name_column or next((key for key in (*_NAME_COLUMNS, *first) if key in first), "")
        copies_key = component.copies or "copies"
        fixed = read_copies(component.node["copies"]) if copies_key.isdigit() else 1
        for index, row in enumerate(rows, 1):
            if size is None or is_template(component.size.value):
                size = self._size(component, row, index)
            if size is None:
                break
            copies = fixed
            if (cell := row.get(copies_key, "")) not in ("", "1"):
                place = row.place_of(copies_key) if isinstance(row, Row) else component.node.place
                copies = read_copies(Node(cell, self.problems, place))
            name = " ".join(show(row.get(name_key)).split()) or (
                f"{component.title} {index}" if row else component.title
            )
            if copies:
                designs.append(Design(self, component, row, index, name, *size, copies))
        return designs

    def _size(self, component: Component, row: Mapping[str, Any], index: int) -> tuple[float, float] | None:
        if component.is_page:
            area = self.press.page_area
            size = area.width / self.press.page_scale, area.height / self.press.page_scale
            return size if component.size.value == "page" else size[::-1]
        try:
            return parse_size(compile_value(component.size.text("poker")).evaluate(self._scope(row, index)))
        except BadValue as fault:
            component.size.error(fault.code, fault.message, fault.hint)
            return None

    def _scope(self, row: Mapping[str, Any], index: int) -> Scope:
        return {**self.scope, "index": index, **row, "row": row}

    def face(self, width: float, height: float, row: Mapping[str, Any], markup: bool = True) -> Face:
        return Face(self.library.assets, self.problems, self._picture, width, height, row, markup)

    def scenes(self, design: Design, face: str) -> list[Scene]:
        if (design, face) in self._recent:
            return self._recent[design, face]
        component = design.component
        margin = 0 if component.is_page else safe_margin(design.width, design.height)
        drawing = self.face(design.width, design.height, design.row, component.markup)
        scenes = lay_out(
            drawing, self.layout(component, face), self._scope(design.row, design.index), component.shape, margin
        )
        if face == "back":
            scenes = [self._compare_back(design, scenes[0])]
        elif design.copies > 1:
            scenes = [scene._replace(shared=True) for scene in scenes]
        design.drawn.add(face)
        if len(self._recent) > 64:
            self._recent = {key: kept for key, kept in self._recent.items() if key[0].component.is_page}
        self._recent[design, face] = scenes
        return scenes

    def _compare_back(self, design: Design, scene: Scene) -> Scene:
        """Backs that are alike become one Scene, which is then embedded once."""
        component = design.component
        first, known = self._backs.setdefault(
            component.hidden or f" {component.name}", (design, scene._replace(shared=True))
        )
        if scene[:3] == known[:3] and component.shape == first.component.shape:
            return known
        if component.hidden:
            message = f"The back of {quote(design.name)} differs from that of {quote(first.name)}, and gives it away."
            hint = "Give hidden pieces one size, and a back that uses no columns; or remove 'hidden'."
            self.problems.error("marked-back", message, hint, design.place)
            return scene._replace(items=(*scene.items, fault_frame(Box(0, 0, scene.width, scene.height))))
        return scene

    def _picture(self, name: str, piece: str, face: str) -> tuple[Scene, str]:
        if name not in self.pack.components:
            raise BadValue(f"There is no component {quote(name)}.", did_you_mean(name, self.pack.components))
        component = self.pack.components[name]
        designs = self.designs(component)
        design = next((d for d in designs if not piece or piece in (d.name, f"#{d.index}")), None)
        if design is None or face not in design.faces:
            hint = did_you_mean(piece, [d.name for d in designs[:500]])
            raise BadValue(f"{component.title} has no {face} of {quote(piece)}.", hint)
        if self._picturing > 2:
            refuse("layout-cycle", "A piece shows a picture of itself.", "Picture another.", component.node.place)
        self._picturing += 1
        try:
            return design.scenes(face)[0], component.shape
        finally:
            self._picturing -= 1

    def check_rest(self, components: list[Component]) -> None:
        """Lay out whatever printing didn't, so that every build is a whole check."""
        for component in self.pack.components.values():
            for face in ("front", "back") if component.back.given else ("front",):
                self.layout(component, face)
        groups = {c.hidden for c in components if c.back.given}
        for component in components:
            if component.hidden in groups - {""} and not component.back.given:
                message = f"{component.title} has no back, unlike the pieces that it is hidden among."
                component.node["hidden"].error("marked-back", message, "Give it the same back.")
            for design in self.designs(component):
                for face in design.faces:
                    if face not in design.drawn:
                        design.scenes(face)
