"""Spell memory and books in dNetHack (spell.c, study_book and further_study; write.c, dowrite)."""

from msgspec.structs import replace

from planner.catalog.records import Spell
from planner.character.plan import Book
from planner.character.scales import RANKS
from planner.rules.arithmetic import clamp
from planner.rules.books import ReadOutcome, Study
from planner.rules.chance import Distribution, uniform
from planner.rules.games.shared.learning import AsksBeforeReading, PercentMemory
from planner.rules.hero import Hero
from planner.rules.working import Tally


class Memory(PercentMemory):
    warnings = {1_000: "growing faint", 200: "straining to recall"}
    notes_by_role = {
        "Wizard": "From XL 14 a Wizard can cast the role's and the race's special spells even when forgotten."
    }


class Books(AsksBeforeReading):
    fades_at = None
    fades_new_at = None
    teaches_related = True
    mishaps = (
        "you are teleported",
        "monsters are aggravated",
        "you are blinded",
        "the book bites",
        "you are paralysed",
        "you touch contact poison",
        "the book explodes",
    )
    notes = (
        "A blessed book can fail, and a cursed one can work.",
        "The fourth reading works, but leaves the book blank.",
    )

    def starts_blessed(self, hero: Hero, spell: Spell) -> bool:
        return False

    def rolls_for(self, study: Study) -> bool:
        return True

    def adjust_ability(self, study: Study, tally: Tally) -> None:
        tally.add(f"a {study.book.buc} book", {"blessed": 10, "cursed": -10}.get(study.book.buc, 0))

    def too_hard_chance(self, study: Study) -> float:
        return 0.0 if self.confused(study.hero) else super().too_hard_chance(study)

    def loss_chance(self, study: Study) -> float:
        if study.book.buc == "cursed":
            return 1.0
        return super().loss_chance(study) if study.memory is None else 1 / 3

    def possible_mishaps(self, study: Study) -> tuple[str, ...]:
        return self.mishaps[: max(study.spell.level - (study.memory is not None), 1)]

    def delay(self, spell: Spell) -> int:
        return 10 * spell.delay

    def studies_further(self, hero: Hero, related: Spell) -> bool:
        is_healers = hero.role == "Healer" and related.school == "healing"
        return hero.profile.wizardly or is_healers or hero.has_bound("Paimon")

    def also_teaches(self, hero: Hero, spell: Spell) -> str | None:
        if not spell.related or hero.rank(spell.school) < RANKS[spell.related_skill or "unskilled"]:
            return None
        return spell.related if self.studies_further(hero, hero.catalog.spells[spell.related]) else None

    def finish(self, study: Study, delay: int) -> ReadOutcome:
        also = self.also_teaches(study.hero, study.spell)
        return replace(super().finish(study, delay), blank=study.book.times_read >= 3, also=also)

    def readings_left(self, book: Book) -> int:
        return max(4 - book.times_read, 0)

    def ink(self, hero: Hero, spell: Spell) -> Distribution[int]:
        half = spell.level * (4 if hero.profile.wizardly else 5)
        return uniform(half, 2 * half - 1)

    def writing_chance(self, hero: Hero, spell: Spell) -> float:
        rank = hero.rank(spell.school) if spell.school in hero.caps else -1
        breadth = sum(hero.rank(school) for school in hero.catalog.schools)
        score = 3 * hero.level + hero.attribute("int") + hero.attribute("wis") // 2 + 5 * rank
        score += 5 * breadth if 2 * rank >= spell.level else -5 * spell.level
        score //= 1 if hero.profile.wizardly else 5
        luck = hero.build.luck
        moved = sum(clamp(roll - luck, 0, 99) < score for roll in range(100))
        unmoved = 1 / (50 - luck)  # The chance that Luck is passed over (rnd.c, rnl).
        return (unmoved * clamp(score, 0, 100) + (1 - unmoved) * moved) / 100
