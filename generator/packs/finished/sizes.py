"""How large a finished card is, and whether its picture includes bleed, from its pixels, dpi and proportions."""

from typing import NamedTuple

from msgspec import Struct

from generator.core.lengths import SIZES

INCH = 25.4
USUAL_BLEED = INCH / 8
_BLEEDS = (0.0, USUAL_BLEED, 0.12 * INCH, 3.0)
"""None, The Game Crafter's, MakePlayingCards', and the metric one."""
_PRINTERS_SIZES = {
    "mini": (1.75, 2.5),
    "jumbo": (3.5, 5.5),
    "big": (3.5, 5.75),
    "business": (2, 3.5),
    "domino": (1.75, 3.5),
    "micro": (1.25, 1.75),
    "large square": (3.5, 3.5),
    "small square": (2.5, 2.5),
}
"""In inches. They are known only by their exact size, since some share the proportions of commoner ones."""
_KNOWN = SIZES | {name: (width * INCH, height * INCH) for name, (width, height) in _PRINTERS_SIZES.items()}
_USUAL_DPIS = (300, 600, 1200)
_LOW_DPIS = (150, 200, 100, 96, 72)
"""Too coarse to assume, but what many shared files have."""
_SAME_LENGTH = 0.7
"""In millimetres: a 70 x 120 tarot card is the printers' 2.75 x 4.75 inches."""
SAME_PROPORTIONS = 0.006
_NEAR_PROPORTIONS = 0.01
_PIECES = (10, 160)
"""In millimetres, the longer side of what a file's dpi can be trusted to mean."""


class Measure(Struct, frozen=True):
    """In pixels. An SVG file's are those of a browser."""

    width: float
    height: float
    dpi: float | None = None
    """What the file says, unless that is only a screen's."""

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height * (1 + SAME_PROPORTIONS)

    @property
    def upright(self) -> "Measure":
        return Measure(min(self.width, self.height), max(self.width, self.height), self.dpi)

    def at(self, dpi: float) -> tuple[float, float]:
        return self.width * INCH / dpi, self.height * INCH / dpi


class CardSize(NamedTuple):
    """An upright card, and the bleed that its picture has around it."""

    width: float
    height: float
    bleed: float = 0.0
    name: str = ""

    def misfit(self, measure: Measure) -> float:
        """The share of the picture that wouldn't fit."""
        own, other = (self.width + 2 * self.bleed) / (self.height + 2 * self.bleed), measure.width / measure.height
        return 1 - min(own, other) / max(own, other)

    def distance(self, width: float, height: float) -> float:
        return max(abs(self.width + 2 * self.bleed - width), abs(self.height + 2 * self.bleed - height))

    def is_size_of(self, other: "CardSize") -> bool:
        return max(abs(self.width - other.width), abs(self.height - other.height)) < 1.5

    def __str__(self) -> str:
        size = f"{round(self.width, 1):g} x {round(self.height, 1):g} mm"
        bleed = f"{round(self.bleed, 1):g} mm of bleed" if self.bleed else "no bleed"
        return f"{self.name} ({size}) with {bleed}" if self.name else f"{size} with {bleed}"


class Guess(NamedTuple):
    cut: CardSize
    reason: str
    is_measured: bool = False
    """It follows from a resolution, and not from proportions alone."""
    rival: CardSize | None = None
    """Another reading that is about as likely."""
    is_unknown: bool = False


def guess_cut(measure: Measure, bleed: float | None) -> Guess:
    """`measure` is upright. `bleed` is what the user set."""
    bleeds = _BLEEDS if bleed is None else (bleed,)
    cuts = [CardSize(*size, each, name) for name, size in _KNOWN.items() for each in bleeds]
    if measure.dpi and (guess := _by_resolution(measure, measure.dpi, cuts)):
        return guess
    stated = _as_stated(measure, bleed or 0.0)
    for dpi in _USUAL_DPIS:
        if guess := _by_resolution(measure, dpi, cuts):
            if stated:
                return Guess(stated, "by the files' dpi", True, guess.cut)
            return guess._replace(rival=guess.rival or _coarser_rival(measure, guess.cut, cuts))
    common = [cut for cut in cuts if cut.name in SIZES and cut.bleed in bleeds[:2]]
    fitting = sorted(
        (cut for cut in common if cut.misfit(measure) < SAME_PROPORTIONS), key=lambda cut: cut.name != "poker"
    )
    if stated and not (fitting and stated.height > fitting[0].height):
        return Guess(stated, "by the files' dpi", True)
    if fitting:
        best = fitting[0]
        rivals = [cut for cut in fitting if cut.bleed != best.bleed or not cut.is_size_of(best)]
        # Pictures of 2:3 and 3:5 are common, and only by chance those of a card with bleed.
        if bleed is None and best.bleed and best.name != "poker":
            rivals.append(_as_high_as(best.height, measure, 0.0))
        return Guess(best, "by their proportions", rival=stated or next(iter(rivals), None))
    return Guess(_as_high_as(SIZES["poker"][1], measure, bleed or 0.0), "as high as a poker card", is_unknown=True)


def _by_resolution(measure: Measure, dpi: float, cuts: list[CardSize]) -> Guess | None:
    size = measure.at(dpi)
    near = [cut for cut in cuts if cut.distance(*size) <= _SAME_LENGTH and cut.misfit(measure) < _NEAR_PROPORTIONS]
    if not near:
        return None
    best = min(near, key=lambda cut: (cut.name not in SIZES, round(cut.distance(*size), 1)))
    rival = next((cut for cut in near if not cut.is_size_of(best)), None)
    return Guess(best, f"by their size at {dpi:.0f} dpi", True, rival)


def _coarser_rival(measure: Measure, cut: CardSize, cuts: list[CardSize]) -> CardSize | None:
    """A small card at an assumed resolution may be a usual one at a low resolution."""
    usual = [each for each in cuts if each.name in SIZES and not each.is_size_of(cut)]
    return next((guess.cut for dpi in _LOW_DPIS if (guess := _by_resolution(measure, dpi, usual))), None)


def _as_stated(measure: Measure, bleed: float) -> CardSize | None:
    if not measure.dpi:
        return None
    width, height = (round(side - 2 * bleed, 1) for side in measure.at(measure.dpi))
    return CardSize(width, height, bleed) if width >= 5 and _PIECES[0] <= height <= _PIECES[1] else None


def _as_high_as(height: float, measure: Measure, bleed: float) -> CardSize:
    width = (height + 2 * bleed) * measure.width / measure.height - 2 * bleed
    return CardSize(max(round(width, 1), 5), height, bleed)


def with_likeliest_bleed(cut: CardSize, measure: Measure) -> CardSize:
    """For a card whose size is known. A square has the same proportions with any bleed, so resolution comes first."""
    cuts = [cut._replace(bleed=bleed) for bleed in _BLEEDS]
    for dpi in filter(None, (measure.dpi, *_USUAL_DPIS)):
        size = measure.at(dpi)
        nearest = min(cuts, key=lambda each: round(each.distance(*size), 1))
        if nearest.distance(*size) <= _SAME_LENGTH:
            return nearest
    own = guess_cut(measure, None)
    by_proportions = min(cuts[:2], key=lambda each: round(each.misfit(measure), 3))
    own_size_tells = own.is_measured and own.cut.name and not own.rival
    if not own_size_tells and by_proportions.misfit(measure) < SAME_PROPORTIONS:
        return by_proportions
    # It was made for another size, and its bleed shrinks or grows with it.
    scale = max(cut.width / own.cut.width, cut.height / own.cut.height)
    return cut._replace(bleed=0.0 if own.rival else own.cut.bleed * scale)
