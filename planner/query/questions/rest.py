"""The `rest` question: the Pw or HP that standing still brings back."""

from planner.catalog.errors import check_range
from planner.catalog.names import choose
from planner.query.doubts import doubt_warnings
from planner.query.questions.base import Answer, Question, outcomes_answer
from planner.rules.accuracy import FigureKind
from planner.rules.growth import Maximum
from planner.rules.hero import Hero

MAX_TURNS = 10_000


class RestQuestion(Question, frozen=True, kw_only=True):
    of: str
    turns: int

    def answer(self, hero: Hero) -> Answer:
        which, rules = Maximum(choose("of", "kind of points", self.of, tuple(Maximum))), hero.rules.recovery
        check_range("turns", self.turns, 0, MAX_TURNS)
        answer = outcomes_answer(rules.gained(hero, which, self.turns), lambda gained: {"gained": gained})
        pace = rules.pw(hero) if which == Maximum.PW else rules.hp(hero)
        figure = FigureKind.PW_REGENERATION if which == Maximum.PW else FigureKind.HP_REGENERATION
        answer["warnings"] = doubt_warnings(hero.doubts, (figure,))
        return answer | ({} if pace.per_turn else {"stopped_by": pace.caveat})
