"""What an import gives back."""

from dataclasses import dataclass
from typing import NamedTuple

from planner.character.plan import Plan


class Check(NamedTuple):
    """A figure that the game printed, beside the planner's own."""

    name: str
    printed: str
    computed: str

    @property
    def kind(self) -> str:
        """Such as "Fail" of "Fail of sleep", for the player to read."""
        return self.name.partition(" of ")[0]

    @property
    def agrees(self) -> bool:
        return self.printed == self.computed

    def __str__(self) -> str:
        return f"{self.name}: the game shows {self.printed}, and the planner works out {self.computed}."


@dataclass(frozen=True)
class Interpretation:
    label: str  # What sets it apart from the others.
    plan: Plan
    assumed: tuple[str, ...]
    checks: tuple[Check, ...]  # Of Fail and AC, and of any attribute that differs.

    @property
    def differences(self) -> tuple[Check, ...]:
        return tuple(check for check in self.checks if not check.agrees)


@dataclass(frozen=True)
class Import:
    game: str
    game_is_named: bool  # The text's own banner says which it is.
    updates: bool  # The interpretations are of the open plan, and not of a new character.
    other_hero: str  # Why they are not, where there was an open plan.
    guessed: tuple[str, ...]  # Those of "role" and "race" that the text leaves open.
    interpretations: tuple[Interpretation, ...]  # The likeliest first.
    read: tuple[str, ...]
    unread: tuple[str, ...]
    unread_count: int  # Without the pages that are only missing so far.
    stands_in: str  # Where the text is of a game that the planner lacks: whose rules are used for it.

    @property
    def plan(self) -> Plan:
        return self.interpretations[0].plan
