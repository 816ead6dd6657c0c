"""What each component is exported as, where its pack or --kind says."""

from collections.abc import Mapping

from generator.build.kit import Kit
from generator.build.selection import named_part
from generator.core.problems import UsageError, did_you_mean, quote
from generator.packs.model import EXPORT_KINDS


def export_kinds(kit: Kit, given: Mapping[str, str]) -> dict[str, str]:
    """By the components' names. The flag wins over the pack."""
    kinds = {name: part.export for name, part in kit.pack.components.items() if part.export}
    for name, written in given.items():
        part, kind = named_part(kit, name), str(written).strip().lower()
        if kind not in EXPORT_KINDS:
            raise UsageError(f"--kind: {quote(written)} is no kind of object. {did_you_mean(kind, EXPORT_KINDS)}")
        if kind == "cards" and not part.can_be_cards:
            raise UsageError(f"--kind: {part.title} can't be cards, which are rectangles and not pages. Choose tiles.")
        kinds[part.name] = kind
    return kinds
