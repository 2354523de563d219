"""Which pieces of gear make a known spell worse."""

from operator import le

from planner.advice.outfits.parts import Measure
from planner.catalog.records import Slot
from planner.planning.present import known_spells
from planner.reports.wording import fail_text, listed
from planner.rules.failure import CANNOT_CAST
from planner.rules.hero import Hero
from planner.rules.piece import NOTHING, Piece

_MOST_NAMED = 5


class Hindrances:
    """A piece hinders if taking it off, and nothing else, would lower the Fail or cost of a known spell."""

    def __init__(self, hero: Hero) -> None:
        self._hero, failure = hero, hero.rules.failure
        figures = ((spell, failure.fail_or_cost(hero, spell)) for spell in known_spells(hero))
        self._improvable = [(spell, now) for spell, now in figures if now > failure.best_possible(hero, spell)]
        spells = [spell for spell, _ in self._improvable]
        self._measure = Measure(hero, spells, with_ac=False) if spells else None

    def _is_harmless(self, piece: Piece) -> bool:
        """A quick way to tell, for armour that the outfit search finds no worse than an empty slot."""
        if not self._measure or not any(piece is each for each in self._hero.armour):
            return False
        worn, empty = self._measure.part(piece.slot, piece), self._measure.part(piece.slot, NOTHING)
        return worn.traits == empty.traits and all(map(le, worn.costs, empty.costs))

    def _without(self, piece: Piece) -> Hero:
        hero = self._hero
        if piece is hero.wielded:
            return hero.changed(wielded=None)
        return hero.changed(worn=tuple(other.item for other in hero.worn if other is not piece))

    def word(self, piece: Piece) -> str:
        """Empty for a piece that does not hinder."""
        if not piece or not self._improvable or self._is_harmless(piece):
            return ""
        bare, figure = self._without(piece), self._hero.rules.failure.fail_or_cost
        if not any(figure(bare, spell) < now for spell, now in self._improvable):
            return ""
        is_armour = piece is not self._hero.wielded and piece.slot not in (Slot.SHIELD, Slot.RING, Slot.AMULET)
        return "metal" if is_armour and piece.material.metallic else "hinders"

    def sentence(self, piece: Piece) -> str:
        hero, bare = self._hero, self._without(piece)
        figures = ((spell, hero.rules.failure.fail_or_cost(bare, spell), now) for spell, now in self._improvable)
        raised = [
            f"{spell.name} from {fail_text(hero, was) if now == CANNOT_CAST else was} to {fail_text(hero, now)}"
            for spell, was, now in figures
            if was < now
        ]
        return f"It raises the {hero.rules.failure.column_title} of {listed(raised, _MOST_NAMED)}." if raised else ""
