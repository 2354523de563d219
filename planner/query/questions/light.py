"""The `light` question: the squares that a spell or wand of light lights."""

from planner.query.questions.base import Answer, QuestionOfSource
from planner.rules.hero import Hero


class LightQuestion(QuestionOfSource, frozen=True, kw_only=True):
    def answer(self, hero: Hero) -> Answer:
        glow = hero.rules.light.glow(hero, *self.source_and_buc())
        flags = {"level": glow.radius is None, "darkens": glow.darkens, "explodes": glow.explodes}
        return ({"rows": glow.rows} if glow.radius else {}) | {name: True for name, on in flags.items() if on}
