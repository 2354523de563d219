"""Which of a game's roles and races come soonest to the wanted spells."""

from enum import Enum
from typing import NamedTuple

from msgspec.structs import replace

from planner.advice.jobs import Job
from planner.advice.path.order import best_order
from planner.advice.path.outlook import is_reliable
from planner.catalog.catalog import load_catalog
from planner.character.build import MAX_LEVEL, Build
from planner.character.plan import BuildPath
from planner.planning.starting import starting_build
from planner.rules.games import hero_of


class Outset(Enum):
    """What each hero is taken to have all the way. The value says it to the player."""

    BEST = "top attributes and no armour"
    AS_DEALT = "starting attributes and kit"


class RoleOutlook(NamedTuple):
    role: str
    race: str
    reliable_at: dict[str, int | None]
    slots: int

    @property
    def missed(self) -> list[str]:
        return [name for name, level in self.reliable_at.items() if level is None]

    @property
    def last_level(self) -> int | None:
        """The level from which every spell that ever is reliable is so."""
        return max(filter(None, self.reliable_at.values()), default=None)

    @property
    def standing(self) -> tuple[int, int, int]:
        levels = [level or MAX_LEVEL + 1 for level in self.reliable_at.values()]
        return len(self.missed), self.last_level or 0, sum(levels)


def _build_for(game: str, role: str, race: str, outset: Outset) -> Build:
    build = starting_build(game, role, race)
    if outset is Outset.AS_DEALT:
        return build
    return replace(build, worn=(), wielded=None, attributes=build.attributes | hero_of(build).profile.ceilings)


def rank_roles(game: str, path: BuildPath, outset: Outset) -> Job[list[RoleOutlook]]:
    """Each takes its own best order of skills from XL 1. The soonest comes first."""
    ranking = []
    for role, race in load_catalog(game).starts if path.wanted else ():
        hero = hero_of(_build_for(game, role, race, outset))
        spells = [hero.catalog.spells[name] for name in path.wanted]
        order = yield from best_order(
            [hero], spells, lambda then, spell: is_reliable(path, then, spell), -path.kept_slots
        )
        ranking.append(RoleOutlook(role, race, order.reliable_at, sum(step.slots for step in order.steps)))
    return sorted(ranking, key=lambda each: (each.standing, each.slots))
