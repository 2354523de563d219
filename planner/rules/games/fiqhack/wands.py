"""Sleep and light in FIQHack (zap.c, weffects; mhitm.c, sleep_monst)."""

from planner.character.scales import EXPERT
from planner.rules.chance import Distribution, certain
from planner.rules.games.nethack_4 import wands as nethack_4
from planner.rules.hero import Hero


class Sleep(nethack_4.Sleep):
    self_zap = "If you zap yourself, you sleep as long as a monster would, and you get no roll to resist."

    def wand_dice(self, power: int) -> int:
        return 3 if power == 1 else 6

    def wand_attack_level(self, hero: Hero) -> Distribution[int]:
        return certain((5, 10, 20, 30)[min(hero.rank("wands"), EXPERT)] if "wands" in hero.caps else 1)
