"""The `technique` question: one use of a technique that touches Pw or spells."""

from itertools import product

from planner.catalog.errors import InputError, check_range
from planner.catalog.names import choose
from planner.character.build import MAX_TURN
from planner.query.questions.base import Answer, Question
from planner.rules.hero import Hero
from planner.rules.techniques import TechniqueResult, TechniqueTry


class TechniqueQuestion(Question, frozen=True, kw_only=True):
    technique: str
    spell: str | None = None
    beside: str | None = None
    waiting: int = 0

    def answer(self, hero: Hero) -> Answer:
        use = hero.rules.techniques.use(self._attempt(hero))
        if use.result == TechniqueResult.REFUSED:
            return {"outcomes": [{"result": use.result, "p": 1.0}], "reason": use.reason}
        same: Answer = {"result": use.result, "level": use.level, "max_pw": use.max_pw}
        if use.memory is not None:
            same["memory"] = use.memory
        rolls = product(use.pw, use.turns, use.wait)
        outcomes = [
            {**same, "pw": pw, "turns": runs, "wait": wait, "p": p * q * r} for (pw, p), (runs, q), (wait, r) in rolls
        ]
        return {"outcomes": outcomes} | ({"reason": use.reason} if use.reason else {})

    def _attempt(self, hero: Hero) -> TechniqueTry:
        rules = hero.rules.techniques
        if not rules.names:
            return TechniqueTry(hero, self.technique)
        name = choose("technique", "technique that touches Pw or spells", self.technique, rules.names)
        check_range("waiting", self.waiting, 0, MAX_TURN)
        if name == "reinforce memory" and self.spell is None:
            raise InputError("spell: this field is missing.")
        spell = self.spell and hero.catalog.spells.require("spell", self.spell).name
        beside = self.beside and choose("beside", "terrain", self.beside, rules.terrains)
        return TechniqueTry(hero, name, spell, beside, self.waiting)
