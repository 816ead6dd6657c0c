"""Giving a part or a layout the parameters that it declares."""

from collections.abc import Mapping, Sequence

from generator.core.problems import did_you_mean, quote
from generator.core.scene import Origin
from generator.expressions.values import Scope
from generator.layout.face import Face
from generator.layout.instances import with_lets
from generator.layout.model import Parameters


def accepts(face: Face, what: str, declared: Sequence[Parameters], given: Mapping[str, object], origin: Origin) -> bool:
    """Whether `with` names every required parameter, and no unknown one. Each fault is reported at `origin`."""
    names = list(dict.fromkeys(name for parameters in declared for name in parameters.names))
    unknown = [name for name in given if name not in names]
    for name in unknown:
        hint = did_you_mean(name, names) if names else "It takes none."
        face.report.error("unknown-key", f"{quote(name)} is no parameter of {what}.", hint, origin)
    missing = [name for parameters in declared for name in parameters.required if name not in given]
    for name in missing:
        hint = f"Add it to this use, as in 'with: {{{name}: …}}'."
        face.report.error("missing-value", f"The parameter {quote(name)} of {what} is missing.", hint, origin)
    return not unknown and not missing


def with_defaults(face: Face, parameters: Parameters | None, given: Mapping[str, object], scope: Scope) -> Scope | None:
    """An empty value counts as not given, as it does for a property. None if a default can't be worked out."""
    if parameters is None:
        return scope
    return with_lets(face, [default for default in parameters.defaults if given.get(default.key) in (None, "")], scope)


def from_row(face: Face, scope: Scope) -> Scope:
    """A layout that is a whole face takes its parameters from the row's columns, or from its own `let`."""
    layout = face.layout
    if layout.parameters is None:
        return scope
    named = {let.key for let in layout.lets}
    for name in layout.parameters.required:
        if name not in scope and name not in named:
            hint = f"Give the table a column {quote(name)}, or extend the layout and name it under 'let'."
            message = f"The parameter {quote(name)} of this layout is missing."
            face.report.error("missing-value", message, hint, Origin(layout.place))
    return with_defaults(face, layout.parameters, scope, scope) or scope
