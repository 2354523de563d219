"""Gear, attributes, AC and MC in SlashTHEM (attrib.c, acurr; do_wear.c, find_ac; mhitu.c, magic_negation)."""

from planner.rules.games.slashem_0_0_7 import body as slashem
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

_CHARISMA = {"fedora": 1, "cornuthaum": -1, "ruffled shirt": 1, "victorian underwear": 2, "expensive suit": 2}
_ORCISH = ("orcish chain mail", "orcish ring mail", "orcish cloak", "orcish helm")
_OWN_PIECES = {
    "dwarf": ("dwarvish mithril-coat", "dwarvish cloak", "dwarvish iron helm", "dwarvish roundshield"),
    "elf": ("elven mithril-coat", "elven cloak", "elven leather helm", "elven shield"),
    "drow": ("dark elven mithril-coat",),
    "gnome": ("gnomish suit", "gnomish helm", "gnomish boots"),
    "orc": (*_ORCISH, "orcish shield", "Uruk-hai shield"),
    "kobold": _ORCISH,
}


class Gear(slashem.Gear):
    works_in_pack = ("The Burned Moth Relay",)
    conditions = slashem.Gear.conditions | {
        "illiterate": "The hero has never read anything, for which a Caveman gains more HP."
    }

    def can_weld(self, held: Piece) -> bool:
        return bool(held.weapon.name) or super().can_weld(held)  # Gems and stones too.

    def two_handed(self, hero: Hero, weapon: Piece) -> bool:
        in_one_hand = hero.race == "giant" and weapon.weapon.skill not in ("bow", "crossbow")
        return weapon.weapon.two_handed and not in_one_hand

    def misfit(self, hero: Hero, piece: Piece) -> str | None:
        if piece.name == "plasteel helm" and (hero.race == "illithid" or hero.has("lenses")):
            return "it does not fit an illithid, nor over lenses"
        return super().misfit(hero, piece)


class Attributes(slashem.Attributes):
    def boost(self, hero: Hero, piece: Piece, name: str) -> int:
        if name == "cha" and piece.name in _CHARISMA:
            return 5 if piece.artifact.name == "The Gambler's Suit" else _CHARISMA[piece.name]
        return super().boost(hero, piece, name)


class Armour(slashem.Armour):
    def changes_shape(self, hero: Hero) -> bool:
        return hero.role == "Lunatic" or super().changes_shape(hero)

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        super().hero_ac(hero, tally)
        if hero.role == "Lunatic" and hero.race == "doppelganger" and not hero.suit:
            tally.add("a doppelganger Lunatic gets that bonus twice", -(hero.level // 4 + 1))

    def points(self, hero: Hero, piece: Piece) -> int:
        points = super().points(hero, piece) * (2 if piece.artifact.doubles_ac else 1) + piece.artifact.ac_bonus
        return points - 2 if piece.name == "victorian underwear" else points

    def wearer_points(self, hero: Hero, piece: Piece) -> int:
        if piece.name in _OWN_PIECES.get(hero.race, ()):
            return 2 if hero.race == "gnome" else 1
        return int(hero.role == "Lunatic" and piece.name in _ORCISH)
