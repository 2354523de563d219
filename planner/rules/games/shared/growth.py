"""Rules of growth that unrelated games share."""

from planner.rules.games.nethack_3_4 import growth as nethack_3_4
from planner.rules.hero import Hero


def unlettered_hp(level: int) -> tuple[int, int]:
    """What a Caveman who has never read gains on leaving a level (attrib.c, newhp)."""
    return 0, 1 if level < 4 else 2 if level < 8 else 3


class UnletteredCaveman(nethack_3_4.Growth):
    def extra_hp(self, hero: Hero) -> list[tuple[int, int]]:
        return [unlettered_hp(hero.level)] if hero.role == "Caveman" and hero.has("illiterate") else []
