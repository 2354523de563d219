"""What spells do in SLASH'EM (spell.c, spelleffects)."""

from planner.catalog.records import Spell
from planner.character.scales import EXPERT, SKILLED
from planner.rules.effects import (
    EVERY_RANK,
    Dice,
    EffectRules,
    EffectUnit,
    HeroEffect,
    at_any_skill,
)
from planner.rules.games.nethack_3_4 import effects as nethack_3_4
from planner.rules.games.slashem_0_0_7.terms import DISCHARGE, HANG, TEMPEST
from planner.rules.hero import Hero
from planner.rules.rolls import ZERO


class Effects(nethack_3_4.Effects):
    resistances = {
        "resist poison": "poison resistance",
        "resist sleep": "sleep resistance",
        "endure cold": "cold resistance",
        "endure heat": "fire resistance",
        "insulate": "shock resistance",
    }
    healing = {"healing": Dice(1, 10, 4), "extra healing": Dice(3, 8, 6)}
    durations = nethack_3_4.Effects.durations | {"passwall": at_any_skill(Dice(1, 100, 49))}
    negative_dice = HANG
    changing_ranks = EffectRules.changing_ranks | dict.fromkeys(("enchant weapon", "enchant armor"), EVERY_RANK)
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

    def fault(self, hero: Hero, spell: Spell) -> str | None:
        damage = hero.rules.damage
        is_ray = spell.name in damage.rays or (spell.name == "fireball" and hero.has(DISCHARGE))
        rolls = spell.name == "sleep" or (is_ray and not hero.has(TEMPEST))
        return self.negative_dice if rolls and hero.level // 2 + 1 + damage.bonus(hero, spell) < 0 else None

    def lasts(self, hero: Hero, spell: Spell) -> HeroEffect | None:
        if spell.name == "invisibility" and hero.rank(spell.school) >= SKILLED:
            return HeroEffect(EffectUnit.TURNS, None, "It lasts for good.")
        if spell.name not in self.resistances:
            return super().lasts(hero, spell)
        if (resistance := self.resistances[spell.name]) in hero.intrinsics:
            return HeroEffect(EffectUnit.TURNS, ZERO, f"It does nothing, as you have {resistance} for good.")
        bonus = 100 * hero.rules.damage.bonus(hero, spell)
        return HeroEffect(
            EffectUnit.TURNS, Dice(1, 1000).roll.plus("499, and 100 a point for Int and skill", 499 + bonus)
        )
