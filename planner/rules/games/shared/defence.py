"""Blows on the hero, and the hero's own properties, in several unrelated games."""

from planner.rules.blows import MISS, Swing
from planner.rules.chance import Distribution, dice
from planner.rules.hits import DEATH, HitRules, sometimes
from planner.rules.intrinsics import IntrinsicRules
from planner.rules.specials import SpecialAttackRules


class OwnIntrinsics(IntrinsicRules):
    """NetHack's list of what roles and races give does not hold, so the player sets what the tables lack."""

    by_role: dict[str, dict[str, int]] = {}
    by_race: dict[str, dict[str, int]] = {}


class PartialIntrinsics(OwnIntrinsics):
    can_be_partial = True
    eating_gives_for_good = False


class PassingIntrinsics(OwnIntrinsics):
    eating_gives_for_good = False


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
