"""What a picker lists."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from msgspec import Struct

from planner.catalog.catalog import game_titles
from planner.character.scales import SKILL_LEVELS
from planner.reports.prose import Paragraph
from planner.reports.table import Cell, Column, Table, words_column


class CapChange(Enum):
    """What a skill's picker offers beside its ranks."""

    LIFT = auto()
    RESTORE = auto()


class Choice(Struct, frozen=True):
    label: str
    value: object
    owned: bool = False


class Offer(Struct, frozen=True):
    table: Table[Choice]
    preview: Callable[[Choice], Paragraph] | None = None


def plain_offer(title: str, choices: Sequence[Choice]) -> Offer:
    widest = max((choice.label for choice in choices), key=len, default="")
    column: Column[Choice] = words_column(title, lambda choice: Cell(choice.label), widest, stretch=True)
    return Offer(Table(title, [column], choices))


def skill_choices(cap: int | None) -> list[Choice]:
    """The ranks up to a cap; None is a restricted skill."""
    if cap is None:
        return [Choice("Restricted", SKILL_LEVELS[0])]
    return [Choice(level.title(), level) for level in SKILL_LEVELS[: cap + 1]]


def game_choices(but: str = "") -> list[Choice]:
    return [Choice(title, game) for game, title in game_titles().items() if game != but]
