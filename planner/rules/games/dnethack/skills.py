"""Skills, slots and practice in dNetHack (sounds.c, P_SKILL_CORE; worn.c, setworn)."""

from planner.character.scales import BASIC, EXPERT, SKILLED
from planner.rules.games.nethack_3_4 import skills as nethack_3_4
from planner.rules.hero import Hero

ARCANE_ARCHER = "The Helm of the Arcane Archer"
_RESTRICTED = -1
_CRYSTAL_SKILLS = {
    "The Air Crystal": ("attack", "healing", "saber", "dagger"),
    "The Earth Crystal": ("attack", "healing", "clerical"),
    "The Fire Crystal": ("matter", "dagger"),
    "The Water Crystal": ("clerical", "broadsword"),
    "The Black Crystal": ("escape",),
}


class Skills(nethack_3_4.Skills):
    further = ("shield", "wand damage")
    cheap_skills = ("bare-handed combat", "bare handed combat", "martial arts")
    quick_learners: tuple[str, ...] = ("human", "android")

    def rank(self, hero: Hero, skill: str) -> int:
        trained = rank = hero.trained(skill)
        if not skill or not (hero.build.spirits or hero.artifacts):
            return trained
        cap, spirits = hero.cap(skill), hero.catalog.spirits
        if skill == "attack" and ARCANE_ARCHER in hero.worn_artifacts:
            rank = max(rank, min(SKILLED, cap or 0))
        if any(skill in spirits[name].skills for name in hero.build.spirits if name in spirits):
            rank += 1
        if crystals := sum(skill in skills and hero.carries(name) for name, skills in _CRYSTAL_SKILLS.items()):
            rank = self.with_crystals(_RESTRICTED if cap is None else rank, crystals)
        if hero.has_bound("Naberius"):
            rank = max(rank, BASIC)
        return max(trained, min(rank, EXPERT))

    def with_crystals(self, rank: int, crystals: int) -> int:
        return rank + (2 * crystals if rank == _RESTRICTED else crystals)

    def is_cheap(self, hero: Hero, skill: str) -> bool:
        return skill in self.cheap_skills

    def slots_earned(self, hero: Hero) -> int:
        return super().slots_earned(hero) + (hero.level // 2 if hero.race in self.quick_learners else 0)
