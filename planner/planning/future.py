"""The hero at later levels, by the plan's stages and its order of skills."""

from collections.abc import Iterator
from functools import cached_property

from planner.catalog.records import Skills
from planner.character.build import MAX_LEVEL, MAX_POINTS
from planner.character.plan import Loadout, Plan
from planner.character.scales import RANKS, SKILL_LEVELS
from planner.planning.skill_slots import TimedStep, timed_steps
from planner.rules.chance import Distribution, certain
from planner.rules.games import hero_of
from planner.rules.growth import Maximum
from planner.rules.hero import Hero


def _own_maximum(loadout: Loadout, maximum: Maximum) -> int | None:
    return loadout.max_pw if maximum is Maximum.PW else loadout.max_hp


class Future:
    """Its heroes know no spells: `present.hero_in` adds those."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._items = plan.items_by_id()
        unstaged = (loadout for loadout in (plan.loadout, *plan.loadouts) if not plan.is_later_stage(loadout))
        self.present_loadout = next(unstaged, plan.loadout)
        self.now = hero_of(plan.dressed(self.present_loadout, self._items))
        self.levels = range(self.now.level, MAX_LEVEL + 1)
        # Of two stages that begin at one level, the open one counts.
        by_level = {loadout.from_level or 0: loadout for loadout in (*plan.loadouts, plan.loadout)}
        self.stages = {level: by_level[level] for level in self.levels[1:] if level in by_level}

    @cached_property
    def steps(self) -> list[TimedStep]:
        return timed_steps(self.now, self._plan.path)

    @cached_property
    def stage_heroes(self) -> list[Hero]:
        """The hero now and at the start of each stage, with none of the planned skills."""
        return [self.now, *(self._dressed(loadout, level) for level, loadout in self.stages.items())]

    def _dressed(self, loadout: Loadout, level: int) -> Hero:
        return hero_of(self._plan.dressed(loadout, self._items)).changed(level=level)

    @cached_property
    def _untrained(self) -> dict[int, Hero]:
        """As `stage_heroes`, at every level."""
        starts, hero, heroes = {hero.level: hero for hero in self.stage_heroes}, self.now, {}
        for level in self.levels:
            heroes[level] = hero = starts.get(level) or hero.changed(level=level)
        return heroes

    def loadout_at(self, level: int) -> Loadout:
        begun = [loadout for start, loadout in self.stages.items() if start <= level]
        return begun[-1] if begun else self.present_loadout

    def _skills_at(self, level: int, skills: Skills) -> Skills:
        taken = [step for step in self.steps if step.level and step.level <= level]
        higher = [step for step in taken if step.rank > RANKS[skills.get(step.skill, SKILL_LEVELS[0])]]
        return skills | {step.skill: SKILL_LEVELS[step.rank] for step in higher}

    def _gain(self, level: int, maximum: Maximum) -> tuple[Distribution[int], int]:
        """On reaching a level: the roll, and the change that comes of the attributes."""
        before, after, growth = self._untrained[level - 1], self._untrained[level], self.now.rules.growth
        change = growth.from_attributes(after, maximum) - growth.from_attributes(before, maximum)
        return growth.roll(before, maximum), change

    def _typed_at(self, level: int, maximum: Maximum) -> int | None:
        return _own_maximum(self.stages[level], maximum) if level in self.stages else None

    def distributions(self, maximum: Maximum) -> Iterator[tuple[int, Distribution[int]]]:
        """Each level with its exact chances. A stage's own figure starts them afresh."""
        chances = certain(maximum.of(self.now))
        yield self.now.level, chances
        for level in self.levels[1:]:
            roll, change = self._gain(level, maximum)
            typed = self._typed_at(level, maximum)
            chances = chances.plus(roll.plus(certain(change))) if typed is None else certain(typed)
            yield level, chances

    @cached_property
    def _means(self) -> dict[tuple[int, Maximum], float]:
        """The means of `distributions`, which are far quicker to find."""
        means: dict[tuple[int, Maximum], float] = {}
        for maximum in Maximum:
            means[self.now.level, maximum] = mean = float(maximum.of(self.now))
            for level in self.levels[1:]:
                roll, change = self._gain(level, maximum)
                typed = self._typed_at(level, maximum)
                means[level, maximum] = mean = mean + roll.mean() + change if typed is None else typed
        return means

    def likely(self, level: int, maximum: Maximum) -> int:
        """The average, rounded."""
        return round(self._means[level, maximum])

    def hero_at(self, level: int, loadout: Loadout | None = None) -> Hero:
        """Rested, with the planned skills and the likely max Pw and HP; in that level's loadout, or else `loadout`."""
        level = max(level, self.now.level)
        usual, growth = self._untrained[level], self.now.rules.growth
        hero = usual if loadout is None or loadout == self.loadout_at(level) else self._dressed(loadout, level)

        def most(maximum: Maximum) -> int:
            typed = _own_maximum(loadout, maximum) if loadout and loadout.from_level == level else None
            by_gear = 0
            if hero is not usual:
                by_gear = growth.from_attributes(hero, maximum) - growth.from_attributes(usual, maximum)
            return min(max(self.likely(level, maximum) + by_gear, 0), MAX_POINTS) if typed is None else typed

        pw, hp = most(Maximum.PW), most(Maximum.HP)
        return hero.changed(skills=self._skills_at(level, hero.build.skills), pw=pw, max_pw=pw, hp=hp, max_hp=hp)
