"""Max Pw and HP by level in Hack'EM."""

from planner.rules.chance import Distribution, certain
from planner.rules.games.evilhack import growth as evilhack
from planner.rules.games.shared.growth import unlettered_hp
from planner.rules.hero import Hero


class Growth(evilhack.Growth):
    pw_factors = evilhack.Growth.pw_factors | {"Flame Mage": (2, 1), "Ice Mage": (2, 1)}

    def pw_roll(self, hero: Hero) -> Distribution[int]:
        """exper.c, pluslvl."""
        return certain(1) if hero.role == "Tourist" else super().pw_roll(hero)

    def caveman_hp(self, level: int) -> tuple[int, int]:
        return unlettered_hp(level)
