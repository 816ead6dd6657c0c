"""manifest.json: where each piece lies."""

from generator.build.cover import COVER
from generator.build.pages import Pages
from generator.core.plaintext import json_text
from generator.press.model import Placement

MANIFEST_FORMAT = 1


def manifest_file(pages: Pages) -> tuple[str, bytes]:
    """An entry to a line."""
    entries = [
        json_text(_entry(placement, number))
        for number, page in enumerate(pages.plan.pages, 1)
        for placement in page.placements
        if placement.piece.component != COVER
    ]
    pdf = json_text(f"{pages.stem}.pdf" if "pdf" in pages.settings.formats else None)
    essentials = '"essentials": true, ' if pages.kit.essentials else ""
    text = f'{{"format": {MANIFEST_FORMAT}, "pdf": {pdf}, {essentials}"pieces": [\n' + ",\n".join(entries) + "\n]}\n"
    name = f"manifest-{pages.tag}.json" if pages.tag else "manifest.json"
    return name, text.encode()


def _entry(placement: Placement, page: int) -> dict[str, object]:
    piece, box = placement.piece, placement.box
    entry = {
        "piece": piece.number,
        "component": piece.component,
        "name": piece.name,
        "face": placement.face,
        "page": page,
        "x": round(box.x, 3),
        "y": round(box.y, 3),
        "width": round(box.width, 3),
        "height": round(box.height, 3),
        "rotation": placement.rotation,
    }
    if placement.tile:
        entry["part"] = placement.tile.number()
    elif piece.pages > 1:
        entry["part"] = placement.leaf + 1
    return entry
