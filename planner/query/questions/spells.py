"""The `spells` question: AC, MC, attributes and every spell's Fail."""

from planner.advice.unidentified import Ranges
from planner.character.scales import from_scale
from planner.query.questions.base import Answer, Question, fail_or_cost_answer
from planner.rules.failure import MenuColumn
from planner.rules.hero import Hero


class SpellsQuestion(Question, frozen=True, kw_only=True):
    def answer(self, hero: Hero) -> Answer:
        failure, spells = hero.rules.failure, hero.catalog.spells
        answer: Answer = {"ac": hero.ac, "mc": hero.mc}
        answer |= {name: from_scale(name, hero.attribute(name)) for name in hero.rules.attributes.shown(hero)}
        answer["fail"] = {name: failure.fail(hero, spell) for name, spell in spells.items()}
        if failure.menu_column != MenuColumn.FAIL:
            answer[failure.menu_column.value] = {
                name: fail_or_cost_answer(failure.fail_or_cost(hero, spell)) for name, spell in spells.items()
            }
        if (ranges := Ranges(hero)).pieces:
            answer["ac_range"] = list(ranges.ac)
            answer["fail_range"] = {name: list(ranges.fail(spell)) for name, spell in spells.items()}
            if failure.menu_column != MenuColumn.FAIL:
                answer[f"{failure.menu_column}_range"] = {
                    name: list(map(fail_or_cost_answer, ranges.fail_or_cost(spell))) for name, spell in spells.items()
                }
        return answer
