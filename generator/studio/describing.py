"""What the page shows of a source before it is built."""

import os
from pathlib import Path

from msgspec.structs import replace

from generator.build.job import Job
from generator.build.result import StrPath
from generator.build.settings import Printing
from generator.build.sheets.pages import scene_of
from generator.build.sources.picture_folders import is_picture_folder
from generator.build.sources.project import open_project
from generator.build.sources.setups import get_setup
from generator.commands.list_games import describe_pack
from generator.core.lengths import SIZES
from generator.core.problems import InputError, Problems
from generator.packs.finished.deck import OPTIONS as FINISHED_CARDS_OPTIONS
from generator.packs.table_options import OPTIONS as TABLE_OPTIONS
from generator.studio.gallery import DrawPng, SharedPdf
from generator.studio.languages import own_languages, written_in
from generator.studio.sources import is_table

_COVER_SHOWN = 0.9
"""The height of a cover's top, with its title and picture, as a share of its width."""


def describe(source: StrPath) -> dict[str, object]:
    """A source's name and options. A table's are known even when it can't be read, since one may be the cure."""
    if is_table(source):
        options = [option.to_json() for option in TABLE_OPTIONS.values()]
        return {"name": os.path.basename(source), "options": options, "table": True}
    if is_picture_folder(Path(source)):
        options = [option.to_json() for option in FINISHED_CARDS_OPTIONS.values()]
        sizes = [(name, *size) for name, size in SIZES.items()]
        return {"name": os.path.basename(os.path.abspath(source)), "options": options, "sizes": sizes}
    try:
        project = open_project(source, None, Problems())
    except InputError:
        return {}
    pack = project.pack
    usual = [part.name for part in pack.components.values() if "kit" in part.commands and not part.condition.given]
    return {
        **describe_pack(pack),
        "languages": own_languages(pack),
        "language": written_in(pack),
        "usual": usual,
        "deals": project.game is not None,
        "odds": bool(project.game or project.own_rules or pack.tables),
    }


def cover_picture(source: StrPath) -> DrawPng:
    """The top of the kit's cover."""
    job = Job(source, None, Printing(paper="a4", ink="color", bleed=0), Problems())
    kit = job.kit(get_setup(job.project, "kit", "1"))
    plan = job.pages(kit.printed_by("kit"), "", cover=True).plan
    cover = scene_of(plan.pages[0].placements[0])
    return SharedPdf().add(replace(cover, height=cover.width * _COVER_SHOWN))
