"""The `sleep` question: how long one hit of a sleep ray puts a monster to sleep."""

from planner.catalog.errors import check_range
from planner.query.questions.base import Answer, QuestionOfSource, chosen_monster, outcomes_answer
from planner.rules.hero import Hero
from planner.rules.sleep import UNTIL_WOKEN
from planner.rules.targets import Target


class SleepQuestion(QuestionOfSource, frozen=True, kw_only=True):
    monster: str
    monster_level: int | None = None
    monster_race: str | None = None

    def answer(self, hero: Hero) -> Answer:
        rules = hero.rules.sleep
        monster, race, warnings = chosen_monster(hero, self.monster, self.monster_race)
        level = hero.rules.targets.usual_level(monster) if self.monster_level is None else self.monster_level
        check_range("monster_level", level, 0, 1_000)
        ray = rules.ray(hero, *self.source_and_buc())
        blast = {"explodes": True} if ray.explodes else {}
        turns = rules.turns(ray, Target(monster, level, race))
        answer = outcomes_answer(turns, lambda slept: {"turns": None if slept == UNTIL_WOKEN else slept, **blast})
        return answer | {"warnings": warnings}
