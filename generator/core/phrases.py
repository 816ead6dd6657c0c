"""What pnpkit itself says on paper: the cover, the setup sheet, footers and flaps. Other languages replace these."""

import re
from collections.abc import Mapping

Phrase = str | tuple[str, str]
"""A pair is for one, and for several."""
PLACEHOLDER = re.compile(r"\{(\w+)\}")

ON_THE_COVER: dict[str, Phrase] = {
    "subtitle": "A print-and-play kit",
    "players": ("{count} player", "{count} players"),
    "minutes": ("{count} minute (estimate)", "{count} minutes (estimate)"),
    "minutes_between": "{least} to {most} minutes (estimate)",
    "sheets": ("{count} sheet", "{count} sheets"),
    "sheets_of": "**{sheets}** of {paper}",
    "pages": ("page {pages}", "pages {pages}"),
    "contents": "In this kit",
    "part_heading": "Part",
    "count_heading": "Count",
    "stock_heading": "Print on",
    "pages_heading": "Pages",
    "paper": "paper",
    "card": "card",
    "more_parts": "… and {count} more.",
    "enough": (
        "**Short of paper?** Page {pages} is enough to play.",
        "**Short of paper?** Pages {pages} are enough to play.",
    ),
    "needs": "You also need",
    "printing": "Print",
    "actual_size": "Print on {paper} at **actual size** (100%), never “fit to page”.",
    "stock_pages": "**{stock}:** {pages} ({sheets}).",
    "cricut_prints": "Don’t print these from the PDF, as the Cricut’s program prints them. {stocks}",
    "one_sided": "Print one-sided.",
    "two_sided_long": "Print **two-sided, flipping on the long edge**.",
    "two_sided_short": "Print **two-sided, flipping on the short edge**.",
    "empty_pages": "Print the empty pages too, so that each back lands behind its front.",
    "feed_again": "Print {first} one-sided. Turn the sheets of {fronts} over {turn}, "
    "feed them again in the same order, and print {backs} on them. Try one sheet first.",
    "turn_long": "sideways, like a book's page",
    "turn_short": "top to bottom",
    "assembly": "Assemble",
    "ruler": "Check that the ruler at the edge of page {page} is 50 mm long.",
    "fold": "Fold {pages} along the dashed line, printed side out, and glue the halves together.",
    "cut": "Cut out the pieces on {pages}{guide}.",
    "cut_from_front": "Cut out the pieces on {pages} from the front{guide}.",
    "by_marks": ", from mark to mark, the inner cuts first",
    "by_lines": ", along the fine lines",
    "by_outlines": ", along the black and white line round each. The colour outside that line is waste",
    "others_by_marks": "Cut those without a line from mark to mark.",
    "trim": "Trim every sheet of a board, keeping its flaps. Glue each flap under the sheet that it names.",
    "score": "Dashed lines are folds: don’t cut them, but score them first, with a blunt knife and a ruler.",
    "cut_hexagons": "The hexagons on {pages} share long cuts. Use a ruler, and stop short of the sheet’s edge.",
    "cut_holes": "Cut or punch the holes in the pieces of {pages}.",
    "cut_corners": "Trim the round corners of the pieces of {pages}.",
    "assemble_tuck_box": "**{parts}:** {slits}{halves}Fold with the print outside, and follow the flaps’ numbers: "
    "glue the long flap (1), fold in two small ones (2), glue the bottom shut (3). To close, "
    "fold in the other two (4) and tuck in the lid (5).",
    "assemble_slits": "Cut the lid’s two slits, at the arrows.",
    "assemble_two_pieces": "Pieces 1/2 and 2/2 make one box: each has a flap 1, which joins it to the other.",
    "assemble_divider": "**{parts}:** stand each in front of the cards that its tab names.",
    "assemble_standee": "**{parts}:** fold each into a tent, and glue the hatched flap inside its base.",
    "assemble_die": "**{parts}:** fold into a cube with the print outside, and glue every hatched flap inside it.",
    "assemble_screen": "**{parts}:** fold the wings towards the side that has the dashes, which faces its owner.",
    "count_of_cards": ("{count} card", "{count} cards"),
    "count_of_pieces": ("{count} piece", "{count} pieces"),
    "silhouette": "Cut {sheets} ({pages}) on the **Silhouette**, front up, with registration marks on. The folder"
    " “cut” has a file for each front, under its page number.",
    "machine_scores": "Set its blue layer, “folds”, to score, and not to cut.",
    "cricut": "Leave {pages} to the **Cricut**: load each PNG of the folder “cut”, **set it to the width in its "
    "name**, and use Print Then Cut.",
    "back_to_back": "Glue each sheet of backs ({pages}) behind the sheet before it, edge to edge.",
    "glue_backs": "Glue each back from {pages} to the front that lay opposite it.",
    "bind": "**{title}** ({pages}): {steps}",
    "bind_cut": "Cut along the marks.",
    "bind_loose": "Put the leaves in the order of their page numbers, and staple them at the side.",
    "bind_fold": "Fold on the dashes, with its page 1 outside.",
    "bind_nested": "Stack the leaves in order, dashes up, its page 1 on top. Staple twice on the dashes, "
    "and fold with page 1 outside.",
    "bind_pouched": "Fold each leaf on the dashes, printed side out. Stack them in order, "
    "and staple through the open edges, opposite the folds.",
    "changes": "Changes, round {number}",
    "take_out": "Take out",
    "take_out_first": "Take these out of the game before you put the new pieces in.",
    "put_in": "Put in",
    "with_words": "with “{words}”",
    "secret_pieces": "Secret: the manifest names these, under “take_out”",
    "reason_heading": "Why",
    "changed": "changed",
    "surplus": "surplus",
    "removed": "removed",
    "book_contents": "Contents",
    "poster_map": "{title}: how the sheets join",
    "page_short": "p.{page}",
    "made": "The pnpkit program made this kit.",
    "remake": "**To make it again:** the pnpkit program made this kit.",
    "remake_from": "**To make it again:** the pnpkit program made this kit from {settings}.",
    "conjunction": "and",
    "setup_file": "this kit’s setup file",
    "seed_picks": "The seed picks its random parts.",
    "essentials": (
        "With the “essentials” setting, it takes {count} sheet.",
        "With the “essentials” setting, it takes {count} sheets.",
    ),
}
ON_THE_SETUP_SHEET: dict[str, Phrase] = {
    "setup": "Setup",
    "hand": "{title} {number} of {count}",
    "name_heading": "Name",
    "text_heading": "Text",
    "dice": "Dice",
    "total": "Total",
}
IN_THE_MARGINS: dict[str, Phrase] = {
    "cover": "Cover",
    "cards": "Cards",
    "box": "Box",
    "dividers": "Dividers",
    "tabs": "Tabs",
    "standees": "Standees",
    "die": "Die",
    "screens": "Screens",
    "tokens": "Tokens",
    "tiles": "Tiles",
    "board": "Board",
    "rules": "Rules",
    "seed": "seed {seed}",
    "edition": "edition {edition}",
    "page": "page {page}",
    "backs": "{parts} (backs)",
    "fold_note": "fold on the dashes, glue, then cut",
    "glue_note": "cut, then glue back to back",
    "sheet": "sheet {sheet}: {neighbours}",
    "right_of": "right of {sheet}",
    "left_of": "left of {sheet}",
    "below": "below {sheet}",
    "above": "above {sheet}",
    "trim_too": "; trim it too",
    "flap": "Sheet {own}. Keep this flap: glue it under sheet {sheet}",
    "short_flap": "to {sheet}",
    "glue": "Glue",
    "glue_side": "Glue inside the free edge of the narrow side",
    "glue_other_piece": "Glue inside the narrow side of the other piece",
    "glue_back": "Glue inside the wall with the notch",
    "glue_front": "Glue inside the wall with the lid",
    "lines_key": "Score the dashes; cut the solid lines",
    "fold_in": "Fold in",
    "tuck_in": "Tuck in",
    "slit": "Cut slit",
    "holds": "For {cards} of {thickness} mm, unsleeved",
    "holds_sleeved": "For {cards} of {thickness} mm, sleeved",
    "count_of_dividers": ("{count} divider", "{count} dividers"),
    "inside": "Inside: {size} mm",
    "decimal_mark": ".",
}
"""These are plain text, with little room."""
PART_NAMES = (
    "cards",
    "box",
    "dividers",
    "tabs",
    "standees",
    "die",
    "dice",
    "screens",
    "tokens",
    "tiles",
    "board",
    "rules",
)
"""A component with one of these names, and no title, is called by that phrase."""


class Phrases:
    def __init__(self, own: Mapping[str, Phrase] | None = None) -> None:
        self.all: dict[str, Phrase] = {**ON_THE_COVER, **ON_THE_SETUP_SHEET, **IN_THE_MARGINS, **(own or {})}

    def say(self, key: str, /, **values: object) -> str:
        """A value `count` chooses between the forms of a pair."""
        phrase, count = self.all[key], values.get("count")
        if isinstance(phrase, tuple):
            phrase = phrase[0] if count == 1 else phrase[1]
        if isinstance(count, int):
            values["count"] = f"{count:,}" if self is ENGLISH else count
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), phrase)


ENGLISH = Phrases()
