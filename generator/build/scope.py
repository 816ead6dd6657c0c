"""The variables that every layout of a kit can read."""

from collections.abc import Mapping

from generator.build.project import Project
from generator.build.seeds import PrintedSeed
from generator.expressions.values import PlainlyText, Scope
from generator.games.protocol import Setup
from generator.layout.assets import Assets
from generator.text.markup import escape


def kit_scope(
    project: Project, setup: Setup[object], seed: PrintedSeed, assets: Assets, more_facts: Mapping[str, object]
) -> Scope:
    pack = project.pack
    facts = project.game.facts(setup) if project.game else {}
    return {
        "pack": {"id": pack.id, "name": pack.name, **pack.about},
        "options": setup.options,
        "seed": PlainlyText(escape(seed.whole)),
        "edition": setup.edition,
        "ink": "low" if assets.low_ink else "color",
        "values": pack.values.value or {},
        "tables": {name: table.rows for name, table in pack.tables.items()},
        "game": {**facts, **more_facts},
    }
