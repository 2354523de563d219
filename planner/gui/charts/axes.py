"""A chart's scales: what range they cover, and where their ticks fall."""

from math import ceil, floor, log10
from typing import NamedTuple

from planner.reports.chart import BARS, DOTS, Chart

_TOP_OF_NOTHING = 10  # For a chart that is 0 throughout.


class Scale(NamedTuple):
    low: float
    high: float
    start: float  # Where `low` and `high` are drawn.
    end: float

    def place(self, value: float) -> float:
        return self.start + (value - self.low) * (self.end - self.start) / (self.high - self.low)

    def value_at(self, place: float) -> float:
        return self.low + (place - self.start) * (self.high - self.low) / (self.end - self.start)

    def ticks(self, room_for_each: float) -> list[int]:
        step = tick_step(self.high - self.low, abs(self.end - self.start) / room_for_each)
        return list(range(ceil(self.low / step) * step, floor(self.high) + 1, step))


def tick_step(extent: float, most: float) -> int:
    rough = max(extent / max(most, 1), 1)
    power: int = 10 ** floor(log10(rough))
    return next(step for step in (power, 2 * power, 5 * power, 10 * power) if step >= rough)


def ranges(chart: Chart) -> tuple[float, float, float]:
    """The least and most x, and the most y."""
    points = [point for series in chart.series for point in (*series.points, *series.upper)]
    points += [(mark.x, mark.y) for mark in chart.marks]
    left, right = min(x for x, _ in points), max(x for x, _ in points)
    if chart.series[0].style in (BARS, DOTS) or left == right:
        left, right = left - 0.7, right + 0.7
    if chart.y_top is not None:
        return left, right, chart.y_top
    top = max(y for _, y in points) or _TOP_OF_NOTHING
    step = tick_step(top, 5)
    return left, right, ceil(top / step) * step


def spread(places: list[float], apart: float, last: float) -> list[float]:
    """Ascending places, moved so that they are `apart` from one another and none is past `last`."""
    moved: list[float] = []
    for place in places:
        moved.append(max(place, moved[-1] + apart) if moved else place)
    return [min(place, last - apart * (len(moved) - 1 - index)) for index, place in enumerate(moved)]
