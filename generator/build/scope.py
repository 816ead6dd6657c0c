"""The variables that every layout of a kit can read."""

from collections.abc import Mapping

from generator.build.project import Project
from generator.expressions.values import Scope
from generator.games.protocol import Setup
from generator.layout.assets import Assets
from generator.text.markup import escape
from generator.text.scripts import printable

_SEED_LENGTH = 24


def kit_scope(project: Project, setup: Setup[object], assets: Assets, more_facts: Mapping[str, object]) -> Scope:
    pack = project.pack
    seed = "" if setup.seed is None else printable(setup.seed, assets.fonts.typeface("body"), _SEED_LENGTH)
    facts = project.game.facts(setup) if project.game else {}
    return {
        "pack": {"id": pack.id, "name": pack.name, **pack.about},
        "options": setup.options,
        "seed": escape(seed),
        "edition": setup.edition,
        "ink": "low" if assets.low_ink else "color",
        "values": pack.values.value or {},
        "tables": {name: table.rows for name, table in pack.tables.items()},
        "game": {**facts, **more_facts},
    }
