"""Giving components the outlines of the drawings that they name."""

from msgspec.structs import replace

from generator.art.pictures import Pictures
from generator.core.outlined import Outlined
from generator.core.problems import BadValue, InputError, quote
from generator.core.scene import Scene
from generator.core.shapes import Shape
from generator.packs.model import Pack
from generator.packs.shapes import margin_of, shape_file


def trace_shapes(pack: Pack, pictures: Pictures) -> None:
    traced: dict[tuple[str, float], Shape] = {}
    for key, component in pack.components.items():
        if not (name := shape_file(component.node)):
            continue
        node = component.node["shape"]
        try:
            file = pack.folder.find(name, node.place).relative_to(pack.folder.root).as_posix()
            margin = margin_of(component.node)
            if (file, margin) not in traced:
                traced[file, margin] = _trace(file, margin, pictures)
            pack.components[key] = replace(component, shape=traced[file, margin])
        except InputError as error:
            node.problems.extend(error.problems)
        except BadValue as fault:
            node.error(fault.code, f"{quote(name)} {fault.message}", fault.hint)


def _trace(file: str, margin: float, pictures: Pictures) -> Shape:
    from shapely.errors import ShapelyError

    from generator.art.silhouettes import silhouette

    art = pictures.load(file)
    if not isinstance(art, Scene):
        raise BadValue("is a bitmap.", "Trace it, and save the path as SVG.", "bad-shape")
    try:
        return Outlined(edge=silhouette(art, margin))
    except ShapelyError:
        raise BadValue("has lines that can't be followed.", "Join its shapes into one path.", "bad-shape") from None
