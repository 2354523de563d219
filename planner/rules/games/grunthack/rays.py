"""The targets of spells in GruntHack, where a monster has a race (mondata.c, set_mon_data)."""

from planner.rules.hero import Hero
from planner.rules.targets import Target, TargetRules


class Targets(TargetRules):
    def resistances(self, hero: Hero, target: Target) -> tuple[str, ...]:
        race = hero.catalog.monster_races.get(target.race or "")
        return tuple(dict.fromkeys((*target.monster.resists, *(race.resists if race else ()))))

    def traits(self, hero: Hero, target: Target) -> tuple[str, ...]:
        traits = super().traits(hero, target)
        return (*traits, "human") if target.race == "human" else traits
