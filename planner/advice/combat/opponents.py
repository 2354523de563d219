"""The monsters that a hero is likely to meet, and the one that the plan is weighed against."""

from functools import cache

from planner.catalog.catalog import load_catalog
from planner.catalog.records import Monster
from planner.character.plan import Plan
from planner.rules.hero import Hero
from planner.rules.targets import Target

# The game makes monsters up to a difficulty of (depth + XL) / 2, and most players are a little deeper than their XL.
_EASIER, _HARDER = 3, 4


def difficulties_met(hero: Hero) -> range:
    return range(max(hero.level - _EASIER, 1), hero.level + _HARDER + 1)


def is_met(difficulties: range, monster: Monster) -> bool:
    """Whether it is a common kind, of one of those difficulties."""
    return monster.difficulty in difficulties and "unique" not in monster.traits and monster.rank != "player"


@cache
def _plain_fighters(game: str) -> list[Monster]:
    return [
        monster
        for monster in load_catalog(game).monsters.values()
        if monster.attacks
        and monster.speed >= 12
        and not (monster.varies or monster.left_out or monster.races or "unique" in monster.traits)
        and all(each.kind == "physical" and each.how in ("claw", "bite", "kick", "butt") for each in monster.attacks)
    ]


def typical_monster(hero: Hero) -> Monster:
    """A kind of about the hero's level whose attacks are all plain blows, so that its figures leave nothing out."""
    return min(_plain_fighters(hero.catalog.game), key=lambda monster: abs(monster.difficulty - hero.level))


def target_in(plan: Plan, hero: Hero) -> Target:
    """The plan's chosen monster or, until the player chooses, a typical one."""
    targets = hero.rules.targets
    return targets.chosen(hero, plan.target) if plan.target else targets.usual(typical_monster(hero))
