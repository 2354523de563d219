"""A chart as a value."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from planner.reports.tones import Tone
from planner.rules.chance import Distribution


class SeriesStyle(Enum):
    LINE = auto()
    DASHED = auto()
    STEPS = auto()
    BARS = auto()
    DOTS = auto()


LINE, DASHED, STEPS, BARS, DOTS = SeriesStyle
Point = tuple[float, float]


class Series(Struct, frozen=True):
    name: str
    points: Sequence[Point]
    style: SeriesStyle = LINE
    selected: bool = False
    upper: Sequence[Point] = ()  # With it, the area between the two lines is shaded.
    labelled: bool = True  # Its name stands where it ends.
    tone: Tone = Tone.PLAIN  # Without one, the selected line has the accent colour and the others are dim.


class Zone(Struct, frozen=True):
    """A level of the y axis below which something holds."""

    y: float
    label: str


class Mark(Struct, frozen=True):
    x: float
    y: float
    label: str = ""


class Chart(Struct, frozen=True):
    title: str
    x_label: str
    y_label: str
    series: Sequence[Series]
    y_unit: str = ""
    y_top: float | None = None
    zones: Sequence[Zone] = ()
    marks: Sequence[Mark] = ()
    empty: str = "Nothing to show."

    @property
    def varies(self) -> bool:
        """A chart of nothing but flat lines is not worth drawing."""
        return any(len({y for _, y in (*series.points, *series.upper)}) > 1 for series in self.series)


def in_percent(chances: Distribution[int]) -> list[Point]:
    return sorted((outcome, 100 * p) for outcome, p in chances)
