"""From a SOURCE to its pack, its rules and the options that were set."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from msgspec import Struct

from generator.build.result import Options, Progress, StrPath
from generator.build.services import LocalServices
from generator.core.located import Row, Seq
from generator.core.node import Node
from generator.core.options import Option, OptionValue, as_typed
from generator.core.phrases import ENGLISH, Phrases
from generator.core.problems import Problems, UsageError, did_you_mean, quote, refuse
from generator.core.shell import command_line
from generator.core.words import is_address, is_sheet_address, key_of
from generator.files.bundled import BUILTIN, BUNDLED, builtin_games
from generator.games import find_rules, rule_names
from generator.games.protocol import AnyGame, Data
from generator.packs.model import DECLARING_KEYS, Pack
from generator.tables.translations import has_language

if TYPE_CHECKING:
    from generator.rules.declared.own_rules import OwnRules


class Project(Struct):
    pack: Pack
    game: AnyGame | None
    problems: Problems
    services: LocalServices
    given: dict[str, object]
    """The options that were set, by key."""
    own_rules: "OwnRules | None" = None
    """The checks, deals and odds that the pack declares."""
    dealt_afresh: bool = False
    """A setup file left places open."""
    phrases: Phrases = ENGLISH
    words: Node | None = None
    """The pack's own, for the language of the build."""

    @property
    def titles(self) -> dict[str, str]:
        """Those of `words`, by key."""
        entries = self.words["titles"].entries() if self.words else {}
        return {key_of(key): title for key, node in entries.items() if (title := node.text(""))}

    def rules(self, purpose: str) -> AnyGame:
        if self.game is None:
            self.problems.stop_on_errors()
            how = "" if purpose == "resolve" else " To give it random setups, add 'deal' to its pack.yaml."
            raise UsageError(f"{self.pack.name} has no rules, so there is nothing to {purpose}.{how}")
        return self.game


def read_option(key: str, value: object, usable: dict[str, Option], declared: dict[str, Option]) -> OptionValue:
    if key not in usable:
        if key in declared:
            raise UsageError(f"The option {quote(key)} is only for: {', '.join(declared[key].commands)}.")
        raise UsageError(f"There is no option {quote(key)}. {did_you_mean(key, usable)}")
    wrong = Problems()
    result = usable[key].read(Node(as_typed(value) if isinstance(value, bool) else value, wrong))
    for problem in wrong:
        raise UsageError(f"--set {key}: {problem.message} {problem.hint}")
    return result


def open_project(
    source: StrPath,
    options: Options,
    problems: Problems,
    progress: Progress = None,
    language: str = "",
    *,
    if_it_has: bool = False,
) -> Project:
    """A pack with errors comes back too, without its rules, so that its layouts can still be checked.

    With `if_it_has`, a pack that names its own language keeps that, unless it has words or columns in `language`.
    """
    given = {key_of(key): value for key, value in (options or {}).items()}
    pack, services = _open_pack(os.fspath(source), given, problems, language), LocalServices(progress)
    keeps_its_own = not language or (if_it_has and pack.language and not _has_words_in(pack, language))
    pack.printed_in = pack.language if keeps_its_own else language
    game = None
    if pack.rules and (name := pack.node["rules"].choice(rule_names(), code="unknown-game", what="game")):
        pack.rules = name
        problems.stop_on_errors()
        game = find_rules(name)(_data(pack), services)
    if pack.rules:
        problems.stop_on_errors()
    project = Project(pack, game, problems, services, given)
    if any(pack.node[key].given for key in DECLARING_KEYS):
        _add_declared_rules(project)
    return project


def _add_declared_rules(project: Project) -> None:
    from generator.build.sources.declared import add_standard_page, read_own_rules
    from generator.games.declared import DeclaredGame

    pack, deal = project.pack, project.pack.node["deal"]
    if pack.rules and deal.given:
        deal.error("bad-value", f"The rules of {pack.rules} deal this pack's setups.", "Remove 'deal', or 'rules'.")
    # Rules can't be judged by tables that are at fault.
    if project.problems.errors and not deal.given:
        return
    project.problems.stop_on_errors()
    project.own_rules = read_own_rules(pack)
    if deal.given:
        project.problems.stop_on_errors()
    if project.own_rules.deals:
        project.game = DeclaredGame(_data(pack), project.services, project.own_rules)
        add_standard_page(pack, "setup", "builtin:common/setup", ("setup", "kit"))


def _data(pack: Pack) -> Data:
    problems = pack.node.problems
    tables = {key: Node(_located(table.rows), problems, table.place_of()) for key, table in pack.tables.items()}
    return Data(pack.values, tables, pack.node)


def _located(rows: list[Row]) -> Seq:
    located = Seq()
    located += rows
    located.places = [row.place_of() for row in rows]
    return located


def _has_words_in(pack: Pack, language: str) -> bool:
    bases = {key_of(written).partition("_")[0] for written in pack.node["words"].entries()}
    is_in_tables = any(has_language(table.headers, language) for table in pack.tables.values())
    return is_in_tables or language.partition("-")[0] in bases


def _open_pack(source: str, given: dict[str, object], problems: Problems, language: str) -> Pack:
    games, name = builtin_games(), source.removeprefix(BUILTIN)
    exists = not source.startswith(BUILTIN) and os.path.exists(source)
    # A folder with no pack in it, such as an earlier build's, is no source, and so hides no game.
    if name in games and (not exists or (os.path.isdir(source) and not os.path.lexists(Path(source, "pack.yaml")))):
        from generator.packs.loader import load_pack

        return load_pack(BUNDLED / "data" / name, f"{BUILTIN}{name}/", problems)
    if not exists and is_address(source):
        refuse_address(source)
    if not exists:
        advice = "'all' works with kit and check alone." if source == "all" else did_you_mean(name, games)
        hint = f"Name a table, a pack's folder or a game. {advice}"
        refuse("missing-file", f"There is no game, folder or file {quote(source, 200)}.", hint)
    path = Path(source)
    if path.is_dir() or path.name == "pack.yaml":
        root = path if path.is_dir() else path.parent
        pack = _open_folder(root, given, problems)
    else:
        from generator.packs.bare_table import pack_from_table
        from generator.packs.table_options import OPTIONS

        pack = pack_from_table(path, source, used_up(given, OPTIONS), problems, language)
    if source in games:
        pack.notes.append(f"Using the path ./{source}; for the game, write {BUILTIN}{source}.")
    return pack


def refuse_address(address: str) -> NoReturn:
    if not is_sheet_address(address):
        hint = "Download the table in your browser, and name that file."
        refuse("missing-file", "This is a web address, and a build reads only files.", hint)
    hint = (
        f"Save a Google Sheet first, and name that file: {command_line('pnpkit', 'pull', address, '-o', 'cards.xlsx')}"
    )
    refuse("missing-file", "This is a web address, and only 'pnpkit pull' uses the network.", hint)


def _open_folder(root: Path, given: dict[str, object], problems: Problems) -> Pack:
    label = "" if root == Path() else f"{root.as_posix()}/"
    if not os.path.lexists(root / "pack.yaml"):
        from generator.build.sources.picture_folders import is_picture_folder, open_picture_folder
        from generator.packs.finished.deck import OPTIONS

        if is_picture_folder(root):
            return open_picture_folder(root, label, used_up(given, OPTIONS), problems)
    from generator.packs.loader import load_pack

    return load_pack(root, label, problems)


def used_up(given: dict[str, object], options: dict[str, Option]) -> dict[str, OptionValue]:
    """These decide how a table or a folder of pictures is read, so they are used up before there is a pack."""
    return {key: read_option(key, given.pop(key), options, options) for key in list(given)}
