"""Spells in notdNetHack, where a methuselah treant casts them stronger (spell.c, spelleffects; zap.c, zapdamage)."""

from planner.catalog.records import Spell
from planner.rules.games.dnethack import effects as dnethack_effects
from planner.rules.games.dnethack import strikes as dnethack
from planner.rules.hero import Hero
from planner.rules.rolls import Roll
from planner.rules.strike import CastAt


def _is_methuselah(hero: Hero) -> bool:
    return hero.build.species == "methuselah"


class Effects(dnethack_effects.Effects):
    def skill_with_gifts(self, hero: Hero, spell: Spell) -> int:
        return super().skill_with_gifts(hero, spell) + (1 if _is_methuselah(hero) else 0)


class Damage(dnethack.Damage):
    def boosted(self, hero: Hero, roll: Roll) -> Roll:
        return roll.times("A methuselah doubles it", 2) if _is_methuselah(hero) else super().boosted(hero, roll)

    def levels_drained(self, hero: Hero) -> int:
        return 2 if _is_methuselah(hero) else super().levels_drained(hero)


class Affects(dnethack.Affects):
    def can_tame_demons(self, hero: Hero) -> bool:
        """dog.c, tamedog_core."""
        return hero.race in ("tiefling", "dark fey'ri")

    def charm_rolls(self, cast: CastAt) -> int:
        return super().charm_rolls(cast) + (1 if _is_methuselah(cast.hero) else 0)
