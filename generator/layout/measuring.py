"""Answering an expression that asks how much room a part would take."""

from collections.abc import Mapping
from typing import cast

from generator.core.geometry import Box
from generator.core.problems import BadValue, did_you_mean, quote
from generator.core.scene import Origin
from generator.inspect.report import FaceReport
from generator.layout.face import Face
from generator.layout.model import Element, Instance
from generator.layout.placing import measure
from generator.layout.properties import CommonProps

_HINT = "height_of shows a part only the values that it is given: add any that it lacks."
_LAYOUT_FAULTS = ("unknown-column", "unknown-key", "missing-value", "bad-expression")


class _TrialReport(FaceReport):
    """Text that wouldn't fit in a trial is no fault. A part that can't be drawn at all is: its height is false."""

    fault: str = ""

    def error(
        self, code: str, message: str, hint: str, origin: Origin, box: Box | None = None, about: str = ""
    ) -> None:
        self.count += 1
        if code in _LAYOUT_FAULTS and not self.fault:
            self.fault = message


def height_of(face: Face, part: str, width: float, values: Mapping[str, object]) -> float:
    """The part sees `values` and no other names, so that the same question always gets the same answer."""
    parts = face.layout.parts
    if part not in parts:
        raise BadValue(f"There is no part {quote(part)}.", did_you_mean(part, parts))
    element = Element("use", Origin(face.layout.place))
    use = Instance(element, cast("CommonProps", {"part": part, "with": values}), {})
    report = face.report
    face.report = trial = _TrialReport(report.problems, {}, report.whole)
    try:
        height = measure(face, use, width)
    finally:
        face.report = report
    if trial.fault:
        raise BadValue(f"The part {quote(part)} can't be measured. {trial.fault}", _HINT, "bad-expression")
    return height
