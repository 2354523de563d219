"""Gear, attributes, AC and MC in EvilHack (worn.c, armor_bonus; do_wear.c, find_ac)."""

from collections.abc import Hashable

from planner.catalog.records import Slot, WeaponKind
from planner.character.build import Burden
from planner.character.items import QUALITIES
from planner.character.scales import MASTER, STRENGTH_25
from planner.rules.arithmetic import banded
from planner.rules.attributes import AttributeRules
from planner.rules.games.shared.body import MaterialArmour, ShunsSilver
from planner.rules.gear import TWO_WEAPONS, GearRules
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

FIRST_CIRCLE = "Bracers of the First Circle"
_OWN_MAKE = {
    "orc": ("orcish", "Uruk-hai"),
    "elf": ("elven",),
    "dwarf": ("dwarvish",),
    "drow": ("dark elven",),
}
_OUTER_SLOTS = (Slot.SUIT, Slot.HELM, Slot.GLOVES, Slot.BOOTS, Slot.SHIELD)
_DEXTERITY_AC = ((3, 3), (7, 1), (10, 0), (15, -1), (17, -2), (19, -3), (21, -4), (24, -5))


class Gear(ShunsSilver):
    item_keys: tuple[str, ...] = ("material", "scales", "quality", "properties")
    reads_alternate = True
    works_in_pack = ("Bag of the Hesperides",)
    # No rule here reads an object property. These can be given so that the figures are marked as not exact.
    unread_properties: tuple[str, ...] = ("excellence", "fumbling")
    conditions = GearRules.conditions | {
        TWO_WEAPONS: "The hero fights with two weapons, so the alternate one counts as wielded too.",
        "imbued": "An Infidel who has had the Idol of Moloch imbued.",
        "literate": "The hero has read something, after which a Caveman gains less HP.",
    }

    def choices(self, hero: Hero, piece: Piece, key: str) -> tuple[str, ...]:
        if key == "properties":
            return self.unread_properties
        if key == "quality":
            return QUALITIES if piece.material.metallic and piece.slot in hero.catalog.armour_slots else ()
        return super().choices(hero, piece, key)

    def offered_conditions(self, hero: Hero) -> list[str]:
        return [name for name in self.conditions if name != "imbued" or hero.role == "Infidel"]

    def two_handed(self, hero: Hero, weapon: Piece) -> bool:
        return weapon.weapon.two_handed and (hero.race != "giant" or weapon.weapon.kind == WeaponKind.LAUNCHER)

    def curses_stick(self, hero: Hero) -> bool:
        return hero.role != "Infidel"

    def misfit(self, hero: Hero, piece: Piece) -> str | None:
        if (hero.race, hero.role, piece.name) == ("giant", "Samurai", "large splint mail"):
            return None
        return super().misfit(hero, piece)


class Attributes(AttributeRules):
    mighty_weapons: tuple[str, ...] = ("Giantslayer", "Harbinger", "The Sword of Kas")

    def setting(self, piece: Piece, name: str) -> int | None:
        if name == "str" and piece.artifact.name == "The Hand of Vecna":
            return STRENGTH_25
        return super().setting(piece, name)

    def overrule(self, hero: Hero, name: str, tally: Tally) -> None:
        super().overrule(hero, name, tally)
        for held in hero.rules.gear.in_hands(hero) if name == "str" else ():
            if held.artifact.name in self.mighty_weapons:
                tally.become(held.label, STRENGTH_25)


class Armour(MaterialArmour):
    def points(self, hero: Hero, piece: Piece) -> int:
        forged = {"inferior": -2, "superior": 1, "exceptional": 2}.get(piece.item.quality or "", 0)
        scaled = 5 if piece.item.scales and piece.slot == Slot.SUIT else 0
        return super().points(hero, piece) + scaled + (forged if "quality" in hero.rules.gear.item_keys else 0)

    def piece_ac(self, hero: Hero, piece: Piece, tally: Tally) -> None:
        super().piece_ac(hero, piece, tally)
        if piece.slot == Slot.SHIELD:
            by_rank = (0, 1, 2, 3, 4) if piece.row.bracers else (0, 1, 3, 5, 8)
            tally.add("shield skill", -by_rank[min(hero.rank("shield"), MASTER)])

    def own_make_points(self, hero: Hero, piece: Piece) -> int:
        if piece.name.startswith(_OWN_MAKE.get(hero.race, ())) and piece.name != "dark elven gloves":
            return 2 if hero.race == "orc" else 1
        return 0

    def wearer_points(self, hero: Hero, piece: Piece) -> int:
        druid = hero.role == "Druid"
        points = self.own_make_points(hero, piece) + {
            "Ashmar": 7 if hero.race == "dwarf" else 5,
            FIRST_CIRCLE: 6 if druid else 3,
            "Armor of Retribution": 5,
        }.get(piece.artifact.name, 0)
        if piece.slot in _OUTER_SLOTS:
            points += 2 if druid and piece.material.name == "wood" else 0
            points += 1 if hero.race in ("draugr", "vampire") and piece.material.name == "bone" else 0
        return points

    def body_ac(self, hero: Hero, tally: Tally) -> None:
        if hero.race == "tortle":
            tally.add("a tortle's shell", -(hero.level // 3))

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        self.body_ac(hero, tally)
        dex = hero.attribute("dex")
        by_dexterity = banded(dex, _DEXTERITY_AC)
        if by_dexterity < 0 and hero.suit.material.rigid:
            tally.remark(f"a rigid suit forfeits the {by_dexterity} of Dex {dex}")
        elif by_dexterity < 0 and hero.burden_reaches(Burden.BURDENED):
            tally.remark(f"your burden forfeits the {by_dexterity} of Dex {dex}")
        else:
            tally.add(f"Dex {dex}", by_dexterity)

    def piece_mc(self, hero: Hero, piece: Piece) -> int:
        at_home = {"elf": ("mithril",), "orc": ("bone", "mineral")}.get(hero.race, ())
        if piece.slot in (Slot.SUIT, Slot.CLOAK) and piece.material.name in at_home:
            return 3
        return super().piece_mc(hero, piece)

    def attributes_read(self, hero: Hero) -> set[str]:
        return {"dex"}

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        return ["rigid suit"] if piece.slot == Slot.SUIT and piece.material.rigid else []
