"""The bytes of an SVG file as a tree of elements, within the limits."""

import re

from cssselect2 import ElementWrapper
from lxml import etree

from generator.art.svg import vocabulary
from generator.art.svg.css import StyleSheet
from generator.art.svg.source import SvgSource
from generator.art.svg.tree import Declaration, SvgElement
from generator.core import limits
from generator.core.problems import Place, refuse

_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_TOO_MANY = f"has more than {limits.SVG_ELEMENTS:,} elements, counting each use"


def parse_svg(data: bytes, source: SvgSource) -> tuple[SvgElement, dict[str, SvgElement]]:
    """The root, and the elements by id."""
    xml = _parse_xml(data, source)
    sheet = StyleSheet(source)
    for node in xml.etree_element.iter("{*}style"):
        sheet.add(node.text or "", node.get("media", ""), node.sourceline)
    root = _element(xml, None, sheet)
    by_id: dict[str, SvgElement] = {}
    for element in root.walk():
        if "id" in element.attributes:
            by_id.setdefault(element.attributes["id"], element)
        # What points outside the pack is refused even where it is never drawn.
        if element.href and element.tag not in ("a", "") and not element.href.startswith(("#", "data:")):
            source.find(element.href, element.line)
    if _size_with_uses(root, by_id, {}) > limits.SVG_ELEMENTS:
        source.too_much(_TOO_MANY)
    return root, by_id


def _parse_xml(data: bytes, source: SvgSource) -> ElementWrapper:
    name = source.name
    if re.search(rb"<!ENTITY\s+(%\s+)?\S{1,200}\s+(SYSTEM|PUBLIC)", data):
        refuse("outside-pack", "The drawing includes another file as an entity.", "Save it as plain SVG.", Place(name))
    if link := re.search(rb"<\?xml-stylesheet", data):
        line = data.count(b"\n", 0, link.start()) + 1
        source.warn("Style sheets from other files are left out.", line, "Copy their rules into a <style>.")
    # Some drawing programs name their namespaces by internal entities. libxml2 bounds how far those may grow.
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        if re.search("amplification|depth|loop", str(error), re.IGNORECASE):
            source.too_much("nests or repeats too much")
        refuse("bad-image", "The file is not well-formed SVG.", "Save it again.", Place(name, error.lineno or None))
    xml = ElementWrapper.from_xml_root(root)
    if xml.local_name != "svg":
        refuse("bad-image", "The file is XML, but not SVG.", "Save it again as SVG.", Place(name, root.sourceline))
    if root.xpath("count(//*)") > limits.SVG_ELEMENTS:
        source.too_much(_TOO_MANY)
    return xml


def _element(xml: ElementWrapper, parent: SvgElement | None, sheet: StyleSheet) -> SvgElement:
    node = xml.etree_element
    own_namespace = xml.parent.namespace_url if parent and parent.tag else _SVG
    is_svg = parent is None or xml.namespace_url in (_SVG, own_namespace)
    element = SvgElement(xml.local_name if is_svg else "", node.sourceline, parent)
    element.text, element.tail = node.text or "", node.tail or ""
    for name, value in node.attrib.items():
        if name == _XLINK_HREF:
            element.attributes.setdefault("href", value)
        elif name == _XML_SPACE:
            element.declared["white-space"] = Declaration("pre" if value == "preserve" else "normal", element.line)
        elif name in vocabulary.STYLE_ATTRIBUTES:
            element.declared[name] = Declaration(value.strip(), element.line)
        elif not name.startswith("{"):
            element.attributes[name] = value
    element.declared |= sheet.declarations(xml, node.get("style", ""), element.line)
    element.children = [_element(child, element, sheet) for child in xml.iter_children()]
    return element


def _size_with_uses(element: SvgElement, by_id: dict[str, SvgElement], sizes: dict[SvgElement, int]) -> int:
    if element not in sizes:
        sizes[element] = 0  # An element that uses itself is not drawn again.
        parts = list(element.children)
        if element.tag == "use" and element.href[1:] in by_id:
            parts.append(by_id[element.href[1:]])
        sizes[element] = 1 + sum(_size_with_uses(part, by_id, sizes) for part in parts)
    return sizes[element]
