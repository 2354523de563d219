"""Sleep and light in SLASH'EM (zap.c, weffects; apply.c, wand_explode)."""

from msgspec.structs import replace

from planner.rules.chance import certain
from planner.rules.games.nethack_3_4 import wands as nethack_3_4
from planner.rules.games.slashem_0_0_7.terms import HANG
from planner.rules.hero import Hero
from planner.rules.sleep import UNTIL_WOKEN, Ray, SleepRules
from planner.rules.working import Tally


class Sleep(SleepRules):
    def more_dice(self, hero: Hero, tally: Tally) -> None:
        tally.add("your bonus for Int and skill", hero.rules.damage.bonus(hero, hero.catalog.spells["sleep"]))

    def spell_ray(self, hero: Hero, count: int, to_hit: int) -> Ray:
        ray = super().spell_ray(hero, count, to_hit)
        if count < 0:
            return self.negative_dice(ray)
        return ray if count else replace(ray, turns=certain(UNTIL_WOKEN))

    def negative_dice(self, ray: Ray) -> Ray:
        return replace(ray, fault=HANG)


class Light(nethack_3_4.Light):
    cursed_wand_explodes = 5
    blast_shares = {
        "Flame Mage": 5,
        "Ice Mage": 5,
        "Necromancer": 5,
        "Priest": 5,
        "Wizard": 5,
        "Healer": 2,
        "Knight": 2,
    }
    rogue_level = "This game has no Rogue level."
