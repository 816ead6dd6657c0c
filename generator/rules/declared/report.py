"""An analysis as JSON, and as what the report's layout draws and the terminal shows."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypedDict

from msgspec import Struct

from generator.core.words import count_of, title_of
from generator.expressions.values import Scope
from generator.rules import text_tables
from generator.rules.declared.columns import Spread
from generator.rules.declared.decks import Deck
from generator.rules.declared.distribution import DIGITS, Distribution, rounded
from generator.rules.declared.figures import Figure, odds_figure, percent, spread_figure, survey_figures
from generator.rules.declared.model import Question
from generator.rules.declared.survey import DealSurvey, Share


class Section(TypedDict):
    title: str
    figures: list[Figure]


class Report(Struct, frozen=True):
    odds: Mapping[Question, Distribution]
    surveys: Sequence[DealSurvey]
    spreads: Mapping[Deck, Sequence[Spread]]
    scope: Scope
    """What rules see before anything is dealt."""

    def to_json(self) -> dict[str, object]:
        return {
            "odds": {question.name: odds.to_json() for question, odds in self.odds.items()},
            "deals": {survey.deal.name: _survey_json(survey, self.scope) for survey in self.surveys},
            "columns": {
                deck.name: {spread.key: _spread_json(spread) for spread in spreads}
                for deck, spreads in self.spreads.items()
            },
        }

    def sections(self) -> list[Section]:
        sections = [Section(title="Odds", figures=[odds_figure(*each) for each in self.odds.items()])]
        for survey in self.surveys:
            title, figures = survey.deal.title, survey_figures(survey, self.scope)
            sections.append(Section(title=title, figures=_of(title, figures, len(self.surveys))))
        for deck, spreads in self.spreads.items():
            pieces = count_of(deck.all_copies().total(), "piece")
            title = f"{title_of(deck.name)}: {pieces} in {count_of(len(deck.cards), 'row')}"
            figures = [spread_figure(spread) for spread in spreads]
            sections.append(Section(title=title, figures=_of(title_of(deck.name), figures, len(self.spreads))))
        return [section for section in sections if section["figures"]]

    def lines(self) -> Iterator[str]:
        for section in self.sections():
            yield from ("", section["title"])
            for figure in section["figures"]:
                yield f"  {figure['title']}. {figure['note']}".rstrip()
                yield from (f"    {line}" for line in _table(figure))


def _of(subject: str, figures: list[Figure], subjects: int) -> list[Figure]:
    """A figure may stand far from its section's heading, so where there are several like it, it says whose it is."""
    for figure in figures if subjects > 1 else ():
        figure["title"] += f" ({subject})"
    return figures


def _table(figure: Figure) -> list[str]:
    bars = figure["bars"]
    if figure["format"] == "number":
        return [", ".join(f"{bar['label']}: {bar['value']:,}" for bar in bars)]
    header, rows = ["", "chance"], [[bar["label"], percent(bar["value"])] for bar in bars]
    if any("at_least" in bar for bar in bars):
        header.append("at least")
        rows = [[*row, percent(bar.get("at_least", 0))] for row, bar in zip(rows, bars, strict=True)]
    if any("interval" in bar for bar in bars):
        header.append("95% interval")
        rows = [[*row, " to ".join(map(percent, bar.get("interval", ())))] for row, bar in zip(rows, bars, strict=True)]
    return text_tables.table(header, rows, right=(1, 2, 3)) if bars else []


def _share_json(name: str, share: Share) -> dict[str, object]:
    data: dict[str, object] = {name: round(share.chance, DIGITS)}
    return data | {"interval": rounded(share.interval)} if share.interval else data


def _survey_json(survey: DealSurvey, scope: Scope) -> dict[str, object]:
    rules = [
        {"that": rule.that.source.strip(), "says": rule.general_words(scope), **_share_json("rejects", share)}
        for rule, share in survey.rejects.items()
    ]
    rows = {
        card.label: {**_share_json("chance", share), "mean": round(survey.means[card], DIGITS)}
        for card, share in survey.rows.items()
    }
    return {
        "exact": not survey.setups,
        "setups": survey.setups,
        "plain_deals": survey.plain_deals,
        "searched": survey.searched,
        "dealt_again": survey.dealt_again,
        **_share_json("valid", survey.valid),
        "rules": rules,
        "rows": rows,
    }


def _spread_json(spread: Spread) -> dict[str, object]:
    return {"counts": spread.counts, "mean": None if spread.mean is None else round(spread.mean, DIGITS)}
