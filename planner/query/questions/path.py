"""The `path` question: the best order of skills for some spells, and the level at which each becomes reliable."""

from planner.advice.jobs import finish
from planner.advice.path.order import best_order
from planner.catalog.errors import InputError, check_range
from planner.character.build import MAX_POINTS
from planner.character.plan import MAX_SLOTS
from planner.character.scales import SKILL_LEVELS
from planner.query.questions.base import Answer, Question
from planner.rules.hero import Hero


class PathQuestion(Question, frozen=True, kw_only=True):
    spells: tuple[str, ...] | None = None
    max_fail: int | None = None
    max_cost: int | None = None
    free_slots: int | None = None

    def _limit(self, hero: Hero) -> int:
        if hero.rules.failure.can_fail:
            key, limit, most = "max_fail", self.max_fail, 100
        else:
            key, limit, most = "max_cost", self.max_cost, MAX_POINTS
        if limit is None:
            raise InputError(f"{key}: it is missing. In {hero.catalog.title} it says when a spell is reliable.")
        check_range(key, limit, 0, most)
        return limit

    def answer(self, hero: Hero) -> Answer:
        limit = self._limit(hero)
        names = hero.build.spells if self.spells is None else self.spells
        spells = {spell.name: spell for spell in (hero.catalog.spells.require("spells", name) for name in names)}
        free_slots = hero.rules.skills.slots_free(hero) if self.free_slots is None else self.free_slots
        check_range("free_slots", free_slots, 0, MAX_SLOTS)
        figure = hero.rules.failure.fail_or_cost
        order = finish(
            best_order([hero], list(spells.values()), lambda then, spell: figure(then, spell) <= limit, free_slots)
        )
        steps = [{"skill": step.skill, "rank": SKILL_LEVELS[step.rank], "level": step.level} for step in order.steps]
        return {"order": steps, "reliable_at": order.reliable_at}
