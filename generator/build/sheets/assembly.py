"""How to build the folded things of a plan, in words."""

from collections.abc import Callable

from generator.build.kit import Chosen
from generator.build.pieces.designs import Design
from generator.core.phrases import ENGLISH, Phrases
from generator.core.words import key_of
from generator.press.handwork import handwork, is_creased_by_machine
from generator.press.model import Page, Plan, SheetSettings
from generator.text.markup import escape
from generator.text.names import printable
from generator.text.typefaces import Typeface

_NAMED = 6


def folding_steps(plan: Plan, sheets: SheetSettings, phrases: Phrases, typeface: Typeface) -> list[str]:
    """For the cover: one for each kind of folded thing that is on these pages."""
    return _steps(plan, sheets, phrases, lambda title: escape(printable(title, typeface, 60, keeps_emoji=True)))


def steps_without_cover(plan: Plan, sheets: SheetSettings) -> list[str]:
    """For the summary."""
    steps = _steps(plan, sheets, ENGLISH, str)
    if any("score" in handwork(page, sheets) for page in plan.pages):
        steps.insert(0, ENGLISH.say("score"))
    return [step.replace("**", "") for step in steps]


def box_notes(plan: Plan) -> list[str]:
    """What each box holds. One that is printed apart from its cards must have been sized as they were printed."""
    printed = {each.piece.component for page in plan.pages for each in page.placements}
    notes, advice = {}, []
    for _, design in _nets(plan):
        holds, folding = design.holds, design.component.folding
        if holds and folding:
            title = design.component.title
            notes[design.component.name] = f"{title}: {holds.in_words(ENGLISH)}. {holds.inside(ENGLISH)}."
            if holds.layers == 1 and printed.isdisjoint(folding.decks):
                advice = ["Cards made with --backs fold are twice as thick: for those, give that flag here too."]
            elif holds.layers == 2:
                advice = ["With --backs fold, a card is two layers thick."]
    return [*notes.values(), *advice]


def _nets(plan: Plan) -> list[tuple[Page, Design]]:
    placed = [(page, each.piece.design) for page in plan.pages for each in page.placements]
    return [(page, each.design) for page, each in placed if isinstance(each, Chosen) and each.design.net]


def _steps(plan: Plan, sheets: SheetSettings, phrases: Phrases, shown: Callable[[str], str]) -> list[str]:
    titles: dict[str, dict[str, None]] = {}
    has_slits = has_halves = False
    for page, design in _nets(plan):
        assert design.component.folding and design.net
        titles.setdefault(design.component.folding.kind, {})[design.component.title] = None
        has_halves |= not design.net.is_whole
        has_slits |= any(panel.slit for panel in design.net.panels) and not is_creased_by_machine(page, sheets)
    steps = []
    # Dividers come last, since they go into a finished box.
    for kind in sorted(titles, key=lambda kind: kind == "divider"):
        parts = ", ".join(map(shown, list(titles[kind])[:_NAMED]))
        slits = phrases.say("assemble_slits") + " " if has_slits else ""
        halves = phrases.say("assemble_two_pieces") + " " if has_halves else ""
        steps.append(phrases.say(f"assemble_{key_of(kind)}", parts=parts, slits=slits, halves=halves))
    return steps
