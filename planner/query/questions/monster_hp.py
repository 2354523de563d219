"""The `monster-hp` question: the HP of a new monster. The other questions about a monster build on its keys."""

from planner.catalog.errors import check_range
from planner.catalog.records import Spell
from planner.character.plan import MAX_MONSTER_LEVEL
from planner.query.questions.base import Answer, Question, chosen_monster, outcomes_answer
from planner.rules.hero import Hero
from planner.rules.targets import Target


class QuestionOfMonster(Question, frozen=True, kw_only=True):
    monster: str
    monster_level: int | None = None
    monster_race: str | None = None

    def target_and_warnings(self, hero: Hero, spell: Spell | None = None) -> tuple[Target, list[str]]:
        monster, race, warnings = chosen_monster(hero, self.monster, self.monster_race)
        level = hero.rules.targets.usual_level(monster) if self.monster_level is None else self.monster_level
        check_range("monster_level", level, 0, MAX_MONSTER_LEVEL)
        target = Target(monster, level, race)
        if why := hero.rules.targets.not_exact(hero, target, spell):
            warnings.append(f"Not exact for the {monster.name}: {why}.")
        return target, warnings


class MonsterHpQuestion(QuestionOfMonster, frozen=True, kw_only=True):
    def answer(self, hero: Hero) -> Answer:
        target, warnings = self.target_and_warnings(hero)
        chances = hero.rules.monster_hp.roll(hero, target).chances
        return outcomes_answer(chances, lambda hp: {"hp": hp}) | {"warnings": warnings}
