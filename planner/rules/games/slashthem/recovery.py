"""Pw and HP regeneration in SlashTHEM, where only the incantifier differs (allmain.c, moveloop; eat.c, gethungry)."""

from planner.catalog.records import Slot
from planner.character.build import Burden
from planner.rules.chance import either
from planner.rules.games.slashem_0_0_7 import recovery as slashem
from planner.rules.hero import Hero
from planner.rules.regeneration import Regeneration, by_turn, stopped
from planner.rules.working import SILENT, Working

_FEEDS = "an incantifier must feed on magic"


class Recovery(slashem.Recovery):
    def what_stops_pw(self, hero: Hero) -> str | None:
        return _FEEDS if hero.race == "incantifier" and "energy regeneration" not in hero.properties else None

    def pw(self, hero: Hero, working: Working = SILENT) -> Regeneration:
        """An incantifier's wait is worked out from its mean gain, less its mean hunger."""
        pace = super().pw(hero, working)
        if hero.race != "incantifier" or not pace.per_turn:
            return pace
        net = pace.per_turn - sum(self.hunger_for_pw(hero, turn) for turn in range(20)) / 20
        if net <= 0:
            return stopped("hunger takes it back as fast as it comes")
        return Regeneration((tuple(either(net % 1, int(net) + 1, int(net))),), "roughly, as hunger takes some back")

    def what_stops_hp(self, hero: Hero) -> str | None:
        lacks = hero.race == "incantifier" and "regeneration" not in hero.properties
        return "an incantifier heals only with regeneration" if lacks else None

    def hp_pace(self, hero: Hero, working: Working) -> Regeneration:
        return by_turn([1]) if hero.race == "incantifier" else super().hp_pace(hero, working)

    def loses_pw(self, hero: Hero) -> bool:
        return hero.race == "incantifier" or super().loses_pw(hero)

    def hunger_for_pw(self, hero: Hero, turn: int) -> int:
        if hero.race != "incantifier":
            return 0
        if turn % 2:
            own = "regeneration" in hero.intrinsics or any("regeneration" in piece.grants for piece in hero.worn)
            return own + hero.burden_reaches(Burden.STRESSED)
        rings = [piece.enchantment != 0 or not piece.row.enchantable for piece in hero.worn if piece.slot == Slot.RING]
        by_place = {
            8: bool(hero.in_slot(Slot.AMULET)),
            16: hero.has("amulet"),
            **dict(zip((12, 4), rings, strict=False)),
        }
        return (turn % 10 == 0) + len(hero.properties & {"hunger", "conflict"}) + by_place.get(turn % 20, False)
