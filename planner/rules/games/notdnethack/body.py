"""Gear, attributes, AC and MC in notdNetHack.

In the game's source: attrib.c, acurr; do_wear.c, base_uac and find_ac; worn.c, magic_negation.
"""

from planner.character.scales import STRENGTH_25
from planner.rules.arithmetic import banded
from planner.rules.games.dnethack import attributes, body, gear
from planner.rules.hero import Hero
from planner.rules.working import Tally


def is_treant(hero: Hero, species: str) -> bool:
    return hero.race == "treant" and hero.build.species == species


def aasimar_kind(hero: Hero) -> str | None:
    """Only a Madman's is known. In other roles it is drawn at the start, and a build does not say which it is."""
    kinds = {"lawful": "seraph", "neutral": "priminal", "chaotic": "cloudface"}
    return kinds.get(hero.profile.alignment) if (hero.race, hero.role) == ("aasimar", "Madman") else None


class Gear(gear.Gear):
    def curses_stick(self, hero: Hero) -> bool:
        return not is_treant(hero, "willow") and super().curses_stick(hero)

    def welded(self, hero: Hero) -> bool:
        return hero.race != "silverfish" and super().welded(hero)


class Attributes(attributes.Attributes):
    set_by_spirits = attributes.Attributes.set_by_spirits | {"Ymir": {"str": STRENGTH_25}}


class Armour(body.Armour):
    def body_points(self, hero: Hero) -> int:
        if hero.race in ("aasimar", "dokkimar"):
            return banded(hero.level, ((1, 1), (7, 2), (21, 3)))
        return {"treant": 3, "etherealoid": hero.level}.get(hero.race) or super().body_points(hero)

    def bare_points(self, hero: Hero) -> int:
        is_bare = hero.race in ("etherealoid", "aasimar", "dokkimar", "octopode")
        return super().bare_points(hero) + (self.body_points(hero) if is_bare else 0)

    def raise_cancellation(self, hero: Hero, tally: Tally) -> None:
        super().raise_cancellation(hero, tally)
        if is_treant(hero, "yew"):
            tally.become("a yew treant", 3)
