"""The max Pw and max HP that a new level brings."""

from enum import StrEnum
from functools import lru_cache

from planner.catalog.records import LevelGains
from planner.rules.chance import Distribution, certain, die, sum_of
from planner.rules.hero import Hero


class Maximum(StrEnum):
    PW = "pw"
    HP = "hp"

    def of(self, hero: Hero) -> int:
        return hero.build.max_pw if self is Maximum.PW else hero.build.max_hp


def gain_tables(hero: Hero, maximum: Maximum) -> tuple[LevelGains, LevelGains]:
    """The role's and the race's."""
    role, race = hero.profile.role, hero.profile.race
    return (role.energy, race.energy) if maximum is Maximum.PW else (role.health, race.health)


def gain_terms(hero: Hero, maximum: Maximum) -> tuple[int, tuple[int, int]]:
    """The fixed part at the hero's level, and the sides of the role's die and of the race's."""
    role, race = gain_tables(hero, maximum)
    by_role, by_race = (role.low, race.low) if hero.level < role.cutoff else (role.high, race.high)
    return by_role[0] + by_race[0], (by_role[1], by_race[1])


# A path asks for the same few rolls at every level, and again after each edit.
@lru_cache(maxsize=256)
def _pw_roll(fixed: int, sides: int, factor: tuple[int, int], least: int) -> Distribution[int]:
    return die(sides).map(lambda roll: max((fixed + roll - 1) * factor[0] // factor[1], least))


@lru_cache(maxsize=256)
def _hp_roll(fixed: int, dice: tuple[int, ...]) -> Distribution[int]:
    return sum_of(die(sides) for sides in dice if sides).map(lambda roll: max(fixed + roll, 1))


class GrowthRules:
    least_pw = 1
    # exper.c, enermod: a role's gain of Pw is multiplied by the first figure, and then divided by the second.
    pw_factors = {
        "Priest": (2, 1),
        "Wizard": (2, 1),
        "Healer": (3, 2),
        "Knight": (3, 2),
        "Barbarian": (3, 4),
        "Valkyrie": (3, 4),
    }
    # The HP that Con adds, by the least Con that gives it, highest first.
    hp_by_con: tuple[tuple[int, int], ...] = ((19, 4), (18, 3), (17, 2), (15, 1), (7, 0), (4, -1), (0, -2))

    def gain(self, hero: Hero, maximum: Maximum) -> Distribution[int]:
        """On going from the hero's level to the next (exper.c, pluslvl)."""
        after = hero.changed(level=hero.level + 1)
        change = self.from_attributes(after, maximum) - self.from_attributes(hero, maximum)
        return self.roll(hero, maximum).plus(certain(change))

    def roll(self, hero: Hero, maximum: Maximum) -> Distribution[int]:
        """The part of that gain which is rolled once, and kept."""
        return self.pw_roll(hero) if maximum is Maximum.PW else self.hp_roll(hero)

    def from_attributes(self, hero: Hero, maximum: Maximum) -> int:
        """The part of the maximum that the game works out again whenever an attribute changes."""
        return 0

    def pw_roll(self, hero: Hero) -> Distribution[int]:
        """exper.c, newpw."""
        fixed, sides = gain_terms(hero, Maximum.PW)
        factor = self.pw_factors.get(hero.role, (1, 1))
        return _pw_roll(fixed, hero.attribute("wis") // 2 + sum(sides), factor, self.least_pw)

    def hp_roll(self, hero: Hero) -> Distribution[int]:
        """attrib.c, newhp."""
        fixed, dice = gain_terms(hero, Maximum.HP)
        fixed += next(hp for least, hp in self.hp_by_con if hero.attribute("con") >= least)
        extras = self.extra_hp(hero)
        return _hp_roll(fixed + sum(plus for plus, _ in extras), (*dice, *(sides for _, sides in extras)))

    def extra_hp(self, hero: Hero) -> list[tuple[int, int]]:
        """Further terms, each a fixed part and the sides of a die."""
        return []

    def notes(self, hero: Hero) -> list[str]:
        """What the figures take for granted about this hero."""
        return []
