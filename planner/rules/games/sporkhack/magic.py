"""Fail and casting in SporkHack (spell.c, percent_success and spelleffects)."""

from collections.abc import Hashable

from planner.catalog.records import Slot, Spell
from planner.rules.games.nethack_3_4 import magic as nethack_3_4
from planner.rules.games.shared.magic import SchoolStaves
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally


class Failure(SchoolStaves):
    knight_school = "clerical"

    def robe_bonus(self, hero: Hero) -> int:
        return hero.casting.suit // 2

    def adjust_success(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        super().adjust_success(hero, spell, tally)
        most = 90 - 10 * spell.level
        if hero.role == "Wizard" and hero.suit and tally.value > most:
            tally.become(f"{hero.suit.label}: in any suit, a Wizard's Success is at most {most}", most)

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        return super().traits(hero, piece) + (["suit"] if hero.role == "Wizard" and piece.slot == Slot.SUIT else [])


class Casting(nethack_3_4.Casting):
    free_spell = "obtain food"
