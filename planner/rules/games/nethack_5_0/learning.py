"""Spell memory and books in NetHack 5.0 (spell.c, study_book; write.c, dowrite)."""

from planner.catalog.records import Spell
from planner.rules.games.shared.learning import AsksBeforeReading
from planner.rules.hero import Hero


class Books(AsksBeforeReading):
    def writing_odds(self, hero: Hero, spell: Spell) -> int:
        return 5 if hero.build.spells.get(spell.name) else 15

    def writing_chance(self, hero: Hero, spell: Spell) -> float:
        return 1.0 if hero.build.spells.get(spell.name, 0) > 2_000 else super().writing_chance(hero, spell)
