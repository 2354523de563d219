"""Blows on the hero, and the load, in Fourk (mhitu.c, hitmu; mon.c, deadly_poison; hack.c, weight_cap)."""

from planner.rules.blows import MISS, BlowRules, Swing, rolled
from planner.rules.chance import Distribution
from planner.rules.games.nethack_3_4 import defence as nethack_3_4
from planner.rules.hits import DEATH, HitRule, sometimes
from planner.rules.load import LoadRules
from planner.rules.specials import SpecialAttackRules

_SOFTENED_BY_MC = ("slow", "lycanthropy", "sliming", "disenchant")


class Blows(BlowRules):
    melee = BlowRules.melee | {"spin"}

    def cut_die(self, swing: Swing) -> int:
        """A monster's level eats into what AC takes off."""
        if "plain reduction" in swing.attacker.monster.traits:
            return -swing.ac
        return -swing.ac - max(swing.attacker.level - (2 if self.is_unseen(swing) else 0), 0)

    def ward_chance(self, mc: int) -> float:
        return 49 * min(2 * mc, 9) / 450


class Hits(nethack_3_4.Hits):
    def kinds(self) -> dict[str, HitRule]:
        return super().kinds() | {
            "magic missile": self.magic_missile,
            "disintegration": self.disintegration,
            "ice block": self.nothing,
            "web": self.nothing,
        }

    def magic_missile(self, swing: Swing) -> Distribution[int]:
        mc = swing.hero.mc
        doubled = self.lessened(swing, rolled(swing.attack).map(lambda points: max(2 * points - mc, 1)))
        return MISS if self.resists(swing) else sometimes(self.ward(swing), MISS, doubled)

    def disintegration(self, swing: Swing) -> Distribution[int]:
        covered = any(piece.slot in ("cloak", "suit", "shirt") for piece in swing.hero.armour)
        return MISS if covered or self.resists(swing) else DEATH

    def stun_chance(self, swing: Swing) -> float:
        return (5 - swing.hero.mc) / 24

    def wound_legs(self, swing: Swing) -> Distribution[int]:
        return self.whole(swing) if swing.hero.mc >= 4 else super().wound_legs(swing)

    def legs_are_out_of_reach(self, swing: Swing) -> bool:
        return not swing.properties.isdisjoint(("levitation", "flying"))

    def sliming(self, swing: Swing) -> Distribution[int]:
        return self.whole(swing) if swing.hero.mc == 5 else super().sliming(swing)

    def deadly_poison(self, swing: Swing) -> Distribution[int]:
        """Otherwise it drains a level."""
        hero = swing.hero
        return sometimes(1 / (hero.mc + 1), DEATH, MISS) if hero.level <= 2 and hero.build.turn > 500 else MISS


class Specials(SpecialAttackRules):
    def ward_chance(self, swing: Swing) -> float:
        always = swing.attack.kind in ("sliming", "disenchant", "lycanthropy", "ice block") and swing.hero.mc == 5
        return 1.0 if always and swing.attack.how in swing.hero.rules.blows.melee else super().ward_chance(swing)

    def hold_chance(self, swing: Swing) -> float | None:
        return None if swing.attack.kind in _SOFTENED_BY_MC and swing.hero.mc else super().hold_chance(swing)


class Load(LoadRules):
    levitation_helps = False
