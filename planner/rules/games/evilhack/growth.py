"""Max Pw and HP by level in EvilHack."""

from planner.rules.growth import GrowthRules
from planner.rules.hero import Hero


class Growth(GrowthRules):
    pw_factors = GrowthRules.pw_factors | {"Druid": (2, 1), "Infidel": (3, 2)}

    def is_unlettered_caveman(self, hero: Hero) -> bool:
        return hero.role == "Caveman" and not hero.has("literate")

    def caveman_hp(self, level: int) -> tuple[int, int]:
        """attrib.c, newhp."""
        return (1, 3) if level < 3 else (2, 4) if level < 10 else (2, 6) if level < 18 else (4, 8)

    def extra_hp(self, hero: Hero) -> list[tuple[int, int]]:
        extras = [self.caveman_hp(hero.level)] if self.is_unlettered_caveman(hero) else []
        return [*extras, (2, 4)] if hero.race == "aasimar" else extras

    def notes(self, hero: Hero) -> list[str]:
        notes = []
        if self.is_unlettered_caveman(hero):
            notes.append('Max HP counts the bonus of a Caveman who has never read. Tick "literate" once you have.')
        if hero.race == "aasimar":
            notes.append("Max HP counts the bonus of an aasimar who has never abused alignment.")
        return notes
