"""How much the hero can carry, and the burden of a load (hack.c, weight_cap and calc_capacity)."""

from planner.character.build import Burden
from planner.rules.arithmetic import banded
from planner.rules.hero import Hero
from planner.rules.working import SILENT, Tally, Working

# Str from 18/01 to 21, on its long scale, as attrib.c's acurrstr counts it.
_GREAT_STRENGTH = ((19, 19), (50, 20), (100, 21))


class LoadRules:
    per_point = 25  # Of Str and Con.
    most = 1_000
    levitation_helps = True

    def capacity(self, hero: Hero, working: Working = SILENT) -> int:
        """The most that the hero can carry unencumbered."""
        strength, con = self.strength(hero), hero.attribute("con")
        label = f"{self.per_point} × ({strength} for Str + Con {con}) + 50"
        tally = working.tally("Carrying capacity", label, self.per_point * (strength + con) + 50)
        most = self.limit(hero, tally)
        tally.hold(None, most)
        if self.levitation_helps and "levitation" in hero.properties:
            tally.become("levitation", most)
        self.after_limit(hero, tally, most)
        tally.hold(1, None)
        return tally.value

    def strength(self, hero: Hero) -> int:
        value = hero.attribute("str")
        return value if value <= 18 else value - 100 if value > 121 else banded(value, _GREAT_STRENGTH)

    def limit(self, hero: Hero, tally: Tally) -> int:
        """The most that Str and Con can give. A body that changes it also adds its own part to the tally."""
        return self.most

    def after_limit(self, hero: Hero, tally: Tally, most: int) -> None:
        pass

    def burden(self, hero: Hero, weight: int) -> Burden:
        capacity, burdens = self.capacity(hero), list(Burden)
        return burdens[min(1 + (weight - capacity) * 2 // capacity, 5)] if weight > capacity else Burden.UNENCUMBERED

    def room(self, hero: Hero) -> int:
        """The weight that is left for the pack before Burdened, beside the armour and the weapon in hand."""
        return self.capacity(hero) - hero.weight - hero.wielded.weight
