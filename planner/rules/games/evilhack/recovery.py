"""Pw and HP regeneration in EvilHack (allmain.c, moveloop, regen_hp, elf_can_regen and orc_can_regen)."""

from msgspec.structs import replace

from planner.catalog.records import Slot
from planner.rules.games.shared.recovery import is_own_quest_artifact, touching, unless_jewellery_is
from planner.rules.hero import Hero
from planner.rules.piece import Piece
from planner.rules.recovery import RecoveryRules
from planner.rules.regeneration import Regeneration
from planner.rules.working import Working


def _next_to_skin(hero: Hero) -> list[Piece]:
    slots = [Slot.HELM, Slot.GLOVES, Slot.BOOTS, Slot.SHIRT, Slot.RING]
    if not hero.in_slot(Slot.SHIRT):
        slots += [Slot.SUIT] if hero.suit else [Slot.CLOAK, Slot.AMULET]
    if not hero.in_slot(Slot.GLOVES):
        slots += [Slot.SHIELD, Slot.HELD]
    return [piece for piece in (*hero.worn, hero.wielded) if piece.slot in slots]


class Recovery(RecoveryRules):
    pw_paces = {"Wizard": 3, "Infidel": 3}
    hated = {"elf": "iron", "drow": "iron", "orc": "mithril"}

    def doubles_pw_interval(self, hero: Hero) -> list[str]:
        reasons = {"a drow in the light": hero.race == "drow", "a Druid with no mistletoe": hero.role == "Druid"}
        return [reason for reason, holds in reasons.items() if holds]

    def pw_pace(self, hero: Hero, working: Working) -> Regeneration:
        pace = super().pw_pace(hero, working)
        if "energy regeneration" in hero.properties:
            return pace
        if hero.role == "Infidel" and hero.carries("The Idol of Moloch"):
            return replace(pace, caveat="less with the Idol, by as much as your alignment record allows")
        if hero.role == "Druid":
            return replace(pace, caveat="half as long if you carry mistletoe, and less with 5 or more")
        return replace(pace, caveat="half as long on an unlit square") if hero.race == "drow" else pace

    def what_stops_hp(self, hero: Hero) -> str | None:
        is_spared = hero.has("amulet") or hero.has("imbued") or hero.wears("helm of opposite alignment")
        if hero.role == "Infidel" and not is_spared:
            return "an Infidel heals only while carrying the Amulet, or once the Idol is imbued"
        if hero.wielded.artifact.name.endswith("Wand of Orcus"):
            return "you wield the Wand of Orcus"
        for piece in _next_to_skin(hero) if hero.race in self.hated else ():
            is_own = piece.slot in (Slot.HELM, Slot.HELD) and is_own_quest_artifact(hero, piece)
            if piece.material.name == self.hated[hero.race] and not is_own:
                return touching(piece, piece.material.name)
        return None

    def hp_slowness(self, hero: Hero) -> int:
        return 3 if hero.race == "drow" else 1

    def hp_pace(self, hero: Hero, working: Working) -> Regeneration:
        caveats = ["less on an unlit square"] if hero.race == "drow" else []
        if hero.role == "Druid":
            caveats.append("less on grass or beside a tree")
        if hero.race in self.hated and any(piece.slot in (Slot.RING, Slot.AMULET) for piece in _next_to_skin(hero)):
            caveats.append(unless_jewellery_is(self.hated[hero.race]))
        return replace(super().hp_pace(hero, working), caveat="; ".join(caveats))
