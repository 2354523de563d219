"""Spell memory and books in several unrelated games (spell.c, study_book and learn)."""

from planner.catalog.records import Spell
from planner.rules.books import BookRules, Study
from planner.rules.games.nethack_3_4 import learning as nethack_3_4
from planner.rules.hero import Hero
from planner.rules.working import Tally

UNCHECKED_MISHAPS = "The figures for what a failure does are NetHack's. They have not been checked in this game."


class CavemanReadsBadly(BookRules):
    def rolls_for(self, study: Study) -> bool:
        return super().rolls_for(study) or (study.hero.role == "Caveman" and study.book.buc == "blessed")

    def adjust_ability(self, study: Study, tally: Tally) -> None:
        if study.hero.role == "Caveman" and tally.value > 16:
            tally.become("a Caveman has at most 16", 16)


class AsksBeforeReading(BookRules):
    """A well-known spell can be refreshed early, and the offer comes before any risk."""

    offers_reread = True
    asks_first_above: int | None = 2_000


class PercentMemory(nethack_3_4.Memory):
    """NetHack 3.4.3's memory, which the menu prints as one percentage."""

    def band_width(self, hero: Hero, spell: Spell) -> int | None:
        return 1
