"""The `monster-multishot` question: how many missiles a monster fires at once."""

from planner.catalog.item import Item
from planner.character.items import check_weapon
from planner.query.questions.base import Answer, Question, chosen_monster, outcomes_answer
from planner.rules.hero import Hero
from planner.rules.monster_multishot import MonsterShot


class MonsterMultishotQuestion(Question, frozen=True, kw_only=True):
    monster: str
    missile: Item
    launcher: Item | None = None
    monster_race: str | None = None

    def answer(self, hero: Hero) -> Answer:
        missile = hero.held(check_weapon(hero.catalog, self.missile, "missile"))
        launcher = hero.held(self.launcher and check_weapon(hero.catalog, self.launcher, "launcher"))
        monster, race, warnings = chosen_monster(hero, self.monster, self.monster_race)
        volley = hero.rules.monster_multishot.volley(MonsterShot(missile, launcher, monster, race, hero))
        return outcomes_answer(volley, lambda shots: {"shots": shots}) | {"warnings": warnings}
