"""The `multishot` question: how many missiles the hero fires at once."""

from planner.catalog.errors import check_range
from planner.catalog.item import Item
from planner.catalog.names import choose
from planner.character.items import MAX_COUNT, check_weapon
from planner.query.doubts import doubt_warnings
from planner.query.questions.base import Answer, Question, outcomes_answer
from planner.rules.accuracy import FigureKind
from planner.rules.hero import Hero
from planner.rules.multishot import FiringMode, shot_of


class MultishotQuestion(Question, frozen=True, kw_only=True):
    missile: Item
    limit: int | None = None
    mode: str = "auto"

    def answer(self, hero: Hero) -> Answer:
        if self.limit is not None:
            check_range("limit", self.limit, 0, MAX_COUNT)
        missile = hero.held(check_weapon(hero.catalog, self.missile, "missile"))
        shot = shot_of(hero, missile, self.limit or None, choose("mode", "mode", self.mode, tuple(FiringMode)))
        warnings = doubt_warnings(hero.rules.accuracy.missile_doubts(missile.name), (FigureKind.VOLLEY,))
        answer = outcomes_answer(hero.rules.multishot.volley(shot), lambda shots: {"shots": shots})
        return answer | {"warnings": warnings}
