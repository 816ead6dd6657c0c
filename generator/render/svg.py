"""Scenes as SVG: true size, and self-contained."""

import io
import math
from collections.abc import Iterable

import svgwrite
from svgwrite.base import BaseElement

from generator.art.preparing import Prepared, prepare_all
from generator.core.geometry import IDENTITY, Outline
from generator.core.scene import (
    MITER_LIMIT,
    Bitmap,
    Gradient,
    Group,
    Image,
    Item,
    Paint,
    Path,
    PictureQuality,
    Scene,
    Text,
)
from generator.files.decoding import quietly
from generator.render.needs import Needs
from generator.render.svg_text import LiveText, OutlinedText, font_faces
from generator.render.svg_values import data_uri, number, path_data
from generator.render.underlays import Underlays


def _with_opacity(png: bytes, mask: bytes) -> bytes:
    from PIL import Image as Pillow

    with quietly():
        image = Pillow.open(io.BytesIO(png))
        image.putalpha(Pillow.open(io.BytesIO(mask)))
    image.save(file := io.BytesIO(), "png", compress_level=3)
    return file.getvalue()


class SvgWriter:
    """Text is drawn as outlines. For `live_text`, it is shown every Scene first, so that each font is cut down once."""

    def __init__(self, quality: PictureQuality, live_text: Iterable[Scene] | None = None, language: str = "") -> None:
        self._quality, self._language = quality, language
        self._faces = None if live_text is None else font_faces(live_text)

    def render(self, scene: Scene) -> bytes:
        width, height = number(scene.width), number(scene.height)
        drawing = svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)
        needs = Needs()
        needs.add(scene)
        texts = OutlinedText(drawing) if self._faces is None else LiveText(drawing, self._faces, self._language)
        _Elements(drawing, dict(prepare_all(needs.of, self._quality)), texts).add(drawing, scene.items)
        if isinstance(texts, LiveText):
            texts.embed_fonts()
        return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


class _Elements:
    """Scene items as the elements of one file."""

    def __init__(
        self, drawing: svgwrite.Drawing, pictures: dict[Bitmap, Prepared | None], texts: OutlinedText | LiveText
    ) -> None:
        self.drawing, self.pictures, self.texts = drawing, pictures, texts
        self.underlays = Underlays()
        self.ids: dict[object, str] = {}

    def add(self, parent: BaseElement, items: Iterable[Item]) -> None:
        for item in items:
            if isinstance(item, Path):
                parent.add(self._path(item))
            elif isinstance(item, Text):
                self.add(parent, self.underlays.of(item))
                parent.add(self.texts.element(item))
            elif isinstance(item, Image):
                if picture := self.pictures.get(item.bitmap):
                    parent.add(self._image(item, picture))
            else:
                parent.add(self._group(item))

    def _define(self, key: object, element: BaseElement) -> str:
        element["id"] = self.ids[key] = f"d{len(self.ids)}"
        self.drawing.defs.add(element)
        return self.ids[key]

    def _path(self, path: Path) -> BaseElement:
        element = self.drawing.path(d=path_data(path.outline), fill=self._paint(path.fill))
        if path.even_odd:
            element["fill-rule"] = "evenodd"
        if stroke := path.stroke:
            element.stroke(stroke.color, number(stroke.width), linecap=stroke.cap, linejoin=stroke.join)
            if stroke.dash:
                element["stroke-dasharray"] = " ".join(map(number, stroke.dash))
            if stroke.dash_offset:
                element["stroke-dashoffset"] = number(stroke.dash_offset)
            if stroke.miter_limit != MITER_LIMIT:
                element["stroke-miterlimit"] = number(stroke.miter_limit)
        return element

    def _paint(self, paint: Paint | None) -> str:
        if not isinstance(paint, Gradient):
            return paint or "none"
        if paint not in self.ids:
            if paint.radial:
                element = self.drawing.radialGradient(paint.start, math.dist(paint.start, paint.end))
            else:
                element = self.drawing.linearGradient(paint.start, paint.end)
            element["gradientUnits"] = "userSpaceOnUse"
            for offset, color in paint.stops:
                element.add_stop_color(offset, color)
            self._define(paint, element)
        return f"url(#{self.ids[paint]})"

    def _image(self, image: Image, picture: Prepared) -> BaseElement:
        if image.bitmap not in self.ids:
            self._define(image.bitmap, self._embedded(picture))
        box, part = image.box, picture.part
        across, down = box.width * part.width / picture.width, box.height * part.height / picture.height
        x, y = number(box.x + box.width * part.x), number(box.y + box.height * part.y)
        return self.drawing.use(f"#{self.ids[image.bitmap]}", transform=f"matrix({across:.8f} 0 0 {down:.8f} {x} {y})")

    def _embedded(self, picture: Prepared) -> BaseElement:
        size, data = (picture.width, picture.height), picture.data
        if picture.mask and picture.kind == "png":
            data = _with_opacity(data, picture.mask)
        element = self.drawing.image(data_uri(f"image/{picture.kind}", data), size=size)
        if picture.mask and picture.kind == "jpeg":
            mask = self.drawing.mask((0, 0), size, maskUnits="userSpaceOnUse")
            mask.add(self.drawing.image(data_uri("image/png", picture.mask), size=size))
            element["mask"] = f"url(#{self._define(mask, mask)})"
        if picture.is_pixel_art:
            # The attribute is for programs that know only the older name.
            element["image-rendering"], element["style"] = "optimizeSpeed", "image-rendering:pixelated"
        return element

    def _clip(self, outline: Outline, even_odd: bool) -> str:
        data = path_data(outline)
        if (data, even_odd) not in self.ids:
            clip = self.drawing.clipPath()
            shape = clip.add(self.drawing.path(d=data))
            if even_odd:
                shape["clip-rule"] = "evenodd"
            self._define((data, even_odd), clip)
        return f"url(#{self.ids[data, even_odd]})"

    def _group(self, group: Group) -> BaseElement:
        element = self.drawing.g()
        if group.matrix != IDENTITY:
            element["transform"] = "matrix({:.6g} {:.6g} {:.6g} {:.6g} {:.4f} {:.4f})".format(*group.matrix)
        if group.opacity < 1:
            element["opacity"] = number(group.opacity)
        if group.clip:
            element["clip-path"] = self._clip(group.clip, group.clip_even_odd)
        if not (group.shared and group.art):
            self.add(element, group.items)
            return element
        if id(group.items) not in self.ids:
            self.add(content := self.drawing.g(), group.items)
            self._define(id(group.items), content)
        element.add(self.drawing.use(f"#{self.ids[id(group.items)]}"))
        return element
