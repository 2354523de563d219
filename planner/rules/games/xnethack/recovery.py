"""Pw regeneration in xNetHack (allmain.c, regen_pw)."""

from planner.rules.chance import either
from planner.rules.games.nethack_5_0 import recovery as nethack_5_0
from planner.rules.hero import Hero
from planner.rules.regeneration import Regeneration, every
from planner.rules.working import Working


class Recovery(nethack_5_0.Recovery):
    def burden_stops_pw(self, hero: Hero) -> bool:
        return True

    def pw_pace(self, hero: Hero, working: Working) -> Regeneration:
        wisdom = hero.attribute("wis")
        tally = working.tally("Pw in 300 turns, on average", f"9 × XL {hero.level}", 9 * hero.level)
        tally.add(f"9 × Wis {wisdom}", 9 * wisdom)
        tally.add("a Wizard", 100 if hero.role == "Wizard" else 0)
        tally.add("energy regeneration", 300 if "energy regeneration" in hero.properties else 0)
        sure, spare = divmod(tally.value, 300)
        return every(1, either(spare / 300, sure + 1, sure))
