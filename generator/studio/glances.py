"""A few faces, drawn ahead of their build, so that a save shows at once however large the pack is."""

from collections import deque
from collections.abc import Collection
from contextlib import suppress

from generator.build.job import collecting
from generator.core.problems import InputError, UsageError
from generator.studio.choices import Choices
from generator.studio.dealing import setup_of
from generator.studio.gallery import DrawPng, Gallery
from generator.studio.piece_views import piece_views
from generator.studio.preview import job_of
from generator.studio.reports import PieceView
from generator.studio.sources import Source

_KEPT = 4


class Glances:
    def __init__(self) -> None:
        self._pictures: deque[dict[str, DrawPng]] = deque(maxlen=_KEPT)

    def at(self, source: Source, choices: Choices, places: Collection[int]) -> dict[int, PieceView]:
        """By their places among the kit's pieces. None after an error: only the whole build can tell its reach."""
        with suppress(InputError, UsageError), collecting() as problems:
            job = job_of(source.location, choices, problems)
            setup = setup_of(job.project, choices).setup
            kit = job.kit(setup, keep_faces=True)
            gallery = Gallery()
            pieces = piece_views(gallery, kit, choices.skip, choices.guides, places)
            if not problems.errors:
                self._pictures.append(gallery.pictures)
                return pieces
        return {}

    def picture(self, key: str) -> DrawPng | None:
        return next((pictures[key] for pictures in list(self._pictures) if key in pictures), None)
