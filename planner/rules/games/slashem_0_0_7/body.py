"""Gear, attributes, AC and MC in SLASH'EM."""

from collections.abc import Hashable

from planner.catalog.records import Slot
from planner.character.scales import STRENGTH_18_100
from planner.rules.arithmetic import banded
from planner.rules.attributes import AttributeRules
from planner.rules.games.nethack_3_4 import body as nethack_3_4
from planner.rules.games.shared.body import FLURRY
from planner.rules.gear import GearRules
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.working import Tally

GOOD_ROBES = ("robe", "robe of power", "robe of protection")
ROBES = (*GOOD_ROBES, "robe of weakness")
_RUNNING = {
    "sigil of tempest": "While this technique runs, your rays become blasts around you.",
    "sigil of control": "While this technique runs, you steer your rays and aim a tempest.",
    "sigil of discharge": "While this technique runs, your rays also burst along their path.",
    "power surge": "While this technique runs, Pw and max Pw each fall by 1 a turn.",
    "chi healing": "While this technique runs, 1 Pw a turn becomes 1 HP.",
}
_DEXTERITY_POINTS = (
    (3, -3),
    (4, -2),
    (6, -1),
    (8, 0),
    (15, 1),
    (16, 2),
    (17, 3),
    (18, 4),
    (19, 5),
    (20, 6),
    (22, 7),
    (24, 8),
)


def has_technique(hero: Hero, technique: str) -> bool:
    return technique_level(hero, technique) > 0


def technique_level(hero: Hero, technique: str) -> int:
    """1 at the XL at which it comes, by role or by race (tech.c, learntech); 0 for one that the hero lacks."""
    levels = [
        row.techniques[technique] for row in (hero.profile.role, hero.profile.race) if technique in row.techniques
    ]
    return max(hero.level - min(levels) + 1, 0) if levels else 0


class Gear(GearRules):
    conditions = GearRules.conditions | FLURRY | _RUNNING

    def offered_conditions(self, hero: Hero) -> list[str]:
        needs = {"flurry": "missile flurry"} | {name: name for name in _RUNNING}
        return [name for name in self.conditions if name not in needs or has_technique(hero, needs[name])]


class Attributes(AttributeRules):
    setters = {"dunce cap": AttributeRules.setters["dunce cap"]}

    def before_items(self, hero: Hero, name: str, tally: Tally) -> None:
        if name != "str":
            return
        gloves, weak = hero.in_slot(Slot.GLOVES), hero.wears("robe of weakness")
        if gloves.name == "gauntlets of power" and not weak:
            tally.become(gloves.label, max(tally.value, STRENGTH_18_100) + gloves.enchantment)
        elif weak and gloves.name != "gauntlets of power":
            tally.become("robe of weakness", 3)


class Armour(nethack_3_4.Armour):
    def changes_shape(self, hero: Hero) -> bool:
        return hero.race in ("doppelganger", "lycanthrope")

    def hero_ac(self, hero: Hero, tally: Tally) -> None:
        dex = hero.attribute("dex")
        tally.add(f"Dex {dex}", -banded(dex, _DEXTERITY_POINTS))
        if hero.role == "Monk" and not (hero.wielded or hero.shield) and hero.suit.name in ("", *ROBES):
            tally.add("a Monk with no weapon, shield or suit but a robe", -min(hero.level // 2 + 2, 11))
        if self.changes_shape(hero) and not hero.suit:
            tally.add("a shape changer with no suit", -(hero.level // 4 + 1))

    def attributes_read(self, hero: Hero) -> set[str]:
        return {"dex"}

    def traits(self, hero: Hero, piece: Piece) -> list[Hashable]:
        traits: list[Hashable] = []
        if hero.role == "Monk" and piece.slot in (Slot.SUIT, Slot.SHIELD) and piece.name not in ROBES:
            traits.append("armoured Monk")
        if piece.slot == Slot.SUIT and self.changes_shape(hero):
            traits.append("suit")
        return traits
