"""Sleep and light in SlashTHEM (zap.c, weffects and zapnodir; mhitm.c, sleep_monst; read.c, litroom)."""

from msgspec.structs import replace

from planner.rules.chance import Distribution, certain, die
from planner.rules.games.slashem_0_0_7 import wands as slashem
from planner.rules.games.slashem_0_0_7.terms import TEMPEST
from planner.rules.hero import Hero
from planner.rules.sleep import Ray, capped_dice


class Sleep(slashem.Sleep):
    def spell_attack_level(self, hero: Hero) -> Distribution[int]:
        return certain(0)

    def spell_ray(self, hero: Hero, count: int, to_hit: int) -> Ray:
        """Under the sigil of tempest the game prints an error, and nothing falls asleep."""
        return replace(super().spell_ray(hero, count, to_hit), comes_to_nothing=hero.has(TEMPEST))

    def negative_dice(self, ray: Ray) -> Ray:
        return replace(ray, turns=certain(1))

    def wand_ray(self, hero: Hero, buc: str) -> Ray:
        counts = die(hero.level).map(lambda roll: 6 + roll // 5)
        turns = counts.bind(lambda count: capped_dice(count, self.sides))
        return replace(super().wand_ray(hero, buc), turns=turns, dice=f"(6 + d{hero.level} / 5)d25")


class Light(slashem.Light):
    notes = (
        "One time in ten the light also reaches squares behind walls.",
        "A wand of wonder gives light 1 time in 21, to a radius of 7.",
    )
