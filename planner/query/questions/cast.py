"""The `cast` question: what one try at casting a spell may do."""

from msgspec.structs import replace

from planner.query.questions.base import Answer, QuestionOfSpell, outcomes_answer, unknown_spell_warning
from planner.rules import casting
from planner.rules.chance import Distribution
from planner.rules.hero import Hero


class CastQuestion(QuestionOfSpell, frozen=True, kw_only=True):
    from_health: bool = False

    def answer(self, hero: Hero) -> Answer:
        spell, rules = self.chosen(hero), hero.rules

        def remembered(attempt: casting.Attempt) -> Distribution[casting.Attempt]:
            if attempt.result != casting.CastResult.CAST:
                return Distribution([(attempt, 1.0)])
            return rules.memory.after_cast(hero, spell, attempt.memory).map(lambda m: replace(attempt, memory=m))

        def describe(attempt: casting.Attempt) -> Answer:
            if attempt.result == casting.CastResult.DIED:
                return {"result": attempt.result}
            fed = {"nutrition": attempt.nutrition} if rules.casting.has_nutrition(hero) else {}
            return {
                "result": attempt.result,
                "pw": attempt.pw,
                "hp": attempt.hp,
                **fed,
                "memory": attempt.memory,
            }

        answer = outcomes_answer(rules.casting.outcomes(hero, spell, self.from_health).bind(remembered), describe)
        return answer | unknown_spell_warning(hero, spell)
