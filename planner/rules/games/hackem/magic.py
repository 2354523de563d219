"""Fail and casting in Hack'EM (spell.c, percent_success and spelleffects)."""

from planner.catalog.records import Spell
from planner.rules.games.evilhack import magic as evilhack
from planner.rules.games.shared.magic import BloodMagic
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

_OWN_ELEMENT = {
    "Flame Mage": ("flame sphere", "fireball", "fire bolt"),
    "Ice Mage": ("freeze sphere", "cone of cold"),
}


def _holds_origin(hero: Hero) -> bool:
    return any(held.artifact.name == "Origin" for held in hero.rules.gear.in_hands(hero))


class Failure(evilhack.Failure):
    knight_school = "enchantment"
    metal_exempt = ("helm of brilliance",)
    casters = ("Flame Mage", "Healer", "Ice Mage", "Infidel", "Necromancer", "Priest", "Wizard")

    def suit_penalty(self, hero: Hero, suit: Piece, spell: Spell, tally: Tally) -> None:
        if self.blocks(hero, suit, spell):
            super().suit_penalty(hero, suit, spell, tally)
        elif not suit.row.robe and suit.name != "crystal plate mail":
            tally.add(f"{suit.label}: every suit but a robe hinders casting", 5)
        elif suit.name == "robe of power":
            tally.add(suit.label, -hero.casting.suit)

    def counts_as_shield(self, hero: Hero, shield: Piece) -> bool:
        return shield.artifact.name != "Mirrorbright"

    def hero_penalty(self, hero: Hero, spell: Spell, tally: Tally) -> None:
        super().hero_penalty(hero, spell, tally)
        if _holds_origin(hero):
            tally.add("wielded Origin", -3)
        if spell.name in _OWN_ELEMENT.get(hero.role, ()):
            tally.add("a spell of your role's own element", -1)

    def suit_hinders(self, hero: Hero, suit: Piece) -> bool:
        return hero.role != "Pirate" and not suit.row.robe and super().suit_hinders(hero, suit)


class Casting(BloodMagic, evilhack.InfidelCasting):
    def uses_blood_magic(self, hero: Hero) -> bool:
        return hero.has("blood magic")

    def cost(self, hero: Hero, spell: Spell) -> int:
        eased = spell.level > 1 and _holds_origin(hero)
        return super().cost(hero, spell) - (5 if eased else 0)

    def hunger_relief(self, hero: Hero) -> int:
        stat = {"Flame Mage": "wis", "Ice Mage": "int"}.get(hero.role)
        return hero.attribute(stat) - 2 if stat else super().hunger_relief(hero)
