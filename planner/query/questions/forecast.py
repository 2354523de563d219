"""The `forecast` question: the chance of forgetting a spell that is cast at a steady pace."""

from planner.advice.jobs import finish
from planner.advice.memory.forecast import MAX_TURNS, forecast
from planner.catalog.errors import check_range
from planner.query.questions.base import Answer, QuestionOfSpell, unknown_spell_warning
from planner.rules.hero import Hero


class ForecastQuestion(QuestionOfSpell, frozen=True, kw_only=True):
    cast_every: int
    turns: int

    def answer(self, hero: Hero) -> Answer:
        spell = self.chosen(hero)
        check_range("cast_every", self.cast_every, 1, 100 * MAX_TURNS)
        check_range("turns", self.turns, 0, MAX_TURNS)
        memory = hero.build.spells.get(spell.name, hero.rules.memory.learned)
        risk = finish(forecast(hero, spell, memory, self.cast_every, self.turns))
        return {"p_forgotten": round(risk.p_forgotten, 6)} | unknown_spell_warning(hero, spell)
