"""From a SOURCE to its pack and rules, and from seeds, options and setup files to a Setup."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from generator.api.result import Options, Progress, StrPath
from generator.api.services import Services
from generator.core.chance import fresh_seed
from generator.core.located import Seq
from generator.core.node import Node
from generator.core.options import Option, typed
from generator.core.problems import Problems, UsageError, did_you_mean, quote, refuse
from generator.core.words import key_of
from generator.games import find_rules, rule_names
from generator.games.protocol import Data, Game, Setup
from generator.packs.documents import read_document
from generator.packs.files import BUILTIN, BUNDLED, builtin_games
from generator.packs.loader import FORMAT, check_format, load_pack
from generator.packs.model import Pack


@dataclass
class Project:
    pack: Pack
    game: Game | None
    problems: Problems
    services: Services
    given: dict[str, object]
    """The options that were set, by key."""

    def rules(self, purpose: str) -> Game:
        if self.game is None:
            self.problems.stop_on_errors()
            raise UsageError(f"{self.pack.name} has no rules engine, so there is nothing to {purpose}.")
        return self.game

    def terms(self, command: str, seed: object = None, document: Node | None = None) -> Setup:
        """A Setup without content. What was set wins over the file, and that over the defaults."""
        declared = self.pack.options
        newest = self.game.edition if self.game else 1
        edition = Option("edition", "integer", newest, "", low=1, high=newest)
        options = {name: option.defaults.get(command, option.default) for name, option in declared.items()}
        options["edition"] = newest
        if document is not None:
            saved = document["options"].only(*declared, "edition")
            options |= {name: option.read(saved[name]) for name, option in declared.items() if saved[name].given}
            options["edition"] = document["edition"].integer(saved["edition"].integer(newest, low=1), low=1)
            if int(options["edition"]) > newest:
                message = f"This setup is of edition {options['edition']}, but this pnpkit knows up to {newest}."
                refuse("newer-format", message, "Upgrade pnpkit.", document["edition"].place)
            # A dealt setup keeps the seed that dealt it. Another can only drive dice and simulations.
            if document["seed"].given and (seed is None or command not in ("resolve", "analyze")):
                own = document["seed"].text()
                if seed is not None and str(seed) != own:
                    self.pack.notes.append(f"The file has its own seed, {quote(own)}, so --seed is not used.")
                seed = own
        usable = {name: o for name, o in declared.items() if not o.commands or command in (*o.commands, "check")}
        usable |= {"edition": edition} if self.game else {}
        for key, value in self.given.items():
            options[key] = read_option(key, value, usable, declared)
        number = int(options.pop("edition"))
        return Setup(None if seed is None else str(seed), options, edition=number)

    def setup(self, command: str, seed: object = None, file: StrPath | None = None) -> Setup:
        """Read from a file if there is one, and else dealt."""
        if file is not None:
            return self.read_setup(self.open_document(file), command, seed)
        setup = self.terms(command, seed)
        if self.game is None:
            return replace(setup, seed=None)
        if not self.game.is_random(setup.options):
            if seed is not None and command in ("kit", "setup"):
                self.pack.notes.append("With these options nothing is random, so the seed is not used.")
            setup = replace(setup, seed=None)
        elif setup.seed is None:
            setup = replace(setup, seed=fresh_seed())
        setup = replace(setup, content=self.game.deal(setup))
        self.problems.stop_on_errors()
        return setup

    def open_document(self, file: StrPath) -> Node:
        document = read_document(Path(file), os.fspath(file), self.problems)
        if isinstance(document.value, list):
            if len(document.value) != 1:
                message = f"The file holds a list of {len(document.value)} setups."
                refuse("wrong-type", message, "Save the one that you want in a file of its own.", document.place)
            document = document.items()[0]
        return document

    def read_setup(self, document: Node, command: str, seed: object = None) -> Setup:
        game = self.rules("set up")
        self.check_envelope(document)
        setup = game.check(document, self.terms(command, seed, document))
        self.problems.stop_on_errors()
        return setup

    def check_envelope(self, document: Node) -> None:
        if (name := game_of(document)) != self.pack.rules:
            message = f"This file is for {name}, not for {self.pack.rules}."
            refuse("wrong-game", message, "Use it with its own game.", document["game"].place)

    def document(self, setup: Setup) -> dict[str, Any]:
        """A setup as its file has it."""
        options = {key: value for key, value in setup.options.items() if not self.pack.options[key].commands}
        seed = {} if setup.seed is None else {"seed": setup.seed}
        return {
            "format": FORMAT,
            "game": self.pack.rules,
            **seed,
            "edition": setup.edition,
            "options": options,
        } | setup.content


def read_option(key: str, value: object, usable: dict[str, Option], declared: dict[str, Option]) -> Any:
    if key not in usable:
        if key in declared:
            raise UsageError(f"The option {quote(key)} is only for: {', '.join(declared[key].commands)}.")
        raise UsageError(f"There is no option {quote(key)}. {did_you_mean(key, usable)}")
    wrong = Problems()
    result = usable[key].read(Node(typed(value) if isinstance(value, bool) else value, wrong))
    for problem in wrong:
        raise UsageError(f"--set {key}: {problem.message} {problem.hint}")
    return result


def game_of(document: Node) -> str:
    """The game that a setup or situation names."""
    if not isinstance(document.value, dict):
        refuse("wrong-type", "This is not a setup or situation.", "It should start with 'game:'.", document.place)
    check_format(document["format"])
    name = document["game"].choice(rule_names(), code="unknown-game", what="game")
    if not name:
        document.problems.stop_on_errors()
    return name


def open_project(source: StrPath, options: Options, problems: Problems, progress: Progress = None) -> Project:
    """A pack with errors comes back too, without its rules, so that its layouts can still be checked."""
    given = {key_of(key): value for key, value in (options or {}).items()}
    pack, services = _open_pack(os.fspath(source), given, problems), Services(progress)
    game = None
    if pack.rules and (name := pack.node["rules"].choice(rule_names(), code="unknown-game", what="game")):
        pack.rules = name
        problems.stop_on_errors()
        tables = {key: Node(_located(table.rows), problems, table.place_of()) for key, table in pack.tables.items()}
        game = find_rules(name)(Data(pack.values, tables, pack.node), services)
    if pack.rules:
        problems.stop_on_errors()
    return Project(pack, game, problems, services, given)


def _located(rows: list[Any]) -> Seq:
    located = Seq()
    located += rows
    located.places = [row.place_of() for row in rows]
    return located


def _open_pack(source: str, given: dict[str, object], problems: Problems) -> Pack:
    games, name = builtin_games(), source.removeprefix(BUILTIN)
    exists = not source.startswith(BUILTIN) and os.path.exists(source)
    # A folder with no pack in it, such as an earlier build's, is no source, and so hides no game.
    if name in games and (not exists or (os.path.isdir(source) and not os.path.lexists(Path(source, "pack.yaml")))):
        return load_pack(BUNDLED / "data" / name, f"{BUILTIN}{name}/", problems)
    if not exists:
        advice = "'all' works with kit and check alone." if source == "all" else did_you_mean(name, games)
        hint = f"Name a table, a pack's folder or a game. {advice}"
        refuse("missing-file", f"There is no game, folder or file {quote(source, 200)}.", hint)
    path = Path(source)
    if path.is_dir() or path.name == "pack.yaml":
        root = path if path.is_dir() else path.parent
        pack = load_pack(root, "" if root == Path() else f"{root.as_posix()}/", problems)
    else:
        from generator.packs.bare import pack_from_table

        pack = pack_from_table(path, source, _table_options(given), problems)
    if source in games:
        pack.notes.append(f"Using the path ./{source}; for the game, write {BUILTIN}{source}.")
    return pack


def _table_options(given: dict[str, object]) -> dict[str, Any]:
    """These decide how the table is read, so they are used up before there is a pack."""
    from generator.packs.bare import OPTIONS

    chosen = {key: read_option(key, given.pop(key), OPTIONS, OPTIONS) for key in list(given)}
    return {key: option.default for key, option in OPTIONS.items()} | chosen
