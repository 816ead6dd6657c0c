"""calibrate."""

from dataclasses import replace

from generator.api.designs import Proof
from generator.api.job import Job, collecting, every_design
from generator.api.result import Result, StrPath
from generator.api.settings import Printing, settings_path
from generator.packs.files import BUNDLED


def calibrate(*, printing: Printing | None = None, out: StrPath | None = None) -> Result:
    """Print a two-sided sheet from which to read a printer's scale error, and the offset for its backs."""
    with collecting() as problems:
        job = Job(BUNDLED / "templates" / "calibration", None, printing, problems)
        asked = job.settings.press
        job.settings = replace(job.settings, press=replace(asked, backs="duplex", offset=(0.0, 0.0)))
        facts = {"paper": asked.paper.title(), "flip": asked.flip, "scale": asked.page_scale}
        # The back stays upright on its page whichever the flip, because that is how an offset is measured.
        upright = replace(job.settings.press, flip="long")
        proof = Proof(job.project, job.project.setup("kit"), job.library, upright, facts)
        result = job.write(job.printout(every_design(proof, "kit"), ""), out)
    data = result.data | {"settings_file": str(settings_path())}
    return replace(result, data=data, text=f"{result.text}\n  Keep what you read from it in {settings_path()}")
