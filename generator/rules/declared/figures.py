"""The charts of a report: of odds, of what a deal's rules do, and of a table's columns."""

from collections import Counter
from typing import NotRequired, TypedDict

from generator.core.words import count_of, listing
from generator.expressions.values import Scope
from generator.rules.declared.columns import Spread, in_ranges
from generator.rules.declared.distribution import Distribution
from generator.rules.declared.model import Draw, Question, Roll
from generator.rules.declared.survey import FEW, DealSurvey, Share

_MOST_VALUES = 30
_MOST_ROWS = 60


class FigureBar(TypedDict):
    label: str
    value: float
    interval: NotRequired[list[float]]
    at_least: NotRequired[float]


class Figure(TypedDict):
    """One chart."""

    title: str
    note: str
    type: str
    format: str
    bars: list[FigureBar]
    tail: NotRequired[str]
    """The chance of at least each value, in words."""


def percent(share: float) -> str:
    """What can happen is never 0%, and what can fail never 100%."""
    if 0 < share < 0.00005:
        return "under 0.01%"
    if 0.99995 < share < 1 - 1e-12:
        return "over 99.99%"
    return f"{share:.2%}" if min(share, 1 - share) < 0.001 and 1e-12 < share < 1 - 1e-12 else f"{share:.1%}"


def _how(runs: int, noun: str) -> str:
    return f"Simulated from {count_of(runs, noun)}, with 95% intervals." if runs else "Exact."


def _bar(label: str, share: Share) -> FigureBar:
    bar = FigureBar(label=label, value=share.chance)
    if share.interval:
        bar["interval"] = list(share.interval)
    return bar


def odds_figure(question: Question, odds: Distribution) -> Figure:
    chances, intervals, mean = odds.chances(), odds.intervals(), odds.mean()
    bars = [_bar(value[0] or "(empty)", Share(chance, intervals.get(value))) for value, chance in chances.items()]
    note = _how(0 if odds.exact else odds.runs, "run")
    if not odds.exact and odds.runs < FEW:
        note += " So few give only a rough idea."
    if all(shown in ("true", "false") for shown, _ in chances):
        for bar in bars:
            bar["label"] = "Yes" if bar["label"] == "true" else "No"
        return _shares(question.title, note, bars[::-1])
    if mean is None:
        bars.sort(key=lambda bar: -bar["value"])
        if len(bars) > _MOST_VALUES:
            rest = bars[_MOST_VALUES:]
            bars[_MOST_VALUES:] = [FigureBar(label=f"{len(rest):,} others", value=sum(bar["value"] for bar in rest))]
        return _shares(question.title, note, bars)
    bars = _without_gaps(odds, bars) if len(bars) <= _MOST_VALUES else _binned(odds)
    tail = 0.0
    for bar in reversed(bars):
        tail += bar["value"]
        bar["at_least"] = min(tail, 1.0)
    note = f"Mean {round(mean, 2):g}. {note}"
    tails = [f"≥ {bar['label']}: {percent(bar['at_least'])}".replace(" ", "\xa0") for bar in bars[1:] if bar["value"]]
    return Figure(title=question.title, note=note, type="columns", format="percent", bars=bars, tail="; ".join(tails))


def _without_gaps(odds: Distribution, bars: list[FigureBar]) -> list[FigureBar]:
    numbers = [number or 0 for _, number in odds.chances()]
    if any(number != int(number) for number in numbers) or numbers[-1] - numbers[0] >= _MOST_VALUES:
        return bars
    by_number = dict(zip(numbers, bars, strict=True))
    every = range(int(numbers[0]), int(numbers[-1]) + 1)
    return [by_number.get(number) or FigureBar(label=str(number), value=0) for number in every]


def _binned(odds: Distribution) -> list[FigureBar]:
    weights: Counter[float] = Counter()
    for (_, number), weight in odds.weights.items():
        weights[number or 0] += weight
    runs = odds.runs
    shares = {label: Share.of(hits, runs, 0 if odds.exact else runs) for label, hits in in_ranges(weights, 20).items()}
    return [_bar(label, share) for label, share in shares.items()]


def survey_figures(survey: DealSurvey, scope: Scope) -> list[Figure]:
    figures = []
    if survey.rejects:
        bars = [_bar(rule.general_words(scope), share) for rule, share in survey.rejects.items()]
        whole = " A deal is all its draws together." if isinstance(survey.deal, Draw) and survey.deal.times else ""
        note = f"{percent(survey.valid.chance)} keep all the rules.{whole} {_how(survey.plain_deals, 'deal')}"
        figures.append(_shares("Plain deals that each rule rejects", note, bars))
    if survey.dealt_again:
        note = f"In {percent(survey.dealt_again / survey.setups)} of setups it couldn't be made with what came before, "
        note += "and those deals were made again. That changes their chances."
        figures.append(_shares("Dealt again", note, []))
    return figures + _row_figures(survey)


def _shares(title: str, note: str, bars: list[FigureBar]) -> Figure:
    return Figure(title=title, note=note, type="bars", format="percent", bars=bars)


def _row_figures(survey: DealSurvey) -> list[Figure]:
    title, note = "Chance of being dealt", _how(survey.setups, "setup")
    if survey.searched:
        note += f" {survey.searched:,} were found by search, and so not quite evenly."
    if isinstance(survey.deal, Roll) and survey.rows:
        rolls = sum(survey.means.values()) or 1
        bars = [FigureBar(label=card.label, value=mean / rolls) for card, mean in survey.means.items()]
        return [_shares("Chance on each roll", note.replace(", with 95% intervals", ""), bars)]
    if all(share.chance == 1 for share in survey.rows.values()):
        return []
    if 0 < survey.setups < FEW:
        return [_shares(title, f"These deals take so long that only {survey.setups} were made: too few to tell.", [])]
    bars = [_bar(card.label, share) for card, share in survey.rows.items() if share.chance]
    if never := [card.label for card, share in survey.rows.items() if not share.chance]:
        note += f" Never dealt: {listing(never) if len(never) <= 6 else count_of(len(never), 'row')}."
    if len(bars) > _MOST_ROWS:
        bars.sort(key=lambda bar: -bar["value"])
        note += f" These are the {_MOST_ROWS // 2} likeliest and the {_MOST_ROWS // 2} least likely of {len(bars):,}."
        bars[_MOST_ROWS // 2 : -_MOST_ROWS // 2] = []
    return [_shares(title, note, bars)]


def spread_figure(spread: Spread) -> Figure:
    bars = [FigureBar(label=label, value=count) for label, count in spread.counts.items()]
    if spread.mean is None:
        return Figure(title=spread.title, note="", type="bars", format="number", bars=bars)
    return Figure(
        title=spread.title, note=f"Mean {round(spread.mean, 2):g}.", type="columns", format="number", bars=bars
    )
