"""From a seed and the parts that are pinned to a Setup."""

from msgspec.structs import replace

from generator.build.sources.project import Project
from generator.build.sources.setups import get_setup, read_setup, settle_terms, setup_document
from generator.core.node import Node
from generator.games.protocol import Setup
from generator.rules.chance import fresh_seed
from generator.rules.pins import Kept


def pinned_setup(project: Project, seed: str | None, kept: Kept) -> Setup[object]:
    """The kit's setup. With pins it is read back as from its file: so it is proven, and is what --setup gives."""
    game = project.game
    if not (kept and game):
        return get_setup(project, "kit", seed)
    terms = settle_terms(project, "kit", seed)
    if not game.is_random(terms.options):
        return get_setup(project, "kit", seed)
    terms = replace(terms, seed=terms.seed or fresh_seed())
    errors_before = project.problems.errors
    dealt = terms.with_content(game.deal_around(terms, kept))
    if project.problems.errors > errors_before:
        project.problems.stop_on_errors()
    return read_setup(project, Node(setup_document(project, dealt), project.problems), "kit")
