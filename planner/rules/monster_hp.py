"""The HP of a new monster (makemon.c, newmonhp, golemhp and monhp_per_lvl)."""

from planner.rules.hero import Hero
from planner.rules.rolls import Roll, flat, rolled
from planner.rules.targets import Target

HIT_DICE = "A die for each level"
ONE_LEVEL = "The HP of one of its levels"
RIDER = "A Rider's HP"
LEVEL_0 = "At level 0"


def golems(**hp_by_material: int) -> dict[str, int]:
    return {f"{material.replace('_', ' ')} golem": hp for material, hp in hp_by_material.items()}


class MonsterHpRules:
    golem_hp = golems(straw=20, paper=20, rope=30, leather=40, gold=40, flesh=40) | golems(
        wood=50, clay=50, stone=60, glass=60, iron=80
    )

    def roll(self, hero: Hero, target: Target) -> Roll:
        monster = target.monster
        if "golem" in monster.traits:
            return flat("A golem's HP is fixed", self.golem_hp[monster.name])
        if "rider" in monster.traits:
            return self.rider(target)
        if monster.level > 49:
            return flat("Its HP is fixed", self.fixed(target))
        if "adult dragon" in monster.traits and target.level:  # At level 0, HP for each level would leave it none.
            return self.dragon(hero, target)
        return self.ordinary(hero, target)

    def rider(self, target: Target) -> Roll:
        return rolled(RIDER, 10, 8)

    def fixed(self, target: Target) -> int:
        """A level above 49 in the game's table is a code for so many HP."""
        return 2 * (target.monster.level - 6)

    def dragon(self, hero: Hero, target: Target) -> Roll:
        return rolled(HIT_DICE, target.level, 4).plus("A dragon has 4 more for each level", 4 * target.level)

    def ordinary(self, hero: Hero, target: Target) -> Roll:
        return self.by_level(hero, target) if target.level else rolled(LEVEL_0, 1, 4)

    def by_level(self, hero: Hero, target: Target) -> Roll:
        return rolled(HIT_DICE, target.level, *self.hit_die(target))

    def hit_die(self, target: Target) -> tuple[int, ...]:
        """The sides that it may have."""
        return (8,)

    def of_one_level(self, target: Target) -> Roll:
        """What drain life takes with a level."""
        monster = target.monster
        if "golem" in monster.traits:
            return flat(ONE_LEVEL, self.golem_hp[monster.name] // monster.level)
        if monster.level > 49:
            return rolled(ONE_LEVEL, 1, 4).plus("A mighty monster", 4)
        if "adult dragon" in monster.traits:
            return self.of_dragon_level(target)
        return self.of_ordinary_level(target)

    def of_dragon_level(self, target: Target) -> Roll:
        return rolled(ONE_LEVEL, 1, 5).plus("A dragon", 3)

    def of_ordinary_level(self, target: Target) -> Roll:
        return rolled(ONE_LEVEL, 1, *(self.level_die(target) if target.level else (4,)))

    def level_die(self, target: Target) -> tuple[int, ...]:
        return self.hit_die(target)
