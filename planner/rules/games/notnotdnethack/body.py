"""Gear, attributes, AC and MC in notnotdNetHack (do_wear.c, base_uac and find_ac; worn.c, magic_negation)."""

from planner.rules.games.notdnethack import body as notdnethack
from planner.rules.hero import Hero


class Gear(notdnethack.Gear):
    properties = ("brilliance", "blasting", "phasing")


class Armour(notdnethack.Armour):
    def body_points(self, hero: Hero) -> int:
        return {"octopode": hero.level // 2, "parasitized android": 6}.get(hero.race) or super().body_points(hero)
