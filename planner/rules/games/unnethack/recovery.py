"""HP regeneration in UnNetHack (allmain.c, regen_hp and which_obj_prevents_regeneration)."""

from msgspec.structs import replace

from planner.catalog.records import Slot
from planner.rules.games.shared.recovery import HealsByChance, is_own_quest_artifact, touching
from planner.rules.hero import Hero
from planner.rules.regeneration import Regeneration
from planner.rules.working import Working

_HATED = {"elf": "iron", "vampire": "silver"}


class Recovery(HealsByChance):
    def what_stops_hp(self, hero: Hero) -> str | None:
        if not (hated := _HATED.get(hero.race)):
            return None
        shirt, gloves = hero.in_slot(Slot.SHIRT), hero.in_slot(Slot.GLOVES)
        touched = [] if gloves else [hero.wielded, hero.shield]
        if hero.race == "elf":
            touched += [hero.in_slot(Slot.HELM), gloves, hero.in_slot(Slot.BOOTS)]
            if not shirt:
                touched.append(hero.suit or hero.in_slot(Slot.AMULET))
        for piece in touched:
            is_spared = is_own_quest_artifact(hero, piece) and (hero.race == "elf") != (piece.slot == Slot.SHIELD)
            # Every amulet is iron.
            if (piece.material.name == hated or piece.slot == Slot.AMULET) and not is_spared:
                return touching(piece, hated)
        return None

    def hp_pace(self, hero: Hero, working: Working) -> Regeneration:
        pace = super().hp_pace(hero, working)
        if hero.race in _HATED and hero.in_slot(Slot.RING):
            return replace(pace, caveat=f"unless a ring that you wear is {_HATED[hero.race]}")
        return pace
