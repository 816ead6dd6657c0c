"""Holding an element that is about to be drawn against the allow-lists."""

from collections.abc import Mapping

from generator.art.svg import vocabulary
from generator.art.svg.style import Styled
from generator.core.problems import quote

_REMOVE = "Remove it if it changes nothing. Otherwise flatten that part, or save the picture as PNG."
_TO_PATHS = "Turn the text into paths."
_MESSAGES = {
    "filter": "Filters can't be printed, and are left out.",
    **dict.fromkeys(vocabulary.ONLY_IF_PLAIN_ON_LINES, "Markers, such as arrowheads, are left out."),
}


def vet(styled: Styled) -> None:
    element, source = styled.element, styled.source
    for name in element.attributes:
        if not _is_known_attribute(name, element.tag):
            source.warn(f"The attribute {quote(name)} of <{element.tag}> is ignored.", element.line, _REMOVE)
    for name, declared in element.declared.items():
        is_size_on_a_page = name in ("width", "height") and element.parent is None
        if not (
            name in vocabulary.KNOWN_PROPERTIES or name.startswith(vocabulary.HARMLESS_PREFIXES) or is_size_on_a_page
        ):
            source.warn(f"The property {quote(name)} is ignored.", declared.line, _REMOVE)
    for child in element.children:
        if child.tag in vocabulary.ANIMATIONS:
            source.warn("Animation is left out.", child.line, "Remove it, and draw the moment that should print.")
    _require_plain(styled, vocabulary.ONLY_IF_PLAIN, _REMOVE)
    if element.tag in ("path", "line", "polyline", "polygon"):
        _require_plain(styled, vocabulary.ONLY_IF_PLAIN_ON_LINES, "Turn the line into a shape: Stroke to Path.")
    elif element.tag in ("text", "tspan", "textPath"):
        _require_plain(styled, vocabulary.ONLY_IF_PLAIN_ON_TEXT, _TO_PATHS)
    elif element.tag == "image":
        _require_plain(styled, vocabulary.ONLY_IF_PLAIN_ON_IMAGES, "Enlarge the picture itself, to 300 dpi.")


def report_element(styled: Styled) -> None:
    """For an element that nothing can draw."""
    tag = styled.tag
    if tag and tag not in vocabulary.NEVER_DRAWN_IN_PLACE and tag not in vocabulary.ANIMATIONS:
        message = f"The element {quote(tag)} can't be printed, and is left out."
        styled.source.warn(message, styled.line, "Turn it into plain text or paths.")


def _is_known_attribute(name: str, tag: str) -> bool:
    if name in vocabulary.ATTRIBUTES[tag] or name in vocabulary.COMMON_ATTRIBUTES:
        return True
    return name in vocabulary.MEANINGFUL_ELSEWHERE or name.startswith(vocabulary.COMMON_PREFIXES)


def _require_plain(styled: Styled, plain_values: Mapping[str, str], hint: str) -> None:
    for name, plain in plain_values.items():
        declared = styled.properties.get(name)
        if declared and declared.value.lower() not in plain.split():
            message = _MESSAGES.get(name, f"The property {name}: {quote(declared.value)} is ignored.")
            styled.source.warn(message, declared.line, hint)
