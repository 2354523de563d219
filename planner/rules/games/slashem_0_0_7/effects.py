"""What spells do in SLASH'EM."""

from planner.catalog.records import Spell
from planner.character.scales import EXPERT
from planner.rules.arithmetic import banded
from planner.rules.effects import Dice, Effect, EffectUnit
from planner.rules.games.nethack_3_4 import effects as nethack_3_4
from planner.rules.hero import Hero

HANG = "With −1 dice the game itself appears to hang. Do not cast this until Int, skill or XL has risen."


class Effects(nethack_3_4.Effects):
    rays = ("magic missile", "cone of cold", "lightning")
    plain_rays = ("acid stream", "poison blast")
    exploding = ()
    resistances = ("resist poison", "resist sleep", "endure cold", "endure heat", "insulate")
    healing = {"healing": Dice(1, 10, 4), "extra healing": Dice(3, 8, 6)}
    durations = nethack_3_4.Effects.durations | {
        "invisibility": (Dice(1, 15, 30), None),
        "passwall": (Dice(1, 100, 49), Dice(1, 100, 49)),
    }
    by_skill = (
        nethack_3_4.Effects.by_skill
        | dict.fromkeys(("fireball", "cone of cold"), "")
        | dict.fromkeys(("create monster", "summon undead"), "From Skilled it never makes extra monsters.")
        | dict.fromkeys(("flame sphere", "freeze sphere"), "It makes 2 spheres at Skilled and 3 at Expert.")
        | dict.fromkeys(
            ("enchant weapon", "enchant armor"),
            "A cast works 1 time in 14, 12, 10 or 8, from Unskilled to Expert.",
        )
        | {
            "invisibility": "From Skilled it lasts for good.",
            "magic mapping": "From Skilled it also shows objects.",
        }
    )

    def takes_effect(self, hero: Hero, spell: Spell) -> float:
        if spell.name in ("enchant weapon", "enchant armor"):
            return 1 / (14 - 2 * min(hero.rank(spell.school), EXPERT))
        return 1.0

    def damage_bonus(self, hero: Hero, spell: Spell) -> int:
        by_intelligence = banded(hero.attribute("int"), ((3, -1), (10, 1), (14, 2), (19, 3)))
        return (
            (min(by_intelligence, 0) if hero.level < 5 else by_intelligence) + min(hero.rank(spell.school), EXPERT) - 1
        )

    def ray_dice(self, hero: Hero, spell: Spell) -> int:
        return super().ray_dice(hero, spell) + self.damage_bonus(hero, spell)

    def fault(self, hero: Hero, spell: Spell) -> str | None:
        rolls = spell.name in (*self.rays, *self.plain_rays, "sleep")
        return HANG if rolls and self.ray_dice(hero, spell) < 0 else None

    def effect(self, hero: Hero, spell: Spell) -> Effect | None:
        if spell.name in self.resistances:
            return Dice(1, 1000, 499 + 100 * self.damage_bonus(hero, spell)).of(EffectUnit.TURNS)
        return super().effect(hero, spell)

    def ray_damage(self, hero: Hero, count: int, bonus: int) -> Effect:
        return Dice(count, 6, bonus, self.damage_multiplier(hero)).of(EffectUnit.DAMAGE)

    def damage(self, hero: Hero, spell: Spell, *, skilled: bool) -> Effect | None:
        if spell.name in self.plain_rays:
            return self.ray_damage(hero, self.ray_dice(hero, spell), 0)
        if spell.name in ("flame sphere", "freeze sphere"):
            return Dice(4 * max(min(hero.rank(spell.school), EXPERT), 1), 6).of(EffectUnit.DAMAGE)
        return super().damage(hero, spell, skilled=skilled)
