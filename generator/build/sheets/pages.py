"""A plan's pages, as Scenes and as one PDF."""

from contextlib import closing
from typing import IO, TYPE_CHECKING

from msgspec import Struct

from generator.art.emoji import CREDITS
from generator.build.kit import Chosen, Kit
from generator.build.settings import OutputSettings
from generator.build.sheets.cover import Cover
from generator.build.sheets.outline import outline
from generator.build.sheets.pages_ahead import PagesAhead
from generator.core.colors import WHITE
from generator.core.geometry import Box, moved
from generator.core.scene import Group, Path, Scene
from generator.core.shapes import RECTANGLE, Shape
from generator.output.owners import Owner
from generator.press.compose import compose
from generator.press.model import Page, Placement, Plan

if TYPE_CHECKING:
    from generator.build.reprints.since import Difference
    from generator.render.pdf import PdfWriter


def scene_of(placement: Placement) -> Scene:
    design = placement.piece.design
    assert isinstance(design, Chosen | Cover)
    return design.scenes(placement.face, placement.piece.copy)[placement.leaf]


def cut_out(scene: Scene, shape: Shape, bleed: float = 0.0) -> Scene:
    """A face alone, on white, with its bleed around it."""
    edge = shape.outline(Box(0, 0, scene.width, scene.height), bleed)
    paper = Path(RECTANGLE.outline(edge.box, 1), WHITE)
    face = Group((paper, *scene.items), moved(bleed, bleed), edge)
    return Scene(scene.width + 2 * bleed, scene.height + 2 * bleed, (face,))


class Pages(Struct, frozen=True):
    """`tag` sets their files apart from the full kit's, which has none."""

    kit: Kit
    plan: Plan
    settings: OutputSettings
    owner: Owner
    tag: str = ""
    difference: "Difference | None" = None
    """With --since. There may then be no pages at all."""

    @property
    def stem(self) -> str:
        name = self.kit.pack.id
        return f"{name}-{self.tag}" if self.tag else name

    def scene(self, page: Page) -> Scene:
        assets = self.kit.assets
        credits = CREDITS if page is self.plan.pages[0] and assets.emoji.are_used else ()
        return compose(page, self.settings.sheets, scene_of, self.kit.lettering, credits)

    def draw(self) -> "PdfWriter":
        """Drawing the pages is also what checks them."""
        from generator.render.pdf import PdfWriter

        writer = PdfWriter(self.kit.pack.name, self.settings.picture_quality(), self.kit.assets.language)
        writer.set_outline(outline(self.plan))
        with closing(PagesAhead(self.kit, self.plan.pages, self.scene, writer)) as ahead:
            for index, page in enumerate(self.plan.pages):
                if contents := ahead.take(index):
                    writer.add_drawn_page(self.settings.sheets.size, contents)
                else:
                    writer.add_page(self.scene(page))
                self.kit.project.services.progress("Drawing pages", index + 1, len(self.plan.pages))
        # Only now is it known whether the first page owes a credit.
        if self.kit.assets.emoji.are_used and self.plan.pages:
            writer.draw_page(0, self.scene(self.plan.pages[0]))
        return writer

    def write_pdf(self, drawn: "PdfWriter", file: IO[bytes]) -> None:
        sheets = self.settings.sheets
        two_sided = sheets.backs == "duplex" and len(self.plan.pages) > len(self.plan.sheets)
        drawn.write(file, sheets.flip if two_sided else None, self.kit.project.services.progress)
