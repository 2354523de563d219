"""A figure's working: the code that computes a figure records each step, and explanations show that."""

from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct

from planner.rules.chance import Distribution, certain, die


class Operation(StrEnum):
    START = "start"
    ADD = "add"
    BECOME = "become"
    LIMIT = "limit"  # Something holds the figure back.
    REMARK = "remark"


class Term(Struct, frozen=True):
    label: str
    operation: Operation
    amount: int  # What an addition adds.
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
            self.terms.append(Term(label, Operation.ADD, amount, self.value, self.value))

    def become(self, label: str, value: int, operation: Operation = Operation.BECOME) -> None:
        if value != self.value and self.terms is not None:
            self.terms.append(Term(label, operation, 0, value, value))
        self.value = value

    def hold(self, low: int | None, high: int | None) -> None:
        if low is not None and self.value < low:
            self.become(f"raised to the minimum, {low}", low, Operation.LIMIT)
        elif high is not None and self.value > high:
            self.become(f"cut to the maximum, {high}", high, Operation.LIMIT)

    def remark(self, label: str) -> None:
        if self.terms is not None:
            self.terms.append(Term(label, Operation.REMARK, 0, self.value, self.value))


class RolledTally:
    """A whole number built up in steps, some of which are rolls."""

    __slots__ = ("terms", "value")

    def __init__(self, value: int, terms: list[Term] | None = None) -> None:
        self.value = certain(value)
        self.terms = terms

    def _step(self, label: str, operation: Operation, after: Distribution[int], amount: int = 0) -> None:
        if self.terms is not None and (operation == Operation.REMARK or after != self.value):
            self.terms.append(Term(label, operation, amount, *after.span()))
        self.value = after

    def add(self, label: str, amount: int) -> None:
        if amount:
            self._step(label, Operation.ADD, self.value.map(lambda value: value + amount), amount)

    def become(self, label: str, value: Distribution[int]) -> None:
        self._step(label, Operation.BECOME, value)

    def change(self, label: str, to: Callable[[int], int], operation: Operation = Operation.BECOME) -> None:
        self._step(label, operation, self.value.map(to))

    def branch(
        self, label: str, to: Callable[[int], Distribution[int]], operation: Operation = Operation.BECOME
    ) -> None:
        self._step(label, operation, self.value.bind(to))

    def roll(
        self, label: str = "the game rolls from 1 up to this total", operation: Operation = Operation.BECOME
    ) -> None:
        self.branch(label, die, operation)

    def at_most(self, label: str, most: int | None) -> None:
        if most is not None:
            self.change(label, lambda value: min(value, most), Operation.LIMIT)

    def at_least_one(self) -> None:
        self.change("raised to the minimum, 1", lambda value: max(value, 1))

    def remark(self, label: str) -> None:
        self._step(label, Operation.REMARK, self.value)


class Working:
    """The recorded steps of one or more figures, under their titles."""

    def __init__(self) -> None:
        self.sections: dict[str, list[Term]] = {}

    @property
    def last_section(self) -> list[Term]:
        """The steps of the figure that was asked for, which come after those of its parts."""
        return next(reversed(self.sections.values()))

    def _open(self, title: str, label: str, value: int) -> list[Term] | None:
        self.sections[title] = [Term(label, Operation.START, 0, value, value)]
        return self.sections[title]

    def tally(self, title: str, label: str, value: int) -> Tally:
        return Tally(value, self._open(title, label, value))

    def spread(self, title: str, label: str, value: int) -> RolledTally:
        return RolledTally(value, self._open(title, label, value))


class _Silent(Working):
    def _open(self, title: str, label: str, value: int) -> list[Term] | None:
        return None

    def tally(self, title: str, label: str, value: int) -> Tally:
        return Tally(value)


# For tables and searches, which want the figure alone.
SILENT: Working = _Silent()
