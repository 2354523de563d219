"""The properties that a role or race gives by level (attrib.c, adjabil)."""

from planner.catalog.catalog import Catalog
from planner.rules.hero import Hero

# Rules read these beside those that stop an attack.
_ALSO_READ = ("regeneration", "energy regeneration", "invisibility", "reflection", "levitation", "half physical damage")


def intrinsics_that_count(catalog: Catalog) -> list[str]:
    """Those that can change one of the planner's figures."""
    stoppers = {name for kind in catalog.attack_kinds.values() for name in kind.stopped_by}
    return [name for name in catalog.intrinsics if name in stoppers or name in _ALSO_READ]


class IntrinsicRules:
    """A role's or race's properties come from its row, and from `by_role` and `by_race` where the rows have none."""

    # Both tables are model-written from memory, and unchecked.
    by_role = {
        "Barbarian": {"poison resistance": 1},
        "Healer": {"poison resistance": 1},
        "Monk": {
            "sleep resistance": 1,
            "poison resistance": 3,
            "fire resistance": 11,
            "cold resistance": 13,
            "shock resistance": 15,
        },
        "Priest": {"fire resistance": 20},
        "Tourist": {"poison resistance": 20},
        "Valkyrie": {"cold resistance": 1},
    }
    by_race = {"elf": {"sleep resistance": 4}, "orc": {"poison resistance": 1}}
    eating_gives_for_good = True  # And whole, so that its message can be trusted.
    can_be_partial = False  # A resistance from eating comes a share at a time.

    def levels(self, hero: Hero) -> dict[str, int]:
        """Each property that this hero has or will have, and the XL at which it comes."""
        role, race = hero.profile.role, hero.profile.race
        levels: dict[str, int] = {}
        for given in (role.innate, race.innate, self.by_role.get(role.name, {}), self.by_race.get(race.name, {})):
            for name, level in given.items():
                levels[name] = min(level, levels.get(name, level))
        return levels

    def innate(self, hero: Hero) -> frozenset[str]:
        return frozenset([name for name, level in self.levels(hero).items() if hero.level >= level])
