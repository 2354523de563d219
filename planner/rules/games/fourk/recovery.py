"""Pw and HP regeneration in Fourk (allmain.c, you_moved, deluxe_sylph_healing; role.c, can_draw_from_environment)."""

from msgspec.structs import replace

from planner.catalog.records import Slot
from planner.rules.casting import WEAK
from planner.rules.hero import Hero
from planner.rules.recovery import RecoveryRules
from planner.rules.regeneration import Regeneration, by_turn, every
from planner.rules.working import Working

# By the turn's number modulo 16: the sixteenths of a point from which that turn gives one more.
_PLACES = (8, 16, 1, 9, 5, 13, 3, 11, 7, 15, 2, 10, 6, 14, 4, 12)
_GROUND = "on natural ground, and at a cost in nutrition"


def _why_a_sylph_cannot_draw(hero: Hero) -> str | None:
    if hero.in_slot(Slot.BOOTS):
        return "a sylph must be barefoot"
    if "levitation" in hero.properties:
        return "a sylph must touch the ground"
    if hero.build.nutrition <= WEAK:
        return "a sylph must not be Weak"
    for piece in hero.armour:
        if piece.material.name not in ("wood", "cloth"):
            return f"a sylph's armour must be wood or cloth, and your {piece.label} is {piece.material.name}"
    return None


class Recovery(RecoveryRules):
    hp_base = 48

    def burden_stops_pw(self, hero: Hero) -> bool:
        return True

    def what_stops_pw(self, hero: Hero) -> str | None:
        return _why_a_sylph_cannot_draw(hero) if hero.race == "sylph" else super().what_stops_pw(hero)

    def pw_pace(self, hero: Hero, working: Working) -> Regeneration:
        wisdom, pace = hero.attribute("wis"), 3 if hero.race == "sylph" else 2
        product = hero.level * wisdom * pace
        tally = working.tally("Pw in 16 turns", f"1 + XL {hero.level} × Wis {wisdom} × {pace} / 8", 1 + product // 8)
        if "energy regeneration" in hero.properties:
            tally.become("energy regeneration divides by 4, not by 8", 1 + product // 4)
        whole, spare = divmod(tally.value, 16)
        return by_turn((whole + (place <= spare) for place in _PLACES), _GROUND if hero.race == "sylph" else "")

    def what_stops_hp(self, hero: Hero) -> str | None:
        return _why_a_sylph_cannot_draw(hero) if hero.race == "sylph" else None

    def hp_pace(self, hero: Hero, working: Working) -> Regeneration:
        if hero.race != "sylph":
            return super().hp_pace(hero, working)
        gain = self.seasoned_gain(max(hero.level, 11), hero.attribute("con"))
        tally = working.tally("The most HP on every third turn", "a sylph, by XL and Con", gain.span()[1])
        tally.remark("each other turn gives 1 HP")
        return replace(every(3, gain, otherwise=1), caveat=_GROUND)
