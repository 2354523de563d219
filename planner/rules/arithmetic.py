"""Whole-number arithmetic as the games do it."""

from collections.abc import Sequence


def div(dividend: int, divisor: int) -> int:
    """Division that drops the remainder toward zero, which Python's // does not."""
    return dividend // divisor if dividend >= 0 else -(-dividend // divisor)


def clamp(value: int, low: int, high: int) -> int:
    return low if value < low else high if value > high else value


def banded(value: int, bands: Sequence[tuple[int, int]]) -> int:
    """The amount of the last (from, amount) band that `value` has reached."""
    return next((amount for start, amount in reversed(bands) if value >= start), bands[0][1])
