"""Max Pw and HP by level in UnNetHack."""

from planner.rules.chance import Distribution
from planner.rules.games.nethack_3_4 import growth as nethack_3_4
from planner.rules.hero import Hero


class Growth(nethack_3_4.Growth):
    def pw_roll(self, hero: Hero) -> Distribution[int]:
        """exper.c, pluslvl."""
        roll = super().pw_roll(hero)
        return roll.map(lambda pw: min(pw, 1)) if hero.role == "Tourist" else roll
