"""reference: the reference sheets alone."""

from msgspec.structs import replace

from generator.build.job import Job, collecting
from generator.build.result import Options, Progress, Result, StrPath
from generator.build.saving import save
from generator.build.settings import Printing
from generator.build.sources.setups import get_setup


def reference(
    source: StrPath,
    *,
    seed: str | int | None = None,
    options: Options = None,
    setup: StrPath | None = None,
    essentials: bool = False,
    printing: Printing | None = None,
    out: StrPath | None = None,
    progress: Progress = None,
) -> Result:
    """Print the reference sheets alone."""
    with collecting() as problems:
        job = Job(source, options, printing, problems, progress, essentials=essentials)
        unseeded = seed is None and setup is None
        # Reference sheets don't depend on the deal, so any will do, and no seed is printed.
        chosen = get_setup(job.project, "reference", "1" if unseeded else seed, setup)
        kit = job.kit(replace(chosen, seed=None) if unseeded else chosen)
        return save(job.pages(kit.printed_by("reference"), "reference"), out)
