"""What spells do in NetHack 5.0."""

from planner.catalog.records import Spell
from planner.rules.effects import Dice, Effect, EffectRules, EffectUnit
from planner.rules.hero import Hero


class Effects(EffectRules):
    durations = EffectRules.durations | {"invisibility": (Dice(6, 100, 100), Dice(6, 100, 100))}
    by_skill = EffectRules.by_skill | {
        "confuse monster": "From Skilled the next 2 to 9 hits confuse, not 1 or 2.",
        "charm monster": "From Skilled it also makes a pet tamer.",
        "create familiar": "Each rank allows a stronger random pet.",
    }

    def damage(self, hero: Hero, spell: Spell, *, skilled: bool) -> Effect | None:
        if spell.name == "chain lightning":
            return Dice(2, 6, self.damage_bonus(hero, spell)).of(EffectUnit.DAMAGE, self.least_damage)
        return super().damage(hero, spell, skilled=skilled)
