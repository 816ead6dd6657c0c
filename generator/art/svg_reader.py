"""An SVG file as a Scene. svglib reads it, but opens no file: pictures and fonts are handed to it."""

import base64
import logging
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn, Protocol
from urllib.parse import unquote, unquote_to_bytes

from lxml import etree
from svglib.svglib import Svg2RlgAttributeConverter, SvgRenderer

from generator.art.bitmaps import read_bitmap
from generator.art.svg_shapes import FontName, Translator, leaves
from generator.core import limits
from generator.core.problems import BadValue, InputError, Place, Problems, quote, refuse
from generator.core.scene import Bitmap, Scene
from generator.files.folder import Folder
from generator.files.reading import read_bytes
from generator.text.theme_fonts import ThemeFonts

MOST_RULES = 2_000
MOST_NESTED = 4
_DROPPED = {"filter": "Filters", "mask": "Masks", "pattern": "Pattern fills", "marker": "Markers"}
_EFFECTS = re.compile(r"(mix-blend-mode): *(?!normal)\w|(letter-spacing): *-?[0.]*[1-9]")
_SHARED = ("linearGradient", "radialGradient", "clipPath")
_FAMILIES = {"monospace": "mono", "courier": "mono", "courier new": "mono", "serif": "slab"}
_FAMILIES |= dict.fromkeys(("sans-serif", "helvetica", "arial", "fira sans", "system-ui"), "sans")
_open_files: ContextVar[tuple[Path, ...]] = ContextVar("open_files", default=())


class Surroundings(Protocol):
    """What a drawing may use of its pack."""

    folder: Folder
    fonts: ThemeFonts
    problems: Problems

    def load(self, name: str) -> Bitmap | Scene: ...


def read_svg(path: Path, pack: Surroundings) -> Scene:
    name = pack.folder.name_of(path)
    if path in _open_files.get() or len(_open_files.get()) >= MOST_NESTED:
        message = f"SVG files show each other in a circle, or more than {MOST_NESTED} deep."
        refuse("limit", message, "Put the drawing in one file.", Place(name))
    token = _open_files.set((*_open_files.get(), path))
    try:
        root = _parse(read_bytes(path, name, limits.SVG_BYTES), name)
        reader = _SvgReader(path, name, pack)
        reader.vet(root)
        with _listening(reader):
            return reader.translator.scene(reader.render(root))
    except InputError:
        raise
    except RecursionError:
        _too_much("nests its elements too deep", name)
    except Exception:  # svglib raises anything at all on values that it doesn't expect.
        refuse("bad-image", f"{quote(name)} has values that can't be drawn.", "Save it again as plain SVG, or as PNG.")
    finally:
        _open_files.reset(token)


def _too_much(what: str, name: str) -> NoReturn:
    refuse("limit", f"The drawing {what}.", "Simplify it, or save it as PNG.", Place(name))


def _parse(data: bytes, name: str) -> Any:
    if re.search(rb"<!ENTITY\s+(%\s+)?\S{1,200}\s+(SYSTEM|PUBLIC)", data):
        refuse("outside-pack", "The drawing includes another file as an entity.", "Save it as plain SVG.", Place(name))
    # Some drawing programs name their namespaces by internal entities. libxml2 bounds how far those may grow.
    parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        if re.search("amplification|depth|loop", str(error), re.IGNORECASE):
            _too_much("nests or repeats too much", name)
        refuse("bad-image", "The file is not well-formed SVG.", "Save it again.", Place(name, error.lineno or None))
    if _tag(root) != "svg":
        refuse("bad-image", "The file is XML, but not SVG.", "Save it again as SVG.", Place(name, root.sourceline))
    return root


def _tag(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _href(element: Any) -> str:
    return str(element.get("href") or element.get("{http://www.w3.org/1999/xlink}href") or "").strip()


@contextmanager
def _listening(reader: "_SvgReader") -> Iterator[None]:
    """svglib tells of what it skips through `logging`."""
    thread, depth, logger = threading.get_ident(), len(_open_files.get()), logging.getLogger("svglib.svglib")

    def hear(record: logging.LogRecord) -> bool:
        if record.thread != thread or len(_open_files.get()) != depth:
            return True
        if record.levelno >= logging.WARNING and not re.search(r"url\(|Inkscape", message := record.getMessage()):
            reader.drop(f"Part of the drawing is left out: {quote(message, 120)}.")
        return False

    logger.addFilter(hear)
    try:
        yield
    finally:
        logger.removeFilter(hear)


@dataclass
class _Picture:
    """What svglib takes for a Pillow image."""

    art: Bitmap | Scene
    size: tuple[float, float]


class _Attributes(Svg2RlgAttributeConverter):  # type: ignore[misc]
    reader: "_SvgReader"

    def findOpacity(self, node: Any) -> float:
        return 1.0  # svglib would fade each shape alone, so that overlaps show through. See renderNode.

    def convertFontFamily(self, families: str, weight: str = "normal", slant: str = "normal") -> FontName:
        style = (weight.strip() in ("bold", "bolder", "600", "700", "800", "900")) + 2 * (slant.strip() != "normal")
        names = [name.strip(" '\"") for name in families.split(",")]
        for name in names:
            try:
                family = _FAMILIES.get(name.lower(), name)
                return FontName.of(self.reader.pack.fonts.typeface(family), style, family)
            except BadValue:
                continue
        hint = "Turn the text into paths, or add a font of that name under theme.fonts."
        self.reader.drop(f"The font {quote(names[0])} is not in the pack, so another stands in.", hint=hint)
        return FontName.of(self.reader.pack.fonts.typeface("sans"), style, "sans")


class _SvgReader(SvgRenderer):  # type: ignore[misc]
    def __init__(self, path: Path, name: str, pack: Surroundings) -> None:
        super().__init__(None)
        self.path, self.name, self.pack = path, name, pack
        attributes = _Attributes()
        attributes.reader, attributes.css_rules = self, self.attrConverter.css_rules  # type: ignore[has-type]
        self.attrConverter = self.shape_converter.attrConverter = attributes
        self.translator = Translator(Place(name))
        self._pictures: dict[str, Bitmap | Scene] = {}

    def drop(self, message: str, element: Any = None, hint: str = "Flatten that part, or save it as PNG.") -> None:
        self.pack.problems.warn(
            "unsupported-svg", message, hint, Place(self.name, getattr(element, "sourceline", None))
        )

    def vet(self, root: Any) -> None:
        """Refuse what is too large or points outside, even where it is never drawn, and tell of what can't be."""
        elements = list(root.iter("*"))
        by_id, weights = {element.get("id"): element for element in elements}, dict[Any, int]()

        def weight(element: Any) -> int:
            if element not in weights:
                weights[element] = 0  # An element that uses itself is skipped.
                used = by_id.get(_href(element)[1:]) if _tag(element) == "use" else None
                weights[element] = 1 + sum(map(weight, element)) + (0 if used is None else weight(used))
            return weights[element]

        if len(elements) > limits.SVG_ELEMENTS or weight(root) > limits.SVG_ELEMENTS:
            _too_much(f"has more than {limits.SVG_ELEMENTS:,} elements, counting each use", self.name)
        styles = "".join(element.text or "" for element in elements if _tag(element) == "style")
        if styles.count("{") > MOST_RULES:
            _too_much(f"has more than {MOST_RULES:,} style rules", self.name)
        values = styles + " ".join(value for element in elements for value in element.attrib.values())
        if re.search(r"""@import|url\(\s*(?!['"]?(#|data:))\S""", values):
            self.drop(
                "Style sheets, fonts and paints from other files are left out.", hint="Embed them, or remove them."
            )
        spacings = " ".join(f"letter-spacing:{element.get('letter-spacing', 0)}" for element in elements)
        if effect := _EFFECTS.search(values + " " + spacings):
            self.drop(f"The property {effect[1] or effect[2]} is ignored.")
        referred = set(re.findall(r"#([\w.:-]+)", values))
        for element in elements:
            self._vet_one(element, referred)
        # svglib finds these only if they come before their use, or under <defs>.
        shared = root.makeelement(str(root.tag).removesuffix("svg") + "defs")
        shared.extend(e for e in elements if _tag(e) in _SHARED and _tag(e.getparent()) != "defs")
        root.insert(0, shared)

    def _vet_one(self, element: Any, referred: set[str]) -> None:
        tag, href = _tag(element), _href(element)
        if tag in _DROPPED and element.get("id") in referred:
            self.drop(f"{_DROPPED[tag]} can't be printed, and are left out.", element)
        elif tag == "flowRoot" or (tag == "foreignObject" and _tag(element.getparent()) != "switch"):
            self.drop(f"A <{tag}> can't be printed, and is left out.", element, "Turn it into plain text or paths.")
        elif tag == "clipPath" and any(
            "evenodd" in part.get("clip-rule", "") and part.get("d", "").lower().count("m") > 1
            for part in element.iter("*")
        ):
            self.drop("Holes in a clip with the even-odd rule may be filled.", element)
        if href and tag != "a" and not href.startswith(("#", "data:")):
            self._find(href, element)
            if tag != "image":
                self.drop(f"A <{tag}> from another file is left out.", element, "Copy it into this file.")

    def _find(self, href: str, element: Any) -> Path:
        name = unquote(href.partition("#")[0])
        name = name.replace("file:", "file://", 1) if name.startswith("file:") else name
        return self.pack.folder.find(name, Place(self.name, element.sourceline), beside=self.path, code="missing-image")

    def xlink_href_target(self, node: Any, group: Any = None) -> Any:
        element = node.etree_element
        href = _href(element)
        if _tag(element) != "image" or not href or href[0] == "#":
            return super().xlink_href_target(node, group) if href[:1] == "#" else None
        if href.startswith("data:image/svg"):
            self.drop("An SVG embedded as data is left out.", element, "Paste its shapes in, or link to its file.")
            return None
        if href not in self._pictures and href.startswith("data:"):
            head, _, body = href.partition(",")
            data = base64.b64decode(unquote(body) + "==") if "base64" in head else unquote_to_bytes(body)
            self._pictures[href] = read_bitmap(data, self.name)
        elif href not in self._pictures:
            relative = self._find(href, element).relative_to(self.pack.folder.root)
            self._pictures[href] = self.pack.load(relative.as_posix())
        art = self._pictures[href]
        return _Picture(art, (art.width, art.height))

    def _apply_gradient_fill(self, item: Any, gradient: Any) -> Any:
        """svglib would paint it outside the shape's own transform and clip."""
        inner = [i for i, part in enumerate(getattr(item, "contents", ())) if not getattr(part, "isClipPath", False)]
        if not inner:
            if type(item).__name__ == "String" and gradient.get("stops"):
                self.drop("Text with a gradient is drawn in one colour.", hint="Turn the text into paths.")
                item.fillColor = gradient["stops"][0][1]
            return super()._apply_gradient_fill(item, gradient)
        is_text = type(item.contents[inner[0]]).__name__ == "String"
        for index in inner if is_text else inner[:1]:
            item.contents[index] = self._apply_gradient_fill(item.contents[index], gradient)
        return item

    def renderNode(self, node: Any, parent: Any = None) -> None:
        before = len(parent.contents) if parent is not None else 0
        super().renderNode(node, parent)
        if parent is None or len(parent.contents) == before:
            return
        drawn, find = parent.contents[-1], self.attrConverter.findAttr
        stroke = re.search(r"#([^'\")]+)", find(node, "stroke")) if "url(" in find(node, "stroke") else None
        if stroke and (stops := (self._resolve_gradient(stroke[1]) or {}).get("stops")):
            self.drop(
                "A line with a gradient is drawn in one colour.", node.etree_element, "Turn the line into a shape."
            )
            for shape in leaves(drawn) if _tag(node.etree_element) in self.handled_shapes else ():
                shape.strokeColor = stops[len(stops) // 2][1]
        if re.fullmatch(r"[\d.]+%?", opacity := node.attrib.get("opacity", "").strip()):
            self.translator.opacities[id(drawn)] = drawn, self.attrConverter.convertOpacity(opacity)
