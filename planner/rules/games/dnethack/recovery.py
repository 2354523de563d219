"""Pw and HP regeneration in dNetHack (allmain.c, you_regen_pw)."""

from planner.catalog.records import Slot
from planner.rules.hero import Hero
from planner.rules.recovery import RecoveryRules, Regeneration, steady


class Recovery(RecoveryRules):
    # Pw in 90 turns.
    role_bonuses = {"Madman": 9, "Healer": 6, "Priest": 6, "Valkyrie": 3}
    race_bonuses = {"gnome": 12, "elf": 7, "myrkalfr": 7}

    def pw(self, hero: Hero) -> Regeneration:
        if hero.race == "incantifier":
            return Regeneration(0, caveat="an incantifier must feed on magic")
        points = max(1, hero.level + hero.attribute("wis") - 10)
        if hero.role == "Wizard":
            helm = hero.in_slot(Slot.HELM)
            points = 2 * points + 10 + (helm.enchantment if helm.name == "cornuthaum" else 0)
        points += self.role_bonuses.get(hero.role, 0) + self.race_bonuses.get(hero.race, 0)
        if hero.race == "drow":
            points += 8 if hero.profile.gender == "female" else 4
        points = max(points, 1) + (90 if "energy regeneration" in hero.properties else 0)
        return steady(points, 90, "only while asleep" if hero.race.endswith("android") else "")

    def hp(self, hero: Hero) -> Regeneration | None:
        return None
