"""manifest.json: where each piece lies, and what it looks like."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from generator.build.kit import Chosen, Kit
from generator.build.pieces.clues import Texts, clues_for, shows_name
from generator.build.reprints.holdings import Held
from generator.build.sheets.cut_files import cut_entries
from generator.build.sheets.pages import Pages
from generator.core.plaintext import json_text
from generator.press.model import Placement

if TYPE_CHECKING:
    from generator.build.reprints.since import Difference

MANIFEST_FORMAT = 1


def manifest_name(tag: str) -> str:
    return f"manifest-{tag}.json" if tag else "manifest.json"


def manifest_file(pages: Pages) -> tuple[str, bytes]:
    entries = [
        _entry(placement, chosen, number)
        for number, page in enumerate(pages.plan.pages, 1)
        for placement in page.placements
        if isinstance(chosen := placement.piece.design, Chosen)
    ]
    pdf = f"{pages.stem}.pdf" if "pdf" in pages.settings.formats else None
    held = pages.difference.kept if pages.difference else Counter()
    return manifest_name(pages.tag), manifest_bytes(pages.kit, pdf, entries, held, pages.difference, cut_entries(pages))


def manifest_bytes(
    kit: Kit,
    pdf: str | None,
    pieces: list[dict[str, object]],
    held: Counter[Held],
    difference: "Difference | None",
    cut: Sequence[dict[str, object]] = (),
) -> bytes:
    """An entry to a line. `held` are the pieces of the set that lie on none of these pages."""
    build = {
        "id": kit.pack.id,
        "seed": kit.setup.seed,
        "options": kit.setup.options,
        "paper": kit.sheets.paper,
        "bleed": kit.sheets.bleed,
        "ink": kit.scope["ink"],
        "language": kit.assets.language,
        "changes": difference.number if difference else 0,
    }
    if kit.sheets.booklet:
        build["booklet"] = True
    clues = (difference.earlier.clues if difference else {}) | _clues(kit)

    def with_clue(entry: dict[str, object], front: object) -> dict[str, object]:
        clue = clues and clues.get(Held(str(entry["component"]), str(entry["name"]), str(front)))
        return {**entry, "words": clue} if clue else entry

    fields = {"format": str(MANIFEST_FORMAT), "pdf": json_text(pdf)}
    if kit.essentials:
        fields["essentials"] = "true"
    fields["build"] = json_text(build)
    if difference:
        fields["take_out"] = _lines(each._asdict() for each in difference.take_out)
    if cut:
        fields["cutter"], fields["cut"] = json_text(kit.sheets.cutter), _lines(cut)
    fields["pieces"] = _lines(with_clue(entry, entry["fingerprint"]) for entry in pieces)
    if held:
        fields["held"] = _lines(with_clue({**each._asdict(), "copies": n}, each.front) for each, n in held.items())
    return ("{" + ", ".join(f'"{key}": {value}' for key, value in fields.items()) + "}\n").encode()


def _clues(kit: Kit) -> dict[Held, str]:
    """For the pieces that share their name with others, and those of a set that don't show theirs."""
    by_name: dict[tuple[str, str], dict[str, Texts]] = {}
    for (design, face, copy), texts in kit.faces.texts.items():
        if not design.component.panel:
            fronts = by_name.setdefault((design.component.name, design.name), {})
            fronts[kit.faces.fingerprint(design, face, copy)] = texts
    names_in = Counter(part for part, _ in by_name)
    clues = {}
    for (part, name), fronts in by_name.items():
        faces = list(fronts.values())
        if len(faces) > 1 or (names_in[part] > 1 and not shows_name(name, faces[0])):
            for front, clue in zip(fronts, clues_for(name, faces), strict=True):
                clues[Held(part, name, front)] = clue
    return clues


def _lines(entries: Iterable[dict[str, object]]) -> str:
    return "[\n" + ",\n".join(map(json_text, entries)) + "\n]"


def _entry(placement: Placement, chosen: Chosen, page: int) -> dict[str, object]:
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
        "fingerprint": chosen.kit.faces.fingerprint(chosen.design, placement.face, piece.copy),
    }
    if placement.tile:
        entry["part"] = placement.tile.number()
    elif piece.pages > 1:
        entry["part"] = placement.leaf + 1
    return entry
