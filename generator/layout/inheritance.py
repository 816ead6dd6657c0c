"""Finding layout files, and merging each with those that it extends."""

import re
from pathlib import Path

from msgspec import Struct, field

from generator.core.node import Node
from generator.core.picture_endings import has_picture_ending
from generator.core.problems import Place, Problems, closest, did_you_mean, quote, refuse
from generator.core.words import key_of
from generator.files.bundled import BUILTIN, BUNDLED, is_builtin
from generator.files.documents import read_document
from generator.files.folder import Folder
from generator.files.formats import check_format
from generator.layout.properties import LayoutSettings, types_in

SETTINGS = tuple(types_in(LayoutSettings))
PARAMETER_KEYS = ("required", "defaults")
KEYS = ("format", "extends", *PARAMETER_KEYS, "let", "styles", "parts", "elements", "flow", *SETTINGS)
_MOST_REORDERED = 500
_TEMPLATES = BUNDLED / "templates"


class WrittenParameters(Struct):
    declared: bool = False
    required: dict[str, Node] = field(default_factory=dict)
    defaults: dict[str, Node] = field(default_factory=dict)

    def add(self, node: Node) -> None:
        """What a part or a layout declares. It overrules what was inherited."""
        self.declared |= any(node[key].value is not None for key in PARAMETER_KEYS)
        required = {name.text().lower(): name for name in node["required"].items()}
        for name in required:
            self.defaults.pop(name, None)
        self.required |= required
        for written, default in node["defaults"].entries().items():
            name = written.lower()
            if name in required:
                default.error("bad-value", f"{quote(name)} is required, and has a default.", "Keep one of the two.")
            self.required.pop(name, None)
            self.defaults[name] = default


class WrittenLayout(Struct):
    """A layout as written, with everything that it inherits."""

    place: Place
    elements: list[Node] = field(default_factory=list)
    flow: list[Node] | None = None
    parts: dict[str, Node] = field(default_factory=dict)
    styles: dict[str, dict[str, Node]] = field(default_factory=dict)
    lets: dict[str, Node] = field(default_factory=dict)
    lets_before: dict[str, list[str]] = field(default_factory=dict)
    """For each of a file's own, the names that it may use and that might else be worked out after it."""
    settings: dict[str, Node] = field(default_factory=dict)
    parameters: WrittenParameters = field(default_factory=WrittenParameters)
    changes: dict[str, list[Node]] = field(default_factory=dict)
    """By id, the elements that amend an inherited one."""
    drawn_by: list[str] = field(default_factory=list)
    documents: list[Node] = field(default_factory=list)
    """Those that it inherits from, and last its own."""


def kind_and_body(node: Node) -> tuple[str, Node] | None:
    entries = node.entries() if isinstance(node.value, dict) else {}
    return next(iter(entries.items())) if len(entries) == 1 else None


def id_of(node: Node) -> str:
    found = kind_and_body(node)
    return found[1]["id"].text("") if found and isinstance(found[1].value, dict) else ""


def _ids(nodes: list[Node]) -> set[str]:
    ids = set()
    for node in nodes:
        ids.add(id_of(node))
        if (found := kind_and_body(node)) and isinstance(found[1].value, dict):
            ids |= _ids(found[1]["elements"].items())
        elif found and isinstance(found[1].value, list):
            ids |= _ids(found[1].items())
    return ids - {""}


def _warn_of_near_id(element: Node, inherited: set[str]) -> None:
    """A numbered or longer one, such as `title2` or `subtitle`, is meant to be new."""
    name = id_of(element)
    if not (name and inherited) or is_builtin(element.place.file):
        return
    near = closest(name, sorted(inherited), 0.74)
    if near and near != name.rstrip("0123456789") and abs(len(near) - len(name)) < 2:
        message = f"No inherited element has the id {quote(name)}, so this one is added."
        element.warn("unknown-key", message, f"Did you mean {quote(near)}? If it is new, give it another id, or none.")


class LayoutFiles:
    def __init__(self, folder: Folder, problems: Problems) -> None:
        self.folder, self.problems = folder, problems
        self._documents: dict[Path, Node] = {}
        self._paths: dict[str | None, Path] = {}

    def locate(self, name: str, place: Place) -> Path:
        """`place` is where the name was written."""
        if has_picture_ending(name):
            hint = f"Name a YAML file, and draw the picture in that, with '- image: {quote(name, 200)}'."
            refuse("wrong-type", f"{quote(name)} is a picture, but a layout is needed here.", hint, place)
        if not name.startswith(BUILTIN):
            return self.folder.find(name, place, beside=self._paths.get(place.file))
        path = _TEMPLATES / f"{name.removeprefix(BUILTIN).removesuffix('.yaml')}.yaml"
        if not re.fullmatch(r"builtin:[\w-]{1,60}/[\w-]{1,60}(\.yaml)?", name) or not path.is_file():
            known = [
                f"{BUILTIN}{file.parent.name}/{file.stem}"
                for file in sorted(_TEMPLATES.glob("*/*.yaml"))
                if not (file.parent / "pack.yaml").exists()
            ]
            refuse("missing-file", f"There is no layout {quote(name)}.", did_you_mean(name, known), place)
        return path

    def document(self, path: Path) -> Node:
        if path not in self._documents:
            shipped = path.parent.parent == _TEMPLATES
            name = f"{BUILTIN}{path.parent.name}/{path.stem}" if shipped else self.folder.name_of(path)
            self._paths[name] = path
            self._documents[path] = read_document(path, name, self.problems)
        return self._documents[path]

    def merged(self, *nodes: Node) -> WrittenLayout:
        written, seen = WrittenLayout(nodes[-1].place), set[Path]()
        for node in nodes:
            self._merge(node, written, [], seen)
            seen.update(path for path, document in self._documents.items() if document is node)
        return written

    def _merge(self, node: Node, written: WrittenLayout, chain: list[Path], seen: set[Path]) -> None:
        check_format(node["format"])
        node.only(*KEYS)
        for parent in node["extends"].items():
            path = self.locate(parent.text(), parent.place)
            if path in chain or len(chain) > 20:
                refuse("layout-cycle", f"{quote(parent.value)} extends itself.", "Remove one 'extends'.", parent.place)
            if path not in seen:
                seen.add(path)
                self._merge(self.document(path), written, [*chain, path], seen)
        written.documents.append(node)
        inherited = _ids([*written.elements, *(written.flow or [])])
        if node["elements"].given or node["flow"].given:
            written.drawn_by.append(node.place.file or "")
        if node["flow"].given and written.flow is None:
            written.flow = []
        for key, target in (("elements", written.elements), ("flow", written.flow)):
            for element in node[key].items():
                if id_of(element) in inherited:
                    written.changes.setdefault(id_of(element), []).append(element)
                elif target is not None:
                    _warn_of_near_id(element, inherited)
                    target.append(element)
        written.parts |= node["parts"].entries()
        written.parameters.add(node)
        _merge_lets(written, node["let"].entries())
        written.settings |= {key: node[key] for key in SETTINGS if node[key].given}
        merge_styles(written.styles, node["styles"])


def _merge_lets(written: WrittenLayout, lets: dict[str, Node]) -> None:
    if written.lets:
        inherited = [name.lower() for name in written.lets]
        own = [name.lower() for name in lets][:_MOST_REORDERED]
        for position, name in enumerate(own):
            written.lets_before[name] = own[:position] if name in inherited else inherited + own[:position]
    written.lets |= lets


def merge_styles(styles: dict[str, dict[str, Node]], node: Node) -> None:
    for name, style in node.entries().items():
        styles[name] = styles.get(name, {}) | {key_of(key): value for key, value in style.entries().items()}
