"""The variables that every layout of a kit can read."""

from collections.abc import Mapping

from generator.build.pieces.seeds import PrintedSeed
from generator.build.sources.languages import translate_facts
from generator.build.sources.project import Project
from generator.expressions.values import PlainlyText, Scope
from generator.games.protocol import Setup
from generator.layout.assets import Assets
from generator.packs.about import About
from generator.packs.model import Pack
from generator.text.markup import escape


def kit_scope(
    project: Project,
    setup: Setup[object],
    seed: PrintedSeed,
    assets: Assets,
    more_facts: Mapping[str, object],
    essentials: bool,
) -> Scope:
    pack = project.pack
    facts = project.game.facts(setup) if project.game else {}
    if pack.printed_in:
        translate_facts(facts, project)
    scope: dict[str, object] = {
        "pack": pack_variable(project, pack.about),
        "options": setup.options,
        "seed": PlainlyText(escape(seed.whole)),
        "_titles": project.titles,
        "edition": setup.edition,
        "ink": "low" if assets.low_ink else "color",
        "values": pack.values.value or {},
        "tables": {name: table.rows for name, table in pack.tables.items()},
        "game": {**facts, **more_facts},
    }
    if not _has_own_essentials(pack):
        scope["essentials"] = essentials
    return scope


def pack_variable(project: Project, about: About) -> dict[str, object]:
    pack = project.pack
    return {"id": pack.id, "name": pack.name, "language": pack.printed_in, "say": project.phrases.all, **about}


def _has_own_essentials(pack: Pack) -> bool:
    """A layout that serves several tables may test for a column of that name, and must not find the variable."""
    if pack.rules or pack.marks_essentials:
        return False
    return any("essentials" in table.headers for table in pack.tables.values())
