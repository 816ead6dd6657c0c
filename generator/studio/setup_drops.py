"""A setup file that is dropped on the page, as the address that opens it."""

from generator.build.sources.project import open_project
from generator.core.node import Node
from generator.core.options import as_typed
from generator.core.problems import InputError, Problems, UsageError, quote, refuse
from generator.core.words import key_of
from generator.files.documents import read_document
from generator.games import rule_names
from generator.studio.dealing import packed
from generator.studio.drops import Files
from generator.studio.sources import Source, Sources
from generator.tables.reading import DOCUMENT_SUFFIXES


def setup_address(files: Files, sources: Sources, onto: str) -> dict[str, str] | None:
    """None unless it is one setup file. Its options become the form's, which can then change them."""
    document = _lone_document(files)
    if document is None:
        return None
    shown = [source for source in (sources.get(onto), *sources.listed()) if source]
    source = next((source for source in shown if _is_for(document, source)), None)
    if source is None:
        message = f"This is a setup of the pack {quote(document['pack'].text(''))}."
        refuse("wrong-game", message, "Open that pack first, and drop the file on its page.")
    options = document["options"].entries()
    typed = {f"set.{name}": _typed(node) for name, node in options.items() if node.given}
    document.problems.stop_on_errors()
    rest = {key: node.value for key, node in document.entries().items() if key != "options"}
    # A file's edition is no option of the form.
    if edition := typed.pop("set.edition", None):
        rest["options"] = {"edition": edition}
    return {"source": source.id, **typed, "view": "setup", "setup": packed(rest)}


def _typed(node: Node) -> str:
    return as_typed(node.value) if isinstance(node.value, bool) else node.text("")


def _lone_document(files: Files) -> Node | None:
    if len(files) != 1:
        return None
    ((name, path),) = files.items()
    if name.suffix.lower() not in DOCUMENT_SUFFIXES or name.name == "pack.yaml":
        return None
    try:
        document = read_document(path, name.name, Problems())
    except InputError:
        # It is reported when it is read as a table.
        return None
    if not isinstance(document.value, dict):
        return None
    is_of_a_game = document["game"].value in list(rule_names())
    is_of_a_pack = document.value.keys() >= {"format", "pack", "edition"}
    return document if is_of_a_game or is_of_a_pack else None


def _is_for(document: Node, source: Source) -> bool:
    if source.kind == "game":
        return source.id == document["game"].value
    try:
        project = open_project(source.location, None, Problems())
    except (InputError, UsageError):
        return False
    if document["game"].given:
        return project.pack.rules == document["game"].value
    return project.game is not None and key_of(project.pack.id) == key_of(document["pack"].text(""))
