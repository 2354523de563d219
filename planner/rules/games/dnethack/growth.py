"""Max Pw and HP by level in dNetHack."""

from functools import lru_cache

from planner.rules.chance import Distribution, sum_of, uniform
from planner.rules.growth import GrowthRules, Maximum, gain_terms
from planner.rules.hero import Hero


@lru_cache(maxsize=64)
def _roll(fixed: int, dice: tuple[int, ...]) -> Distribution[int]:
    # A die of one side gives 0 or 1.
    rolls = [uniform(0, 1) if sides == 1 else uniform(1, sides) for sides in dice if sides]
    return sum_of(rolls).map(lambda roll: max(fixed + roll, 1))


class Growth(GrowthRules):
    def roll(self, hero: Hero, maximum: Maximum) -> Distribution[int]:
        """attrib.c, newhp and newen."""
        return _roll(*gain_terms(hero, maximum))

    def from_attributes(self, hero: Hero, maximum: Maximum) -> int:
        """attrib.c, conplus, calc_total_maxhp and calc_total_maxen."""
        if maximum is Maximum.PW:
            return hero.level * hero.attribute("int") // 4
        con = hero.attribute("con")
        quarters = con - 11 if con >= 13 else {3: -8, 4: -6, 5: -4, 6: -4}.get(con, 0)
        return hero.level * quarters // 4
