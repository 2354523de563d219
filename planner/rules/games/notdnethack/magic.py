"""Fail and casting in notdNetHack (spell.c, percent_success)."""

from planner.catalog.records import Spell
from planner.rules.games.dnethack import magic as dnethack
from planner.rules.games.notdnethack.body import is_treant
from planner.rules.hero import Hero
from planner.rules.piece import Piece


class Failure(dnethack.Failure):
    def is_magical_by_nature(self, hero: Hero) -> bool:
        return is_treant(hero, "elder") or super().is_magical_by_nature(hero)

    def blocks(self, hero: Hero, piece: Piece, spell: Spell | None = None) -> bool:
        return not (hero.race == "silverknight" and piece.material.name == "silver") and super().blocks(hero, piece)
