"""Gear, attributes, AC and MC in Hack'EM (attrib.c, acurr; do_wear.c, find_ac; mhitu.c, magic_negation)."""

from collections.abc import Hashable

from planner.catalog.records import Slot
from planner.rules.games.evilhack import body as evilhack
from planner.rules.games.shared.body import FLURRY
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally


class Gear(evilhack.Gear):
    item_keys = ("material", "scales", "appearance", "properties")
    unread_properties = (*evilhack.Gear.unread_properties, "prowess", "vigilance")
    looks_with_effect = ("combat boots", "padded gloves", "hiking boots", "jungle boots")
    conditions = evilhack.Gear.conditions | FLURRY | {"blood magic": "The blood magic technique is running."}

    def offered_conditions(self, hero: Hero) -> list[str]:
        owners = {"flurry": "Ranger", "blood magic": "Necromancer"}
        return [name for name in super().offered_conditions(hero) if owners.get(name, hero.role) == hero.role]


class Attributes(evilhack.Attributes):
    mighty_weapons = ("Giantslayer",)

    def before_items(self, hero: Hero, name: str, tally: Tally) -> None:
        if name == "str" and hero.wears("robe of weakness") and not hero.wears("gauntlets of power"):
            tally.become("robe of weakness", 3)

    def overrule(self, hero: Hero, name: str, tally: Tally) -> None:
        if not (name == "str" and hero.wears("robe of weakness") and hero.wears("gauntlets of power")):
            super().overrule(hero, name, tally)


class Armour(evilhack.Armour):
    def wearer_points(self, hero: Hero, piece: Piece) -> int:
        return self.own_make_points(hero, piece)

    def points(self, hero: Hero, piece: Piece) -> int:
        return super().points(hero, piece) + (piece.item.appearance in ("combat boots", "padded gloves"))

    def body_ac(self, hero: Hero, tally: Tally) -> None:
        suit, monk = hero.suit, hero.role == "Monk"
        if hero.race == "tortle":
            super().body_ac(hero, tally)
        elif hero.race == "doppelganger" and not suit:
            tally.add("a doppelganger with no suit", -(hero.level // 4 + 1))
        elif monk and not (hero.wielded or hero.shield) and (not suit or suit.row.robe):
            tally.add(
                "a Monk with no weapon, shield or suit but a robe",
                -(10 if hero.level >= 19 else hero.level // 2),
            )
        if monk and hero.has("confused") and not suit:
            tally.add("a confused Monk with no suit", -1)

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        bare_counts = hero.role == "Monk" or hero.race == "doppelganger"
        covers = bare_counts and piece.slot in (Slot.SUIT, Slot.SHIELD)
        return super().traits(hero, piece) + ([(piece.slot, piece.row.robe)] if covers else [])
