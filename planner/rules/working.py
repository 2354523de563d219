"""A figure's working: the code that computes a figure records each step, and explanations show that."""

from collections.abc import Callable
from typing import NamedTuple

from planner.rules.chance import Distribution, certain, die

START, ADD, BECOME, LIMIT, REMARK = "start", "add", "become", "limit", "remark"


class Term(NamedTuple):
    label: str
    operation: str
    amount: int  # What an ADD adds.
    low: int  # The running figure after this step; a range once dice are in it.
    high: int


class Tally:
    """A whole number built up in steps."""

    __slots__ = ("terms", "value")

    def __init__(self, value: int, terms: list[Term] | None = None) -> None:
        self.value = value
        self.terms = terms

    def add(self, label: str, amount: int) -> None:
        self.value += amount
        if amount and self.terms is not None:
            self.terms.append(Term(label, ADD, amount, self.value, self.value))

    def become(self, label: str, value: int, operation: str = BECOME) -> None:
        if value != self.value and self.terms is not None:
            self.terms.append(Term(label, operation, 0, value, value))
        self.value = value

    def hold(self, low: int | None, high: int | None) -> None:
        if low is not None and self.value < low:
            self.become(f"the floor of {low} swallows {low - self.value}", low, LIMIT)
        elif high is not None and self.value > high:
            self.become(f"the ceiling of {high} swallows {self.value - high}", high, LIMIT)

    def remark(self, label: str) -> None:
        if self.terms is not None:
            self.terms.append(Term(label, REMARK, 0, self.value, self.value))


class Spread:
    """A whole number built up in steps, some of which are rolls."""

    __slots__ = ("terms", "value")

    def __init__(self, value: int, terms: list[Term] | None = None) -> None:
        self.value = certain(value)
        self.terms = terms

    def _step(self, label: str, operation: str, after: Distribution[int], amount: int = 0) -> None:
        if self.terms is not None and (operation == REMARK or after != self.value):
            self.terms.append(Term(label, operation, amount, *after.span()))
        self.value = after

    def add(self, label: str, amount: int) -> None:
        if amount:
            self._step(label, ADD, self.value.map(lambda value: value + amount), amount)

    def change(self, label: str, to: Callable[[int], int], operation: str = BECOME) -> None:
        self._step(label, operation, self.value.map(to))

    def gamble(self, label: str, to: Callable[[int], Distribution[int]]) -> None:
        self._step(label, BECOME, self.value.bind(to))

    def roll(self, label: str = "a fair roll from 1 to that") -> None:
        self.gamble(label, die)

    def at_most(self, label: str, most: int | None) -> None:
        if most is not None:
            self.change(label, lambda value: min(value, most), LIMIT)

    def at_least_one(self) -> None:
        self.change("never less than 1", lambda value: max(value, 1))

    def remark(self, label: str) -> None:
        self._step(label, REMARK, self.value)


class Working:
    """The recorded steps of one or more figures, under their titles."""

    def __init__(self) -> None:
        self.sections: dict[str, list[Term]] = {}

    def _open(self, title: str, label: str, value: int) -> list[Term] | None:
        self.sections[title] = [Term(label, START, 0, value, value)]
        return self.sections[title]

    def tally(self, title: str, label: str, value: int) -> Tally:
        return Tally(value, self._open(title, label, value))

    def spread(self, title: str, label: str, value: int) -> Spread:
        return Spread(value, self._open(title, label, value))


class _Silent(Working):
    def _open(self, title: str, label: str, value: int) -> list[Term] | None:
        return None

    def tally(self, title: str, label: str, value: int) -> Tally:
        return Tally(value)


# For tables and searches, which want the figure alone.
SILENT: Working = _Silent()
