"""A roll of dice and the steps that change it, kept as a value.

One value gives the exact chances, the formula and the working, and equal rolls are worked out only once.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from planner.rules.arithmetic import div
from planner.rules.chance import Distribution, certain, dice
from planner.rules.working import Operation, Term


class RollStep(Struct, frozen=True):
    """Adds its dice to the figure so far, x, which then becomes (times × x + plus) / over."""

    label: str
    number: int = 0
    sides: tuple[int, ...] = ()  # With several, one kind of die is drawn for the whole roll.
    times: int = 1
    plus: int = 0
    over: int = 1
    least: int | None = None
    never_lowers: bool = False

    def change(self, before: int) -> int:
        after = div(self.times * before + self.plus, self.over)
        if self.never_lowers:
            after = max(after, before)
        return after if self.least is None else max(after, self.least)

    @property
    def dice_text(self) -> str:
        kinds = [f"{self.number if self.number != 1 else ''}d{sides}" for sides in self.sides]
        return kinds[0] if len(kinds) == 1 else f"({' or '.join(kinds)})"


@lru_cache(maxsize=8192)
def _chances(steps: tuple[RollStep, ...]) -> Distribution[int]:
    if not steps:
        return certain(0)
    before, step = _chances(steps[:-1]), steps[-1]
    if len(step.sides) == 1:
        thrown = dice(step.number, step.sides[0])
        before = before.plus(thrown) if steps[1:] else thrown
    elif step.sides:
        kinds = Distribution((sides, 1 / len(step.sides)) for sides in step.sides)
        before = before.plus(kinds.bind(lambda sides: dice(step.number, sides)))
    return before if step == RollStep(step.label, step.number, step.sides) else before.map(step.change)


@lru_cache(maxsize=4096)
def _most(steps: tuple[RollStep, ...]) -> int:
    return _chances(steps).span()[1]


class Roll(NamedTuple):
    steps: tuple[RollStep, ...] = ()

    def then(self, step: RollStep) -> Roll:
        return Roll((*self.steps, step))

    def plus_dice(self, label: str, number: int, *sides: int) -> Roll:
        return self.then(RollStep(label, number, sides)) if number > 0 else self

    def plus(self, label: str, amount: int) -> Roll:
        return self.then(RollStep(label, plus=amount)) if amount else self

    def times(self, label: str, times: int, over: int = 1, *, plus: int = 0) -> Roll:
        return self if times == over else self.then(RollStep(label, times=times, plus=plus, over=over))

    def halved(self, label: str, *, rounding_up: bool = False) -> Roll:
        rounding = "up" if rounding_up else "down"
        return self.times(f"{label}: halved, rounding {rounding}", 1, 2, plus=int(rounding_up))

    def at_least(self, least: int) -> Roll:
        return self.then(RollStep(f"Raised to the minimum, {least}", least=least))

    @property
    def chances(self) -> Distribution[int]:
        return _chances(self.steps)

    @property
    def most(self) -> int:
        return _most(self.steps)

    @property
    def formula(self) -> str:
        """Such as "2 × (8d6 + 1)". Rounding and minimums are left to the working."""
        if len(self.chances) == 1:
            return str(self.chances.outcomes[0]).replace("-", "−")
        text, is_sum = "", False
        for step in self.steps:
            if step.sides:
                text, is_sum = (f"{text} + {step.dice_text}", True) if text else (step.dice_text, False)
            if text and step.times != step.over:
                text = f"({text})" if is_sum else text
                text = text if step.times == 1 else f"{step.times} × {text}"
                text, is_sum = text if step.over == 1 else f"{text} / {step.over}", False
            if step.plus and step.over == 1:
                sign = "+" if step.plus > 0 else "−"
                text, is_sum = (f"{text} {sign} {abs(step.plus)}", True) if text else (str(step.plus), False)
        return text

    def terms(self) -> list[Term]:
        """The working: each step that changes something, with the range after it."""
        terms: list[Term] = []
        for done, step in enumerate(self.steps, 1):
            after = _chances(self.steps[:done])
            if terms and after == _chances(self.steps[: done - 1]):
                continue
            is_addition = step == RollStep(step.label, plus=step.plus)
            operation = Operation.START if not terms else Operation.ADD if is_addition else Operation.BECOME
            label = f"{step.label}: {step.dice_text}" if step.sides else step.label
            terms.append(Term(label, operation, step.plus if operation == Operation.ADD else 0, *after.span()))
        return terms


ZERO = Roll()


def rolled(label: str, number: int, *sides: int) -> Roll:
    return ZERO.plus_dice(label, number, *sides)


def flat(label: str, amount: int) -> Roll:
    return ZERO.then(RollStep(label, plus=amount))
