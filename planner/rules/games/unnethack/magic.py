"""Fail and casting in UnNetHack (spell.c, percent_success and spelleffects)."""

from planner.catalog.records import Spell
from planner.rules.failure import FailureRules
from planner.rules.games.nethack_3_4 import magic as nethack_3_4
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally


class Failure(FailureRules):
    def special_spell(self, hero: Hero) -> str | None:
        return None

    def piece_penalty(self, hero: Hero, piece: Piece, spell: Spell, tally: Tally) -> None:
        super().piece_penalty(hero, piece, spell, tally)
        if piece.name == "tinfoil hat":
            tally.add("tinfoil hat: it hinders casting", 4)

    def counts_as_shield(self, hero: Hero, shield: Piece) -> bool:
        return not (hero.role == "Archeologist" and shield.artifact.name == "Itlachiayaque")


class Casting(nethack_3_4.OldCasting):
    backfire_drains = True
