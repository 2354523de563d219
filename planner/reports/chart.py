"""A chart as a value."""

from collections.abc import Sequence
from typing import NamedTuple

from planner.rules.chance import Distribution

LINE, DASHED, STEPS, BARS, DOTS = "line", "dashed", "steps", "bars", "dots"
Point = tuple[float, float]


class Series(NamedTuple):
    name: str
    points: Sequence[Point]
    style: str = LINE
    selected: bool = False
    upper: Sequence[Point] = ()  # With it, the area between the two lines is shaded.
    labelled: bool = True


class Zone(NamedTuple):
    """A level of the y axis below which something holds."""

    y: float
    label: str


class Mark(NamedTuple):
    x: float
    y: float
    label: str = ""


class Chart(NamedTuple):
    title: str
    x_label: str
    y_label: str
    series: Sequence[Series]
    y_unit: str = ""
    y_top: float | None = None
    zones: Sequence[Zone] = ()
    marks: Sequence[Mark] = ()
    empty: str = "Nothing to show."


def in_percent(chances: Distribution[int]) -> list[Point]:
    return sorted((outcome, 100 * p) for outcome, p in chances)
