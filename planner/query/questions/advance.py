"""The `advance` question: the slots and practice that a skill's next rank needs."""

from planner.catalog.catalog import UNTABLED_SKILLS
from planner.catalog.errors import InputError
from planner.catalog.names import choose
from planner.character.scales import SKILL_LEVELS
from planner.query.questions.base import Answer, Question
from planner.rules.hero import Hero


class AdvanceQuestion(Question, frozen=True, kw_only=True):
    skill: str

    def answer(self, hero: Hero) -> Answer:
        skill = choose("skill", "skill", self.skill, (*hero.catalog.skills, *UNTABLED_SKILLS))
        rules, rank, cap = hero.rules.skills, hero.trained(skill) + 1, hero.cap(skill)
        if rank == len(SKILL_LEVELS):
            raise InputError(f"skill: there is no rank after {SKILL_LEVELS[-1]}.")
        answer: Answer = {
            "slots": rules.slots_for(hero, skill, rank),
            "practice": rules.practice[rank],
            "most_slots": rules.slots_earned(hero),
        }
        if cap is None or rank > cap:
            state = "restricted" if cap is None else "at its cap"
            answer["warnings"] = [f"This hero cannot advance {skill}, as it is {state}."]
        return answer
