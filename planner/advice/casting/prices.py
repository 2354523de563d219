"""What it takes to get a spell to work once, and how many casts the hero has in hand."""

from msgspec import Struct

from planner.catalog.records import Spell
from planner.rules.casting import Price
from planner.rules.chance import Distribution
from planner.rules.hero import Hero


class Effort(Struct, frozen=True):
    """Means, for one cast that takes effect."""

    tries: float
    pw: float
    hp: float
    nutrition: float


def effort(hero: Hero, spell: Spell) -> Effort | None:
    """None where it can never work."""
    success = hero.rules.casting.success_chance(hero, spell)
    works = success * hero.rules.effects.takes_effect(hero, spell)
    if works <= 0:
        return None
    price = hero.rules.casting.price(hero, spell)
    casts, failures = success / works, (1 - success) / works
    return Effort(
        1 / works,
        casts * price.cast.pw + failures * price.failed.pw,
        casts * price.cast.hp + failures * price.failed.hp,
        casts * price.cast.nutrition + failures * price.failed.nutrition,
    )


def casts_left(hero: Hero, price: Price) -> tuple[int, int]:
    """Successful casts in a row on present Pw: at the Amulet's worst and at its best."""
    pw, (least_need, most_need), (least, most) = hero.build.pw, price.needs, price.pw.span()

    def count(need: int, spent: int) -> int:
        if price.hp:  # Paid in HP, and never down to the last point.
            return max(hero.build.hp - 1, 0) // price.hp if pw >= need else 0
        return (pw - need) // spent + 1 if pw >= need else 0

    return count(most_need, most), count(least_need, least)


def hp_lost(hero: Hero, spell: Spell) -> Distribution[int]:
    """By one try, with yes to every prompt, were there HP enough."""
    plenty = 100_000
    outcomes = hero.rules.casting.outcomes(hero.changed(hp=plenty), spell, from_health=True)
    return outcomes.map(lambda attempt: plenty - attempt.hp)


def fatal_hp(hero: Hero, spell: Spell) -> int:
    """The highest HP at which a try can kill; 0 if none can."""
    return hp_lost(hero, spell).span()[1]
