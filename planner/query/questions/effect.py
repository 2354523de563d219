"""The `effect` question: what one successful cast does for the hero."""

from planner.catalog.errors import InputError
from planner.query.questions.base import Answer, QuestionOfSpell, outcomes_answer
from planner.rules.chance import certain
from planner.rules.effects import EffectUnit
from planner.rules.hero import Hero


class EffectQuestion(QuestionOfSpell, frozen=True, kw_only=True):
    def answer(self, hero: Hero) -> Answer:
        spell = self.chosen(hero)
        effect = hero.rules.effects.on_hero(hero, spell)
        if effect is None:
            raise InputError(f"spell: {spell.name} neither heals the hero nor lasts for a time.")
        key = "healed" if effect.measure == EffectUnit.HEALING else "turns"
        return outcomes_answer(certain(None) if effect.roll is None else effect.roll.chances, lambda n: {key: n})
