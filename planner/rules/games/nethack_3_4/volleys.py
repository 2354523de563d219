"""Volleys in NetHack 3.4.3 (dothrow.c, throw_obj; mthrowu.c, thrwmu)."""

from planner.rules.monster_multishot import MonsterMultishotRules, MonsterShot
from planner.rules.multishot import MultishotRules, Shot, Throw
from planner.rules.working import RolledTally


class Multishot(MultishotRules):
    volleying_skills: tuple[str, ...] = ("dagger", "dart", "shuriken")
    role_skills: dict[str, tuple[str, ...]] = {"Rogue": ("dagger",)}
    race_skills: dict[str, tuple[str, ...]] = {}

    def why_unfit(self, throw: Throw) -> str | None:
        if throw.launched or throw.skill in self.volleying_skills:
            return None if throw.missile.weapon.stacks else super().why_unfit(throw)
        skills = f"{', '.join(self.volleying_skills[:-1])} or {self.volleying_skills[-1]}"
        return super().why_unfit(throw) or f"only weapons of the {skills} skill can be thrown several at a time"

    def clumsiness(self, shot: Shot) -> str | None:
        return None

    def role_bonus(self, role: str, throw: Throw) -> bool:
        return role == "Ranger" or super().role_bonus(role, throw)

    def roll(self, shot: Shot, shots: RolledTally) -> None:
        self.cut_to_stack(shot, shots)
        shots.roll()
        self.cut_to_limit(shot, shots)


class MonsterMultishot(MonsterMultishotRules):
    elven_arrows = ()
    hero_rules: MultishotRules = Multishot()
    rank_bonuses = {"prince": 2, "lord": 1}
    own_skills: dict[str, tuple[str, ...]] = {}

    def count(self, shot: MonsterShot, shots: RolledTally) -> None:
        self.kind_bonuses(shot, shots)
        self.hero_rules.cut_to_stack(shot, shots)
        shots.roll()
