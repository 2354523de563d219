"""Blows on the hero, in several unrelated games."""

from planner.rules.blows import MISS, Swing
from planner.rules.chance import Distribution, dice
from planner.rules.hits import DEATH, HitRules, sometimes
from planner.rules.specials import SpecialAttackRules


class BlueDragonSpecials(SpecialAttackRules):
    blue_dragon_stops_slow = True


class GentleDeathHits(HitRules):
    def deadly_touch(self, swing: Swing) -> Distribution[int]:
        return dice(8, 6).map(lambda roll: 50 + roll)


def beheading(rules: HitRules, swing: Swing, odds: int) -> Distribution[int]:
    return sometimes(1 / odds, DEATH, rules.whole(swing))


def disintegrating_touch(rules: HitRules, swing: Swing) -> Distribution[int]:
    """It destroys the piece that it touches, or kills on bare skin. Which it touches is not known: see `counts`."""
    return rules.whole(swing) if rules.resists(swing) else MISS if swing.hero.armour else DEATH


def disintegration_is_known(rules: HitRules, swing: Swing) -> bool:
    return swing.attack.kind != "disintegration" or rules.resists(swing) or not swing.hero.armour
