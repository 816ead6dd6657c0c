"""An element that has the id of an inherited one, but not its kind."""

from generator.core.node import Node
from generator.core.problems import quote
from generator.core.words import with_article
from generator.layout.face import AnyKind
from generator.layout.inheritance import id_of


def of_other_kind(
    amendment: Node, kind: AnyKind, written: dict[str, Node], inherited: AnyKind, allowed: set[str]
) -> dict[str, Node]:
    """Those of its properties that are `allowed` on the inherited kind. Any kind can remove an element."""
    name = id_of(amendment)
    fitting = {key: value for key, value in written.items() if key in allowed}
    if written.keys() - {"id", "if"}:
        own = with_article(kind.name)
        message = f"The inherited element {quote(name)} is {with_article(inherited.name)}, and can't become {own}."
        hint = f"To change it, write '{inherited.name}' here. To put {own} in its place, "
        if inherited.name == "use":
            hint += "replace the part that it draws, under 'parts'."
        else:
            hint += f"remove it with '- {inherited.name}: {{id: {name}, if: false}}', and give yours no id."
        if len(fitting) == len(written):
            amendment.warn("other-kind", message, hint)
        else:
            amendment.error("other-kind", message, hint)
    return fitting
