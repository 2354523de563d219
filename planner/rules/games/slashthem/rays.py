"""The targets of spells in SlashTHEM (makemon.c, makemon; muse.c, mon_reflects)."""

from planner.catalog.records import Monster
from planner.rules.damage import has_mirror
from planner.rules.games.slashem_0_0_7 import rays as slashem
from planner.rules.hero import Hero
from planner.rules.targets import Target


class Targets(slashem.Targets):
    nemeses = slashem.Targets.nemeses | {"Acid Mage": "Lightningrod"}

    def usual_level(self, monster: Monster) -> int:
        return monster.level if monster.level < 50 else 5 * (monster.level - 6) // 4

    def reflects(self, hero: Hero, target: Target) -> bool:
        """A Knight's Magic Mirror of Merlin turns every ray back."""
        return has_mirror(hero) or super().reflects(hero, target)
