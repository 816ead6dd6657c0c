"""calibrate: a test sheet for a printer."""

import dataclasses

from msgspec.structs import replace

from generator.build.job import Job, collecting
from generator.build.kit import Kit
from generator.build.result import Result, StrPath
from generator.build.saving import save
from generator.build.settings import Printing, settings_path
from generator.build.sources.setups import get_setup
from generator.files.bundled import BUNDLED
from generator.press.model import SheetSettings


class _TrueSize(SheetSettings, frozen=True):
    """A ruler must be neither enlarged nor reduced to suit the paper."""

    @property
    def page_scale(self) -> float:
        return 1.0


def calibrate(*, printing: Printing | None = None, out: StrPath | None = None) -> Result:
    """Print a two-sided sheet from which to read a printer's scale error, and the offset for its backs."""
    by_hand = dataclasses.replace(printing or Printing(), cutter="none")
    with collecting() as problems:
        job = Job(BUNDLED / "templates" / "calibration", None, by_hand, problems)
        asked = job.settings.sheets
        job.settings = replace(job.settings, sheets=replace(asked, backs="duplex", offset=(0.0, 0.0), booklet=False))
        facts = {
            "paper": asked.paper_title,
            "paper_name": asked.paper,
            "flip": asked.flip,
            "is_small": asked.page_scale < 1,
        }
        # The back stays upright on its page whichever the flip, because that is how an offset is measured.
        upright = _TrueSize(asked.paper, flip="long")
        kit = Kit(job.project, get_setup(job.project, "kit"), job.library, job.memory, job.budget, upright, facts=facts)
        result = save(job.pages(kit.printed_by("kit"), ""), out)
    data = result.data | {"settings_file": str(settings_path())}
    return dataclasses.replace(
        result, data=data, text=f"{result.text}\n  Keep what you read from it in {settings_path()}"
    )
