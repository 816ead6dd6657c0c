"""The sizes of all the cards of one folder, made to agree, with a word on any that is in doubt."""

from collections import Counter
from collections.abc import Mapping

from generator.core.problems import Place, Problems
from generator.core.words import count_of
from generator.packs.finished.sizes import (
    SAME_PROPORTIONS,
    CardSize,
    Guess,
    Measure,
    guess_cut,
    with_likeliest_bleed,
)

_NOTICEABLE_CROP = 0.015
MOST_TOLD = 8


class DeckSizes:
    """Each size of picture is worked out, and told, once."""

    def __init__(self, size: CardSize | None, bleed: float | None, label: str, problems: Problems) -> None:
        self._size, self._bleed, self._label, self._problems = size, bleed, label, problems
        self._chosen: dict[Measure, Guess] = {}
        self.notes: list[str] = []

    def of_fronts(self, measures: Mapping[str, Measure]) -> dict[str, CardSize]:
        first = {measure.upright: file for file, measure in reversed(list(measures.items()))}
        counts = Counter(measure.upright for measure in measures.values())
        told: Counter[str] = Counter()
        for measure, count in counts.most_common():
            guess = self._chosen[measure] = self._guess(measure)
            self._check(first[measure], measure, guess, count)
            told[f"{guess.cut}, {guess.reason}"] += count
        self.notes += [f"{count_of(count, 'front')}: {what}." for what, count in told.most_common(MOST_TOLD)]
        self.notes.append("To choose otherwise: --set size=SIZE, --set bleed=yes|no|LENGTH.")
        return {file: self._chosen[measure.upright].cut for file, measure in measures.items()}

    def _guess(self, measure: Measure) -> Guess:
        if self._size:
            return Guess(self._fitted(self._size, measure), "as set")
        guess = guess_cut(measure, self._bleed)
        # A card that was saved at another resolution, or a pixel off, is still one of the deck.
        for known in list(self._chosen.values())[:MOST_TOLD]:
            is_same = guess.cut.is_size_of(known.cut)
            if is_same and guess.is_measured:
                return Guess(known.cut._replace(bleed=guess.cut.bleed), known.reason)
            if not guess.is_measured and known.cut.misfit(measure) < SAME_PROPORTIONS:
                return Guess(known.cut, known.reason)
        return guess

    def _fitted(self, cut: CardSize, measure: Measure) -> CardSize:
        return with_likeliest_bleed(cut, measure) if self._bleed is None else cut._replace(bleed=self._bleed)

    def of_back(self, file: str, measure: Measure, front: CardSize) -> float:
        """Its bleed, which need not be that of its front."""
        cut = front
        if measure.upright not in self._chosen or self._chosen[measure.upright].cut != front:
            cut = with_likeliest_bleed(front, measure.upright)
        self._check(file, measure.upright, Guess(cut, ""), 1)
        return cut.bleed

    def _check(self, file: str, measure: Measure, guess: Guess, count: int) -> None:
        cut, place = guess.cut, Place(self._label + file)
        which = "This picture" if count == 1 else f"This picture, like {count - 1} more,"
        hint = "Say which with --set size=SIZE and --set bleed=yes|no|LENGTH."
        if guess.is_unknown:
            message = f"{which} has the proportions of no usual card, and prints as {cut}."
            hint = "Give its size with --set size=SIZE; or if it is no card, move it out of the folder."
        elif guess.rival:
            message = f"{which} prints as {cut}, but could be {guess.rival}."
        elif (misfit := cut.misfit(measure)) > _NOTICEABLE_CROP:
            message = f"{which} doesn't have the proportions of {cut}, so {misfit:.0%} of it is cut off."
            hint = "Save it in those proportions, or choose another size or bleed with --set."
        else:
            return
        self._problems.warn("card-size", message, hint, place)
