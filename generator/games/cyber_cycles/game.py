"""Cyber Cycles' side of the game protocol."""

from collections.abc import Iterable, Mapping

from generator.core.node import Node
from generator.core.problems import UsageError, refuse
from generator.core.words import to_flag
from generator.games.cyber_cycles.board import board_grid
from generator.games.cyber_cycles.cached_races import CachedRaces
from generator.games.cyber_cycles.course import Track
from generator.games.cyber_cycles.facts import piece_facts
from generator.games.cyber_cycles.options import check_options
from generator.games.cyber_cycles.rules import read_rules
from generator.games.cyber_cycles.tracks import SHUFFLES, check_track, shuffle_track
from generator.games.protocol import ENVELOPE, Answer, Data, GameWithPins, OptionValues, Record, Services, Setup, Terms
from generator.rules.pins import Kept, PinGroup, Pinnable, kept_by_place, refuse_pins

_PER_LINE = 5


class CyberCycles(GameWithPins[Track]):
    setup_keys = ("track",)
    situation_keys = ("at", "hand", "king_used", "order", "teams", "play")

    def __init__(self, data: Data, services: Services) -> None:
        super().__init__(data, services)
        self.rules = read_rules(data)
        self._races = CachedRaces(self.rules, services)
        check_options(data.pack["options"])

    def as_meant(self, given: Mapping[str, object], usual: OptionValues) -> Mapping[str, object]:
        """`players` counts teams, and one player with the rival makes two."""
        if str(given.get("players")).strip() != "1":
            return given
        if not to_flag(given.get("rival", usual["rival"])):
            raise UsageError("--set players: One player needs the paper rival to race against. Add --set rival=yes.")
        return {**given, "players": 2}

    def pinnable(self, setup: Setup[Track], kept: Kept) -> list[PinGroup]:
        colors = {row["id"].text(): row["color"].text("") for row in self.data.rows("terrains")}
        # As the spaces lie on the board, below its banner.
        cells = board_grid([{} for _ in setup.content], ())["spaces"]
        parts = [
            Pinnable(
                f"track.{cell['number']}",
                terrain,
                str(cell["number"]),
                self.rules.names[terrain],
                color=colors.get(terrain, ""),
                at=(cell["column"] + 0.5, cell["row"] - 0.5),
            )
            for cell, terrain in zip(cells, setup.content, strict=True)
        ]
        return [
            PinGroup("The track", parts, "square", note="It winds as on the map: along one row, and back the next.")
        ]

    def deal_around(self, terms: Terms, kept: Kept) -> Track:
        self._check_numbers(terms, self.data.pack["options"]["players"])
        spaces = kept_by_place(kept, "track", int(terms.options["length"]))
        track, style = self._plain_track(terms, spaces), str(terms.options["style"])
        if style == "plain":
            return track
        return self._races.styled_track(track, style, terms.seed or "", spaces)

    def _plain_track(self, terms: Terms, kept: Mapping[int, str] | None = None) -> Track:
        track = shuffle_track(self.rules, int(terms.options["length"]), terms.chance("track"), kept)
        if track is None and kept:
            refuse_pins("No track of this length has all the pinned tiles, and no dead end.")
        if track is None:
            message = f"Each of {SHUFFLES} shuffles of these tiles had a dead end."
            refuse("track-dead-end", message, "Use fewer Obstacles.", self.data.tables["terrains"].place)
        return track

    def read(self, document: Node, terms: Terms) -> Track:
        document.only(*ENVELOPE, *self.setup_keys)
        self._check_numbers(terms, document["options"]["players"])
        return check_track(document["track"], self.rules, int(terms.options["length"]))

    def to_json(self, content: Track) -> Record:
        return {"track": content}

    def _check_numbers(self, terms: Terms, players_node: Node) -> None:
        players, length = int(terms.options["players"]), int(terms.options["length"])
        tiles = sum(self.rules.tiles.values())
        if tiles < length:
            message = f"There are {tiles} tiles, too few for a track of {length} spaces."
            hint = "Add tiles, or set a shorter length."
            refuse("track-tile-count", message, hint, self.data.tables["terrains"].place)
        cycles, scoring = players * self.rules.cycles, self.rules.first_place_points
        if cycles > scoring:
            message = f"{players} teams have {cycles} cycles, and places past {scoring} score nothing."
            players_node.warn("unscored-places", message, "Race all the same, or with fewer teams.")

    def describe(self, setup: Setup[Track]) -> Iterable[str]:
        cells = [f"{at:>3} {self.rules.names[terrain]:<9}" for at, terrain in enumerate(setup.content, 1)]
        return [" ".join(cells[first : first + _PER_LINE]).rstrip() for first in range(0, len(cells), _PER_LINE)]

    def facts(self, setup: Setup[Track]) -> Record:
        facts: dict[str, object] = {"profile": None, "rival_rounds": [], "rival_record": []}
        if setup.options["style"] != "plain":
            facts["profile"] = self._races.profile(setup, self._plain_track(setup))
        if setup.options["rival"]:
            facts.update(self._races.rival(setup))
        return {**piece_facts(self.data, self.rules, setup.content, int(setup.options["players"])), **facts}

    def analyze(self, setup: Setup[Track]) -> Answer:
        from generator.games.cyber_cycles.analysis import analyze_track

        return analyze_track(setup, self.rules, self.services)

    def resolve(self, situation: Node, terms: Terms) -> Answer:
        from generator.games.cyber_cycles.referee import resolve

        return resolve(situation, self.rules)
