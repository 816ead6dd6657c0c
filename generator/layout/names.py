"""Finding the names that stand for nothing, also in the parts of a layout that no row ever draws."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from generator.core import limits
from generator.core.problems import BadValue, InputError, Place, Problems, closest, did_you_mean, quote
from generator.core.words import key_of
from generator.expressions.reads import Path
from generator.expressions.values import field, unknown_name
from generator.files.bundled import is_builtin
from generator.layout.face import Tools
from generator.layout.model import Computed, Element, Layout, Parameters

ANYTHING = object()
"""Stands for a value that only drawing would tell."""
_MOST_VISITS = 5 * limits.ELEMENTS


class Cell(Struct, frozen=True):
    """Stands for a row's cell, so that reading it can be told from reading another value of that name."""

    column: str


class _Context(Struct, frozen=True):
    layout: Layout
    names: Mapping[str, object]
    is_open: bool
    """There may be further names, which only drawing would tell."""
    rows: Sequence[Mapping[str, object]] = ()
    asked: frozenset[Path] = frozenset()
    """An expression further out has tested for these."""
    using: tuple[object, ...] = ()

    def plus(self, names: Mapping[str, object]) -> "_Context":
        return replace(self, names={**self.names, **names})


class NameCheck:
    """A layout or part may serve several tables, so a name is at fault only if it stands for nothing in all of them."""

    def __init__(self, tools: Tools, components: Iterable[str]) -> None:
        self.tools, self.components = tools, list(components)
        self._verdicts: dict[tuple[Place, object], BadValue | None] = {}
        self._visits = 0
        self._read: set[str] = set()
        self.mentioned: set[str] = set()
        """Every name and field that an expression reads."""
        self.like_columns: list[tuple[Place, str]] = []
        """The fixed texts, in the layout that was added last, that are a column's name and nothing else."""

    def add(
        self,
        layout: Layout,
        names: Mapping[str, object],
        rows: Sequence[Mapping[str, object]] = (),
        *,
        is_open: bool = False,
    ) -> set[str]:
        """Returns the columns that it may read, of those that `names` has as a Cell."""
        self._read, self.like_columns = set(), []
        given = dict.fromkeys(layout.parameters.names if layout.parameters else (), ANYTHING)
        context = _Context(layout, {**names, **given, "box": ANYTHING}, is_open, rows)
        context = self._lets(layout.lets, self._defaults(layout.parameters, context))
        self._elements(layout.flow or (), context)
        self._elements(layout.elements, context if layout.flow is None else context.plus({"page": ANYTHING}))
        return self._read

    def report(self, problems: Problems, is_own: Callable[[Place], bool]) -> None:
        """What drawing has met is an error already. The rest are warnings, since nothing wrong is printed."""
        told = {(problem.code, problem.message) for problem in problems}
        for (place, _), fault in self._verdicts.items():
            if fault and (fault.code, fault.message) not in told and place not in problems.faulty and is_own(place):
                problems.warn(fault.code, fault.message, fault.hint, place)

    def _note(self, place: Place, subject: object, fault: BadValue | None) -> None:
        if fault is None or (place, subject) not in self._verdicts:
            self._verdicts[place, subject] = fault

    def _elements(self, elements: Iterable[Element], context: _Context) -> None:
        for element in elements:
            self._visits += 1
            # An `if` from another file is how an inherited element is removed, perhaps for want of its column.
            removed = element.condition and element.condition.origin.place.file != element.origin.place.file
            if self._visits < _MOST_VISITS and not removed:
                self._element(element, context)

    def _element(self, element: Element, context: _Context) -> None:
        if element.repeat:
            context = self._expression(element.repeat, context)
            context = context.plus({element.variable: _one_of(element.repeat, context), "loop": ANYTHING})
        context = self._lets(element.lets, context)
        if element.condition:
            context = self._expression(element.condition, context)
        for computed in element.computed:
            self._expression(computed, context)
        self._fixed_names(element)
        words = str(element.fixed.get("text", ""))
        if fault := _other_syntax(words, context):
            self._note(element.origin.place, "syntax", fault)
        if context.rows and key_of(words) in context.rows[0]:
            self.like_columns.append((element.origin.place, words))
        if element.kind == "use":
            self._use(element, context)
        if "each" in self.tools.kinds[element.kind].property_types():
            context = self._for_each_item(element, context)
        for computed in element.per_item:
            self._expression(computed, context)
        self._elements(element.children, context)

    @staticmethod
    def _for_each_item(element: Element, context: _Context) -> _Context:
        computed = {each.key: each for each in element.computed}
        item = _one_of(computed["items"], context) if "items" in computed else ANYTHING
        name = str(element.fixed.get("each", "item")).lower()
        context = context.plus({"cell": ANYTHING, "loop": ANYTHING, name: item})
        return replace(context, is_open=True) if "each" in computed else context

    def _lets(self, lets: Iterable[Computed], context: _Context) -> _Context:
        for let in lets:
            context = self._expression(let, context).plus({let.key: _sample(let, context)})
        return context

    def _defaults(self, parameters: Parameters | None, context: _Context) -> _Context:
        # A missing one is reported at the use, and needn't be wherever it is read.
        context = context.plus(dict.fromkeys(parameters.required if parameters else (), ANYTHING))
        for default in parameters.defaults if parameters else ():
            context = self._expression(default, context).plus({default.key: ANYTHING})
        return context

    def _expression(self, computed: Computed, context: _Context) -> _Context:
        reads, place = computed.reads, computed.origin.place
        if reads.asked:
            context = replace(context, asked=context.asked.union(reads.asked))
        # In a built-in layout, `card.text` is its own affair, and no column.
        depth = 1 if is_builtin(place.file) else None
        self.mentioned.update(key_of(name) for path in reads.paths for name in path[:depth])
        for fault in reads.faults:
            self._note(place, fault.message, fault)
        for column, wanted in reads.compared if context.rows else ():
            self._note(place, (column, wanted), _near_miss(column, wanted, context))
        for path in reads.paths:
            self._note(place, path, _fault_in(path, context))
            self._read.update(_columns_in(path, context))
        if reads.anything:
            self._read.update(_columns_in(("row",), context))
        return context

    def _fixed_names(self, element: Element) -> None:
        assets = self.tools.assets
        finders: dict[tuple[str, str], Callable[[str], object]] = {
            (element.kind, "font"): assets.fonts.typeface,
            ("icon", "name"): assets.icons.get,
            ("image", "file"): assets.pictures.find,
            ("piece", "component"): self._component,
        }
        for (kind, key), find in finders.items():
            if kind == element.kind and key in element.fixed:
                self._find(element, find, str(element.fixed[key]))

    def _component(self, name: str) -> None:
        if name not in self.components:
            raise BadValue(f"There is no component {quote(name)}.", did_you_mean(name, self.components))

    def _find(self, element: Element, find: Callable[[str], object], name: str) -> object:
        try:
            return find(name)
        except BadValue as fault:
            self._note(element.origin.place, name, fault)
        except InputError as error:
            first = error.problems[0]
            self._note(element.origin.place, name, BadValue(first.message, first.hint, first.code))
        return None

    def _use(self, element: Element, context: _Context) -> None:
        fixed, computed = element.fixed, {each.key: each for each in element.computed}
        if "layout" in computed or "part" in computed:
            return
        given = computed["with"].reads.keys if "with" in computed else fixed.get("with", {})
        if isinstance(given, tuple | dict):
            context = context.plus({name.lower(): ANYTHING for name in given})
        else:
            context = replace(context, is_open=True)
        if "layout" in fixed:
            place = element.origin.place
            layout = self._find(element, lambda name: self.tools.find_layout(name, place), str(fixed["layout"]))
            if not isinstance(layout, Layout):
                return
            context = self._lets(layout.lets, self._defaults(layout.parameters, replace(context, layout=layout)))
        elements = context.layout.elements if "layout" in fixed else ()
        if "part" in fixed:
            name, parts = str(fixed["part"]), context.layout.parts
            if name not in parts:
                fault = BadValue(f"There is no part {quote(name)}.", did_you_mean(name, parts))
                self._note(element.origin.place, name, fault)
                return
            self._note(element.origin.place, name, None)
            elements, context = parts[name].elements, self._defaults(parts[name].parameters, context)
        if element not in context.using and len(context.using) < limits.NESTING:
            self._elements(elements, replace(context, using=(*context.using, element)))


def _follow(path: Path, context: _Context) -> object:
    """Raises BadValue where it leads nowhere."""
    if path[0] not in context.names:
        if context.is_open:
            return ANYTHING
        raise unknown_name(path[0], dict(context.names))
    value = context.names[path[0]]
    for key in path[1:]:
        value = field(value, key) if isinstance(value, dict) else ANYTHING
    return value


def _columns_in(path: Path, context: _Context) -> list[str]:
    """A whole row may be read in any column."""
    value = context.names.get(path[0])
    if path[0] == "row" and isinstance(value, dict):
        return [key_of(path[1])] if path[1:] else list(value)
    return [value.column] if isinstance(value, Cell) else []


def _fault_in(path: Path, context: _Context) -> BadValue | None:
    starts = [path[:length] for length in range(1, len(path) + 1)]
    if ("row", path[0]) in context.asked or any(start in context.asked for start in starts):
        return None
    try:
        _follow(path, context)
    except BadValue as fault:
        return fault
    return None


def _near_miss(column: str, wanted: str, context: _Context) -> BadValue | None:
    """A layout may be ready for values that no row has yet, so only a likely slip is a fault."""
    if not wanted:
        return None
    cells = {cell for row in context.rows if isinstance(cell := row.get(column), str)}
    near = closest(wanted, sorted(cells), 0.85) if wanted not in cells and 0 < len(cells) < 200 else None
    if near is None or re.sub(r"\D", "", near) != re.sub(r"\D", "", wanted):
        return None
    return BadValue(f"No row has {quote(wanted)} as its {column}.", f"Did you mean {quote(near)}?", "unknown-value")


def _other_syntax(text: str, context: _Context) -> BadValue | None:
    """That of other tools, which would print as typed."""
    if "{" not in text:
        return None
    if found := re.search(r"\{%.*?%\}", text):
        return BadValue(f"{quote(found[0])} prints as typed.", "Use the keys 'if' and 'repeat'.", "syntax")
    for name in re.findall(r"\{ ?(\w+) ?\}", text):
        if context.rows and name.lower() in context.rows[0]:
            return BadValue(f"{{{name}}} prints as typed.", f"For the cell, write {{{{ {name} }}}}.", "syntax")
    return None


def _sample(computed: Computed, context: _Context) -> object:
    try:
        return _follow(computed.reads.whole, context) if computed.reads.whole else ANYTHING
    except BadValue:
        return ANYTHING


def _one_of(computed: Computed, context: _Context) -> object:
    """Of a list of rows: one with the fields of all."""
    items = _sample(computed, context)
    if not (isinstance(items, list) and items and all(isinstance(item, dict) for item in items)):
        return ANYTHING
    return {key: ANYTHING for item in items for key in item}
