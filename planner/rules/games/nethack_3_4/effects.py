"""What spells do in NetHack 3.4.3."""

from planner.catalog.records import Spell
from planner.rules.arithmetic import div
from planner.rules.effects import Dice, EffectRules
from planner.rules.hero import Hero


class Effects(EffectRules):
    least_damage = 0
    least_beam_damage = None
    durations = EffectRules.durations | {"levitation": (Dice(1, 140, 9), Dice(1, 50, 249))}
    by_skill = EffectRules.by_skill | {"healing": "", "clairvoyance": "", "identify": ""}

    def damage_bonus(self, hero: Hero, spell: Spell) -> int:
        return min(super().damage_bonus(hero, spell), 2)

    def ac_tens(self, ac: int, given: int) -> int:
        return div(10 - ac + 2 * given, 10)
