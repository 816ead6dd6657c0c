"""Designs, sorted for an export."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypedDict

from generator.build.designs import Design
from generator.build.faces import Faces
from generator.core.words import slug
from generator.packs.model import Component

Summary = TypedDict("Summary", {"component": str, "title": str, "count": int, "as": str})


@dataclass
class Batch:
    """The designs of one component that are one size. `stem` is its own among the export's file names."""

    component: Component
    size: tuple[float, float]
    stem: str
    designs: list[Design]
    faces: Faces

    @cached_property
    def backs_differ(self) -> bool:
        if not self.component.back.given:
            return False
        first = self.faces.scenes(self.designs[0], "back")[0].items
        return any(self.faces.scenes(design, "back")[0].items != first for design in self.designs[1:])

    def summary(self, form: str) -> Summary:
        count = sum(design.copies for design in self.designs)
        return {"component": self.component.name, "title": self.component.title, "count": count, "as": form}


def batches(designs: Iterable[Design], faces: Faces, taken: Iterable[str] = ()) -> list[Batch]:
    found: dict[tuple[str, float, float], Batch] = {}
    stems = set(taken)
    for design in designs:
        key = design.component.name, design.width, design.height
        if key not in found:
            stem = _free_stem(slug(design.component.name).lower(), stems, len(found))
            stems.add(stem)
            found[key] = Batch(design.component, key[1:], stem, [], faces)
        found[key].designs.append(design)
    return list(found.values())


def _free_stem(wanted: str, taken: set[str], number: int) -> str:
    stem = wanted
    while stem in taken:
        stem = f"{wanted}-{max(number, 1)}"
        number += 1
    return stem


def file_stem(design: Design) -> str:
    """The row's number keeps pieces of one name apart."""
    return f"{design.index:03}-{slug(design.name).lower()}"
