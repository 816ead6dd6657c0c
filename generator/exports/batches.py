"""Designs, sorted for an export."""

from collections.abc import Iterable
from functools import cached_property
from typing import TypedDict

from msgspec import Struct

from generator.build.kit import Chosen
from generator.core.words import slug
from generator.packs.model import Component

Summary = TypedDict("Summary", {"component": str, "title": str, "count": int, "as": str})


class Batch(Struct, dict=True):
    """The designs of one component that are one size. `stem` is its own among the export's file names."""

    component: Component
    size: tuple[float, float]
    stem: str
    designs: list[Chosen]
    """The copies of each look the same."""

    @cached_property
    def backs_differ(self) -> bool:
        if not self.component.back.given:
            return False
        first = self.designs[0].scenes("back")[0].items
        return any(each.scenes("back")[0].items != first for each in self.designs[1:])

    def summary(self, form: str) -> Summary:
        count = sum(len(each.copies) for each in self.designs)
        return {"component": self.component.name, "title": self.component.title, "count": count, "as": form}


def batches(chosen: Iterable[Chosen], taken: Iterable[str] = ()) -> list[Batch]:
    found: dict[tuple[str, float, float], Batch] = {}
    stems = set(taken)
    for each in chosen:
        design = each.design
        key = design.component.name, design.width, design.height
        if key not in found:
            stem = _free_stem(slug(design.component.name).lower(), stems, len(found))
            stems.add(stem)
            found[key] = Batch(design.component, key[1:], stem, [])
        found[key].designs += each.by_look()
    return list(found.values())


def _free_stem(wanted: str, taken: set[str], number: int) -> str:
    stem = wanted
    while stem in taken:
        stem = f"{wanted}-{max(number, 1)}"
        number += 1
    return stem


def file_stem(chosen: Chosen) -> str:
    """The row's number keeps pieces of one name apart."""
    stem = f"{chosen.design.index:03}-{slug(chosen.design.name).lower()}"
    return f"{stem}-copy{chosen.copies[0]}" if chosen.is_numbered else stem
