"""DR, blows and the load in notnotdNetHack (do_wear.c, base_nat_udr; hack.c, weight_cap)."""

from planner.rules.games.dnethack import blows
from planner.rules.games.notdnethack import defence as notdnethack
from planner.rules.hero import Hero
from planner.rules.working import Tally


class Reduction(notdnethack.Reduction):
    def natural(self, hero: Hero, part: str) -> int:
        return super().natural(hero, part) + (hero.level // 10 if hero.race == "octopode" else 0)


class Hits(blows.Hits):
    acid_oozes = ()


class Load(notdnethack.Load):
    builds = notdnethack.Load.builds | {"octopode": (3, 2)}

    def limit(self, hero: Hero, tally: Tally) -> int:
        most = super().limit(hero, tally)
        if hero.race != "gnome":
            return most
        tally.add("a gnome", 400)
        return max(most, tally.value)
