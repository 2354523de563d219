"""Spell memory and books in SlashTHEM (spell.c, age_spells and study_book; write.c, dowrite)."""

from planner.rules.games.shared.learning import CavemanReadsBadly
from planner.rules.games.slashem_0_0_7 import learning as slashem
from planner.rules.hero import Hero


class Memory(slashem.Memory):
    notes = ("While an amulet of data storage is worn, memory lasts half as long again.",)

    def rest_every(self, hero: Hero) -> int | None:
        return 3 if hero.equipped_grants("keen memory") else None


class Books(CavemanReadsBadly, slashem.Books):
    roles_with_blessed_books = (*slashem.Books.roles_with_blessed_books, "Electric Mage")
