"""Pw and HP regeneration in Hack'EM (allmain.c, moveloop, regen_hp and vamp_can_regen)."""

from planner.rules.games.evilhack import recovery as evilhack
from planner.rules.hero import Hero


class Recovery(evilhack.Recovery):
    hated = evilhack.Recovery.hated | {"vampire": "silver"}
    reads_healthstones = True

    def what_stops_pw(self, hero: Hero) -> str | None:
        if hero.role == "Necromancer":
            return "a Necromancer gains Pw only from the spirits of the slain"
        return super().what_stops_pw(hero)

    def what_stops_hp(self, hero: Hero) -> str | None:
        return "you wear a poisonous cloak" if hero.wears("poisonous cloak") else super().what_stops_hp(hero)
