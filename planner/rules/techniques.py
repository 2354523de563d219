"""Techniques that touch Pw or spells, which NetHack does not have. See games/slashem_0_0_7/techniques.py."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from planner.catalog.errors import InputError
from planner.rules.chance import Distribution, certain
from planner.rules.hero import Hero
from planner.rules.working import SILENT, Working


class TechniqueResult(StrEnum):
    USED = "used"
    FAILED = "failed"  # The action is spent for nothing.
    REFUSED = "refused"


class TechniqueTry(Struct, frozen=True):
    hero: Hero
    name: str
    spell: str | None = None  # Whose memory it reinforces.
    beside: str | None = None  # The terrain of one neighbouring square.
    waiting: int = 0  # The turns of wait that are still to run.


class TechniqueUse(NamedTuple):
    """Straight after one use. Its three rolls are independent."""

    result: TechniqueResult
    level: int
    pw: Distribution[int]
    max_pw: int
    turns: Distribution[int] = certain(0)  # For which it runs.
    wait: Distribution[int] = certain(0)  # Until it can be used again.
    memory: int | None = None
    reason: str = ""  # Of a refusal or a failure, as a clause.


class TechniqueRules:
    names: tuple[str, ...] = ()
    giving_pw: dict[str, int] = {}  # Those that give Pw, and the most actions that each takes.
    terrains: tuple[str, ...] = ()

    def level(self, hero: Hero, name: str) -> int:
        """0 for one that the hero lacks."""
        return 0

    def use(self, attempt: TechniqueTry, working: Working = SILENT) -> TechniqueUse:
        raise InputError("Techniques are worked out only for SLASH'EM and its descendants.")
