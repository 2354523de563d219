"""Pw and HP regeneration in FIQHack (allmain.c, you_moved; monmove.c, regen_rate and regeneration_by_rate)."""

from planner.rules.hero import Hero
from planner.rules.recovery import RecoveryRules
from planner.rules.regeneration import Regeneration, by_turn
from planner.rules.working import Tally, Working


def _at_rate(tally: Tally) -> Regeneration:
    tally.hold(1, None)
    return by_turn((turn + 1) * tally.value // 100 - turn * tally.value // 100 for turn in range(100))


class Recovery(RecoveryRules):
    def burden_stops_pw(self, hero: Hero) -> bool:
        return True

    def pw_pace(self, hero: Hero, working: Working) -> Regeneration:
        wisdom = hero.attribute("wis")
        tally = working.tally("Pw in 100 turns", f"4 × XL {hero.level}", 4 * hero.level)
        tally.add(f"2 × Wis {wisdom}", 2 * wisdom if wisdom > 3 else 0)
        tally.add("a Wizard", 33 if hero.role == "Wizard" else 0)
        tally.add("energy regeneration", 100 if "energy regeneration" in hero.properties else 0)
        return _at_rate(tally)

    def hp_pace(self, hero: Hero, working: Working) -> Regeneration:
        con = hero.attribute("con")
        tally = working.tally("HP in 100 turns", f"3 × XL {hero.level}", 3 * hero.level)
        tally.add(f"3 × (Con {con} − 5)", 3 * (con - 5))
        tally.add("a Healer", 33 if hero.role == "Healer" else 0)
        tally.add("regeneration", 100 if "regeneration" in hero.properties else 0)
        return _at_rate(tally)
