"""Which of a face's shapes and pictures carry meaning, and so are judged: counts, gauges and pictures."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from generator.core.scene import Origin
from generator.inspect.bounds import Bounds, BoundsTree, union
from generator.inspect.counts import Kin, Near, judge_counted, judge_symbol
from generator.inspect.cut import Cut
from generator.inspect.effort import Effort
from generator.inspect.layers import Layer, TextLayer
from generator.inspect.report import Finding, Length, Role, Series, Verdicts
from generator.inspect.series import is_small
from generator.inspect.stacking import Stack, Stacker
from generator.inspect.strays import judge_length, judge_place

_SYMBOL = 15.0
"""A picture up to this size is taken for a symbol. Larger ones aren't worth decoding to learn that they show."""
_STEPS_PER_NEIGHBOUR = 10

_Judge = Callable[[Sequence[Near], Series, Stacker, Effort], list[Finding]]


def _gauged(lengths: Sequence[Length], row: Mapping[str, object]) -> list[Length]:
    """Those that a number in a cell gives. A panel that grows with its text is no gauge."""
    gauged = []
    for end, origin in lengths:
        if names := tuple(name for name in origin.names if _is_number(row.get(name))):
            gauged.append(Length(end, Origin(origin.place, names)))
    return gauged


def _is_number(cell: object) -> bool:
    return isinstance(cell, int | float) or (isinstance(cell, str) and cell.lstrip("+-")[:1].isdigit())


class DrawnMarks:
    """Those of one face. Layers are told apart by their positions, since one that is drawn twice is one object."""

    def __init__(self, stack: Stack, cut: Cut, stacker: Stacker, verdicts: Verdicts, effort: Effort) -> None:
        self._stack, self._cut, self._stacker, self._verdicts, self._effort = stack, cut, stacker, verdicts, effort
        self._tree: BoundsTree[int] | None = None
        self._owners: dict[int, list[Series]] = {}

    def faults(self, row: Mapping[str, object]) -> Iterator[tuple[Layer, Finding]]:
        layers = self._stack.layers
        for series, turns in self._stack.turns.items():
            is_counted = series.role is Role.REPEATED and series.is_from(row)
            lengths = _gauged(series.lengths, row)
            if not (is_counted or lengths or series.role is Role.PICTURE):
                continue
            for turn in turns:
                own = layers[turn.start : turn.stop]
                if not own or own[0].setting.decoration:
                    continue
                findings = [found for each in lengths for found in judge_length(own[0], each, self._cut, self._effort)]
                if series.role is Role.PICTURE:
                    findings += self._of_picture(series, turn, own)
                elif is_counted and all(self._is_pip(layer) for layer in own):
                    findings += self._verdict(judge_counted, series, turn)
                if findings:
                    yield own[0], findings[0]
                    break

    def _is_pip(self, layer: Layer) -> bool:
        """Texts and icons are judged wherever they stand."""
        return not (layer.is_mark or isinstance(layer, TextLayer)) and is_small(layer, self._cut)

    def _of_picture(self, series: Series, turn: range, own: list[Layer]) -> list[Finding]:
        findings = judge_place(own, series, self._cut, self._effort)
        left, top, right, bottom = union([layer.bounds for layer in own])
        if findings or max(right - left, bottom - top) > _SYMBOL:
            return findings
        return self._verdict(judge_symbol, series, turn)

    def _verdict(self, judge: _Judge, series: Series, turn: range) -> list[Finding]:
        layers = self._stack.layers
        left, top, right, bottom = bounds = union([layers[index].bounds for index in turn])
        if left >= right or top >= bottom:
            return []
        indexes = sorted({*self._meeting(bounds), *turn})
        self._effort.spend(_STEPS_PER_NEIGHBOUR * len(indexes))
        near = [Near(layers[index], Kin.SELF if index in turn else self._kin(index, series)) for index in indexes]
        key = (series, *near)
        if key not in self._verdicts:
            self._verdicts[key] = judge(near, series, self._stacker, self._effort)
        return self._verdicts[key]

    def _meeting(self, bounds: Bounds) -> list[int]:
        if self._tree is None:
            layers = self._stack.layers
            self._tree = BoundsTree(range(len(layers)), [layer.bounds for layer in layers])
            for series, turns in self._stack.turns.items():
                for turn in turns if series.role is Role.REPEATED else ():
                    for index in turn:
                        self._owners.setdefault(index, []).append(series)
        return self._tree.meeting(bounds, self._effort)

    def _kin(self, index: int, series: Series) -> Kin:
        owners = self._owners.get(index, ())
        if series in owners:
            return Kin.FELLOW
        return Kin.COMPANION if any(owner.origin.names == series.origin.names for owner in owners) else Kin.STRANGER
