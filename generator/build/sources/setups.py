"""From seeds, options and setup files to a Setup, and back to a file."""

import os
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from generator.build.result import StrPath
from generator.build.sources.project import Project, read_option
from generator.core.node import Node
from generator.core.options import Option, OptionValue
from generator.core.problems import Problems, quote, refuse
from generator.core.words import key_of
from generator.files.documents import read_document
from generator.files.formats import FORMAT, check_format
from generator.games import rule_names
from generator.games.protocol import Setup, Terms
from generator.rules.chance import fresh_seed


def get_setup(project: Project, command: str, seed: object = None, file: StrPath | None = None) -> Setup[object]:
    """Read from a file if there is one, and else dealt. A pack without rules has a setup with no content."""
    if file is not None:
        return read_setup(project, _open_setup(file, project.problems), command, seed)
    terms, game = settle_terms(project, command, seed), project.game
    if game is None or not game.is_random(terms.options):
        if seed is not None and command in ("kit", "setup"):
            why = "With these options nothing is random" if game else "This pack has no 'deal'"
            project.pack.notes.append(f"{why}, so the seed is not used.")
        terms = replace(terms, seed=None)
    elif terms.seed is None:
        terms = replace(terms, seed=fresh_seed())
    return _checked(project, terms, lambda: terms.with_content(game.deal(terms) if game else None))


def read_setup(project: Project, document: Node, command: str, seed: object = None) -> Setup[object]:
    game = project.rules("set up")
    check_envelope(project, document)
    project.dealt_afresh = game.has_open_places(document)
    errors_before = project.problems.errors
    terms = settle_terms(project, command, seed, document)
    if project.dealt_afresh and seed is None and terms.seed is not None:
        project.pack.notes.append("The open places were dealt from the file's own seed. For others, give --seed.")
    if project.dealt_afresh and terms.seed is None:
        terms = replace(terms, seed="1" if command == "check" else fresh_seed())

    def read() -> Setup[object]:
        content = game.read(document, terms)
        if project.problems.errors > errors_before:
            project.problems.stop_on_errors()
        return replace(terms, options={**terms.options, **game.implied_options(content)}).with_content(content)

    return _checked(project, terms, read)


def _checked(project: Project, terms: Terms, make: Callable[[], Setup[object]]) -> Setup[object]:
    """The pack's `checks` are run even if there is no setup to be had. They don't stop a draft."""
    game, own_rules = project.game, project.own_rules
    errors_before = project.problems.errors
    try:
        setup = make()
        if game and project.problems.errors > errors_before:
            project.problems.stop_on_errors()
    finally:
        if own_rules:
            own_rules.check_data(terms.options)
    if own_rules and own_rules.checks_of_setups:
        own_rules.check_setup(setup.options, game.facts(setup) if game else {}, setup.seed)
    if game:
        for note in game.notes(setup.content):
            project.pack.note_once(note)
    return setup


def setup_document(project: Project, setup: Setup[object]) -> dict[str, object]:
    """A setup as its file has it."""
    declared = project.pack.options
    document: dict[str, object] = {"format": FORMAT}
    document |= {"game": project.pack.rules} if project.pack.rules else {"pack": project.pack.id}
    if setup.seed is not None:
        document["seed"] = setup.seed
    document["edition"] = setup.edition
    document["options"] = {key: value for key, value in setup.options.items() if not declared[key].commands}
    document.update(project.rules("set up").to_json(setup.content))
    return document


def settle_terms(project: Project, command: str, seed: object = None, document: Node | None = None) -> Terms:
    """What was set wins over the file, and that over the defaults."""
    declared = project.pack.options
    edition = newest = project.game.edition if project.game else 1
    options = {name: option.defaults.get(command, option.default) for name, option in declared.items()}
    if document is not None:
        options |= _saved_options(document, declared)
        unnamed = newest if command == "resolve" and project.game and project.game.referees_by_newest else 1
        edition = _saved_edition(document, newest, unnamed, "edition" not in declared)
        seed = _saved_seed(project, document, command, seed)
    usable = {name: o for name, o in declared.items() if not o.commands or command in (*o.commands, "check")}
    has_editions = project.game is not None and "edition" not in declared
    if has_editions:
        usable["edition"] = Option("edition", "integer", newest, "", low=1, high=newest)
    given = project.game.as_meant(project.given, options) if project.game else project.given
    for key, value in given.items():
        chosen = read_option(key, value, usable, declared)
        if key == "edition" and has_editions:
            edition = int(chosen)
        else:
            options[key] = chosen
    return Terms(None if seed is None else str(seed), options, edition)


def _saved_options(document: Node, declared: dict[str, Option]) -> dict[str, OptionValue]:
    saved = document["options"].only(*declared, "edition")
    return {name: option.read(saved[name]) for name, option in declared.items() if saved[name].given}


def _saved_edition(document: Node, newest: int, unnamed: int, may_be_an_option: bool) -> int:
    """`unnamed` is for a file that names none. Such a setup was written when there was only the first."""
    among_options = document["options"]["edition"].integer(unnamed, low=1) if may_be_an_option else unnamed
    edition = document["edition"].integer(among_options, low=1)
    if edition > newest:
        message = f"This setup is of edition {edition}, but this pnpkit knows up to {newest}."
        refuse("newer-format", message, "Upgrade pnpkit.", document["edition"].place)
    return edition


def _saved_seed(project: Project, document: Node, command: str, seed: object) -> object:
    """A dealt setup keeps the seed that dealt it. Another can only drive dice, simulations and open places."""
    is_for_more = project.dealt_afresh or command in ("resolve", "analyze")
    if not document["seed"].given or (seed is not None and is_for_more):
        return seed
    own = document["seed"].text()
    if seed is not None and str(seed) != own:
        project.pack.notes.append(f"The file has its own seed, {quote(own)}, so --seed is not used.")
    return own


def _open_setup(file: StrPath, problems: Problems) -> Node:
    document = read_document(Path(file), os.fspath(file), problems)
    if not isinstance(document.value, list):
        return document
    if len(document.value) != 1:
        message = f"The file holds a list of {len(document.value)} setups."
        refuse("wrong-type", message, "Save the one that you want in a file of its own.", document.place)
    return document.items()[0]


def check_envelope(project: Project, document: Node) -> None:
    if not project.pack.rules:
        _check_names_pack(project, document)
    elif (name := game_of(document)) != project.pack.rules:
        message = f"This file is for {name}, not for {project.pack.rules}."
        refuse("wrong-game", message, "Use it with its own game.", document["game"].place)


def _check_names_pack(project: Project, document: Node) -> None:
    if not isinstance(document.value, dict):
        refuse("wrong-type", "This is not a setup.", "Give it a key for each deal.", document.place)
    check_format(document["format"])
    named = document["game"] if document["game"].given else document["pack"]
    if named.given and (document["game"].given or key_of(named.text()) != key_of(project.pack.id)):
        message = f"This file is for {quote(named.text())}, not for {quote(project.pack.id)}."
        hint = "Use it with its own pack. If only the pack's folder was renamed, remove this line."
        refuse("wrong-game", message, hint, named.place)


def game_of(document: Node) -> str:
    """The game that a setup or situation names."""
    if not isinstance(document.value, dict):
        refuse("wrong-type", "This is not a setup or situation.", "It should start with 'game:'.", document.place)
    check_format(document["format"])
    if document["pack"].given and not document["game"].given:
        message = f"This is a setup of the pack {quote(document['pack'].text())}."
        refuse("missing-value", message, "Say where that pack is, with --pack DIR.", document["pack"].place)
    name = document["game"].choice(rule_names(), code="unknown-game", what="game")
    if not name:
        document.problems.stop_on_errors()
    return name
