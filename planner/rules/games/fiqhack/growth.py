"""Max Pw and HP by level in FIQHack, which rolls no dice for them."""

from planner.rules.chance import Distribution, certain
from planner.rules.growth import GrowthRules, Maximum, gain_tables
from planner.rules.hero import Hero


def level_gain(level: int, rate: int) -> int:
    """What a hero or a monster gains on leaving a level (attrib.c, get_advmod)."""
    percent = rate * (150 if level < 10 else 100 if level < 20 else 50)
    return level * percent // 100 - (level - 1) * percent // 100


class Growth(GrowthRules):
    def roll(self, hero: Hero, maximum: Maximum) -> Distribution[int]:
        return certain(0)

    def from_attributes(self, hero: Hero, maximum: Maximum) -> int:
        """As if every level had been gained at the present Wis or Con (attrib.c, mnewadv and update_hpen_attrib)."""
        is_pw = maximum is Maximum.PW
        band = (hero.attribute("wis" if is_pw else "con") - 4) // 3
        rates = [table.by_wis if is_pw else table.by_con for table in gain_tables(hero, maximum)]
        rate = sum(by_band[band] for by_band in rates) if band >= 0 else 0
        return sum(level_gain(level, rate) for level in range(1, hero.level))
