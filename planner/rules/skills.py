"""Skill slots and practice (weapon.c, slots_required, use_skill and skill_init)."""

from planner.catalog.records import Skills, Spell
from planner.character.scales import BASIC, RANKS
from planner.rules.hero import Hero


class SkillRules:
    # The practice in all that each rank needs, from unskilled.
    practice: tuple[int, ...] = (0, 20, 80, 180, 320, 500)
    # Skills of this game, beyond schools and missiles, that a rule reads.
    further: tuple[str, ...] = ()
    cheap_skills: tuple[str, ...] = ("bare-handed combat", "bare handed combat", "martial arts", "riding")
    crowning_slots = 1
    # By school, the scrolls whose reading gives 1 practice, or 2 if blessed.
    practice_scrolls: dict[str, tuple[str, ...]] = {}

    def rank(self, hero: Hero, skill: str) -> int:
        """The rank that every rule reads. In some games it is above the one that is trained."""
        return hero.trained(skill)

    def is_cheap(self, hero: Hero, skill: str) -> bool:
        return skill in hero.catalog.schools or skill in self.cheap_skills

    def slots_for(self, hero: Hero, skill: str, rank: int) -> int:
        """To advance to `rank` from the one below."""
        return (rank + 1) // 2 if self.is_cheap(hero, skill) else rank

    def slots_earned(self, hero: Hero) -> int:
        return hero.level - 1

    def starting_rank(self, hero: Hero, skill: str) -> int:
        """The highest that a new hero may have been given."""
        if skill not in hero.catalog.skills:
            return BASIC
        return RANKS[(hero.profile.start.skills or {}).get(skill, "unskilled")]

    def starting_spells(self, hero: Hero) -> list[str]:
        """One set that a new hero can get: the likeliest (u_init.c, u_init)."""
        start = hero.profile.start
        counts = start.spells or {}
        return sorted(counts, key=lambda name: -counts[name])[: round(sum(counts.values()) / (start.trials or 1))]

    def starting_skills(self, hero: Hero, spells: list[str]) -> tuple[Skills, Skills]:
        """The skills of a new hero who has these spells, and any caps that they lift."""
        return dict(hero.profile.start.skills or {}), {}

    def slots_spent(self, hero: Hero) -> int:
        return sum(
            self.slots_for(hero, skill, rank)
            for skill in hero.build.skills
            for rank in range(self.starting_rank(hero, skill) + 1, hero.trained(skill) + 1)
        )

    def slots_free(self, hero: Hero) -> int:
        """Crowning can give more than the levels have, so what is spent may be more than what is earned."""
        return max(self.slots_earned(hero) - self.slots_spent(hero), 0)

    def practice_per_cast(self, spell: Spell, rank: int) -> int:
        return spell.level

    def casts_to_advance(self, spell: Spell, rank: int) -> int:
        """Successful casts from the start of `rank` to the next."""
        return -(-(self.practice[rank + 1] - self.practice[rank]) // self.practice_per_cast(spell, rank))
