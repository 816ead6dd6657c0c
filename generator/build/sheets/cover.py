"""The cover, laid out from the plan of the sheets."""

from collections.abc import Collection
from typing import TYPE_CHECKING, TypedDict

from msgspec import Struct

from generator.build.about import about_source
from generator.build.kit import Chosen, Kit
from generator.build.pieces.designs import PICTURED, Design, spread_through
from generator.build.pieces.seeds import with_fitting_seed
from generator.build.sheets.assembly import folding_steps
from generator.build.sheets.instructions import cutting_steps, printing_steps, with_blanks_between
from generator.core.colors import BLACK, WHITE, contrast
from generator.core.geometry import Box
from generator.core.node import Node
from generator.core.options import as_typed
from generator.core.problems import Problems
from generator.core.scene import Scene
from generator.core.shapes import RECTANGLE
from generator.core.words import ranges
from generator.expressions.values import Scope
from generator.inspect.report import FaceReport
from generator.layout.drawing import lay_out
from generator.layout.face import Face
from generator.layout.library import Library
from generator.press.model import Piece, Plan
from generator.text.markup import escape
from generator.text.names import printable
from generator.text.typefaces import Typeface

if TYPE_CHECKING:
    from generator.build.reprints.since import Difference

COVER = ""
"""The cover's component: no pack's can have this name."""
_STANDARD = "builtin:common/cover"
_FLOWING = "builtin:common/small-cover"
_LEAST_SCALE = 0.9
_MOST_TAKEN_OUT = 200


class Essentials(Struct, frozen=True):
    """What `--essentials` would print."""

    sheets: int
    components: set[str]


class Cover(Struct):
    pages: list[Scene]

    def scenes(self, face: str = "front", copy: int = 1) -> list[Scene]:
        return self.pages


class _Poster(TypedDict):
    title: str
    columns: int
    pages: str
    sheets: list[dict[str, int]]


def _library(kit: Kit) -> Library:
    return kit.faces.library if kit.pack.node["cover"].given else kit.faces.library.unthemed


def _written(kit: Kit) -> Node:
    node = kit.pack.node["cover"]
    return node if node.given else Node(_STANDARD, kit.problems)


def _can_flow(kit: Kit) -> bool:
    """To set it anew, on as many pages as it needs, takes the standard cover's parts."""
    return _STANDARD in _library(kit).load(_written(kit)).drawn_by


def _is_small(kit: Kit) -> bool:
    """Reduced, it would be hard to read."""
    return kit.sheets.page_scale < _LEAST_SCALE and _can_flow(kit)


def _size(kit: Kit, changes: "Difference | None") -> tuple[float, float]:
    return kit.sheets.flowing_size if changes or _is_small(kit) else kit.sheets.page_size


def cover_piece(kit: Kit, changes: "Difference | None") -> Piece:
    say = kit.project.phrases.say
    title = say("changes", number=changes.number) if changes else say("cover")
    return Piece(COVER, title, title, *_size(kit, changes), stock="paper", pages=1, seed_notes=kit.seed_notes)


def draw_cover(kit: Kit, plan: Plan, least: Essentials | None, changes: "Difference | None") -> list[Scene]:
    """A build of `changes` has a cover of its own kind."""
    library = kit.faces.library.unthemed if changes else _library(kit)
    tools = kit.faces.tools_of(library)
    layout = library.load(Node("builtin:common/changes-cover", kit.problems) if changes else _written(kit))
    if not changes and _is_small(kit):
        layout = library.load_all(_written(kit), Node(_FLOWING, kit.problems))
    typeface, accent = kit.assets.fonts.typeface("heading"), tools.assets.palette["accent"]
    options = {key: value for key, value in kit.setup.options.items() if not kit.pack.options[key].commands}
    phrases = kit.project.phrases
    sheets = phrases.say("sheets", count=len(plan.sheets))
    about_kit = {
        "headings": [phrases.say(f"{column}_heading") for column in ("part", "count", "stock", "pages")],
        "title": escape(printable(kit.pack.name, typeface, 80, keeps_emoji=True)),
        "on_accent": max(WHITE, BLACK, key=lambda color: contrast(color, accent)),
        "parts": _parts(plan, typeface),
        "pictures": _pictures(plan),
        "posters": _posters(plan),
        "options": [f"{key} {escape(as_typed(value))}" for key, value in options.items()],
        "settings": _settings(kit),
        "paper": kit.sheets.paper_title,
        "scale": kit.sheets.page_scale,
        "sheets": len(plan.sheets),
        "paper_needed": phrases.say("sheets_of", sheets=sheets, paper=kit.sheets.paper_title),
        "players": _players(kit),
        "least": least and _least(kit, plan, least),
        "changes": changes and _changes(kit, changes),
        "printing": printing_steps(plan, kit.sheets, phrases),
        "cutting": cutting_steps(plan, kit.sheets, phrases) + folding_steps(plan, kit.sheets, phrases, typeface),
    }

    def draw(scope: Scope, problems: Problems) -> list[Scene]:
        report = FaceReport(problems, {}, Box(0, 0, *_size(kit, changes)))
        face = Face(tools, layout, report, markup=True, paid=True)
        face.free_pictures = PICTURED
        return lay_out(face, {**scope, "kit": about_kit}, RECTANGLE, 0)

    scope, found = with_fitting_seed(kit.scope, kit.seed, True, kit.problems, draw), Problems()
    pages = draw(scope, found)
    # A kit of many kinds of part can have more parts and steps than one page holds.
    if not changes and any(each.code == "text-overflow" for each in found) and _can_flow(kit):
        layout = library.load_all(_written(kit), Node(_FLOWING, kit.problems))
        return draw(scope, kit.problems)
    kit.problems.extend(found)
    return pages


def _changes(kit: Kit, changes: "Difference") -> dict[str, object]:
    say, typeface = kit.project.phrases.say, kit.assets.fonts.typeface("body")

    def shown(text: str, longest: int) -> str:
        return escape(printable(text, typeface, longest, keeps_emoji=True))

    rows, listed = [], changes.shown_take_out()
    for part, name, copies, reason, words in listed[:_MOST_TAKEN_OUT]:
        title = kit.pack.components[part].title if part in kit.pack.components else part
        piece = f"**{shown(name, 80)}**" if name else say("secret_pieces")
        if words:
            piece += f"<br>{say('with_words', words=shown(words, 300))}"
        rows.append({"copies": copies, "piece": piece, "part": shown(title, 60), "reason": say(reason)})
    return {
        "title": say("changes", number=changes.number),
        "headings": [say(f"{column}_heading") for column in ("count", "name", "part", "reason")],
        "take_out": rows,
        "more": len(listed) - len(rows),
    }


def _settings(kit: Kit) -> list[str]:
    """What must be given, beside the seed and its edition, to make the same kit again."""
    settings = []
    for key, value in kit.setup.options.items():
        option = kit.pack.options[key]
        if not option.commands and value != option.defaults.get("kit", option.default):
            settings.append(escape(f"{key}={as_typed(value)}"))
    game = kit.project.game
    if game and kit.setup.seed is None and game.is_random(kit.setup.options):
        settings.append(kit.project.phrases.say("setup_file"))
    return settings


def _players(kit: Kit) -> str:
    """An option called `players` speaks for itself, unless the pack has words of its own for it."""
    count = kit.setup.options.get("players")
    if type(count) is not int or about_source(kit.project, "players")["as_built"]["players"].given:
        return ""
    return kit.project.phrases.say("players", count=count)


def _least(kit: Kit, plan: Plan, least: Essentials) -> dict[str, object]:
    """This kit's own pages are named only if no part that play needs exists among the essentials alone."""
    here = {each.name for each in kit.designs.components("kit") if kit.designs.is_essential(each)}
    there = least.components
    has_stand_in = bool(here - there)
    sheets = []
    if there <= here or has_stand_in:
        for sheet in plan.sheets:
            pages = [page for page in sheet if page]
            if any(placement.piece.component in here for page in pages for placement in page.placements):
                sheets.append(pages)
    numbers = with_blanks_between({page.number for pages in sheets for page in pages}, plan)
    saves_only_the_cover = len(sheets) + 1 == len(plan.sheets)
    return {
        "sheets": least.sheets,
        "pages": "" if saves_only_the_cover else ranges(numbers),
        "page_count": len(numbers),
        "enough": kit.project.phrases.say("enough", count=len(numbers), pages=ranges(numbers)),
        "setting": kit.project.phrases.say("essentials", count=least.sheets),
        "is_smaller": not sheets or least.sheets < len(sheets),
    }


def _parts(plan: Plan, typeface: Typeface) -> list[dict[str, object]]:
    pieces: dict[str, dict[Piece, None]] = {}
    pages: dict[str, set[int]] = {}
    for page in plan.pages:
        for placement in page.placements:
            pieces.setdefault(placement.piece.component, {})[placement.piece] = None
            pages.setdefault(placement.piece.component, set()).add(page.number)
    parts = []
    for name, own in pieces.items():
        if name != COVER:
            first, numbers = next(iter(own)), with_blanks_between(pages[name], plan)
            parts.append(
                {
                    "component": name,
                    "title": escape(printable(first.title, typeface, 60, keeps_emoji=True)),
                    "count": _count(own),
                    "stock": first.stock,
                    "pages": ranges(numbers),
                }
            )
    return parts


def _count(pieces: Collection[Piece]) -> int:
    """A box in two pieces is one box."""
    nets = [piece.design.design.net for piece in pieces if isinstance(piece.design, Chosen)]
    return len(pieces) - sum(not net.is_whole for net in nets if net) // 2


def _pictures(plan: Plan) -> list[dict[str, object]]:
    """A few that show the kit's range: one of each component that isn't secret, then others spread through each."""
    designs: dict[str, dict[Design, None]] = {}
    for page in plan.pages:
        for placement in page.placements:
            if isinstance(placed := placement.piece.design, Chosen) and not placed.design.component.secret:
                designs.setdefault(placed.design.component.name, {})[placed.design] = None
    groups = sorted((list(own) for own in designs.values()), key=lambda own: (own[0].component.is_page, -len(own)))
    chosen = [own[0] for own in groups]
    for own in groups:
        chosen += spread_through(own)
    return [design.as_picture() for design in list(dict.fromkeys(chosen))[:PICTURED]]


def _posters(plan: Plan) -> list[_Poster]:
    posters: dict[Piece, _Poster] = {}
    for page in plan.pages:
        for placement in page.placements:
            piece, tile = placement.piece, placement.tile
            if tile and tile.is_part:
                empty = _Poster(title=escape(piece.name), columns=tile.columns, pages="", sheets=[])
                posters.setdefault(piece, empty)["sheets"].append({"number": tile.number(), "page": page.number})
    for poster in posters.values():
        poster["pages"] = ranges(with_blanks_between({sheet["page"] for sheet in poster["sheets"]}, plan))
    return list(posters.values())
